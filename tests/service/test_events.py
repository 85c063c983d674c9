"""The service, as a caller in Python and a reader of `run --events` see it."""

import json
import subprocess
from pathlib import Path

import pytest
from helpers import ADD, ADD_C, JUDGE, failing, judge, needs, pairs, refusal, result, write

from ojsuite.service.events import Done, Judged
from ojsuite.service.request import Request
from ojsuite.service.run import run


def events(*words, **environment):
    done = judge("run", *words, "--events", **environment)
    lines = list(map(json.loads, done.stdout.splitlines()))
    assert lines[-1] == {"event": "done", "exit": done.returncode}
    return lines


def of_kind(lines, kind):
    return [
        {k: v for k, v in line.items() if k != "event"} for line in lines if line["event"] == kind
    ]


def test_events_come_in_order_with_the_keys_of_the_json():
    write(pairs(1, 2, 3) | {"problem.toml": 'note = "mind"'}, "t")
    write({"a.py": failing(2, how="b //= 0") + "print(end='9' * (a == 3))"})
    lines = events("t", "a.py")
    assert [line["event"] for line in lines] == [
        "note",
        "started",
        "case",
        "case",
        "case",
        "judged",
        "cause",
        "done",
    ]
    assert of_kind(lines, "started") == [{"problem": "t", "solution": "a.py", "cases": list("123")}]
    whole, (judged,) = result("t", "a.py"), of_kind(lines, "judged")
    assert judged.keys() - {"leading_case"} == whole.keys() - {"causes", "diagnosis"}
    assert of_kind(lines, "cause") == whole["causes"]
    passed, crashed, wrong = of_kind(lines, "case")
    assert "input" not in passed and (crashed["verdict"], crashed["input"]) == ("RE", "2 1\n")
    assert (wrong["input"], wrong["expected"], wrong["actual"]) == ("3 1\n", "4\n", "4\n9")


def test_a_case_is_printed_while_a_later_one_still_runs(tmp_path):
    waits = f"while not __import__('os').path.exists({str(tmp_path / 'go')!r}): pass"
    write(pairs("t/1", "t/2") | {"a.py": failing(2, how=waits)})
    command = [*JUDGE, "run", "t", "a.py", "--events", "--time-limit", "20"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert [json.loads(process.stdout.readline())["event"] for _ in "12"] == ["started", "case"]
        write({"go": ""})
        process.stdout.read()
    assert process.returncode == 0


@pytest.mark.parametrize(
    "words", [["nowhere"], ["--time-limit", "0"], ["--no-such"], ["t", "no.py"]]
)
def test_done_is_last_even_after_an_error(sums, words):
    lines = events(*words)
    assert lines[-1]["exit"] == 2 and of_kind(lines, "error")


@pytest.mark.slow
def test_a_small_input_and_the_language():
    hook = "def random_input(rng):\n    return f'{rng.randint(1, 99)} 1\\n'\n"
    write({"problem.toml": "", "solution.py": ADD, "spec.py": hook}, "problems/p")
    write({"testdata/p/1.in": "50 50\n" * 99, "testdata/p/1.out": "100\n", "a.py": "print(0)"})
    lines = events("p", "a.py", "--lang", "zh", PYTHONIOENCODING="ascii")
    assert of_kind(lines, "counterexample")[0]["actual"] == "0\n"
    assert not of_kind(lines, "case")[0]["message"].isascii()


def test_the_output_on_an_input_of_ones_own(sums):
    write({"a.py": ADD, "mine": "40 2\n"})
    assert of_kind(events("t", "a.py", "--input", "mine"), "case")[0]["output"] == "42\n"
    assert "--events" in refusal("run", "t", "a.py", "--events", "--json")


@needs("gcc")
def test_a_request_is_served_from_its_own_folder_in_its_own_language(monkeypatch):
    monkeypatch.setenv("CFLAGS", "-Ilib")
    write(
        pairs("t/1")
        | {
            "a.c": '#include "one.h"\n' + ADD_C.replace("a + b", "a + ONE"),
            "lib/one.h": "#define ONE 9",
        },
        "far",
    )

    def message(language):
        said = []
        request = Request(
            Path("far").absolute(), "t", (Path("a.c"),), language=language, may_rerun=False
        )
        assert run(request, said.append) == 1 and said[-1] == Done(1)
        return next(one for one in said if isinstance(one, Judged)).result.cases[0].finding.message

    assert [message(language).isascii() for language in ("zh", "en")] == [False, True]


@pytest.mark.slow
def test_many_problems_are_judged_side_by_side_and_told_in_order():
    names = [f"p{number}" for number in range(9)]
    for name in names:
        source = f"import time; time.sleep({0.5 * (name == 'p0')})\n{ADD}"
        write(pairs("samples/1") | {"problem.toml": "", "solution.py": source}, f"problems/{name}")
    lines = events("-j", 2)
    assert [line["event"] for line in lines[:-1]] == ["started", "case", "judged"] * 9
    assert [one["problem"] for one in of_kind(lines, "judged")] == names
