"""How a wrong solution fails, as one digest. `generate` stores those of the labelled solutions.

Each is stored under a key that is made from the solution's text and the tests' names and sizes.
After a change to those, the key is not found, and the solution is run instead.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path

from ojsuite.core.model import Advice, Case, CaseResult, Verdict
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.importers.layout import MISTAKES, testdata_of
from ojsuite.runtime.programs.cache import digest_of

SLOWER = 10  # A labelled solution gets so many times the time limit, as it may be in Python.


def give_time(case: Case) -> Case:
    return case._replace(limits=case.limits._replace(seconds=SLOWER * case.limits.seconds))


def has_digests(results: Sequence[CaseResult]) -> bool:
    """Is each of the failures a wrong output, whose digest was taken?"""
    return bool(results) and all(passes(one) or one.output_digest for one in results)


def passes(result: CaseResult) -> bool:
    """Blanks at the ends of lines are no mistake here."""
    return result.verdict == Verdict.AC or Advice("compare", "lines") in result.finding.advice


def mark_of(result: CaseResult) -> str:
    """Two runs of a case have the same mark if both pass, or both give the same wrong output."""
    return "" if passes(result) else result.output_digest or result.verdict


def digest_failures(results: Sequence[CaseResult]) -> str:
    return _digest(f"{one.case.name} {mark_of(one)}" for one in results)


def make_key(solution: Path, results: Sequence[CaseResult]) -> str:
    """`results` may be those of any solution, since only the cases count."""
    tests = [f"{one.case.name} {one.input_bytes}" for one in results]
    return _digest([digest_of(solution), *tests])


def _digest(lines: Iterable[str]) -> str:
    return sha256(ascii(sorted(lines)).encode()).hexdigest()[:32]


def read_digests(problem: Path) -> dict[str, str]:
    """Return the stored digests by their keys. Without them, the solutions can still be run."""
    testdata = testdata_of(problem)
    if not testdata or not (testdata / MISTAKES).is_file():
        return {}
    lines = map(str.split, decode(read_bytes(testdata / MISTAKES)).splitlines())
    return {words[0]: words[1] for words in lines if len(words) > 2}
