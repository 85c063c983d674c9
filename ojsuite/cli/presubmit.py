"""`presubmit`: make one file for the site, judge it, and print it if all is well."""

import sys
from argparse import Namespace
from pathlib import Path

from ojsuite.cli.arguments import PROBLEM, Add, add_judging_flags, settings_of
from ojsuite.cli.failures import Inquiry
from ojsuite.formats import load
from ojsuite.formats.folder import own_solution
from ojsuite.formats.naming import find_problem, is_solution, problem_of
from ojsuite.formats.sites import as_on_site, rules_of
from ojsuite.formats.suite import suite_of
from ojsuite.model import Comparison, Remark, Verdict
from ojsuite.process.pool import Pool
from ojsuite.programs.build import toolchain_of
from ojsuite.report.console import Console
from ojsuite.report.layout import Line, Span
from ojsuite.report.terminal import report
from ojsuite.text import short_path, tr
from ojsuite.tools.diagnose import Suspect
from ojsuite.tools.practice.progress import record
from ojsuite.tools.prepare import prepared
from ojsuite.tools.presubmit import hand_in
from ojsuite.tools.presubmit.trying import tried


def add_arguments(add: Add) -> None:
    add(
        "problem",
        metavar="PROBLEM",
        help=tr("{forms}; or just SOLUTION, as for `run`", forms=tr(PROBLEM)),
    )
    add("solution", metavar="SOLUTION", nargs="?", type=Path, help=tr("default: the problem's own"))
    add("--force", action="store_true", help=tr("print the source whatever is found"))
    add_judging_flags(add)


def main(arguments: Namespace) -> int:
    console = Console(sys.stderr)
    flags = settings_of(arguments)
    name = arguments.problem
    file = arguments.solution
    if not file and is_solution(name):
        file = Path(name)
        place = file.absolute().parent if "interactor" in flags else problem_of(file, console.note)
    else:
        place = find_problem(name)
    with Pool(arguments.jobs) as pool, console:
        toolchain = toolchain_of(pool.lane, arguments.python, arguments.std)
        loaded = load(place, pool.lane.new_folder(), "interactor" in flags)
        problem = prepared(pool, as_on_site(loaded), flags, toolchain.python, console.progress)
        for note in problem.notes:
            console.note(f"{problem.name}: {note}")
        file = file or own_solution(problem.folder)
        rules = rules_of(problem.site)
        text, result, remarks, toolchain = hand_in(pool, problem, file, toolchain, rules)
        if result.cases or result.obstacle:
            shown = result._replace(warnings="")  # they come with the remarks or the causes
            report(console, shown, f"{problem.name}  {short_path(file)}", with_table=False)
        if result.verdict != Verdict.AC:
            Inquiry(pool, console, toolchain).explained(result, is_whole=True)
        elif result.cases:
            console.progress("    " + tr("trying it as a site might"))
            remarks += tried(pool, Suspect(result, result.cases[0], toolchain))
    console.print_lines(_remark_line(remark, file) for remark in remarks)
    if note := record(loaded, result):
        console.note(note)
    code = result.exit_code or int(any(remark.is_fatal for remark in remarks))
    if code and not arguments.force:
        if (
            result.verdict == Verdict.WA
            and isinstance(problem.verifier, Comparison)
            and not suite_of(place)
        ):
            console.note(tr("if several answers are right, --force prints the source all the same"))
        return code
    if site := problem.site.url or problem.site.name:
        console.print(tr("submit at {site}", site=site))
    else:
        console.note(tr("this problem names no site"))
    sys.stdout.buffer.write(text)
    return code


def _remark_line(remark: Remark, file: Path) -> Line:
    if remark.place:
        style = "error" if remark.is_fatal else "warning"
        return [Span(f"{remark.place}: {style}: {remark.message}", style)]
    if remark.is_fatal:
        return [Span(tr("FAIL "), "red"), f"{short_path(file)}: {remark.message}"]
    return [Span(tr("warning: "), "yellow"), remark.message]
