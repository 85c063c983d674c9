"""`stress` hands over a small input that fails in the same way."""

import signal
import subprocess
from pathlib import Path

import pytest
from helpers import (
    JUDGE,
    in_terminal,
    judge,
    needs,
    posix,
    refusal,
    result,
    wait_until,
    working_python,
    write,
)

READ = "input()\na = list(map(int, input().split()))\n"
SEEDS = {
    "module": "import random as r, sys\nr.seed(int(sys.argv[1]))\n",
    "own": "import random, sys\nr = random.Random(int(sys.argv[1]))\n",
    "unseeded": "import random as r\n",
}
ARRAY = "n = r.randint(1, 400)\nprint(n)\nprint(*%s)\n"
NUMBERS = ARRAY % "[r.randint(1, 1000) for _ in range(n)]"
WORDS = "stress", "s.py", "ref.py", "gen.py", "--save", "kept", "--shrink-time", "200"


def programs(generator, wrong="len(set(a))", right="len(a)"):
    write({"gen.py": generator, "s.py": f"{READ}print({wrong})", "ref.py": f"{READ}print({right})"})


def shrunk(*words):
    done = judge(*words or WORDS)
    assert done.returncode == 1, done.stdout + done.stderr
    (kept,) = Path("kept").glob("*.in")
    return kept.read_text()


@pytest.mark.slow
@pytest.mark.parametrize("seeding", SEEDS)
def test_two_equal_numbers_among_hundreds(seeding):
    programs(SEEDS[seeding] + NUMBERS)
    assert shrunk() == "2\n1 1\n"


@pytest.mark.slow
def test_under_a_python_that_is_not_forked_and_does_not_have_the_judge():
    programs(SEEDS["module"] + NUMBERS)
    assert shrunk(*WORDS, "--python", working_python("python3.8")) == "2\n1 1\n"


@pytest.mark.slow
@pytest.mark.parametrize("late", [9, 30])
@pytest.mark.parametrize("draw", ["r.randint(1, 1000)", "1 + int(r.random() * 1000)"])
def test_a_failure_on_a_late_seed_is_shrunk(late, draw):
    loop = f"a = []\nfor _ in range(n): a.append({draw})\nprint(n)\nprint(*a)\n"
    programs(
        SEEDS["module"] + f"n = r.randint(1, 400 if int(sys.argv[1]) >= {late} else 1)\n{loop}"
    )
    assert shrunk() == "2\n1 1\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    "values",
    [
        "[r.randrange(1, 999) for _ in range(n)]",
        "[r.choice(range(1, 999)) for _ in range(n)]",
        "r.choices(range(1, 999), k=n)",
        "[1 + int(r.random() * 999) for _ in range(n)]",
    ],
)
def test_each_way_of_drawing(values):
    programs(SEEDS["own"] + ARRAY % values)
    assert shrunk() == "2\n1 1\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    "values", ["r.sample(range(1, n + 1), n)", "(r.shuffle(p := list(range(1, n + 1))) or p)"]
)
def test_a_permutation_stays_one(values):
    programs(SEEDS["module"] + ARRAY % values, "a", "sorted(a)")
    assert shrunk() == "2\n2 1\n"


@pytest.mark.slow
def test_it_keeps_to_the_same_kind_of_failure():
    programs(
        SEEDS["module"] + NUMBERS.replace("(1, 400)", "(1, 9) + r.randint(0, 400)"), "a[4] * 0", "1"
    )
    assert shrunk() == "5\n1 1 1 1 1\n"  # any shorter, and it crashes instead


@pytest.mark.slow
@posix
@needs("g++")
def test_a_suite_problem_needs_no_files_and_the_input_is_diagnosed():
    power = "int r = 1; for (; b; b /= 2, a = a * a % p) if (b & 1) r = r * a % p;"
    write(
        {
            "s.cpp": f'#include <cstdio>\nint main() {{ int a, b, p; scanf("%d%d%d", &a, &b, &p); printf("%d^%d mod %d=", a, b, p);\n{power} printf("%d\\n", r); }}'
        }
    )
    report = judge("stress", "modular-power", "s.cpp").stdout
    assert "s.cpp:3: " in report and "overflows int" in report


@pytest.mark.slow
def test_a_suite_problem_brings_its_checker_or_interactor():
    write({"first.py": "print(1, 0)", "seven.py": "print(1, flush=True); input()"})
    assert shrunk("stress", "longest-increasing", "first.py", *WORDS[4:]) == "2\n0 1\n"
    assert "| 2\n" in judge("stress", "guess-number", "seven.py").stdout
    write({"p/problem.toml": ""})
    assert "random_input" in refusal("stress", "p", "first.py")


@pytest.mark.slow
def test_shrinking_keeps_to_its_time():
    programs(SEEDS["module"] + NUMBERS)
    assert len(shrunk(*WORDS, "--shrink-time", 0).split()) > 9


@pytest.mark.slow
def test_a_terminal_sees_the_progress():
    programs(SEEDS["module"] + NUMBERS)
    assert "shrinking" in in_terminal(*WORDS)


@pytest.mark.slow
@posix
def test_ctrl_c_keeps_the_best_so_far():
    programs(SEEDS["module"] + NUMBERS)
    slow = "if len(a) < 30: open(__file__ + '.small', 'w'); __import__('time').sleep(0.5)\n"
    write({"s.py": READ + slow + "print(len(set(a)))"})
    with subprocess.Popen(
        [*JUDGE, *WORDS],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(2, signal.SIG_DFL),
    ) as running:
        wait_until(Path("s.py.small").exists)
        running.send_signal(signal.SIGINT)
        assert b"cut short" in running.communicate()[0] and running.returncode == 130
    count, *values = next(Path("kept").glob("*.in")).read_text().split()
    assert len(set(values)) < len(values) == int(count) > 2


FAST_IO = """import io, os, sys
class Out(io.IOBase):
    def __init__(self): self.parts = []
    def write(self, text): self.parts.append(text)
    def flush(self): os.write(1, "".join(self.parts).encode()); self.parts.clear()
sys.stdout = Out()
"""


@pytest.mark.slow
def test_programs_with_a_stdout_of_their_own_are_shrunk():
    programs(SEEDS["module"] + NUMBERS)
    for name in ("s.py", "ref.py", "gen.py"):
        write({name: FAST_IO + Path(name).read_text()})
    assert shrunk() == "2\n1 1\n"


@pytest.mark.slow
@posix
def test_an_input_that_fails_only_when_sped_up_is_not_handed_over():
    wrong = "len(set(a)) if len(a) > 20 else len(a) + ('ojsuite' in __import__('sys').modules)"
    programs(SEEDS["module"] + NUMBERS, wrong)
    shrunk()
    assert result("kept", "s.py")["verdict"] == "WA"


FIXED_SIZE = SEEDS["module"] + "print(0)\nprint(*[r.randint(1, 10**9) for _ in range(%d)])"


@pytest.mark.slow
@pytest.mark.timeout(60)
@pytest.mark.parametrize("wrong", ["len(a) + 1", "len(a) + (a[-1] > 999)"])
def test_a_large_input_of_a_fixed_size_keeps_to_the_time(wrong):
    programs(FIXED_SIZE % 100_000, wrong)  # a quadratic loop would take many minutes
    assert len(shrunk(*WORDS, "--shrink-time", 3, "--runs", 1).split()) == 100_001


@pytest.mark.slow
@pytest.mark.parametrize(("sticks", "is_shrunk"), [("n > 150", False), ("n > 2", True)])
def test_a_time_out_on_a_large_input_is_told_before_it_is_shrunk(sticks, is_shrunk):
    generator = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, 9999)\nprint(n)\nfor _ in range(n): print(random.randint(1, 9))"
    write(
        {
            "gen.py": generator,
            "ref.py": "print(input())",
            "a.py": f"n = int(input())\nwhile {sticks}: pass\nprint(n)",
        }
    )
    flags = "--time-limit", 0.2, "--save", "kept", "--shrink-time", 60 if is_shrunk else 1
    report = judge("stress", "a.py", "ref.py", "gen.py", *flags).stdout
    first, _, second = report.partition("\nTLE ")
    assert first.startswith("TLE") and "shrunk" not in first and ("shrunk" in second) == is_shrunk
    assert len(list(Path("kept").glob("*.in"))) == 1 + is_shrunk
