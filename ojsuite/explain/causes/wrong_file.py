"""The classic zeros: a program that reads or writes elsewhere than the problem says."""

import re
from collections.abc import Iterator
from pathlib import Path

from ojsuite.core.case import run_case
from ojsuite.core.messages import deferred, tr
from ojsuite.core.model import Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import clean_input
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect
from ojsuite.judging.cases import judge_one

NAME = r"[\w-][\w.-]*"
# A name counts if it ends as a test's does, or if it is opened.
FILE_NAME = rf"""(?i)["']({NAME}\.(?:in|out|ans|txt))["']|open\s*\(\s*["']({NAME})["']"""
FREOPEN = r'freopen\s*\(\s*"([^"]*)"\s*,\s*"(\w)b?"\s*,\s*(stdin|stdout)\s*\)'
KEEP_OPEN = Path(__file__).with_name("keep_open.cpp")
COMMENT = r"(//|#).*|/\*[\s\S]*?\*/"


def find_unused_file(pool: Pool, suspect: Suspect) -> Cause | None:
    """This much is known from the run itself, unless that ended before it could reach the file."""
    case, failure = suspect.case, suspect.failure
    if failure.is_file_unread:
        message = tr("the program never read {name}, which holds the input", name=case.input_file)
        return suspect.blame(message, gist=deferred("input file not read"))
    if case.output_file in ("", case.input_file, *failure.written):
        return None
    said = deferred("the output must go to the file {name}")
    if suspect.is_c_or_cpp:
        said = deferred('the output must go to {name}; begin with freopen("{name}", "w", stdout);')
    message = tr(said, name=case.output_file)
    return suspect.blame(message, gist=deferred("output file not written"))


def find_wrong_file(pool: Pool, suspect: Suspect) -> Cause | None:
    """A line of the source proves nothing, as it may be under #ifdef. So each one is tried."""
    case = suspect.case
    has_signs = (
        case.input_file or "fclose" in suspect.text or any(_search_lines(FILE_NAME, suspect))
    )
    if suspect.problem.is_interactive or not has_signs:
        return None
    probe = Probe(pool.lane, suspect)
    return (
        probe.find_misused_freopen()
        or probe.find_stray_name()
        or probe.find_use_of_stdin()
        or probe.find_early_fclose()
    )


class Probe:
    def __init__(self, lane: Lane, suspect: Suspect) -> None:
        self.lane, self.suspect = lane, suspect
        self.program = suspect.build(lane)
        self.case = suspect.case._replace(
            input=clean_input(suspect.case.input, lambda: lane.file("given.in"))
        )
        self.binary = Path(self.program.command[0]).read_bytes() if suspect.is_c_or_cpp else None

    def _is_compiled_in(self, name: str) -> bool:
        return self.binary is None or name.encode() in self.binary

    def _blame(self, line: int, message: str, gist: str = deferred("wrong freopen")) -> Cause:
        return self.suspect.blame_line(message, line, gist)

    def _count_printed(self, program: Program) -> int:
        """Return how many bytes reach the place where the output belongs."""
        run_case(self.lane, program, self.case)
        return self.lane.output.stat().st_size if self.lane.output.exists() else 0

    def _loses_a_file(self) -> bool:
        given = self.lane.scratch / self.case.input_file
        return not self._count_printed(self.program) or (
            given.is_file() and not given.stat().st_size
        )

    def find_misused_freopen(self) -> Cause | None:
        case = self.case
        for found, line in _search_lines(FREOPEN, self.suspect):
            name, mode, stream = found.groups()
            own, other, wanted_mode = case.input_file, case.output_file, "r"
            if stream == "stdout":
                own, other, wanted_mode = other, own, "w"
            is_misused = name == other or (mode == "r") != (wanted_mode == "r")
            if not (own and is_misused and self._is_compiled_in(name)):
                continue
            if self.suspect.failure.is_file_unread or self._loses_a_file():
                right = f'freopen("{own}", "{wanted_mode}", {stream});'
                return self._blame(line, tr("this freopen is wrong; write {right}", right=right))
        return None

    def find_stray_name(self) -> Cause | None:
        lane, suspect, case = self.lane, self.suspect, self.case
        lines = {found[1] or found[2]: line for found, line in _search_lines(FILE_NAME, suspect)}
        strays = [name for name in lines if name not in (case.input_file, case.output_file)]
        if not (strays := list(filter(self._is_compiled_in, strays))):
            return None
        run, output = run_case(lane, self.program, case), lane.output
        written = [name for name in strays if name in lane.written]
        if written and not (output.exists() and output.stat().st_size):
            message = tr(
                "the program writes to {name}, but the output must go to {wanted}",
                name=written[0],
                wanted=case.output_file or "stdout",
            )
            return self._blame(lines[written[0]], message)
        is_unread = case.input_file not in lines if case.input_file else not run.has_read
        for name in (name for name in strays if name not in written):
            fed = self.program._replace(files=(*self.program.files, (case.input, name)))
            rerun = judge_one(lane, fed, case)
            is_changed = rerun.verdict != Verdict.TLE and rerun.finding != suspect.failure.finding
            if rerun.verdict == Verdict.AC or (is_unread and is_changed):
                message = tr(
                    "the program reads {name}, but the input is in {wanted}",
                    name=name,
                    wanted=case.input_file or "stdin",
                )
                return self._blame(lines[name], message)
        return None

    def find_use_of_stdin(self) -> Cause | None:
        name = self.case.input_file
        is_unnamed = name not in self.suspect.text or not self._is_compiled_in(name)
        if not name or not (self.suspect.failure.is_file_unread or is_unnamed):
            return None
        case = self.case
        launch = self.program.launch(
            case.limits, case.arguments, case.input, files=[(case.input, name)]
        )
        if not self.lane.run(launch).has_read:
            return None
        message = tr(
            "the program reads the keyboard (stdin), but the input is in {name}; "
            'begin with freopen("{name}", "r", stdin);',
            name=name,
        )
        if not self.suspect.is_c_or_cpp:
            message = tr(
                "the program reads {name}, but the input is in {wanted}", name="stdin", wanted=name
            )
        return self.suspect.blame(message, gist=deferred("no freopen"))

    def find_early_fclose(self) -> Cause | None:
        """Once it is no longer in step with stdout, cout is written out only at the exit."""
        lines = [line for _, line in _search_lines(r"\bfclose\s*\(\s*stdout", self.suspect)]
        if not lines or self.binary is None or "sync_with_stdio" not in self.suspect.text:
            return None
        left_open = self.suspect.build(self.lane, "-Wl,--wrap=fclose", str(KEEP_OPEN))
        if self._count_printed(left_open) <= self._count_printed(self.program):
            return None
        message = tr(
            "after sync_with_stdio(false), fclose(stdout) loses what cout still holds; "
            "remove the fclose"
        )
        return self._blame(lines[-1], message, deferred("fclose too early"))


def _search_lines(pattern: str, suspect: Suspect) -> Iterator[tuple[re.Match[str], int]]:
    """Yield each match that is outside comments, with its line."""
    code = re.sub(COMMENT, lambda comment: "\n" * comment[0].count("\n"), suspect.text)
    for number, line in enumerate(code.split("\n"), 1):
        yield from ((found, number) for found in re.finditer(pattern, line))
