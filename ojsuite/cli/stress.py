"""`stress`: compare a solution with a reference on generated inputs."""

import shutil
import sys
import tempfile
import time
from argparse import Namespace
from operator import attrgetter
from pathlib import Path

from ojsuite.cli.arguments import Add, add_judging_flags, command_line, integer, option, settings_of
from ojsuite.cli.failures import Inquiry
from ojsuite.folders import named
from ojsuite.formats import outline
from ojsuite.formats.folder import describe
from ojsuite.formats.naming import find_problem, is_solution, problems_named, the_only
from ojsuite.formats.settings import apply_settings, read_settings
from ojsuite.formats.suite import problem_around
from ojsuite.judge.compare import identical
from ojsuite.judge.factors import limited_for
from ojsuite.judge.solution import source_for
from ojsuite.model import Case, Finding, JudgeError, Problem, Result, Source, Verdict
from ojsuite.process import signals
from ojsuite.process.pool import Pool
from ojsuite.programs.build import build, build_helper, require_file, toolchain_of
from ojsuite.programs.program import CompileError, Toolchain
from ojsuite.report import failure
from ojsuite.report.console import Console, verdict_span
from ojsuite.report.layout import VERBATIM, Span
from ojsuite.report.progress_bar import progress_bar
from ojsuite.report.quoting import labelled
from ojsuite.report.terminal import report
from ojsuite.text import deferred, numbered, plural, short_path, tr
from ojsuite.tools.authoring.generate import has_hook, own_helpers
from ojsuite.tools.prepare import for_learner, prepared
from ojsuite.tools.stress.search import MOST_COUNTED, Counterexample, Search
from ojsuite.tools.stress.shrink import Shrunk, shrink

FORMS = deferred(
    "stress takes PROBLEM SOLUTION, or SOLUTION REFERENCE GENERATOR; "
    "a SOLUTION alone must be named for its problem"
)
CLOCK = deferred(
    "the usual cause is a seed taken from the clock, as in srand(time(0)); use the first argument"
)
CHANCE = deferred(
    "a second run on this input passed, so the solution or the reference depends on the clock, "
    "on random numbers or on a variable that was never set"
)


def add_arguments(add: Add) -> None:
    add("first", metavar="SOLUTION", help=tr("the program under suspicion; or PROBLEM, before it"))
    add("second", metavar="REFERENCE", nargs="?", type=Path, help=tr("a program that is right"))
    generator = tr("prints an input, given a seed and any words after --")
    add("generator", metavar="GENERATOR", nargs="?", type=Path, help=generator)
    add("--runs", metavar="N", type=integer(1, 10**12), default=1000, help=tr("default: 1000"))
    add("--seed", metavar="N", type=int, default=1, help=tr("the first seed; default: 1"))
    add(
        "--save",
        metavar="DIR",
        type=Path,
        help=tr("where to keep the failing input and its answer"),
    )
    add(
        "--shrink-time",
        metavar="SECONDS",
        type=integer(0, 3600),
        default=10,
        help=tr("default: 10"),
    )
    add_judging_flags(add)


def main(arguments: Namespace) -> int:
    console = Console(sys.stdout)
    if arguments.second is None:
        arguments.first, arguments.second = _name_for(arguments.first), Path(arguments.first)
    solution = Path(arguments.first) if arguments.generator else arguments.second
    flags = settings_of(arguments, reads_preferences=True)
    if arguments.save and arguments.save.exists() and not arguments.save.is_dir():
        raise JudgeError(tr("--save: {save} is not a folder", save=arguments.save))
    with Pool(arguments.jobs) as pool, console:
        toolchain = toolchain_of(pool.lane, arguments.python, arguments.std)
        problem = _problem(arguments, solution, pool.lane.new_folder())
        problem = prepared(pool, problem, flags, toolchain.python, console.progress)
        problem = limited_for(for_learner(problem, solution, flags), source_for(problem, solution))
        for note in problem.notes:
            console.note(note)
        try:
            search = _search(pool, problem, solution, arguments, toolchain)
        except CompileError as error:
            result = Result(problem, solution, obstacle=Finding(Verdict.CE, str(error)))
            report(console, result, "stress")
            return Inquiry(pool, console, toolchain).explained(result).exit_code
        began = time.monotonic()
        seeds = range(arguments.seed, arguments.seed + arguments.runs)
        first = _worst_failure(console, search, seeds)
        if first is None:
            seconds = time.monotonic() - began
            _report_pass(console, search, seeds, seconds, is_users=bool(arguments.generator))
            _say_what_is_untried(console, search, arguments)
            return 0

        result, saved = _shrink_and_keep(console, search, first, solution, arguments)
        Inquiry(pool, console, toolchain).explained(result)
        command = _rerun(arguments, problem, solution, saved)
        console.print(*failure.rerun_line(command))
    return 1


def _worst_failure(console: Console, search: Search, seeds: range) -> Counterexample | None:
    """Whitespace that is wrong on every input must not hide a wrong answer on some."""
    with progress_bar(console, len(seeds)) as advance:
        first = search.first_failure(seeds, advance)
        if first is None or first.result.verdict != Verdict.PE:
            return first
        search.overlooked.add(Verdict.PE)
        worse = search.first_failure(seeds, advance)
    if worse is None:
        search.overlooked.remove(Verdict.PE)
        return first
    console.note(tr("seed {seed} also gets PE, for its whitespace", seed=first.seed))
    return worse


def _say_what_is_untried(console: Console, search: Search, arguments: Namespace) -> None:
    untried = tr(
        "the largest input had {size}; larger ones may still be too slow, or overflow",
        size=plural(search.largest_bytes, "byte"),
    )
    console.print_lines(labelled(tr("note: "), untried, console.width))
    if not arguments.generator:
        command = command_line("run", arguments.first, arguments.second, like=arguments)
        console.print(Span("  " + tr("the large tests: "), "dim"), Span(command, VERBATIM))


def _shrink_and_keep(
    console: Console, search: Search, first: Counterexample, solution: Path, arguments: Namespace
) -> tuple[Result, Path]:
    def progress(runs: int, size: int) -> None:
        console.progress(
            tr(
                "shrinking: {bytes} after {runs}; Ctrl-C keeps the best so far",
                bytes=plural(size, "byte"),
                runs=plural(runs, "run"),
            )
        )

    with signals.held() as stops:
        shrunk = shrink(search, first, arguments.shrink_time, stops, progress)
        found = shrunk.found.result
        saved = _kept(console, found.case, arguments.save)
        found = found._replace(case=found.case._replace(origin=f"{saved}.in"))
        heading = _heading(short_path(solution), first, shrunk)
        console.print(verdict_span(found.verdict), heading)
        console.print_lines(failure.explain(found, console.width))
        console.print_lines(
            labelled(tr("note: "), "" if first.repeats else tr(CHANCE), console.width)
        )
        console.print(
            Span("  " + tr("saved: "), "dim"),
            tr("{path}.in and {name}.out", path=saved, name=saved.name),
        )
    result = Result(search.problem, solution, (found,), warnings=search.solution.warnings)
    return result._replace(headers=search.solution.headers), saved


def _name_for(solution: str) -> str:
    """Tests beside the solution are of no use here, so only a spec.py outranks its name."""
    file = Path(solution)
    if is_solution(solution) and named(file.parent, "spec.py"):
        return str(file.absolute().parent)
    if is_solution(solution) and (namesakes := problems_named(file.stem)):
        return the_only(file.stem, namesakes).name
    raise JudgeError(tr(FORMS))


def _problem(arguments: Namespace, solution: Path, scratch: Path) -> Problem:
    if arguments.generator:
        require_file(solution)
        beside = solution.absolute().parent  # `run SOLUTION` goes by this folder
        problem = outline(beside, scratch)
        if not problem.cases:
            problem = describe(problem_around(beside) or problem_around(Path.cwd()) or beside)
        # A package may keep a comparison's flags with its cases.
        verifier = problem.cases[-1].verifier if problem.cases else None
        return problem._replace(verifier=verifier or problem.verifier)
    if is_solution(arguments.first):
        raise JudgeError(tr(FORMS))
    problem = describe(find_problem(arguments.first))
    if not has_hook(problem, "random_input"):
        raise JudgeError(
            tr(
                "{name} has no random_input() in a spec.py; give a reference and a generator",
                name=problem.name,
            )
        )
    if arguments.passed_on:
        raise JudgeError(tr("the words after -- are for a GENERATOR; random_input() takes none"))
    return problem


def _search(
    pool: Pool, problem: Problem, solution: Path, arguments: Namespace, toolchain: Toolchain
) -> Search:
    program = build(pool.lane, source_for(problem, solution), problem.limits, toolchain)
    if arguments.generator:
        paths = {
            tr("the generator {file}", file=short_path(arguments.generator)): arguments.generator,
            tr("the reference {file}", file=short_path(arguments.second)): arguments.second,
        }
        helpers = [
            (name, build_helper(pool.lane, Source(path), name, toolchain))
            for name, path in paths.items()
        ]
    else:
        helpers = own_helpers(pool.lane, problem)
    return Search(pool, problem, program, helpers, arguments.passed_on)


def _report_pass(
    console: Console, search: Search, seeds: range, seconds: float, is_users: bool
) -> None:
    rounds = search.rounds
    different = len(search.inputs)
    name = search.generator.name
    if different < min(2, rounds):
        raise JudgeError(
            tr(
                "{name} printed the same input in all {rounds:,} rounds, so nothing is shown;"
                " {advice}",
                name=name,
                rounds=rounds,
                advice=tr(CLOCK),
            )
        )
    search.refuse_empty_pass(seeds[0])
    console.print(
        verdict_span(Verdict.AC),
        tr("no difference on seeds {first} to {last}", first=seeds[0], last=seeds[-1]),
    )
    console.print(
        "  ",
        tr(
            "{inputs} in {rounds}, {pace:.0f} rounds/s",
            inputs=plural(different, "different input"),
            rounds=plural(rounds, "round"),
            pace=rounds / seconds,
        ),
    )
    warnings = []
    if is_users and different < min(rounds / 10, MOST_COUNTED):
        warnings.append(tr("{name} mostly repeats itself; {advice}", name=name, advice=tr(CLOCK)))
    if len(search.answers) == 1 < different and not search.problem.is_interactive:
        warnings.append(tr("every input had the same answer"))
    for warning in warnings:
        console.print_lines(labelled(tr("warning: "), warning, console.width))


def _heading(file: str, first: Counterexample, shrunk: Shrunk) -> str:
    if not first.repeats:
        heading = deferred("{file} fails on seed {seed}, but the failure does not repeat")
    elif not shrunk.by_draws:
        heading = deferred(
            "{file} fails on seed {seed}, the shortest among the seeds tried{cut}; not shrunk"
        )
    elif shrunk.found.rank[0] >= first.rank[0]:
        heading = deferred("{file} fails on seed {seed}, and no shorter input was found{cut}")
    else:
        heading = deferred(
            "{file} fails on seed {seed}, shrunk from {before:,} to {after} in {runs}{cut}"
        )
    return tr(
        heading,
        file=file,
        seed=shrunk.found.seed,
        before=first.rank[0],
        after=plural(shrunk.found.rank[0], "byte"),
        runs=plural(shrunk.runs, "run"),
        cut=tr(", cut short") if shrunk.is_cut_short else "",
    )


def _kept(console: Console, case: Case, folder: Path | None) -> Path:
    if folder:
        try:
            return _save(case, folder)
        except OSError as error:
            console.note(
                tr("cannot save in {folder}: {reason}", folder=folder, reason=error.strerror)
            )
    return _save(case, Path(tempfile.mkdtemp(prefix="failed-")))


def _save(case: Case, folder: Path) -> Path:
    """Copy the pair under a name that is free, or that already holds it."""
    folder.mkdir(parents=True, exist_ok=True)
    names = numbered(case.name)
    while True:
        stem = folder / next(names)
        pairs = {stem.with_suffix(".in"): case.input, stem.with_suffix(".out"): case.answer}
        if all(not saved.exists() or identical(saved, made) for saved, made in pairs.items()):
            for saved, made in pairs.items():
                if not saved.exists():
                    shutil.copyfile(made, saved)
            return stem


def _rerun(arguments: Namespace, problem: Problem, solution: Path, saved: Path) -> str:
    """The saved pair is judged as a folder of tests, if flags can give it the problem's rules."""
    stated = read_settings(problem.folder)
    if stated.get("input_file"):
        stated["file_io"] = stated["input_file"].removesuffix(".in")
    like = Namespace(**stated | {key: v for key, v in vars(arguments).items() if v is not None})
    if arguments.generator and _has_rules_of(problem, like):
        folder = saved.parent if saved.is_absolute() else f"./{saved.parent}"
        return command_line("run", folder, solution, like=like)
    name = problem.folder if arguments.generator else arguments.first
    return (
        f"{command_line('run', name, solution, like=arguments)} {option('--input', f'{saved}.in')}"
    )


def _has_rules_of(problem: Problem, flags: Namespace) -> bool:
    rules = attrgetter("limits", "verifier", "input_file", "output_file")
    try:
        return rules(problem) == rules(apply_settings(Problem("", Path()), settings_of(flags)))
    except JudgeError:  # a flag overrides the file, but contradicts the file's other keys
        return False
