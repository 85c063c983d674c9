"""The judge on a system without /proc, pidfd, prlimit or a subreaper, simulated on Linux."""

import sys
from pathlib import Path

import pytest
from helpers import ADD, copy_judge, first_case, posix, processes_naming, wait_until, write

pytestmark = [posix, pytest.mark.usefixtures("sums")]
LACKING = """
vars(os).pop("pidfd_open", None)  # some builds of Python lack it already
vars(resource).pop("prlimit", None)
ADOPTS_ORPHANS = False
"""


def case(source, *flags):
    copy_judge("copy")
    system = Path("copy/ojsuite/core/process/system.py")
    system.write_text(system.read_text().replace("/proc/", "/no-proc/") + LACKING)
    write({"s.py": source})
    return first_case("t", "s.py", *flags, python=[sys.executable, "copy/judge.py"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "said"), [("while True: pass", "CPU time"), ("__import__('time').sleep(99)", "wall")]
)
def test_the_wall_limit_stops_a_program_and_the_message_says_why(source, said):
    found = case(source, "--time-limit", 0.2)
    assert found["verdict"] == "TLE" and said in found["message"]
    assert found["wall_ms"] >= 1000


@pytest.mark.slow
def test_memory_is_checked_at_exit():
    assert case("x = b'x' * (300 << 20)\n" + ADD, "--time-limit", 10)["verdict"] == "MLE"


def test_a_leftover_child_is_ended_with_its_group(tmp_path):
    source = "import os, time\nif not os.fork(): time.sleep(99)\n"
    assert case(source + ADD)["verdict"] == "AC"
    wait_until(lambda: not processes_naming(tmp_path))
