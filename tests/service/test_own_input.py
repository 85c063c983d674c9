"""`run --input`."""

import pytest
from helpers import ADD, judge, refusal, write

LARGEST = "input(); print(max(map(int, input().split())))"


@pytest.mark.parametrize("name", ["-", "mine.txt"])
def test_stdout_gets_only_the_programs_output(name):
    write(
        {"s.py": "import sys; print('aside', file=sys.stderr)\n" + ADD, "mine.txt": "\ufeff4 5\r\n"}
    )
    done = judge("run", "s.py", "--input", name, stdin="4 5")
    assert (done.returncode, done.stdout) == (0, "9\n") and "aside" in done.stderr
    assert "AC" not in done.stderr  # nothing has judged it


@pytest.mark.slow
def test_the_limits_and_the_diagnosis_apply():
    write(
        {
            "loop.py": "while True: pass",
            "crash.py": "import sys; print(1); sys.stderr.write('> ')\n1 / 0",
        }
    )
    done = judge("run", "loop.py", "--input", "-", "--time-limit", 0.2)
    assert done.returncode == 1 and "TLE" in done.stderr
    done = judge("run", "crash.py", "--input", "-")
    assert (done.returncode, done.stdout) == (1, "1\n") and "crash.py:2" in done.stderr


@pytest.mark.parametrize(("given", "verdict"), [("2\n-1 5\n", "AC"), ("2 \n4 5 \n\n", "WA")])
def test_a_suite_problem_judges_the_output(given, verdict):
    write({"s.py": LARGEST})
    done = judge("run", "max-subarray", "s.py", "--input", "-", stdin=given)
    assert (done.returncode, done.stdout) == (verdict != "AC", "5\n")
    assert done.stderr.startswith(verdict)


def test_what_cannot_be_run_is_refused():
    write({"s.py": LARGEST, "wide.txt": "1 2".encode("utf-16")})
    assert "line 2" in refusal("run", "max-subarray", "s.py", "--input", "-", stdin="3\n1 2\n")
    assert "gone.txt" in refusal("run", "s.py", "--input", "gone.txt")
    assert "wide.txt is saved as UTF-16" in refusal("run", "s.py", "--input", "wide.txt")
    assert "one solution" in refusal("run", "s.py", "s.py", "--input", "-")
