"""Run a program again with a probe in it, which writes what it sees to $OJSUITE_SAMPLES."""

import re
import shutil
import signal
from collections.abc import Iterable
from pathlib import Path

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.model import Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Limits, Program
from ojsuite.core.text import decode
from ojsuite.explain.suspect import Frame, Suspect
from ojsuite.judging.cases import judge_one
from ojsuite.runtime.programs.compiler import output_of
from ojsuite.runtime.programs.source import CompileError

PYTHON_HOST = """
import faulthandler, os, runpy, signal, sys
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
samples = open(os.environ["OJSUITE_SAMPLES"], "w")
{probe}
signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def wrap_python(lane: Lane, suspect: Suspect, probe: str) -> Program:
    """The probe is code that handles SIGPROF, which comes every 4 ms of CPU time."""
    if not hasattr(signal, "SIGPROF"):
        raise JudgeError(tr("the line at fault cannot be found on this system"))
    program = suspect.build(lane)
    script = PYTHON_HOST.format(probe=probe)
    return program._replace(command=(program.command[0], "-c", script, program.command[-1]))


def build_with(lane: Lane, suspect: Suspect, probe: str, *flags: str) -> Program:
    """The probe is a source in this folder."""
    lack = JudgeError(tr("finding the line at fault needs addr2line and backtrace(), as on Linux"))
    if not shutil.which("addr2line"):
        raise lack
    try:
        return suspect.build(lane, "-g1", "-no-pie", *flags, str(Path(__file__).with_name(probe)))
    except CompileError:
        raise lack from None


def run_probe(lane: Lane, suspect: Suspect, program: Program, limits: Limits) -> str:
    file = lane.file("samples")
    program = program._replace(environment={**program.environment, "OJSUITE_SAMPLES": str(file)})
    rerun = judge_one(lane, program, suspect.case._replace(limits=limits))
    return decode(file.read_bytes()) if file.exists() and rerun.verdict != Verdict.RE else ""


def find_frames(lane: Lane, program: Program, addresses: Iterable[str]) -> dict[str, list[Frame]]:
    """An address stands for several frames where calls were inlined."""
    asked = sorted(set(addresses)) or ["0"]
    addr2line = shutil.which("addr2line") or ""
    command = [addr2line, "--addresses", "--inlines", "--exe", program.command[0], *asked]
    answers = re.split(r"(?m)^0x\w+$", output_of(lane, command))[1:]
    return {
        address: [(name, int(line)) for name, line in re.findall(r"(?m)^(.+):([1-9]\d*)\b", places)]
        for address, places in zip(asked, answers, strict=False)
    }
