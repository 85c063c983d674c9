"""`stress`: compare a solution with a reference on generated inputs."""

import shutil
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ojsuite.arguments import command_line, option, settings_of
from ojsuite.build import CompileError, find_python
from ojsuite.compare import identical
from ojsuite.libraries import needing
from ojsuite.load.settings import apply_settings
from ojsuite.model import Case, JudgeError, Problem, Result
from ojsuite.practice.search import Search
from ojsuite.report import failure
from ojsuite.report.console import Console, Span
from ojsuite.report.terminal import report, verdict_span
from ojsuite.run.pool import Pool
from ojsuite.text import numbered, plural, short_path


def main(arguments: Namespace) -> int:
    console, solution = Console(sys.stdout), arguments.solution
    sources = [solution, arguments.reference, arguments.generator]
    problem = apply_settings(Problem("stress", Path.cwd()), settings_of(arguments))
    if arguments.save and arguments.save.exists() and not arguments.save.is_dir():
        raise JudgeError(f"--save: {arguments.save} is not a folder")
    with Pool(arguments.jobs) as pool:
        try:
            search = Search(pool, problem, sources, find_python(pool.lane, arguments.python))
        except CompileError as error:
            report(console, Result(problem, solution, compile_error=str(error)), "stress", str)
            return 1
        began, seeds = time.monotonic(), range(arguments.seed, arguments.seed + arguments.runs)
        with _progress_bar(console, arguments.runs) as advance:
            found = search.run(seeds, advance)
        pace = f"{plural(search.rounds, 'round')}, {search.rounds / (time.monotonic() - began):.0f}"
        if found is None:
            span = f"seeds {seeds[0]} to {seeds[-1]}"
            console.print(Span("AC  ", "green"), f"no difference on {span} ({pace} rounds/s)")
            return 0
        result = found.result
        shortest = f"seed {found.seed}, the shortest failing input found ({pace} rounds/s)"
        console.print(verdict_span(result.verdict), f"{short_path(solution)} fails on {shortest}")
        console.print_lines(failure.explain(result, console.width))
        if arguments.save:
            saved = _save(result.case, arguments.save)
            console.print(Span("  saved: ", "dim"), f"{saved}.in and {saved.name}.out")
            folder = arguments.save if arguments.save.is_absolute() else f"./{arguments.save}"
            again = command_line("run", folder, solution, like=arguments)
            console.print(Span("  rerun: ", "dim"), again)
        else:
            again = command_line("stress", *sources, like=arguments)
            keep = f"{again} {option('--seed', found.seed)} --save failed"
            console.print(Span("  to keep it: ", "dim"), keep)
    return 1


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


@contextmanager
def _progress_bar(console: Console, total: int) -> Iterator[Callable[[int], None]]:
    if not console.live:
        yield lambda rounds: None
        return
    with needing("rich"):
        import rich.console
        from rich import progress

    class Pace(progress.ProgressColumn):
        def render(self, task: progress.Task) -> str:
            return f"{task.completed / (task.elapsed or 1):.0f} rounds/s"

    screen = rich.console.Console(color_system="auto" if console.colour else None)
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), Pace()
    with progress.Progress(*columns, console=screen, transient=True) as bar:
        task = bar.add_task("", total=total)
        yield lambda rounds: bar.advance(task, rounds)
