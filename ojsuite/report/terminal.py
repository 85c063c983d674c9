"""The report that people read: a line for each solution, and its first failure in full."""

from collections.abc import Callable

from ojsuite.model import Result, Verdict
from ojsuite.report.console import Console, Line, Span, fitting, pad
from ojsuite.text import plural, short_path

NAMES_LISTED, NAMES_WIDTH = 8, 52


def verdict_span(verdict: Verdict) -> Span:
    return Span(f"{verdict:4}", "green" if verdict == Verdict.AC else "red")


def report(console: Console, result: Result, title: str, rerun: Callable[[str], str]) -> None:
    """`rerun` gives the command that judges one case again."""
    heading = verdict_span(result.verdict), title, "  "
    count = f"{result.passed:3}/{pad(str(len(result.cases)), 3)} passed"
    if result.verdict == Verdict.AC:
        peak = max(case.memory_kb for case in result.cases) / 1024
        console.print(*heading, f"{count}  slowest {result.slowest_ms:3} ms  peak {peak:4.1f} MB")
        return
    from ojsuite.report import failure  # a passing run never loads it

    if result.compile_error:
        console.print(*heading, f"{short_path(result.solution)} does not compile")
        console.print_lines(failure.explain_compile_error(result.compile_error, console.width))
        return
    first = result.failures[0]
    console.print(*heading, count)
    console.print_lines([*failure.explain(first, console.width), *_others(result)])
    console.print(Span("  rerun: ", "dim"), rerun(first.case.name))


def _others(result: Result) -> list[Line]:
    first, *rest = result.failures
    lines: list[Line] = []
    for verdict in Verdict:
        if cases := [case for case in rest if case.verdict == verdict]:
            names = [f"{case.case.name}, " for case in cases[:NAMES_LISTED]]
            names = names[: max(fitting(names, NAMES_WIDTH), 1)]
            more = f" and {len(cases) - len(names)} more" if len(cases) > len(names) else ""
            lines.append([f"  also {verdict}: {''.join(names)[:-2]}{more}"])
            if verdict == Verdict.JE != first.verdict:  # it is why the exit code is 2
                lines.append([f"    {cases[0].finding.message}"])
    if skipped := [case for case in result.cases if case.verdict == Verdict.SKIP]:
        reason = skipped[0].finding.message
        lines.append([f"  SKIP: {plural(len(skipped), 'case')} {reason}; --all runs them"])
    return lines
