"""The verdict of one case. This is the table of docs/verdicts.md, in its order."""

from collections.abc import Callable

from ojsuite.core.messages import tr
from ojsuite.core.model import Finding, Verdict
from ojsuite.core.process.launch import Outcome, Program


def decide(
    solution: Program, run: Outcome, check: Callable[[], Finding], was_rejected: bool = False
) -> Finding:
    """`check` asks the comparison, the checker or the interactor about the output.

    `was_rejected` says that the interactor had failed the solution while it was still running.
    """
    if solution.reserved_kb > run.limits.memory_kb:
        message = tr(
            "its global arrays take {size:.0f} MB, over the limit of {megabytes:g} MB",
            size=solution.reserved_kb / 1024,
            megabytes=run.limits.memory_mb,
        )
        return Finding(Verdict.MLE, message)
    if run.limit_passed in ("output", "files"):
        return Finding(Verdict.OLE, run.failure)
    if was_rejected:
        return check()
    if run.limit_passed == "memory":
        return Finding(Verdict.MLE, run.failure)
    if run.limit_passed in ("cpu", "wall", "flood"):
        return Finding(Verdict.TLE, run.failure)
    if run.hindrance:
        return Finding(Verdict.JE, run.failure)
    if run.code and solution.out_of_memory and solution.out_of_memory.encode() in run.stderr:
        megabytes = run.limits.memory_mb
        return Finding(
            Verdict.MLE,
            tr("it asked for more than the limit of {megabytes:g} MB", megabytes=megabytes),
        )
    if run.code:
        return Finding(Verdict.RE, run.failure)
    return check()
