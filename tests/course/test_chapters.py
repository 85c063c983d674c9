"""The order of the course, its lessons and hints, and finding a problem by a file's name."""

import json
import re
import shutil
import subprocess
import tomllib

import pytest
from helpers import (
    ADD,
    JUDGE,
    ROOT,
    SLUGS,
    copy_problem,
    judge,
    pairs,
    refusal,
    result,
    words_of,
    write,
)

from ojsuite.report.layout import cells

COURSE = tomllib.loads((ROOT / "problems/course.toml").read_text("utf-8"))
CHAPTERS = COURSE["chapter"]
KNAPSACK = (ROOT / "problems/knapsack/solution.py").read_bytes()
OWN = {"problems/a/problem.toml": "difficulty = 3", "problems/b/problem.toml": "difficulty = 1"}


def listed():
    return [
        (one["slug"], one["chapter"])
        for one in json.loads(judge("list", "--json").stdout)["problems"]
    ]


def test_every_problem_is_in_a_chapter_or_a_past_paper_and_list_keeps_their_order():
    taught = {slug: one["slug"] for one in CHAPTERS for slug in one.get("problems", [])}
    papers = [paper for paper in COURSE["paper"] if paper["slug"].startswith("csp-")]
    shown = [*taught, *(one["slug"] for paper in papers for one in paper["problems"])]
    order = [(slug, taught.get(slug)) for slug in dict.fromkeys(shown)]
    assert listed() == order and sorted(slug for slug, _ in order) == SLUGS
    lines = judge("list").stdout.splitlines()
    assert [line.split()[0] for line in lines if line[:1] == " "] == shown
    assert lines[-1].endswith(f" show {order[0][0]}")


@pytest.mark.parametrize(("lang", "title"), [("en", "Cross Emblem"), ("zh", "打印十字图")])
def test_list_fits_80_columns(lang, title):
    piped = judge("list", "--lang", lang).stdout
    assert title in piped and "⋯" not in piped
    assert max(map(cells, piped.splitlines()[:-2])) <= 80  # the last two hold the judge's path


def test_a_long_title_is_cut_and_stays_text():
    write({"problems/a/problem.toml": f'title = "\\u001b[2J{"长" * 60}"'})
    line = judge("list").stdout.splitlines()[0]
    assert 79 <= cells(line) <= 80 and "\x1b" not in line


def test_a_suite_needs_no_order_and_may_have_part_of_one():
    write(OWN)
    assert listed() == [("b", None), ("a", None)]
    write({"problems/Course.toml": '\ufeff[[chapter]]\r\nslug = "one"\r\nproblems = ["gone", "a"]'})
    assert listed() == [("a", "one"), ("b", None)]
    assert "gone" in judge("list").stderr
    assert "no lesson" in refusal("show", "one")
    write({"docs/lessons/one.md": "Begin here."})
    assert "Begin here." in judge("show", "one").stdout


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[[chapter]]\nproblems = ["a"]', "needs a slug"),
        ('[[chapter]]\nslug = "../x"', "slug must be"),
        ('name = "../x"', "name must be"),
        ('[[chapter]]\nslug = "x"\nproblems = ["a", "a"]', "more than once"),
        ("[chapter]", "chapter must be"),
    ],
)
def test_a_bad_order_is_refused(text, said):
    write(OWN | {"problems/course.toml": text})
    assert said in refusal("list")


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter["slug"])
def test_each_chapter_has_its_lesson_in_both_languages_and_its_row_in_the_syllabus(chapter):
    syllabus = (ROOT / "docs/syllabus.md").read_text("utf-8")
    pages = []
    for end, title in ((".md", chapter["title"]), (".zh.md", chapter["title_zh"])):
        path = f"docs/lessons/{chapter['slug']}{end}"
        pages.append((ROOT / path).read_text("utf-8"))
        assert pages[-1].startswith(f"# {title}\n")
        assert f"[{title}]({path.removeprefix('docs/')})" in syllabus
    assert pages[0].count("\n## ") == pages[1].count("\n## ")


@pytest.mark.slow
def test_show_finds_a_lesson_by_its_slug_or_title():
    assert "exchange argument" in " ".join(judge("show", "Greedy").stdout.split())
    assert "无后效性" in judge("show", "动态规划", LANG="zh_CN.UTF-8").stdout
    assert "is a chapter" in refusal("show", "greedy", "--hint")


def test_a_folder_hides_a_chapter_only_if_it_is_a_problem():
    write({"greedy/a.py": ADD})
    assert "exchange argument" in " ".join(judge("show", "greedy").stdout.split())
    write(pairs("samples/1"), "greedy")
    assert "sample-1 input" in judge("show", "greedy").stdout


@pytest.mark.parametrize(("lang", "mark"), [("en", "?"), ("zh", "？")])
def test_a_hint_is_shown_alone(lang, mark):
    hint = judge("show", "stepping-stones", "--hint", "--lang", lang).stdout.strip()
    assert hint.endswith(mark) and len(hint.splitlines()) <= 2


def test_every_hint_asks_a_question():
    for page in ROOT.glob("problems/*/editorial*.md"):
        assert re.search(r"## (Hint|提示)\n[^#]+[?？]\n\n## ", page.read_text("utf-8")), page


@pytest.mark.slow
def test_a_hint_of_ones_own():
    write({"p/editorial.md": "\ufeff# E\r\n\r\n### HINT \r\nWhy?\r\n\r\n## Idea\r\nBecause."})
    assert judge("show", "p", "--hint").stdout.strip() == "Why?"
    assert "choose" in refusal("show", "p", "--hint", "--editorial")
    write({"p/editorial.md": "Because."})
    assert "Hint" in refusal("show", "p", "--hint")


@pytest.mark.parametrize(
    "name", ["P1048.py", "p1048.PY", "knapsack.py", "采药.py", "a/Knapsack.py"]
)
def test_a_file_is_judged_on_the_problem_that_it_is_named_for(name):
    write({name: KNAPSACK})
    found = result(name, "--case", "sample-1")
    assert (found["problem"], found["verdict"]) == ("knapsack", "AC")


@pytest.mark.slow
def test_stress_and_presubmit_go_by_the_name_too():
    write({"P1048.py": KNAPSACK, "range_sum.py": "print(0)", "e.py": ""})
    assert judge("presubmit", "P1048.py").stdout == KNAPSACK.decode()
    assert judge("stress", "P1048.py", "--runs", 9).returncode == 0
    for _ in range(2):  # the saved tests do not take the problem's place
        rerun = judge("stress", "range_sum.py", "--save", "bad", "--shrink-time", 0).stdout
        assert judge("run", *words_of(rerun)).returncode == 1
    assert "named for its problem" in refusal("stress", "e.py")


@pytest.mark.slow
def test_each_of_several_files_goes_to_its_own_problem():
    write({"P1048.py": KNAPSACK, "other.py": KNAPSACK, "P1226.py": "print(0)"})
    done = judge("run", "P1048.py", "P1226.py", "other.py", "--case", "sample-1", "--json")
    found = {one["solution"]: one["problem"] for one in json.loads(done.stdout)["results"]}
    assert found == {"P1048.py": "knapsack", "other.py": "knapsack", "P1226.py": "modular-power"}


def test_the_folders_own_tests_come_first_with_a_note():
    write(pairs("1") | {"knapsack.py": ADD})
    done = judge("run", "knapsack.py")
    assert done.returncode == 0 and "for those of knapsack" in done.stdout


def test_an_input_of_ones_own_is_not_held_to_the_namesake():
    write({"knapsack.py": ADD})
    assert judge("run", "knapsack.py", "--input", "-", stdin="1 2").stdout == "3\n"


def test_a_stray_input_does_not_stop_it_but_is_not_passed_over_in_silence():
    write({"P1048.py": KNAPSACK, "P1048.in": "1 1\n1 1\n"})
    done = judge("run", "P1048.py", "--case", "sample-1")
    assert done.returncode == 0 and "note: " in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("suite", [".", "clone"])
def test_the_tests_of_a_suite_are_never_mixed(suite):
    copy_problem("knapsack")
    copy_problem("modular-power")
    if suite == ".":
        write(pairs("bad/seed-1"))
    for part in ("problems", "testdata", "solutions") if suite != "." else ():
        shutil.move(part, f"{suite}/{part}")
    write({"e.py": ADD, "P1048.py": KNAPSACK})
    assert "no test cases" in refusal("run", "e.py")
    assert "no test cases" in refusal("presubmit", "e.py")
    assert result("P1048.py")["verdict"] == "AC"


def test_a_suite_may_have_tests_of_its_own_at_its_top():
    write(OWN | pairs("tests/1") | {"e.py": ADD})
    assert result("e.py")["verdict"] == "AC"


@pytest.mark.slow
def test_a_bare_run_says_at_once_what_it_judges():
    with subprocess.Popen([*JUDGE, "run"], stdout=subprocess.PIPE, text=True) as process:
        first = process.stdout.readline()
        process.terminate()
    assert "whole bundled suite" in first


def test_every_problem_has_a_level_and_list_shows_one():
    levels = {}
    for level in ("junior", "Senior"):
        shown = json.loads(judge("list", "--json", "--level", level).stdout)["problems"]
        assert {one["level"] for one in shown} == {level.lower()}
        levels |= {one["slug"]: level for one in shown}
    assert sorted(levels) == SLUGS


@pytest.mark.slow
def test_the_next_problem_follows_on_from_the_last_one_judged_and_keeps_to_its_level():
    for slug, level in zip("abcdef", ["junior"] * 2 + ["senior"] * 3 + ["junior"], strict=True):
        write(pairs("samples/1") | {"problem.toml": f"level = '{level}'"}, f"problems/{slug}")
    write({"right.py": ADD, "wrong.py": "print(0)"})
    steps = (
        "d right e",
        "e wrong e",
        "e right c",
        "b right f",
        "d right c",
        "c right f",
        "f right a",
    )
    for slug, source, coming in map(str.split, steps):
        judge("run", slug, f"{source}.py")
        assert json.loads(judge("list", "--json").stdout)["next"] == coming, slug


def test_a_senior_problem_is_next_only_when_no_junior_one_is_open():
    for slug, settings in ("a", 'level = "SENIOR"\ndifficulty = 1'), ("b", 'level = "junior"'):
        write(pairs("samples/1") | {"problem.toml": settings}, f"problems/{slug}")
    assert judge("list", "--level", "senior").stdout.endswith(" show b\n")
    write({"mine.py": ADD})
    assert judge("run", "b", "mine.py").returncode == 0
    assert json.loads(judge("list", "--json").stdout)["next"] == "a"
    write({"problems/a/problem.toml": 'level = "hard"'})
    assert "junior or senior" in refusal("list")


@pytest.mark.parametrize(
    ("words", "slugs"),
    [
        ("knapsack", "knapsack coin-system budget coin-payments"),
        ("背包 --level junior", "knapsack coin-system"),
        ("DP tree", "office-party busiest-stall gathering bracket-tree"),
        ("并查集 kruskal", "spanning-tree"),
        ("1048", "knapsack"),
        ("no-such-word", ""),
    ],
)
def test_list_finds_problems_by_words(words, slugs):
    found = json.loads(judge("list", *words.split(), "--json").stdout)["problems"]
    assert [one["slug"] for one in found] == slugs.split()
    lines = judge("list", *words.split()).stdout.splitlines()
    assert [line.split()[0] for line in lines if line[:1] == " "] == slugs.split()


@pytest.mark.parametrize("words", ["笛卡尔树", "cartesian TREES"])
def test_list_finds_a_tool_that_has_a_lesson_and_no_problem(words):
    assert "show monotonic" in judge("list", *words.split()).stdout
    assert "show " not in judge("list", *words.split(), "no-such-word").stdout


def test_a_chapter_that_is_only_read_is_listed_with_the_level_that_follows_it():
    junior, senior = (judge("list", "--level", level).stdout for level in ("junior", "senior"))
    assert "(segment-trees)" in senior and "(segment-trees)" not in junior
    assert "(before-you-start)" in junior and "(sitting-the-exam)" in junior


def test_a_narrow_topic_comes_with_its_wide_one():
    wide = {"dp": ".* dp|knapsack", "graphs": "shortest paths|.* graphs|Euler paths|Tarjan"}
    for problem in json.loads(judge("list", "--json").stdout)["problems"]:
        for topic, narrow in wide.items():
            if any(re.fullmatch(narrow, one) for one in problem["topics"]):
                assert topic in problem["topics"], problem["slug"]
