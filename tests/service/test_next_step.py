"""A failure on a problem of the course ends with something to try."""

import json
import shlex

import pytest
from helpers import ROOT, copy_problem, judge, needs, pairs, refusal, result, write

RIGHT = (ROOT / "problems/knapsack/solution.py").read_text("utf-8")


def step(*words):
    return result(*words).get("next_step", {}).get("kind")


def follow(report):
    return judge(*shlex.split(report.splitlines()[-1])[2:])


@pytest.mark.slow
def test_help_comes_a_little_at_a_time_as_each_part_is_read():
    write({"knapsack.py": "print(-1)"})
    flags, shown = ("knapsack.py", "--case", "sample-1", "--no-debug"), []
    for kind in ("hint", "lesson", "mistakes", "editorial", "solution", "solution"):
        assert step(*flags) == kind
        shown.append(follow(judge("run", *flags).stdout).stdout)
    assert len(set(shown)) == 5 and shown[-1] == RIGHT


@pytest.mark.slow
def test_a_large_input_leads_to_stress_and_that_to_the_hint():
    write({"range-sum.py": "print(-1)"})
    large = result("range-sum.py", "--no-debug")["cases"][-1]["name"]
    report = judge("run", "range-sum.py", "--case", large).stdout
    assert " stress " in report.splitlines()[-1]
    assert follow(report).stdout.endswith("--hint\n")


@pytest.mark.slow
def test_after_stress_the_saved_input_can_be_stepped_through():
    write({"range-sum.py": "answer = -1\nprint(answer)"})
    *_, trace, _ = judge("stress", "range-sum.py", "--save", "saved").stdout.splitlines()
    assert "--trace" in trace and "saved" in trace
    assert "answer = -1" in follow(trace).stdout


@needs("g++")
@pytest.mark.slow
def test_stress_is_not_offered_when_small_inputs_have_all_passed(monkeypatch):
    copy_problem("max-subarray")
    write({"problems/course.toml": '[[chapter]]\nslug = "a"\nproblems = ["max-subarray"]'})
    source = "int n, x, e, b = -1e9; scanf(D, &n); e = 0; for (int i = 0; i < n && i < 9999; i++) { scanf(D, &x); e = (e > 0) * e + x; if (e > b) b = e; }"
    write(
        {
            "a.cpp": f'#include <cstdio>\n#define D "%d"\nint main() {{ {source} printf("%d\\n", b); }}'
        }
    )
    assert step("max-subarray", "a.cpp") == "mistakes"


@pytest.mark.parametrize(
    ("slug", "source", "kind"),
    [
        ("knapsack", "print(", "mend"),
        ("knapsack", "print(1 / 0)", "mend"),
        ("knapsack", "import time; time.sleep(99)", "hint"),
        ("magic-square-odd", "print('8 1 6 3 5 7 4 9 2')", "statement"),
    ],
)
def test_the_step_fits_the_failure(slug, source, kind):
    write({"a.py": source})
    assert step(slug, "a.py", "--case", "sample-1", "--time-limit", 0.2) == kind


def test_it_is_the_last_event_before_the_end_and_comes_with_presubmit_too():
    write({"knapsack.py": "print(1 / 0)"})
    lines = judge("run", "knapsack.py", "--events").stdout.splitlines()
    assert [json.loads(line)["event"] for line in lines[-2:]] == ["next_step", "done"]
    assert "next: " in judge("presubmit", "knapsack.py").stderr


def test_only_a_learner_on_a_course_gets_one():
    write(pairs("t/1") | {"a.py": "print(0)"})
    wrong = min(ROOT.glob("solutions/knapsack/wrong_answer/*.py"))
    assert step("t", "a.py") is step("knapsack", wrong, "--no-debug") is None


def test_a_part_that_the_problem_lacks_is_passed_over():
    write(pairs("problems/p/samples/1") | {"a.py": "print(0)", "problems/p/problem.toml": ""})
    write({"problems/course.toml": '[[chapter]]\nslug = "one"\nproblems = ["p"]'})
    assert step("p", "a.py") == "mend"
    write({"docs/lessons/one.md": "Add them."})
    assert step("p", "a.py") == "lesson"


@pytest.mark.slow
def test_show_prints_a_solution_that_can_be_judged():
    (cpp,) = ROOT.glob("solutions/knapsack/accepted/*.cpp")
    for words, text in ((["python"], RIGHT), (["CPP"], cpp.read_text()), ([], cpp.read_text())):
        assert judge("show", "knapsack", "--solution", *words).stdout == text
    write(pairs("p/samples/1") | {"p/solution.py": "print(2)\n"})
    assert judge("show", "p", "--solution").stdout == "print(2)\n"
    assert "solution" in refusal("show", "p", "--solution", "cpp")
    assert "chapter" in refusal("show", "p", "--lesson")


def test_list_starts_a_newcomer_on_the_first_page():
    lessons = [line for line in judge("list").stdout.splitlines() if line.startswith("Lesson")]
    assert [line.split()[-1] for line in lessons] == ["before-you-start", "first-loops"]
