"""A contest evening, in a folder such as `listen` makes."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from fixtures.listener import Listener
from helpers import (
    ADD,
    JUDGE,
    copy_problem,
    judge,
    needs,
    pairs,
    posix,
    refusal,
    result,
    verdicts,
    words_of,
    write,
)

GEN = "import random, sys\nrandom.seed(int(sys.argv[1]))\nprint(random.randint(1, 9), random.randint(1, 9))\n"
WRONG = ADD.replace("a + b", "a + b + (a == 7)")
CHECK = "import sys\ngiven, output, answer = (open(name).read().split() for name in sys.argv[1:])\nsys.exit(output != %s)"
TALK = "import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\nsys.exit(int(input()) != sum(map(int, open(sys.argv[1]).read().split())))"


@pytest.fixture
def problem(monkeypatch):
    write(pairs("samples/1") | {"problem.toml": "time_limit = 2", "solution.py": WRONG}, "1900/A")
    monkeypatch.chdir("1900/A")


@pytest.mark.slow
@pytest.mark.usefixtures("problem")
def test_stress_finds_its_helpers_and_saves_into_the_problem():
    write({"gen.py": GEN})
    assert "brute" in refusal("stress", "solution.py")
    write({"brute.py": ADD})
    words = words_of(judge("stress", "solution.py", "--save").stdout)
    assert words[:2] == ["solution.py", "--case"] and len(words) == 3
    assert verdicts("solution.py") == {"sample-1": "AC", words[2]: "WA"}
    write({"solution.py": ADD, "gen.cpp": ""})
    assert "gen.cpp" in refusal("stress", "solution.py")


@pytest.mark.slow
@pytest.mark.usefixtures("problem")
@pytest.mark.parametrize(
    ("key", "helper"), [("checker", CHECK % "[str(sum(map(int, given)))]"), ("interactor", TALK)]
)
def test_a_checker_or_an_interactor_needs_no_reference(key, helper):
    write({"gen.py": GEN, f"{key}.py": helper, "problem.toml": f"{key} = '{key}.py'"})
    done = judge("stress", "solution.py", "--shrink-time", 0)
    assert done.returncode == 1 and "| 7 " in done.stdout
    write({"solution.py": ADD})
    assert judge("stress", "solution.py", "--runs", 9).returncode == 0


@pytest.mark.slow
@pytest.mark.usefixtures("problem")
def test_a_checker_that_reads_the_answer_does():
    write({"gen.py": GEN, "c.py": CHECK % "answer", "solution.py": ADD})
    assert "reference" in refusal("stress", "solution.py", "--checker", "c.py")


def test_the_course_is_never_saved_into():
    write({"knapsack.py": "print(0)"})
    assert "--save" in refusal("stress", "knapsack.py", "--save")


@pytest.mark.parametrize(
    ("url", "folder"),
    [
        ("https://codeforces.com/contest/1900/problem/A", "1900/A"),
        ("https://codeforces.com/problemset/problem/1900/A", "1900/A"),
        ("https://atcoder.jp/contests/abc300/tasks/abc300_a", "abc300/a"),
        ("https://www.luogu.com.cn/problem/P1001?contestId=1", "P1001"),
        ("https://example.com/contest/../problem/..", "A-Sum"),
    ],
)
def test_listen_names_a_folder_by_its_id(url, folder):
    listener = Listener("--once", "--name", "id")
    listener.post(name="A. Sum", url=url, tests=[{"input": "1 2\n", "output": "3\n"}])
    listener.process.communicate()
    assert Path("practice", folder, "problem.toml").exists()


def test_a_letter_names_a_problem_and_its_interactor_may_be_in_python(monkeypatch):
    listener = Listener("--once")
    listener.post(name="A. Sum", interactive=True, tests=[{"input": "1 2\n", "output": ""}])
    listener.process.communicate()
    monkeypatch.chdir("practice")
    write({"A-Sum/solution.py": ADD})
    assert "--play" in refusal("run", "a")
    write({"A-Sum/interactor.py": TALK})
    done = judge("run", "A", "--case", "1")
    assert (
        done.returncode == 0
        and "note" not in done.stdout
        and re.search(r"solution +\| 3", done.stdout)
    )


@pytest.mark.slow
@pytest.mark.usefixtures("problem")
def test_an_input_that_is_marked_tests_only_the_limits():
    write({"big.in": "7 1\n"})
    assert verdicts("solution.py")["big"] == "JE"
    write({"problem.toml": "limits_only = ['big*', 'sample-*']\ntime_limit = 0.3"})
    assert verdicts("solution.py")["big"] == "AC" and "big" in judge("run", "solution.py").stdout
    write({"s.py": "a = input()\nwhile a[0] == '7': pass\nprint(0)"})
    assert verdicts("s.py", "--no-debug") == {"sample-1": "WA", "big": "TLE"}
    write({"other.in": "1 1\n"})
    assert "other.in" in refusal("presubmit", "solution.py")


SUMS = "total = 0\nfor _ in range(int(input())):\n    n = int(input())\n    %s\n    print(%s)"


@pytest.mark.parametrize(
    ("given", "answer", "source", "found"),
    [
        ("3\n1\n4\n2\n1 2\n1\n9", "4 3 9", SUMS % ("a = input().split()", "a[0]"), ("one-test", "test 2, from line 4")),
        ("3\n1\n4\n2\n1\n2\n1\n9", "4 3 9", SUMS % ("a = [input() for _ in range(n)]", "a[0]"), ("one-test", "test 2, from line 4")),
        ("3\n1\n4\n2\n1 2\n1\n9", "4 3 9", SUMS % ("total += sum(map(int, input().split()))", "total"), ("left-over", "test 2")),
        ("3\n4\n3\n9", "4 7 16", SUMS % ("total += n * n", "total"), None),
        ("3\n4\n3\n9", "0 0 0", SUMS % ("total += 1", "total // 2"), None),
    ],
    ids=["two lines each", "n lines each", "not reset", "one list", "one answer for all"],
)  # fmt: skip
def test_the_failing_one_of_many_tests_is_named_only_when_that_is_sure(
    given, answer, source, found
):
    write({"t/1.in": f"{given}\n", "t/1.out": "\n".join([*answer.split(), ""]), "s.py": source})
    causes = result("t", "s.py").get("causes", [])
    assert [one["kind"] for one in causes] == ([found[0]] if found else [])
    assert not found or found[1] in causes[0]["message"]


@posix
@pytest.mark.usefixtures("problem")
@pytest.mark.parametrize(
    ("name", "source", "keys"),
    [
        ("s.py", ADD, "n\np a * 1000 + b\nq\n"),
        ("s.py", ADD + "1 / 0", "c\np a * 1000 + b\nq\n"),
        pytest.param("s.cpp", '#include <cstdio>\nint main() { int a, b;\nscanf("%d %d", &a, &b);\nreturn a; }', "n\np a * 1000 + b\nq\n", marks=[needs("gdb"), pytest.mark.slow]),
    ],
)  # fmt: skip
def test_the_debugger_opens_on_the_cases_input(name, source, keys):
    write({name: source, "samples/1.in": "12 345\n"})
    command = [*JUDGE, "run", name, "--case", "1", "--debugger"]
    assert "12345" in subprocess.run(command, input=keys, capture_output=True, text=True).stdout
    assert "--case" in refusal("run", name, "--debugger")


def test_an_error_in_a_hook_names_its_line_and_its_input():
    copy_problem("modular-power")
    spec = Path("problems/modular-power/spec.py")
    text = spec.read_text("utf-8")
    write({spec: text + "\ndef validate(text):\n    return None if len(text) < 9 else 1 / 0\n"})
    said = refusal("generate")
    assert f"line {text.count(chr(10)) + 3} " in said and "ZeroDivisionError" in said
    assert Path(
        "testdata/modular-power", re.search(r"the input ([\w-]+)", said)[1] + ".in"
    ).exists()


@pytest.mark.slow
def test_tests_that_differ_each_time_get_a_hint_about_seeding():
    copy_problem("modular-power")
    assert "seed" not in judge("generate").stdout
    with open("problems/modular-power/spec.py", "a") as spec:
        spec.write(
            "\ndef inputs():\n    yield 'a', f'2 {__import__(\"os\").urandom(3).hex().encode()[0] * __import__(\"time\").time_ns() % 10**9} 7\\n'\n"
        )
    assert "seed" in judge("generate").stdout and "seed" in judge("verify", "modular-power").stdout
    assert os.listdir("testdata/modular-power")
