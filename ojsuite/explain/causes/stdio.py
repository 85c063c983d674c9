"""Two ways in which scanf and printf go wrong. Each is proved by a rerun of a corrected copy."""

import re

from ojsuite.core.messages import tr
from ojsuite.core.model import Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import NOT_CODE, Suspect, line_of
from ojsuite.judging.cases import judge_one
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.source import CompileError

REPEATS = 3
UNSYNC = r"sync_with_stdio\s*\(\s*(false|0|NULL)\s*\)"
# Each stream, with how it is used and with the functions of C that must keep in step with it.
STREAMS = {
    "cin": (r"\bcin\b(?!\s*\.\s*tie)", r"\b(scanf|getchar|f?gets)\b"),
    "cout": (r"\bcout\b(?!\s*\.\s*tie)", r"\b(printf|puts|putchar)\b"),
}


def find_mixed_streams(pool: Pool, suspect: Suspect) -> Cause | None:
    if not suspect.is_c_or_cpp or not (call := re.search(UNSYNC, suspect.code)):
        return None
    for stream, (use, functions) in STREAMS.items():
        function = re.search(functions, suspect.code)
        if function and re.search(use, suspect.code):
            if not _passes_once_corrected(pool.lane, suspect, UNSYNC, "sync_with_stdio(true)"):
                return None
            message = tr(
                "after sync_with_stdio(false), {stream} and {function} get out of step; "
                "remove this call, or use only one of the two",
                stream=stream,
                function=function[1],
            )
            return suspect.blame_line(message, line_of(call), tr("mixed input or output"))
    return None


def find_windows_format(pool: Pool, suspect: Suspect) -> Cause | None:
    texts = re.finditer(NOT_CODE, suspect.text) if suspect.is_c_or_cpp else iter(())
    found = next((text for text in texts if text[0].startswith('"') and "%I64" in text[0]), None)
    if not found or not _passes_once_corrected(pool.lane, suspect, "%I64", "%ll"):
        return None
    message = tr("only Windows knows %I64d and %I64u; write %lld or %llu, which work everywhere")
    return suspect.blame_line(message, line_of(found), "%I64d")


def _passes_once_corrected(lane: Lane, suspect: Suspect, wrong: str, right: str) -> bool:
    path, toolchain = suspect.source.path, suspect.toolchain
    copy = lane.new_folder() / path.name
    copy.write_bytes(re.sub(wrong, right, suspect.text).encode(errors="surrogateescape"))
    toolchain = toolchain._replace(probe=(*toolchain.probe, f"-iquote{path.parent.absolute()}"))
    try:
        corrected = build(lane, suspect.source._replace(path=copy), suspect.case.limits, toolchain)
    except CompileError:
        return False
    # A program that depends on chance may pass any second run.
    trials = [(corrected, True), (suspect.build(lane), False)] * REPEATS
    return all(
        (judge_one(lane, program, suspect.case).verdict == Verdict.AC) == should_pass
        for program, should_pass in trials
    )
