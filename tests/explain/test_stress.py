import os
import re
import shlex
from pathlib import Path

import pytest
from helpers import ADD, ADD_C, in_terminal, judge, needs, posix, refusal, result, words_of, write

SEEDED = "import sys\nprint(int(sys.argv[1]), 1)\n"
DRAWN = "import random\nprint(random.randint(1, 99), 1)\n"
WRONG_AT = "a, b = map(int, input().split())\nif a == %d:\n    %s\nprint(a + b)\n"
WORDS = "stress", "s.py", "ref.py", "gen.py"


def stress(solution, *flags, reference=ADD, generator=SEEDED):
    write({"s.py": solution, "ref.py": reference, "gen.py": generator})
    return judge(*WORDS, "--runs", 30, "--shrink-time", 0, *flags)


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 3])
def test_each_seed_is_tried_once(jobs):
    generator = SEEDED + "open(__file__ + '.log', 'a').write(sys.argv[1] + ' ')"
    done = stress(ADD, "--seed", 5, "-j", jobs, generator=generator)
    assert done.returncode == 0 and "30 rounds" in done.stdout
    assert sorted(map(int, Path("gen.py.log").read_text().split())) == list(range(5, 35))


@pytest.mark.slow
def test_the_shortest_failure_is_shown_saved_and_replayed():
    generator = "import sys\nn = int(sys.argv[1])\nprint(n, 1 if n == 57 else 10**9)"
    wrong = "a, b = map(int, input().split())\nprint(a + b + (a > 9))"
    write({"bad/seed-57.in": "1 1\n", "bad/seed-57.out": "2\n"})
    for _ in range(2):
        done = stress(wrong, "--save", "bad", "--shrink-time", 99, generator=generator)
        assert done.returncode == 1 and "seed 57" in done.stdout and "^" in done.stdout
    saved = {path.name: path.read_text() for path in Path("bad").iterdir()}
    assert saved == {
        "seed-57.in": "1 1\n",
        "seed-57.out": "2\n",
        "seed-57-2.in": "57 1\n",
        "seed-57-2.out": "58\n",
    }
    assert result(*shlex.split(done.stdout.splitlines()[-1])[4:])["verdict"] == "WA"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "verdict"),
    [
        ("print(0)", "WA"),
        ("print(a + b); exit(1)", "RE"),
        ("while True: pass", "TLE"),
        ("import time\n    while time.process_time() < 0.4: pass", "TLE"),
        ("import time; time.sleep(1.3)", "TLE"),
        ("x = b'x' * (99 << 20)", "MLE"),
        ("while True: print('x' * 999)", "OLE"),
    ],
)
def test_any_failure_in_a_later_round_is_found(fault, verdict):
    limits = "--time-limit", 0.3, "--memory-limit", 64, "--output-limit", 1
    done = stress(WRONG_AT % (9, fault), *limits)
    assert done.returncode == 1 and done.stdout.startswith(verdict) and "seed 9," in done.stdout


@pytest.mark.slow
def test_stdin_is_a_file_in_every_round():
    assert stress("import sys\n" + WRONG_AT % (9, "b += sys.stdin.seekable()")).returncode == 1


@pytest.mark.slow
def test_comparison_and_checker_flags():
    write(
        {
            "yes.py": "import sys; exit(not 0 < float(open(sys.argv[2]).read() or 0) < 9999)",
            "no.py": "import sys; exit(open(sys.argv[1]).read() == '9 1\\n' or not open(sys.argv[2]).read()[:1].isdigit())",
            "any.py": "",
            "je.py": "exit(3)",
        }
    )
    near = ADD.replace("a + b", "a + b + 1e-9")
    assert stress(near, "--tolerance", 1e-6).returncode == 0
    assert stress(near, "--checker", "yes.py").returncode == 0
    assert "seed 9," in stress(ADD, "--checker", "no.py").stdout
    assert [stress(ADD, "--checker", name).returncode for name in ("je.py", "any.py")] == [2, 2]


@pytest.mark.slow
def test_a_failing_helper_is_exit_2():
    done = stress(ADD, reference=WRONG_AT % (9, "1 / 0"))
    assert done.returncode == 2 and "reference ref.py failed on seed 9" in done.stderr
    done = stress(ADD, generator=SEEDED + "assert sys.argv[1] != '9'")
    assert done.returncode == 2 and "generator gen.py failed on seed 9" in done.stderr
    assert "generator gen.py does not compile" in stress(ADD, generator="(").stderr
    assert stress("(").stdout.startswith("CE")
    assert "not a folder" in refusal(*WORDS, "--save", "s.py")


@pytest.mark.slow
def test_a_helper_failing_later_does_not_lose_the_counterexample():
    done = stress(WRONG_AT % (19, "print(0)"), generator=SEEDED + "assert sys.argv[1] != '99'")
    assert done.returncode == 1 and "seed 19," in done.stdout


def test_a_failing_input_is_kept_even_if_it_cannot_be_made_again():
    once = "import os, sys\nif sys.argv[1] == '9' and not os.path.exists(__file__ + '.seen'):\n    open(__file__ + '.seen', 'w'); print(777, 1)\nelse: print(1000, 1)"
    report = stress(WRONG_AT % (777, "print(0)"), generator=once).stdout
    assert Path(re.search(r"saved: (.*\.in) and", report)[1]).read_text() == "777 1\n"
    assert "not shrunk" in report


def test_unseeded_random_differs_in_each_round():
    assert (
        "30 different"
        in stress(ADD, generator="import random\nprint(random.getrandbits(60), 1)").stdout
    )


# Each fails, or prints a wrong sum, unless it is run the way Python runs a script.
@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        "import sys\nassert __name__ == '__main__' and sys.argv == [__file__]\n" + ADD,
        "print(sum(map(int, open(0).read().split())))\nexit()\nprint(0)",
        "import sys\nsys.stdout.buffer.write(b'%d\\n' % sum(map(int, sys.stdin.buffer.read().split())))",
        "import threading, time\ndef f():\n    time.sleep(0.01); print(sum(map(int, input().split())))\nthreading.Thread(target=f).start()",
        "import atexit\natexit.register(print, sum(map(int, input().split())))",
        "out = open(1, 'w')\nprint(sum(map(int, input().split())), file=out)",
        "import gc\nclass IO: out = open(1, 'w')\ngc.collect()\nprint(sum(map(int, input().split())), file=IO.out)",
        "import math, os\nassert not hasattr(math, 'seen') and not os.listdir()\nmath.seen = 1\n"
        + ADD,
        "import pickle\nclass A: pass\npickle.dumps(A())\n" + ADD,
    ],
)
@posix
def test_a_warm_run_is_like_an_ordinary_one(source):
    """A round that failed warm would run again cold, and so leave a second mark in the log."""
    log = "import os as _os, sys as _sys; _os.write(_os.open(__file__ + '.log', _os.O_WRONLY | _os.O_CREAT | _os.O_APPEND), b'w' if '-c' in _sys.orig_argv else b'c')\n"
    assert stress(log + source).returncode == 0
    assert Path("s.py.log").read_text() == "w" * 30


@pytest.mark.slow
def test_output_from_a_finaliser_at_exit_is_not_lost():
    late = "class Late:\n    def __del__(self): say(%s)\nlate, say = Late(), print\n"
    assert stress(ADD + late % "0", "--runs", 3, generator=DRAWN).returncode == 1
    reference = "total = sum(map(int, input().split()))\n" + late % "total"
    assert stress(ADD, "--runs", 3, reference=reference).returncode == 0


def test_the_references_imports_are_not_there_for_the_solution():
    reference = "import fractions\n" + ADD
    done = stress(
        "import sys\nsys.modules['fractions']\n" + ADD, reference=reference, generator=DRAWN
    )
    assert done.stdout.startswith("RE")


def test_a_generators_state_does_not_pass_between_rounds():
    generator = "import math, sys\nassert not hasattr(math, 'seen')\nmath.seen = 1\n" + SEEDED
    assert stress(ADD, generator=generator).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 5])
def test_the_outcome_does_not_depend_on_j(jobs):
    generator = "import random, sys\nseed = int(sys.argv[1])\nassert seed != 25\nprint(seed, random.Random(seed).randint(5, 9))"
    stress(
        "a, b = map(int, input().split())\nprint(a + b + (a in (7, 13, 26)))",
        "-j",
        jobs,
        "--shrink-time",
        99,
        "--save",
        "kept",
        generator=generator,
    )
    assert {path.name: path.read_text() for path in Path("kept").iterdir()} == {
        "seed-7.in": "7 5\n",
        "seed-7.out": "12\n",
    }
    assert stress(WRONG_AT % (26, "print(0)"), "-j", jobs, generator=generator).returncode == 2


@pytest.mark.slow
def test_words_after_two_dashes_follow_the_seed():
    generator = "import sys\nassert sys.argv[2:] == ['--runs', 'a b']\n" + SEEDED
    assert stress(ADD, "--", "--runs", "a b", generator=generator).returncode == 0


@pytest.mark.slow
def test_a_generator_that_repeats_itself_is_named():
    done = stress(ADD, generator="print(1, 2)")
    assert done.returncode == 2 and "gen.py" in done.stderr
    done = stress(ADD, generator=SEEDED.replace("]),", "]) % 2,"))
    assert done.returncode == 0 and "2 different inputs" in done.stdout and "clock" in done.stdout
    assert "clock" not in stress(ADD).stdout


@pytest.mark.slow
def test_a_neighbour_that_hides_a_standard_module_is_used():
    write({"heapq.py": "def extra(a): return a == 9"})
    source = "import heapq\na, b = map(int, input().split())\nprint(a + b + getattr(heapq, 'extra', lambda a: 0)(a))"
    assert "seed 9," in stress(source).stdout


@pytest.mark.slow
def test_files_do_not_pass_between_rounds():
    source = (
        "import os\nprint(sum(map(int, input().split())) + len(os.listdir()))\nopen('left', 'w')"
    )
    assert stress(source).returncode == 0


@pytest.mark.slow
def test_a_failure_is_reported_only_if_it_happens_cold():
    source = "import sys\n" + ADD.replace("a + b", "a + b + ('ojsuite' in sys.modules)")
    assert stress(source).returncode == 0


@pytest.mark.slow
@needs("gcc")
def test_a_compiled_solution():
    write({"s.c": ADD_C.replace("a + b", "a + b + (a == 9)"), "ref.py": ADD, "gen.py": SEEDED})
    assert "seed 9," in judge("stress", "s.c", "ref.py", "gen.py").stdout
    assert sorted(os.listdir()) == ["gen.py", "ref.py", "s.c"]


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar():
    assert "\x1b" not in stress(ADD).stdout
    assert re.search(r"━.*/30.* rounds/s", in_terminal(*WORDS, "--runs", "30"))


ONCE_PY = WRONG_AT % (
    9,
    "import os; b += not os.path.exists(__file__ + '.seen'); open(__file__ + '.seen', 'w')",
)
ONCE_C = ADD_C.replace("printf", 'if (a == 9 && !fopen(SEEN, "r")) b += !!fopen(SEEN, "w"); printf')


@pytest.mark.slow
@pytest.mark.parametrize("name", ["s.py", "ref.py", pytest.param("s.c", marks=needs("gcc"))])
def test_a_failure_that_does_not_repeat_counts(name, tmp_path):
    once = ONCE_C.replace("SEEN", f'"{tmp_path.as_posix()}/seen"') if name == "s.c" else ONCE_PY
    write({"s.py": ADD, "ref.py": ADD, "gen.py": SEEDED} | {name: once})
    solution = name if name == "s.c" else "s.py"
    done = judge("stress", solution, "ref.py", "gen.py", "--runs", 30, "--save", "kept")
    assert done.returncode == 1 and done.stdout.startswith("WA") and "not repeat" in done.stdout
    assert Path("kept/seed-9.in").read_text() == "9 1\n"


@pytest.mark.slow
@needs("gcc")
@pytest.mark.parametrize(
    ("opens", "said"),
    [
        ('freopen("add.in", "r", stdin); freopen("add.out", "w", stdout);', "--file-io add"),
        ('freopen("add.in", "r", stdin);', "--file-io"),
        ('freopen("result.txt", "w", stdout);', "result.txt"),
        ("fclose(stdout);", "printed nothing"),
    ],
)
def test_two_programs_that_never_meet_the_input_or_the_output_do_not_pass(opens, said):
    right = ADD_C.replace("int a, b;", f"int a = 0, b = 0; {opens}")
    write({"s.c": right.replace("a + b", "a * b"), "ref.c": right, "gen.py": SEEDED})
    assert said in refusal("stress", "s.c", "ref.c", "gen.py", "--runs", 9)


@pytest.mark.slow
def test_a_reference_that_writes_a_file_is_not_the_solutions_fault():
    done = stress(ADD, reference="import sys; sys.stdout = open('add.out', 'w')\n" + ADD)
    assert done.returncode == 2 and "ref.py" in done.stderr and "--file-io add" in done.stderr


@pytest.mark.slow
def test_a_solution_that_checks_itself_may_always_say_the_same():
    done = stress("assert input().split()[1] == '1'; print('OK')", reference="print('OK')")
    assert done.returncode == 0 and "warning" in done.stdout
    assert "warning" not in stress(ADD).stdout


NEAR = ADD.replace("a + b", "a + b + 1e-9")
SLOW_AT_9 = WRONG_AT % (9, "while __import__('time').process_time() < 0.5: pass")
ONE_CASE = {"1.in": "1 2\n", "1.out": "3\n"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        {"problem.toml": "tolerance = 1e-6\ntime_limit = 0.2"},
        ONE_CASE | {"config.yaml": "time: 200ms\nchecker_type: testlib\nchecker: rcmp6"},
        {
            "problem.yaml": "validator_flags: float_tolerance 1e-6",
            ".timelimit": "0.2",
            "data/sample/1.in": "1 2\n",
            "data/sample/1.ans": "3\n",
        },
    ],
    ids=["ours", "hydro", "kattis"],
)
def test_the_folders_own_settings_apply_as_in_run(files):
    write(files)
    assert stress(NEAR).returncode == 0
    done = stress(SLOW_AT_9)
    assert done.returncode == 1 and "TLE" in done.stdout
    again = judge("run", *words_of(done.stdout.splitlines()[-1]))
    assert again.returncode == 1 and "TLE" in again.stdout + again.stderr
    assert stress(SLOW_AT_9, "--time-limit", 2).returncode == 0


@pytest.mark.slow
def test_the_problem_may_be_the_one_around_the_programs(monkeypatch):
    write({"problem.toml": "tolerance = 1e-6", "mine/notes.md": ""})
    monkeypatch.chdir("mine")
    assert stress(NEAR).returncode == 0
    assert stress(NEAR, "--compare", "exact").returncode == 1
