"""Record a program's run on one case, and make sure that it is the run that was judged."""

from bisect import bisect_right
from pathlib import Path

from ojsuite.core.case import run_case, with_clean_input
from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Limits, Outcome, Program
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.recipe import known_language
from ojsuite.runtime.programs.source import Source, Toolchain
from ojsuite.trace.model import MOST_STEPS, Recording, Step
from ojsuite.trace.reading import read_log

MOST_LOG_BYTES, MOST_SECONDS = 32 << 20, 5
MOST_TEXT_BYTES = 4 << 20  # So much of the input and of the output is kept.
STOPPED = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
START_PYTHON = (
    "import sys; sys.path.insert(0, sys.argv[1]); import ojsuite; del sys.path[0], ojsuite; "
    "__import__('ojsuite.trace.python.start', fromlist='serve').serve()"
)
DIFFERENT = deferred(
    "no steps are shown, because the recorded run did not print or end as the judged one did; "
    "that happens if a program uses a value that it never set, goes outside an array, "
    "or depends on chance or the clock"
)


def build_recorder(lane: Lane, source: Source, limits: Limits, toolchain: Toolchain) -> Program:
    """Return the program that does what the source does, and writes a log of it."""
    language = known_language(source)
    if language and language.key != "python":
        from ojsuite.trace.cpp.building import build_recording

        return build_recording(lane, source, limits, toolchain)
    program = build(lane, source, limits, toolchain)
    python, *_, script = program.command
    return program._replace(
        command=(python, "-c", START_PYTHON, str(Path(__file__).parents[2]), script)
    )


def record(lane: Lane, recorder: Program, file: Path, judged: CaseResult) -> Recording:
    """The output of the judged run must have been kept."""
    log, case = lane.file("log"), with_clean_input(lane, judged.case)
    settings = {"OJSUITE_LOG": log, "OJSUITE_STEPS": MOST_STEPS, "OJSUITE_BYTES": MOST_LOG_BYTES}
    environment = {**recorder.environment, **{key: str(one) for key, one in settings.items()}}
    limits = case.limits._replace(
        seconds=MOST_SECONDS,
        memory_mb=2 * case.limits.memory_mb + 256,
        stack_mb=case.limits.stack_bytes >> 20,
        output_mb=max(case.limits.output_mb, Limits().output_mb),
        idle_seconds=case.limits.wall_seconds,
    )
    run = run_case(lane, recorder._replace(environment=environment), case._replace(limits=limits))
    log.touch()
    try:
        with log.open("rb") as lines:
            recording = read_log(lines)
    except (ValueError, LookupError, TypeError):  # A stray write can damage the recorder too.
        raise JudgeError(tr("no steps are shown, because the program damaged its record")) from None
    if run.limit_passed and recording.is_whole:  # It was stopped, perhaps half way through a step.
        recording = recording._replace(is_whole=False, steps=recording.steps[:-1])
    if not _is_faithful(recording, run, lane.output, judged):
        raise JudgeError(tr(DIFFERENT))
    if not recording.steps:
        raise JudgeError(tr("no steps are shown, because the program ended before its first one"))
    output = _read(lane.output)
    last = recording.steps[-1]
    if recording.is_whole and not run.code and last.printed < len(output):
        # A destructor, or a stream of the program's own, has printed the rest.
        ending = Step(last.line, tr("(the program ends)"), last.call, last.taken, len(output))
        recording.steps.append(ending)
    return recording._replace(
        file=file,
        source=[decode(line) for line in read_bytes(file).splitlines()],
        input=_read(case.input),
        output=output,
        crash=judged.finding.message if recording.is_whole and run.code else "",
        difference=judged.finding.message,
        wrong_step=_find_wrong_step(recording, output, judged),
    )


def _is_faithful(recording: Recording, run: Outcome, output: Path, judged: CaseResult) -> bool:
    """A run that is stopped or crashes may not have printed all that it would have."""
    is_stopped = judged.verdict in STOPPED
    is_over_limit = bool(run._replace(limits=judged.case.limits).limit_passed)
    ends_alike = is_over_limit if is_stopped else run.code == judged.exit_code
    if recording.is_whole and not ends_alike:
        return False
    ours, theirs = (_read(file, -1) for file in (output, judged.case.keep))
    if not recording.is_whole and theirs.startswith(ours):
        return True
    return ours.startswith(theirs) if is_stopped or judged.exit_code else ours == theirs


def _read(file: Path | None, most: int = MOST_TEXT_BYTES) -> bytes:
    if file is None or not file.is_file():
        return b""
    with file.open("rb") as stream:
        return stream.read(most)


def _find_wrong_step(recording: Recording, output: bytes, judged: CaseResult) -> int | None:
    """There is none if a checker judged, or if the output only ends too soon."""
    if not judged.finding.difference:
        return None
    place = judged.finding.difference.actual
    *earlier, rest = output.split(b"\n", place.line - 1)
    start = decode(rest)[: place.column - 1].encode(errors="surrogateescape")
    offset = sum(len(line) + 1 for line in earlier) + len(start)
    number = bisect_right(recording.steps, offset, key=lambda step: step.printed)
    return number if len(earlier) == place.line - 1 and number < len(recording.steps) else None
