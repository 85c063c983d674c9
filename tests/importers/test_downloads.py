"""Data as Hydro, Luogu and Polygon give it out, unpacked or as a zip."""

import os
import zipfile
from pathlib import Path

import pytest
from fixtures.downloads import HYDRO, LUOGU, POLYGON, POLYGON_FILES, pack
from helpers import (
    ADD,
    ADD_C,
    failing,
    judge,
    needs,
    pairs,
    refusal,
    result,
    snapshot,
    verdicts,
    write,
)

SLOW = "while __import__('time').process_time() < 0.45: pass"
LARGE = "x = b'x' * (80 << 20)"


def scored(solution, place="p"):
    write({"s.py": solution})
    found = result(place, "s.py")
    return found["verdict"], found["score"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("solution", "expected"),
    [
        (ADD + "print(' ')", ("AC", 100)),
        (failing(2), ("WA", 0)),
        (failing(1, 3, how=SLOW), ("TLE", 65)),
        (failing(1, 4, how=LARGE), ("MLE", 65)),
    ],
)
def test_hydro_subtasks_and_limits(solution, expected):
    write(pairs(*"1234") | {"config.yaml": HYDRO}, "p")
    assert scored(solution) == expected


def test_hydro_groups_unlisted_cases_by_name_and_shares_the_points():
    write(pairs("P7-1-1", "P7-1-2", "P7-2-1", "a3_1") | {"config.yaml": "time: 1000"}, "p/testdata")
    write(
        {
            "p/problem.yaml": "pid: P1\ntitle: 求和",
            "p/problem_zh.md": "求两数之和",
            "s.py": failing(1),
        }
    )
    found = result("p", "s.py")["subtasks"]
    assert [(subtask["score"], subtask["max_score"]) for subtask in found] == [
        (0, 33),
        (33, 33),
        (34, 34),
    ]
    assert "求两数之和" in judge("show", "p").stdout


@pytest.mark.parametrize(
    ("config", "solution", "verdict"),
    [
        ("filename: add", ADD, "RE"),
        ("checker_type: strict", "print(2, end='')", "AC"),
        ("checker_type: strict", "print('2 ')", "PE"),
        ("checker_type: testlib\nchecker: c.py", ADD, "WA"),
        ("checker_type: testlib\nchecker: rcmp4", "print(2.00001)", "AC"),
        ("checker: c.py", ADD, "AC"),
        ("type: interactive\ninteractor: {file: c.py}", "", "WA"),
    ],
)
def test_hydro_ways_of_checking(config, solution, verdict):
    write(pairs("1") | {"config.yml": config, "c.py": "exit(1)"}, "p")
    assert scored(solution)[0] == verdict


def test_hydro_says_what_it_leaves_out():
    write(
        pairs(*"12345") | {"config.yaml": HYDRO + "detail: true", "solution.py": ADD},
        "p",
    )
    report = judge("run", "p").stdout
    assert "detail" in report and "such as 5" in report


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rate", "how", "verdict"),
    [
        ("time_limit_rate: {py.py3: 5, cc: 1}", SLOW, "AC"),
        ("time_limit_rate: {py: 5}", SLOW, "AC"),
        ("time_limit_rate: {cc: 5, py.pypy3: 5}", SLOW, "TLE"),
        ("time_limit_rate: {py: 5, py.py3: 1}", SLOW, "TLE"),
        ("memory_limit_rate: {py.py3: 4}", LARGE, "AC"),
        ("memory_limit_rate: {java: 4}", LARGE, "MLE"),
    ],
)
def test_hydro_gives_a_language_its_rate(rate, how, verdict):
    write(pairs("1") | {"config.yaml": f"time: 300ms\nmemory: 64m\n{rate}"}, "p")
    assert scored(failing(1, how=how))[0] == verdict


def test_hydros_checker_finds_its_extra_files():
    config = "checker_type: testlib\nchecker: c.py\njudge_extra_files: [key.txt]"
    checker = "import sys; exit(open(sys.argv[2]).read() != open('key.txt').read())"
    write(pairs("1") | {"config.yaml": config, "c.py": checker, "key.txt": "2\n"}, "p")
    assert scored(ADD) == ("AC", 100)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("solution", "expected"),
    [
        (ADD + "print(' ')", ("AC", 100)),
        (failing(1, 2, how=SLOW), ("TLE", 90)),
        (failing(1, 2, how=LARGE), ("MLE", 10)),
    ],
)
def test_luogu_points_and_limits(solution, expected):
    write(pairs("1", "2") | {"config.yml": LUOGU}, "p")
    assert scored(solution) == expected


@pytest.mark.slow
@needs("g++")
def test_luogu_checker_and_interactor():
    write(pairs("1", "2") | {"config.yml": LUOGU}, "p")
    write(
        {
            "p/checker.cpp": '#include <cstdio>\nint main() { puts("1 1"); fputs("points 0.5", stderr); return 7; }'
        }
    )
    assert scored(ADD) == ("WA", 50)
    write({"p/interactive_lib.cpp": ""})
    assert "conversation" in result("p", "s.py")["cases"][0]


@pytest.mark.parametrize(
    ("solution", "expected"),
    [
        ("print(end=' ')\n" + ADD, ("AC", 100)),
        (failing(2), ("WA", 0)),
        (failing(3, how=SLOW), ("TLE", 40)),
    ],
)
def test_polygon_groups_and_limits(solution, expected):
    write(POLYGON_FILES, "p")
    assert scored(solution) == expected


def test_polygon_checker_and_files():
    xml = POLYGON.replace('input-file=""', 'input-file="input.txt"').replace(
        "check.cpp", "check.py"
    )
    write(
        POLYGON_FILES
        | {
            "problem.xml": xml,
            "files/check.py": "import sys; exit(open(sys.argv[2]).read()[0] not in '12')",
        },
        "p",
    )
    write({"s.py": "print(open('input.txt').read())"})
    assert verdicts("p", "s.py") == {"01": "AC", "02": "AC", "03": "WA"}


@pytest.mark.parametrize(
    ("as_percent", "points", "expected"),
    [
        ("true", 100, ("AC", 100)),
        ("true", 60, ("WA", 60)),
        ("true", 1, ("WA", 1)),
        ("false", 60, ("AC", 180)),
    ],
)
def test_polygon_says_whether_a_checkers_points_are_percent(as_percent, points, expected):
    setting = f'<judging treat-points-from-checker-as-percent="{as_percent}"'
    xml = POLYGON.replace("<judging", setting).replace("check.cpp", "check.py")
    xml = xml.replace("complete-group", "each-test").replace('<dependency group="a"/>', "")
    checker = f"import sys; print('points {points}', file=sys.stderr); exit(7)"
    write(POLYGON_FILES | {"problem.xml": xml, "files/check.py": checker}, "p")
    assert scored(ADD) == expected


def test_polygon_tags_for_single_groups_are_said_to_be_unchecked():
    tags = '<extra-tags><extra-tag group="a" tag="accepted"/></extra-tags></solution>'
    write(POLYGON_FILES | {"problem.xml": POLYGON.replace("</solution>", tags)}, "p")
    assert "extra tags" in judge("verify", "p").stdout


@pytest.mark.slow
def test_verify_follows_polygons_tags():
    write(POLYGON_FILES, "p")
    assert judge("verify", "p").returncode == 0
    write({"p/solutions/b.py": ADD})
    assert judge("verify", "p").returncode == 1


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"config.yaml": "type: submit_answer"}, "submit_answer"),
        ({"config.yaml": "type: communication"}, "communication"),
        ({"config.yaml": "multi_pass: 2"}, "multi-pass"),
        ({"config.yaml": "user_extra_files: [grader.cpp]"}, "graders"),
        ({"config.yaml": "checker_type: lemon"}, "lemon"),
        ({"config.yaml": "time: soon"}, "soon"),
        ({"config.yaml": "cases: [{input: 9.in, output: 1.out}]"}, "9.in"),
        ({"config.yml": "9.in: {score: 1}"}, "9.in"),
        ({"config.yml": "1.in: {scor: 1}"}, "scor"),
        ({"interactive_lib.cpp": "int main() {}"}, "graders"),
        ({"problem.xml": POLYGON}, "full package"),
        ({"problem.xml": POLYGON.replace("<judging", '<judging run-count="2"')}, "multi-pass"),
        ({"problem.xml": '<!DOCTYPE a [<!ENTITY b "c">]><problem/>'}, "entities"),
    ],
)
def test_what_we_do_not_do_is_refused_by_name(files, said):
    write(pairs("1") | files | {"solution.py": ADD}, "p")
    assert said in refusal("run", "p")


@pytest.mark.parametrize("top", ["", "我的 题/"])
@pytest.mark.parametrize(
    "files",
    [
        pairs("1", "2") | {"__MACOSX/._1.in": ""},
        pairs("1", "2") | {"config.yml": LUOGU},
        POLYGON_FILES,
        pairs("data/sample/1", "data/secret/2", answer=".ans") | {"problem.yaml": ""},
    ],
    ids=["plain", "luogu", "polygon", "kattis"],
)
def test_a_zip_is_judged_like_its_folder(files, top):
    write(files | {"../s.py": failing(2)}, "p")
    pack(files, top)
    before = snapshot(".")
    assert verdicts("d.zip", "s.py") == verdicts("p", "s.py") and snapshot(".") == before


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"], ids=["Chinese Windows", "macOS"])
def test_names_in_an_encoding_that_the_zip_does_not_state(encoding):
    name = "测试".encode(encoding)
    pack(pairs("Q" * len(name) + "1"))
    write({"d.zip": Path("d.zip").read_bytes().replace(b"Q" * len(name), name), "s.py": ADD})
    assert verdicts("d.zip", "s.py") == {"测试1": "AC"}


@pytest.mark.parametrize(
    "name", ["../../../../out.in", "a/../../out.in", "..\\out.in", "C:/out.in", "{}/out.in"]
)
def test_no_entry_lands_outside(name, tmp_path):
    pack(pairs("1") | {name.format(tmp_path): ""})
    os.makedirs("a/b")
    assert "outside" in refusal("run", "d.zip", "s.py", TMPDIR=str(tmp_path / "a/b"))
    assert not list(Path().rglob("out.in"))


def test_a_link_in_a_zip_is_followed_only_inside_it():
    link = zipfile.ZipInfo("2.in")
    link.external_attr = 0o120777 << 16
    write({"s.py": ADD, "outside": "1 1\n"})
    for target, code in (("1.in", 0), (os.path.abspath("outside"), 2)):
        pack(pairs("1") | {"2.out": "2\n"})
        with zipfile.ZipFile("d.zip", "a") as archive:
            archive.writestr(link, target)
        assert judge("run", "d.zip", "s.py").returncode == code


@pytest.mark.slow
def test_an_archive_past_the_limits_or_damaged_is_refused():
    pack({f"{number}.in": "" for number in range(10_001)})
    assert "10,000 entries" in refusal("run", "d.zip", "s.py")
    with zipfile.ZipFile("d.zip", "w") as archive:
        archive.writestr("1.in", "")
        archive.getinfo("1.in").file_size = 1025 << 20
    assert "1,024 MB" in refusal("run", "d.zip", "s.py")
    write({"d.zip": "PK, but no more"})
    assert "d.zip" in refusal("run", "d.zip", "s.py")


@pytest.mark.parametrize(
    ("policy", "given", "expected"),
    [
        ("complete-group", 0, ("WA", 0)),
        ("complete-group", 50, ("WA", 0)),
        ("complete-group", 100, ("AC", 100)),
        ("each-test", 0, ("WA", 100)),
    ],
)
def test_a_polygon_test_worth_nothing_must_still_be_passed(policy, given, expected):
    xml = POLYGON.replace('"20"', '"0"').replace('group="b" points="60"', 'group="a" points="100"')
    xml = xml.replace("complete-group", policy).replace("check.cpp", "check.py")
    checker = f"import sys; print('points', 100 if open(sys.argv[1]).read()[0] == '3' else {given}, file=sys.stderr); exit(7)"
    write(POLYGON_FILES | {"problem.xml": xml, "files/check.py": checker}, "p")
    assert scored(ADD) == expected


@pytest.mark.slow
@needs("g++")
@pytest.mark.parametrize("kind", ["cpp.g++17", "cpp.msys2-mingw64-9-g++17"])
def test_polygon_programs_are_compiled_to_their_own_standard(kind):
    xml = POLYGON.replace('a.py" type="python.3', 'a.cpp" type="cpp.g++17').replace(
        "cpp.g++17", kind
    )
    checker = "#include <fstream>\nint main(int, char** f) { int concept, b; std::ifstream(f[2]) >> concept; std::ifstream(f[3]) >> b; return concept != b; }"
    programs = {"solutions/a.cpp": ADD_C + "int concept;", "files/check.cpp": checker}
    write(POLYGON_FILES | programs | {"problem.xml": xml}, "p")
    assert judge("verify", "p").returncode == 0


def test_a_hydro_subtask_that_is_listed_without_cases_is_all_or_nothing():
    write(pairs("1", "2") | {"config.yaml": "subtasks: [{id: 1, cases: []}, {id: 7}]"}, "p")
    assert scored(failing(1)) == ("WA", 0)
    assert "subtask 7" in judge("run", "p", "s.py").stdout


def test_hydro_ignores_a_score_beside_its_cases():
    write(pairs("1") | {"config.yaml": "score: 10\ncases: [{input: 1.in, output: 1.out}]"}, "p")
    assert scored(ADD) == ("AC", 100) and "score is not applied" in judge("run", "p", "s.py").stdout


@pytest.mark.parametrize(
    ("answer", "output", "verdict"),
    [
        ("3\n", "3\n\n", "AC"),
        ("3\n\n", "3", "AC"),
        ("3\n", "3\n \n\n", "AC"),
        ("3\n", "3 \n", "PE"),
        ("3\n", "3\n\n4\n", "WA"),
        ("3\n\n4\n", "3\n\n", "WA"),
    ],
)
def test_fcmp_forgives_only_blank_lines_at_the_end(answer, output, verdict):
    write({"1.in": "", "1.out": answer, "config.yaml": "checker_type: testlib\nchecker: fcmp"}, "p")
    assert scored(f"print(end={output!r})")[0] == verdict


@pytest.mark.parametrize(
    ("scores", "expected"),
    [((30, 30, 70, 70), (30, 100)), ((15, 15, 35, 35), (65, 100)), ((30, 30, 70, 60), (120, 190))],
)
def test_luogu_tests_that_each_have_their_subtasks_score(scores, expected):
    lines = [f"{n + 1}.in: {{score: {s}, subtaskId: {n // 2}}}" for n, s in enumerate(scores)]
    write(pairs(*"1234") | {"config.yml": "\n".join(lines), "solution.py": failing(3)}, "p")
    found = result("p")
    assert (found["score"], found["max_score"]) == expected


@needs("g++")
def test_messages_about_a_zip_name_no_scratch_folder():
    write({"s.py": ADD})
    files = pairs("1", "2") | {"config.yml": LUOGU, "data.yml": ""}
    for checker, said in (('#include "testlib.h"', "unpack"), ("oops", "does not compile")):
        pack(files | {"checker.cpp": checker})
        done = judge("run", "d.zip", "s.py")
        screen = (done.stdout + done.stderr).replace(os.sep, "/")
        assert said in screen and " d.zip/checker.cpp" in screen and " d.zip/data.yml" in screen
        assert "ojsuite-" not in screen


def test_a_polygon_validator_is_not_said_to_be_missing():
    validator = '<validators><validator><source path="files/v.cpp"/></validator></validators>'
    write(POLYGON_FILES | {"problem.xml": POLYGON.replace("<assets>", "<assets>" + validator)}, "p")
    report = judge("verify", "p").stdout
    assert "not checked" in report and "there is no" not in report


@pytest.mark.slow
def test_a_luogu_score_that_depends_on_the_rule_says_so_until_the_rule_is_stated():
    lines = [
        f"{n + 1}.in: {{score: {s}, subtaskId: {n // 2}}}" for n, s in enumerate((40, 40, 70, 70))
    ]
    write(pairs(*"1234") | {"config.yml": "\n".join(lines), "solution.py": failing(1)}, "p")
    found = result("p")
    scores = {rule: tuple(one.values()) for rule, one in found["scores_by_rule"].items()}
    assert scores == {"sum": (180, 220), "min": (70, 110), "max": (110, 110)}
    assert found["assumed_scoring"] == "sum" and "70/110" in judge("run", "p").stdout
    write({"p/problem.toml": 'subtask_scoring = "min"'})
    for flags, score in (([], 70), (["--subtask-scoring", "sum"], 180)):
        found = result("p", *flags)
        assert found["score"] == score and "scores_by_rule" not in found
    write({"p/config.yml": LUOGU, "p/problem.toml": ""})
    for name in ("3.in", "3.out", "4.in", "4.out"):
        os.unlink(f"p/{name}")
    assert "scores_by_rule" not in result("p")
    os.unlink("p/config.yml")
    assert "config.yml" in refusal("run", "p", "--subtask-scoring", "min")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("limit", "how", "verdict"), [("time: 300ms", SLOW, "TLE"), ("memory: 32m", LARGE, "MLE")]
)
def test_a_hydro_subtasks_own_limits_hold_for_its_cases(limit, how, verdict):
    config = f"time: 2s\nsubtasks:\n- {{{limit}, cases: [{{input: 1.in, output: 1.out}}]}}\n- cases: [{{input: 2.in, output: 2.out}}]"
    write(pairs(*"12") | {"config.yaml": config}, "p")
    assert scored(failing(1, 2, how=how)) == (verdict, 50)
