"""A person's own repository of solutions."""

import json
import os
from pathlib import Path

import pytest
from helpers import ADD, failing, judge, needs, pairs, refusal, result, words_of, write

A, B, C = "problems/cf/1900/A", "problems/cf/1900/B", "problems/luogu/P1"


@pytest.fixture(autouse=True)
def repository():
    write(pairs("tests/1", "tests/2") | {"solution.py": ADD}, A)
    write(pairs("1", "2") | {"solution.py": failing(2)}, B)
    write(pairs("samples/1") | {"solution.py": ADD, "problem.toml": "", "gen.py": "1 / 0"}, C)
    write({"README.md": "", "lib/sums.py": "def add(a, b): return a + b\n"})


def judged(*words, **options):
    done = judge("run", *words, "--json", **options)
    found = {
        one["problem"].replace(os.sep, "/"): one["verdict"]
        for one in json.loads(done.stdout)["results"]
    }
    return found, done.returncode


@pytest.mark.slow
@pytest.mark.parametrize("folder", [".", "problems"])
def test_every_problem_under_a_folder_and_a_total(folder):
    assert judged(folder) == ({A: "AC", B: "WA", C: "AC"}, 1)
    report = judge("run", folder).stdout
    assert "2 of 3" in report.splitlines()[-1]
    assert judge("run", *words_of(report)).stdout.startswith("WA  B")


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [pairs("1"), {"solution.py": ADD}, {"problem.toml": "?"}, pairs("1") | {"solution.py": ADD, "problem.toml": "checker = 'no.cpp'"}],
    ids=["no solution", "no tests", "bad settings", "no checker"],
)  # fmt: skip
def test_a_broken_problem_is_reported_and_the_rest_go_on(files):
    write(files, "problems/cf/1")
    assert judged(".") == ({"problems/cf/1": "JE", A: "AC", B: "WA", C: "AC"}, 2)
    assert "error: " in judge("run", ".", "--junit", "r.xml").stderr
    assert 'errors="1"' in Path("r.xml").read_text()


@pytest.mark.slow
def test_a_suite_may_have_nested_problems_and_a_loop_of_links():
    write(pairs("samples/1") | {"solution.py": ADD, "problem.toml": ""}, "problems/top")
    if os.name == "posix":
        Path("problems/cf/again").symlink_to("..")
    assert set(judged()[0]) >= {A, B, C, "top"}


@pytest.mark.parametrize(
    ("paths", "problems"),
    [
        ([A, C], [A, C]),
        ([f"{A}/solution.py", C], [A, C]),
        ([A, "problems/luogu", A], [A, C]),
        (["cross-emblem", A], ["cross-emblem", A]),
    ],
)
def test_several_problems(paths, problems):
    assert judged(*paths) == (dict.fromkeys(problems, "AC"), 0)


def test_a_slip_of_the_finger_judges_nothing_else():
    write({f"{A}/mine.pas": "begin end."})
    for words in ([f"{A}/solutoin.py"], [f"{A}/mine.pas"], [A, "nowhere"], ["nowhere.txt"]):
        assert judge("run", *words).returncode == 2


@pytest.mark.slow
def test_a_python_path_of_ones_own():
    write({f"{A}/solution.py": "from lib.sums import add\nprint(add(*map(int, input().split())))"})
    assert result(A)["verdict"] == "RE" != result(A, PYTHONPATH=".")["verdict"]
    write({"ojsuite.toml": 'python_path = ["."]'})
    assert judged() == ({A: "AC", B: "WA", C: "AC"}, 1)
    assert judge("presubmit", A).returncode == 1
    write({"ojsuite.toml": 'python_path = ["gone"]'})
    assert "gone" in refusal("run", A)


@pytest.mark.slow
@needs("g++")
def test_include_paths_and_flags_add_to_ours_and_presubmit_drops_the_flags(monkeypatch):
    source = '#include <cstdio>\n#include <add.h>\nint main() { int a, b; scanf("%d %d", &a, &b);\n#if defined(LOCAL) && defined(__OPTIMIZE__)\nfputs("local", stderr);\n#endif\nprintf("%d\\n", add(a, b)); }\n'
    write(
        {
            "ojsuite.toml": 'include = ["lib"]\ncpp_flags = ["-DLOCAL", "-DEXTRA=0"]',
            f"{A}/a.cpp": source,
        }
    )
    write({"lib/add.h": "int add(int a, int b) { return a + b; }\n"})
    monkeypatch.chdir(A)
    assert result("a.cpp", "--case", "1")["cases"][0]["stderr"] == "local"
    assert "return a + b" in judge("presubmit", "a.cpp").stdout
    write({"a.cpp": source.replace("add(a, b))", "add(a, b) + EXTRA)")})
    assert (result("a.cpp")["verdict"], judge("presubmit", "a.cpp").returncode) == ("AC", 1)


@pytest.mark.slow
@pytest.mark.parametrize("home", ["", "solutions/"])
def test_verify_needs_no_statement_and_no_spec(home):
    write({f"{home}wrong_answer/w.py": failing(2), f"{home}accepted/r.py": ADD}, A)
    write(pairs("samples/1") | {"solution.py": ADD, "problem.toml": ""}, "problems/top")
    assert judge("verify", A, "top", "problems/luogu").returncode == 0
    write({f"{home}wrong_answer/w.py": ADD}, A)
    assert judge("verify", A).returncode == 1
