"""Compare an output with its answer. Files are read in chunks, so memory does not grow."""

from pathlib import Path

from ojsuite.judge.compare.scan import first_difference
from ojsuite.model import Comparison, Finding, Verdict


def compare(answer: Path, output: Path, rule: Comparison) -> Finding:
    with open(answer, "rb", buffering=0) as expected, open(output, "rb", buffering=0) as actual:
        at = first_difference(expected, actual, ignore_case=rule.ignore_case)
        if at is None:
            return Finding(Verdict.AC)
        from ojsuite.judge.compare.explain import judge_unequal  # a passing run never loads it

        return judge_unequal(expected, actual, at, rule)


def identical(one: Path, other: Path) -> bool:
    with open(one, "rb", buffering=0) as left, open(other, "rb", buffering=0) as right:
        return first_difference(left, right) is None
