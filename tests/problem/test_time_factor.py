"""`[time_factor]` gives a language more time, wherever a solution is timed."""

import pytest
from helpers import ADD, judge, needs, refusal, result, write

SLOW = "import time\nwhile time.process_time() < 0.4: pass\n" + ADD
SLOW_C = '#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC * 0.4); puts("3"); }'
SETTINGS = "time_limit = 0.2\n[time_factor]\nPython = 10\n"


@pytest.fixture(autouse=True)
def problem(sums):
    write({"t/problem.toml": SETTINGS, "s.py": SLOW})


@pytest.mark.slow
@needs("gcc")
def test_only_the_named_language_gets_it():
    write({"s.c": SLOW_C})
    assert result("t", "s.py")["verdict"] == "AC"
    assert result("t", "s.c")["verdict"] == "TLE"
    assert "10 times" in judge("run", "t", "s.py").stdout


@pytest.mark.slow
def test_the_longer_limit_is_still_a_limit():
    write({"t/problem.toml": SETTINGS.replace("10", "1.5")})
    assert result("t", "s.py")["verdict"] == "TLE"


@pytest.mark.slow
def test_the_flag_is_the_whole_limit_and_other_flags_leave_the_factor():
    assert result("t", "s.py", "--time-limit", 0.2)["verdict"] == "TLE"
    assert result("t", "s.py", "--compare", "lines")["verdict"] == "AC"


@pytest.mark.slow
def test_stress_applies_it():
    write({"s.py": SLOW, "ref.py": ADD, "gen.py": "import sys\nprint(sys.argv[1], 1)"}, "t")
    assert judge("stress", "t/s.py", "t/ref.py", "t/gen.py", "--runs", 2).returncode == 0


@pytest.mark.slow
def test_presubmit_warns_and_still_hands_over():
    done = judge("presubmit", "t", "s.py")
    assert done.stdout == SLOW and "may time out" in done.stderr


@pytest.mark.slow
def test_generate_and_verify_apply_it():
    spec = "def inputs(): yield 'a', '1 2\\n'\ndef validate(text): pass"
    files = {"problem.toml": SETTINGS, "solution.py": SLOW, "spec.py": spec, "statement.md": ""}
    write(files, "problems/p")
    assert judge("generate").returncode == 0
    assert "ok   solution.py" in judge("verify").stdout


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("pyhton = 3", "did you mean 'python'"),
        ("python = 0", "python must be a number"),
        ('python = "3"', "python must be a number"),
        ("memory_limit = 64", "move it above [time_factor]"),
    ],
)
def test_a_bad_factor_is_refused(line, said):
    write({"t/problem.toml": f"[time_factor]\n{line}"})
    assert said in refusal("run", "t", "s.py")
