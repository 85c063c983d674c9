"""Interactive problems. The interactor says a number, and wants its double."""

import sys

import pytest
from helpers import first_case, judge, needs, posix, refusal, result, under, write

TALK = """import sys
n = int(open(sys.argv[1]).read())
print(n, flush=True)
is_right = sys.stdin.readline().strip() == str(2 * n)
"""
RIGHT = "print(2 * int(input()), flush=True)\n"
LOOP = "while True: pass"


def problem(protocol, interactor):
    """The folder p, whose interactor ends by exiting with OK or WRONG."""
    if protocol == "testlib":
        files = {"problem.toml": 'interactor = "i.py"', "1.in": "21\n"}
        return write(files | {"i.py": "OK, WRONG = 0, 1\n" + interactor}, "p")
    files = {
        "problem.yaml": "validation: custom interactive",
        "data/secret/1.in": "21\n",
        "data/secret/1.ans": "",
    }
    return write(files | {"output_validators/i.py": "OK, WRONG = 42, 43\n" + interactor}, "p")


def case(solution, interactor=TALK + "exit(OK if is_right else WRONG)", protocol="testlib"):
    problem(protocol, interactor)
    write({"s.py": solution})
    return first_case("p", "s.py", "--time-limit", 0.5, "--output-limit", 1)


@pytest.mark.parametrize("protocol", ["testlib", "kattis"])
@pytest.mark.parametrize(
    ("solution", "verdict"),
    [
        (RIGHT, "AC"),
        ("print(0)", "WA"),
        ("", "WA"),
        ("input(); 1 / 0", "RE"),
        (RIGHT + "exit(3)", "RE"),
        ("input()\nwhile True: print(0, flush=True)", "WA"),
        ("input(); print(0, flush=True); input()", "WA"),
        (LOOP, "TLE"),
    ],
    ids=["right", "wrong", "early exit", "crash", "late crash", "broken pipe", "eof", "loop"],
)
def test_the_solution_is_blamed_for_what_it_did_first(protocol, solution, verdict):
    assert case(solution, protocol=protocol)["verdict"] == verdict


@pytest.mark.parametrize("protocol", ["testlib", "kattis"])
@pytest.mark.parametrize("interactor", ["1 / 0", TALK + "exit(3)", "import os; os._exit(99)"])
def test_a_broken_interactor_is_a_judge_error(protocol, interactor):
    assert case(RIGHT, interactor, protocol)["verdict"] == "JE"


@pytest.mark.slow
def test_a_deadlock_is_a_time_out_that_mentions_flushing():
    found = case("import sys\nprint(2 * int(sys.stdin.readline()))\nsys.stdin.readline()")
    assert found["verdict"] == "TLE" and "flush" in found["hint"]
    assert found["conversation"] == [{"from": "interactor", "text": "21"}]


def test_a_flood_is_over_the_output_limit():
    found = case("while True: print('x' * 9999)", "import sys\nfor _ in sys.stdin: pass")
    assert found["verdict"] == "OLE"


@pytest.mark.slow
def test_the_interactors_time_is_not_the_solutions():
    found = case(RIGHT, "import time\nwhile time.process_time() < 1.7: pass\n" + TALK)
    assert found["verdict"] == "AC" and found["cpu_ms"] < 500


def test_the_last_turns_are_shown_with_their_speakers():
    turns = "for n in range(100, 200):\n    print(n, flush=True); input()\nexit('too slow')"
    found = case("for _ in range(100): print(-int(input()), flush=True)", turns)
    last = [{"from": "interactor", "text": "199"}, {"from": "solution", "text": "-199"}]
    assert (found["message"], found["conversation"][-2:]) == ("too slow", last)
    report = judge("run", "p", "s.py").stdout
    assert "solution   | -199" in report and "-150" not in report


@pytest.mark.slow
def test_a_checker_reads_what_the_interactor_wrote():
    write({"c.py": "import sys; exit(open(sys.argv[2]).read() != 'True')"})
    interactor = TALK + "open(sys.argv[2], 'w').write(str(is_right))"
    problem("testlib", interactor)
    write({"a.py": RIGHT, "b.py": "print(0)"})
    found = [result("p", name, "--checker", "c.py")["verdict"] for name in ("a.py", "b.py")]
    assert found == ["AC", "WA"]


@pytest.mark.slow
def test_an_interactor_that_leaves_the_verdict_to_a_missing_checker_gives_no_ac():
    problem("testlib", TALK + "open(sys.argv[2], 'w').write(str(is_right) + ' ')")
    write({"p/1.out": "True\n", "a.py": RIGHT, "b.py": "print(0)"})
    assert result("p", "a.py")["verdict"] == "AC"
    (found,) = result("p", "b.py")["cases"]
    assert found["verdict"] == "JE" and "--checker" in found["message"]


def test_on_hydro_the_interactors_word_is_final():
    logs = TALK + "open(sys.argv[2], 'w').write('1 query'); exit(not is_right)"
    config = "type: interactive\ninteractor: i.py"
    write({"1.in": "21\n", "1.out": "42\n", "i.py": logs, "config.yaml": config}, "p")
    write({"a.py": RIGHT})
    assert result("p", "a.py")["verdict"] == "AC"


@pytest.mark.slow
def test_the_flag_needs_no_answers_and_a_missing_interactor_is_named():
    write({"p/1.in": "21\n", "i.py": TALK + "exit(not is_right)", "s.py": RIGHT})
    assert result("p", "s.py", "--interactor", "i.py")["verdict"] == "AC"
    assert "gone.py" in refusal("run", "p", "s.py", "--interactor", "gone.py")
    assert "both" in refusal("run", "p", "s.py", "--interactor", "i.py", "--file-io", "a")


@pytest.mark.slow
@needs("gcc")
def test_a_hundred_thousand_turns_fit_the_usual_limit():
    loop = "#include <stdio.h>\nint main() { for (int i = 0, n; i < 100000; i++) { %s } }"
    write(
        {
            "i.c": loop
            % 'printf("%d\\n", i); fflush(stdout); if (scanf("%d", &n) != 1 || n != i) return 1;'
        }
    )
    write({"s.c": loop % 'scanf("%d", &n); printf("%d\\n", n); fflush(stdout);', "p/1.in": ""})
    assert result("p", "s.c", "--interactor", "i.c", "--time-limit", 2)["verdict"] == "AC"


@pytest.mark.parametrize("protocol", ["testlib", "kattis"])
@pytest.mark.parametrize("then", [LOOP, "import time; time.sleep(99)"])
def test_a_solution_is_stopped_once_it_is_rejected(protocol, then):
    problem(protocol, TALK + "exit(WRONG)")
    write({"s.py": f"print(0, flush=True)\n{then}"})
    found = first_case("p", "s.py", "--time-limit", 5)
    assert found["verdict"] == "WA" and found["wall_ms"] < 5000


@pytest.mark.slow
def test_a_rejected_solution_that_spins_does_not_raise_the_derived_time_limit():
    problem("kattis", TALK + "exit(OK if is_right else WRONG)")
    write({"p/problem.yaml": "problem_format_version: 2025-09\ntype: interactive"})
    spinner = f"print(0, flush=True)\n{LOOP}"
    write({"accepted/a.py": RIGHT, "wrong_answer/b.py": spinner}, "p/submissions")
    assert "time limit 1 s, derived" in judge("run", "p", "p/submissions/accepted/a.py").stdout


DEAF = (
    "import sys\nwhile True: sys.stdin.readline(); print('higher', flush=True)"  # even at the end
)


@pytest.mark.slow
@posix
@pytest.mark.parametrize(
    "interactor",
    [
        DEAF,
        "import sys\nfor _ in sys.stdin: print('x' * 9999, flush=True)",
        "import sys\nfor _ in sys.stdin: sum(range(9999))",
        "import sys, time\nfor _ in sys.stdin: time.sleep(0.01)",
    ],
    ids=["deaf", "wordy", "slow", "sleepy"],
)
def test_a_flood_that_wears_the_interactor_out_is_a_time_out(interactor):
    problem("kattis", interactor)
    write({"p/problem.yaml": "validation: custom interactive\nlimits: {validation_time: 1}"})
    write({"s.py": "while True: print(1)"})
    found = first_case("p", "s.py", "--time-limit", 0.5)
    assert found["verdict"] == "TLE" and "flush" not in found.get("hint", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("interactor", "verdict"), [(DEAF, "TLE"), ("import time; time.sleep(99)", "JE"), (LOOP, "JE")]
)
def test_a_silence_is_blamed_on_the_side_that_owed_a_word(interactor, verdict):
    problem("kattis", interactor)
    write({"p/problem.yaml": "validation: custom interactive\nlimits: {validation_time: 1}"})
    write({"s.py": "input()"})
    assert first_case("p", "s.py", "--time-limit", 0.3)["verdict"] == verdict


@pytest.mark.slow
@posix
def test_waiting_for_a_busy_judge_to_pass_a_turn_on_is_no_sleep():
    """The judge's relay is kept busy, as it is when it has to wait for a core."""
    slow_relay = """import os, time
def write(pipe, data, write=os.write):
    end = time.monotonic() + 0.1
    while time.monotonic() < end: pass
    return write(pipe, data)
os.write = write"""
    problem("testlib", "for n in range(12): print(n, flush=True); input()")
    write({"s.py": "for _ in range(12): print(input(), flush=True)"})
    assert result("p", "s.py", "--time-limit", 0.3, python=under(slow_relay))["verdict"] == "AC"


@pytest.mark.slow
def test_sleeping_between_turns_still_counts():
    turns = "for n in range(999): print(n, flush=True); input()"
    solution = "import time\nfor _ in range(999): time.sleep(0.1); print(input(), flush=True)"
    assert case(solution, turns)["verdict"] == "TLE"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="about Linux")
def test_both_sides_share_one_core_for_the_talk_only():
    cores = "sorted(__import__('os').sched_getaffinity(0))"
    # The talk ends with the solution, so that must wait until the interactor has started.
    problem("testlib", f"print(flush=True)\nexit(input() != str({cores}) or len({cores}) > 1)")
    write({"s.py": f"input()\nprint({cores})", "c.py": f"exit({cores} != {eval(cores)})"})
    assert result("p", "s.py", "--checker", "c.py")["verdict"] == "AC"


@pytest.mark.slow
@pytest.mark.parametrize("protocol", ["testlib", "kattis"])
@pytest.mark.parametrize(("said", "length"), [("abc", 4), (None, 0)])
def test_a_solution_sees_the_end_when_the_interactor_closes_its_output(protocol, said, length):
    speak = f"print({said!r}, flush=True)" if said else ""
    interactor = f"import os\n{speak}\nos.close(1)\nexit(OK if input() == '{length}' else WRONG)"
    solution = "import sys\nprint(len(sys.stdin.read()))"
    assert case(solution, interactor, protocol)["verdict"] == "AC"


def test_an_interactor_sees_the_end_when_the_solution_closes_its_output():
    interactor = "import sys\nprint(len(sys.stdin.read().split()), flush=True)\nexit(OK)"
    solution = "import os\nprint('a b', flush=True)\nos.close(1)\nos._exit(input() != '2')"
    assert case(solution, interactor)["verdict"] == "AC"


def test_a_comparison_flag_on_an_interactive_problem_gets_a_note():
    done = judge("run", "guess-number", "--case", "small-1", "--compare", "lines")
    assert done.returncode == 0 and "no comparison" in done.stdout
