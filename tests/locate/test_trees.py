"""What the words of `run` and `verify` stand for, and the plan that can be seen."""

import json
import os
import shutil
from pathlib import Path

import pytest
from helpers import ADD, failing, judge, pairs, posix, refusal, result, snapshot, words_of, write

RIGHT = pairs("tests/1") | {"solution.py": ADD}
WRONG = pairs("tests/1") | {"solution.py": failing(1)}


def judged(*words):
    """The verdict of each solution."""
    done = judge("run", *words, "--json", "--no-debug")
    assert done.stdout, done.stderr
    results = json.loads(done.stdout)["results"]
    return {one["solution"].replace(os.sep, "/"): one["verdict"] for one in results}


@pytest.mark.parametrize("words", [["."], []])
@pytest.mark.parametrize("place", ["contests/x", "topic/brute_force/x", "problems/A/hard"])
def test_no_problem_is_passed_over(place, words):
    write(RIGHT | {"problem.toml": ""}, "problems/A")
    write(WRONG, place)
    assert judged(*words) == {"problems/A/solution.py": "AC", f"{place}/solution.py": "WA"}
    assert judge("verify", *words).returncode == 1
    assert "note" not in judge("run", *words).stdout


def test_a_zipped_problem_counts_until_it_is_unpacked():
    write(RIGHT, "tree/A")
    write(WRONG, "B")
    shutil.make_archive("tree/B", "zip", "B")
    assert judged("tree") == {"tree/A/solution.py": "AC", "B.zip/solution.py": "WA"}
    write(RIGHT, "tree/B")
    assert judged("tree") == {"tree/A/solution.py": "AC", "tree/B/solution.py": "AC"}


def test_a_folder_with_other_tests_does_not_hide_the_zip_of_its_name():
    write(RIGHT, "tree/A")
    write(pairs("tests/1", "tests/2") | {"solution.py": failing(2)}, "packed")
    shutil.make_archive("tree/A", "zip", "packed")
    assert judged("tree") == {"tree/A/solution.py": "AC", "A.zip/solution.py": "WA"}


@pytest.mark.parametrize(
    "names",
    ["main.py tests/2.in", "b.py 1.txt 1_ans.txt", "accepted/a.py tests/1.dat tests/1.exp"],
)
def test_a_broken_problem_needs_no_marker_to_be_told(names):
    write(RIGHT, "A")
    write(dict.fromkeys(names.split(), "1\n"), "B")
    assert judged(".") == {"A/solution.py": "AC", "B": "JE"}


def test_a_problem_may_be_named_like_a_folder_of_tests():
    write(pairs(1) | {"solution.py": ADD}, "test")
    write({"1.in": "", "1.out": "7\n", "solution.py": "print(7)"}, "data")
    assert judged(".") == {"test/solution.py": "AC", "data/solution.py": "AC"}


@posix
@pytest.mark.parametrize("link", ["B", "A/tests/more"])
def test_a_link_that_leads_nowhere_is_told(link):
    write(RIGHT, "A")
    os.symlink("gone", link)
    assert link in refusal("run", ".")


@posix
@pytest.mark.parametrize("command", ["run", "verify"])
def test_a_link_to_itself_does_not_stop_the_others(command):
    write(RIGHT, "A")
    os.symlink("B", "B")
    done = judge(command, ".", "--json")
    assert done.returncode == 2
    assert "AC" in {one["verdict"] for one in json.loads(done.stdout)["results"]}
    done = judge(command, ".", GITHUB_ACTIONS="true", GITHUB_WORKSPACE=os.getcwd())
    assert "::error file=B," in done.stdout


def test_the_rerun_line_leaves_an_inner_problem_alone():
    write(pairs("tests/7") | {"solution.py": failing(1)}, "A")
    write(RIGHT, "A/hard")
    assert result(*words_of(judge("run", "A").stdout))["verdict"] == "WA"


def test_our_own_cache_is_no_problem():
    write(RIGHT, "A")
    write(pairs("ojsuite/entry/large"), "cache")
    assert judge("run", ".", XDG_CACHE_HOME=os.path.abspath("cache")).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("words", [["./A", "./knapsack"], ["A", "knapsack"], ["knapsack"]])
def test_a_folder_that_is_a_problem_beats_a_bundled_name(words):
    write(RIGHT, "A")
    write(WRONG, "knapsack")
    assert judged(*words)["knapsack/solution.py"] == "WA"
    assert result(*words_of(judge("run", *words).stdout))["cases"][0]["name"] == "1"
    write({"knapsack.py": ADD})
    assert result("knapsack.py")["verdict"] == "AC"


def test_a_folder_of_ones_programs_does_not_but_its_solution_is_not_lost():
    write({"knapsack/solution.py": "print(0)"})
    assert result("knapsack", "knapsack/solution.py", "--case", "sample-1")["verdict"] == "WA"
    assert "no test cases" in refusal("run", "knapsack")


@pytest.mark.parametrize("here", ["A", "A/tests"])
def test_a_bare_run_needs_no_problem_toml(here, monkeypatch):
    write(WRONG, "A")
    monkeypatch.chdir(here)
    assert list(judged().values()) == ["WA"]


@pytest.mark.parametrize("second", ["B/solution.py", "B/main.py", "B"])
def test_a_solution_is_not_judged_on_its_neighbours_tests(second):
    write(RIGHT, "A")
    write({"B/solution.py": ADD, "B/main.py": ADD})
    assert "B" in refusal("run", "A/solution.py" if "." in second else "A", second)


@pytest.mark.parametrize(
    "words",
    ["run README.md", "run A README.md", "run A/solution.py A/tests/1.in", "run lib/op.h", "run lib/op.py", "run A/gone.py", "run A docs", "verify A/solution.py"],
)  # fmt: skip
def test_a_word_that_is_neither_problem_nor_solution_is_refused(words):
    write(RIGHT, "A")
    write(dict.fromkeys(["README.md", "lib/op.h", "lib/op.py", "docs/a.md"], ""))
    assert "--changed" in refusal(*words.split())


@pytest.mark.slow
@pytest.mark.parametrize("pattern", ["old", "old/", "./old", "old/*", "**/x", "*/x", r"old\x"])
def test_ignore_leaves_a_problem_out_unless_it_is_named(pattern):
    write(RIGHT, "[A]/A")
    write(WRONG, "[A]/old/x")
    write({"[A]/ojsuite.toml": f"ignore = ['{pattern}']"})
    assert judged(".") == {"[A]/A/solution.py": "AC"}
    assert judged("[A]/old/x") == {"[A]/old/x/solution.py": "WA"}
    write(RIGHT | {"ojsuite.toml": "ignore = ['[A]']"})
    assert judged(".") == {"solution.py": "AC"}


def test_ignore_leaves_out_tests_solutions_and_strays():
    extra = {"2.in": "1 1\n", "2.out": "9\n", "3.dat": "1\n", "3.sol": "1\n", "checker.py": ""}
    write(RIGHT | extra | {"solution.pas": "", "accepted/a.py": "", "hard/problem.toml": ""}, "A")
    write({"A/problem.toml": "ignore = ['[23].*', 'checker.py', '*.pas', 'accepted', 'hard']"})
    done = judge("run", "A")
    assert (done.returncode, done.stdout.count("\n")) == (0, 1)
    assert judge("verify", "A").returncode == 0
    write({"ojsuite.toml": "ignore = 'A'"})
    assert "ignore" in refusal("run", ".")


@pytest.mark.parametrize(
    "name",
    [
        "solutions/fast.py",
        "solutions/wrong/a.py",
        "py/solution.py",
        "Accepted/a.py",
        "submissions/accepted/a.py",
    ],
)
def test_verify_loses_no_solution(name):
    write(RIGHT | {"solutions/README.md": "", "accepted/README.md": ""}, "A")
    assert judge("verify", "A").returncode == 0
    write({name: failing(1)}, "A")
    assert judge("verify", "A").returncode == 1


def test_tests_with_two_kinds_of_name_get_their_verdict():
    write(pairs("t/road1", "t/road2", "t/ex_road1", "t/ex_road2") | {"road.py": failing(3, 4)})
    done = judge("run", "t", "road.py")
    assert done.returncode == 1 and "contest" not in done.stdout


def test_a_dry_run_shows_the_plan_and_runs_nothing():
    write(pairs("small", "large") | {"solution.py": f"open({os.path.abspath('ran')!r}, 'w')"}, "A")
    write(RIGHT | {"problem.toml": "time_limit = 3"}, "B")
    before = snapshot(".")
    done = judge("run", ".", "--dry-run", "--memory-limit", 77, "--junit", "r.xml")
    assert done.returncode == 0 and snapshot(".") == before
    for said in ("small", "large", "3 s", "77 MB", str(Path("A/solution.py"))):
        assert said in done.stdout
    assert "large" not in judge("run", "A", "--dry-run", "--case", "small").stdout
    assert "--dry-run" in refusal("run", "--dry-run", "--json")
    assert "gone.py" in refusal("run", "A", "gone.py", "--dry-run")
    write({"C/solution.py": "", "A/2.in": ""})
    said = refusal("run", ".", "--dry-run")
    assert "C has no" in said and "A/2.in" in said


@pytest.mark.parametrize("words", ["run", "run ok broken wrong", "verify"])
def test_the_last_line_names_all_that_failed(words):
    write(RIGHT, "ok")
    write(WRONG, "wrong")
    write(pairs("1"), "broken")
    last = judge(*words.split()).stdout.splitlines()[-1]
    assert "wrong" in last and "broken" in last and "ok" not in last.replace("broken", "")
    assert "3" in last and " s;" in last


def test_a_missing_solution_is_not_said_not_to_compile():
    write(pairs("A/1") | pairs("B/1") | {"B/solution.py": "("})
    done = judge("run", ".", "--junit", "r.xml", GITHUB_ACTIONS="true")
    missing, _ = (line for line in done.stdout.splitlines() if line.startswith("::error"))
    assert "solution" in missing and "compile" not in missing
    missing, broken, _ = Path("r.xml").read_text().split("</testsuite>")
    assert "compile" not in missing and "does not compile" in broken
