"""Read what a sanitizer or a language's runtime printed, and put it in one plain sentence."""

import re
from typing import NamedTuple

from ojsuite.core.messages import deferred, tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.runtime.checking.checker import is_interactor

RECURSION = deferred("the recursion is endless, or too deep")
LARGE_LOCAL = deferred("the stack overflows; a large array should be global, not local")
CANNOT_START = (
    r"Shadow memory range interleaves|ReserveShadowMemoryRange failed"
    r"|lib[au]\w*san\.so.*cannot open|ASan runtime does not come first"
)
REPORT_START = (
    r"(?m)^(\S.*: runtime error: |.*Assertion .* failed|terminate called|====="
    r"|Error: comparison|AddressSanitizer:DEADLYSIGNAL)"
)
CONTAINER = r"std::(?:__cxx11::)?(?:basic_)?(?P<container>\w+)<[^\n]*?>::"
UNFIT = r"cannot be represented in type '(?P<type>.*?)'"
ASAN = "AddressSanitizer: "
LOOSE_COMPARISON = r"meet\s+irreflexive"
# Each pattern with its sentence; the first that is found counts.
SENTENCES = (
    (
        LOOSE_COMPARISON,
        deferred(
            "the comparison given to this sort says that an item comes before itself, "
            "so the sort may crash or go wrong; write < or >, not <= or >="
        ),
    ),
    (rf"signed integer overflow: (?P<sum>.*) {UNFIT}", deferred("{sum} overflows {type}")),
    (rf"negation of (?P<value>\S+) {UNFIT}", deferred("-({value}) overflows {type}")),
    (rf"division of (?P<value>\S+) by -1 {UNFIT}", deferred("{value} / -1 overflows {type}")),
    (
        rf"left shift of (?P<value>\S+) by (?P<by>\d+) places {UNFIT}",
        deferred("{value} << {by} overflows {type}"),
    ),
    (
        r"exponent (?P<by>\S+) is too large for (?P<bits>\d+)-bit type '(?P<type>.*?)'",
        deferred("a shift by {by} of a {bits}-bit {type}"),
    ),
    (r"shift exponent (?P<by>\S+) is negative", deferred("a shift by {by}, which is negative")),
    (
        r"index (?P<index>\S+) out of bounds for type '[^\[']*\[(?P<size>\d+)\]",
        deferred("index {index} is outside an array of {size}"),
    ),
    (r"index (?P<index>\S+) out of bounds", deferred("index {index} is outside the array")),
    (rf"runtime error: division by zero|{ASAN}FPE", deferred("division by zero")),
    (r"runtime error: .*null pointer|points to the zero page", deferred("a null pointer is used")),
    (
        r"end of a value-returning function",
        deferred("this function ends without returning a value"),
    ),
    (r"runtime error: .*insufficient space", deferred("an access past the end of an array")),
    (r"runtime error: (?P<said>.*)", "{said}"),
    (
        rf"{CONTAINER}(?P<method>\w+)\([^\n]*Assertion '!(?:this->)?empty\(\)' failed",
        deferred("{method}() of an empty {container}"),
    ),
    (rf"{CONTAINER}operator\[\][^\n]*Assertion '", deferred("an index is outside the {container}")),
    (r"Assertion '(?P<rule>.*)' failed", deferred("the library needs {rule}, which does not hold")),
    (r"Assertion `(?P<rule>.*)' failed", deferred("assert({rule}) fails")),
    (
        r"throwing an instance of '(?P<type>.*)'\n\s*what\(\): *(?P<said>.*)",
        deferred("uncaught {type}: {said}"),
    ),
    (r"throwing an instance of '(?P<type>.*)'", deferred("uncaught exception of type {type}")),
    # The neighbour on the other side is listed too, so an array is named only for a near miss.
    (
        r"located [0-8] bytes [a-z ]+ global variable '(?P<name>.*?)'",
        deferred("an access outside the array {name}"),
    ),
    (
        rf"{ASAN}[\w-]*(buffer|container)-(over|under)flow",
        deferred("an access outside an array or container"),
    ),
    (
        rf"{ASAN}(heap|stack)-use-after",
        deferred("a pointer, reference or iterator outlives its memory"),
    ),
    (
        rf"{ASAN}(requested alloc|allocation-size|out-of-mem|allocator is out)",
        deferred("far too much memory"),
    ),
    (
        rf"{ASAN}(attempting|bad-free|double-free|alloc-dealloc)",
        deferred("memory is freed twice, or wrongly"),
    ),
    (
        rf"{ASAN}(SEGV|BUS|unknown-crash|negative-size)",
        deferred("an access outside the program's memory"),
    ),
    (rf"{ASAN}ABRT", deferred("abort() is called")),
)
OVERFLOW = deferred("overflow")
GISTS = {
    "overflows|a shift": OVERFLOW,
    "outside|past the end": deferred("index out of range"),
    "empty": deferred("empty container"),
    "comparison": deferred("wrong comparison in a sort"),
}
RECURSIVE_FRAMES = 20
PYTHONS_LAST_WORDS = r"Traceback \(most recent call last\):|Exception ignored (?:in|on)"
THROWN = r'(?:Exception in thread ".*?"|Caused by:) (?:[a-z]\w*\.)*(.*)'
NODE_ERROR = r"(?m)^\w*Error\b.*(?=\n    at )"
# Rust's message came before the place until 1.73, and comes after it since.
PANIC = r"panicked at (?:'(?P<before>.*)', )?(?P<file>.+?):(?P<line>\d+):\d+:?\r?\n(?P<after>.*)"


class Trace(NamedTuple):
    message: str
    frames: list[tuple[str, int]]  # files and lines, the innermost first
    start: int = 0  # where the report begins in stderr
    is_recursion: bool = False
    gist: str = ""


def read_trace(run: CaseResult) -> Trace | None:
    """Return where the program broke down, unless that only followed from its being stopped."""
    if _was_rejected(run):
        return None
    if run.verdict in (Verdict.TLE, Verdict.OLE):
        return read_sanitizer(run.stderr)
    return read_sanitizer(run.stderr) or _read_runtime(run.stderr)


def drop_false_traceback(run: CaseResult) -> CaseResult:
    """A write fails at the output limit, and a read once an interactor has given its verdict.

    Python's traceback of that would point to a line that is right.
    """
    if run.verdict != Verdict.OLE and not _was_rejected(run):
        return run
    return run._replace(stderr=re.split(PYTHONS_LAST_WORDS, run.stderr)[0])


def _was_rejected(run: CaseResult) -> bool:
    return is_interactor(run.case.verifier) and run.verdict in (Verdict.WA, Verdict.PE)


def read_sanitizer(stderr: str) -> Trace | None:
    if "AddressSanitizer" not in stderr and ": runtime error: " not in stderr:
        return None
    start = found.start() if (found := re.search(REPORT_START, stderr)) else 0
    report = stderr[start:]
    places = re.findall(r"(?m)^frame (.+):([1-9]\d*)$", report)
    places += re.findall(r"(?m)^(.+?):(\d+):\d+: runtime error", report)
    frames = [(file, int(line)) for file, line in places]
    if f"{ASAN}stack-overflow" in report:
        if len(frames) < RECURSIVE_FRAMES:
            return Trace(tr(LARGE_LOCAL), frames, start)
        commonest = sorted(frames, key=frames.count, reverse=True)  # the line that recurs
        return Trace(tr(RECURSION), commonest, start, is_recursion=True)
    for pattern, sentence in SENTENCES:
        if found := re.search(pattern, report):
            message = tr(sentence, **found.groupdict()).replace("long long int", "long long")
            gists = (gist for words, gist in GISTS.items() if re.search(words, sentence))
            return Trace(message, frames, start, gist=next(gists, ""))
    return None


def _read_runtime(stderr: str) -> Trace | None:
    """Read the last traceback of Python, the stack trace of Java or Node, or a panic of Rust."""
    if found := list(re.finditer(r'(?m)^  File "(.+)", line (\d+)', stderr)):
        last = stderr.rfind("Traceback (most recent call last)")
        frames = [(frame[1], int(frame[2])) for frame in reversed(found) if frame.start() > last]
        said = re.search(r"(?m)^\w.*", stderr[found[-1].end() :].partition("\n")[2])
        message = said[0] if said else ""
    elif thrown := list(re.finditer(THROWN, stderr)):
        places = re.findall(r"(?m)^\tat [^/(\n]+\((.+):(\d+)\)", stderr[thrown[-1].end() :])
        message = thrown[-1][1]
        frames = [(file, int(line)) for file, line in places]
    elif error := re.search(NODE_ERROR, stderr):
        places = re.findall(
            r"(?m)^    at (?:.*? \()?(.+):(\d+):\d+\)?(?: \{)?$", stderr[error.end() :]
        )
        message = error[0]
        frames = [(file, int(line)) for file, line in places]
    elif panic := re.search(PANIC, stderr):
        message = panic["before"] or panic["after"]
        frames = [(panic["file"], int(panic["line"]))]
    else:
        return None
    if message.startswith(("RecursionError", "StackOverflowError", "RangeError: Maximum call")):
        return Trace(f"{tr(RECURSION)} ({message.partition(':')[0]})", frames)
    return Trace(message, frames) if message else None
