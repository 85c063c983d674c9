"""Solutions filed under what they must get."""

from pathlib import Path

from ojsuite.core.folders import entries
from ojsuite.core.model import Verdict
from ojsuite.problem.model import Rule, Submission
from ojsuite.runtime.programs.source import Source

AC, WA, PE, TLE, MLE, OLE, RE = (
    frozenset([Verdict(name)]) for name in ("AC", "WA", "PE", "TLE", "MLE", "OLE", "RE")
)
FAILED = WA | PE | TLE | MLE | OLE | RE
ANY = AC | FAILED

SUITE_RULES = {
    "accepted": Rule(AC, AC, time_share=0.5),
    "wrong_answer": Rule(AC | WA | PE, WA | PE),
    "time_limit_exceeded": Rule(AC | TLE, TLE),
    "run_time_error": Rule(AC | RE, RE),
    "brute_force": Rule(AC | TLE, AC, is_second_proof=True),
}


def label_of(folder: Path) -> str:
    """The verdict that it is named for, as Wrong-Answer is; or nothing."""
    label = folder.name.lower().replace("-", "_").replace(" ", "_")
    return label if label in SUITE_RULES else ""


def suite_solutions(own: list[Path], homes: list[Path]) -> list[Submission]:
    """The problem's own solutions, and those in these folders under a verdict's name."""
    folders = [folder for home in homes for folder in entries(home) if label_of(folder)]
    folders.sort(key=lambda folder: list(SUITE_RULES).index(label_of(folder)))
    paths = [(path, label_of(folder)) for folder in folders for path in entries(folder)]
    return [
        Submission(Source(path), label, (SUITE_RULES[label],))
        for path, label in [*((path, "accepted") for path in own), *paths]
    ]
