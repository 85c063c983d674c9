"""What a run came to, and the verdict that this alone decides."""

import signal
from pathlib import Path
from typing import NamedTuple

from ojsuite.model import Finding, Limits, Verdict
from ojsuite.text import decode


class Outcome(NamedTuple):
    limits: Limits
    stdout: Path
    code: int  # the exit code, or minus the signal's number
    killed_for: str  # "output", "memory", "cpu", "wall" or ""
    cpu_seconds: float
    wall_seconds: float
    memory_kb: int
    output_bytes: int
    stderr: bytes  # its two ends, if it was long

    def limit_fault(self) -> Finding | None:
        limits = self.limits
        passed = {
            "output": self.output_bytes > limits.output_bytes or self.code == -signal.SIGXFSZ,
            "memory": self.memory_kb > limits.memory_kb,
            "cpu": self.cpu_seconds > limits.seconds,
        }
        reason = self.killed_for or next((limit for limit in passed if passed[limit]), "")
        if reason == "wall" and passed["cpu"]:  # without /proc, the wall limit ends loops too
            reason = "cpu"
        match reason:
            case "output":
                return Finding(Verdict.OLE, f"output over the limit of {limits.output_mb:g} MB")
            case "memory":
                over = f"memory over the limit of {limits.memory_mb:g} MB"
                return Finding(Verdict.MLE, f"{over} (reached {self.memory_kb / 1024:.1f} MB)")
            case "cpu":
                over = f"CPU time over the limit of {limits.seconds:g} s"
                return Finding(Verdict.TLE, f"{over} (reached {self.cpu_seconds:.3f} s)")
            case "wall":
                over = f"wall time over the limit of {limits.wall_seconds:g} s"
                return Finding(Verdict.TLE, f"{over}: the program was asleep or blocked")
        return None

    def fault(self) -> Finding | None:
        """Why the run failed, whatever it printed; None if it ended well."""
        fault = self.limit_fault()
        if fault is None and self.code != 0:
            return Finding(Verdict.RE, self.ending(), decode(self.stderr))
        return fault

    def ending(self) -> str:
        if self.code >= 0:
            return f"exit code {self.code}"
        names = {number.value: number.name for number in signal.Signals}
        name = names.get(-self.code, f"signal {-self.code}")
        return f"killed by {name} ({signal.strsignal(-self.code)})"

    def complaint(self) -> str:
        """For an error about a helper program: how it failed and its last words, or ""."""
        fault = self.fault()
        return ": ".join([fault.message, *fault.detail.strip().splitlines()[-1:]]) if fault else ""
