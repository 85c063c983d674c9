"""Serve one request in a process of its own, and send its events to the parent.

The process may be started early, and then waits for its request to come pickled on stdin. Each
event goes to stdout as its length and its pickle.
"""

import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import JudgeError
from ojsuite.core.model import CaseResult
from ojsuite.core.process import signals
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.explain.screen import INPUT_BYTES, OUTPUT_BYTES
from ojsuite.service.events import Emit, Error, Event
from ojsuite.service.request import Request

LENGTH_BYTES = 4
Service = Callable[[Request, Emit], int]


class QuotedCase(NamedTuple):
    """A case with the start of its input, whose file may be gone by the time that it is shown."""

    result: CaseResult
    input: str


def make_command() -> list[str]:
    imports = f"import ojsuite.service.presubmit, {__name__}"  # The first is only for speed.
    entry = f"import sys; sys.path[:] = {sys.path!a}; {imports}; {__name__}.main()"
    return [sys.executable, "-c", entry]


def encode_request(service: Service, request: Request, stdin: Path) -> bytes:
    return pickle.dumps((service, request, stdin))


def main() -> None:
    signals.install()
    if not (sent := sys.stdin.buffer.read()):  # The parent has gone.
        return
    service, request, stdin = pickle.loads(sent)
    try:
        os.chdir(request.here)
        with stdin.open("rb") as given:
            os.dup2(given.fileno(), 0)
        service(request, _send)
    except (JudgeError, OSError, ModuleNotFoundError) as error:
        _send(Error(error, is_final=True))


def _send(event: Event) -> None:
    data = pickle.dumps(_quote(event) if isinstance(event, CaseResult) else event)
    sys.stdout.buffer.write(len(data).to_bytes(LENGTH_BYTES) + data)
    sys.stdout.buffer.flush()


def _quote(result: CaseResult) -> QuotedCase:
    case = result.case
    if case.keep and case.keep.exists():
        result = result._replace(output=decode(read_bytes(case.keep, OUTPUT_BYTES)))
    return QuotedCase(result, decode(read_bytes(case.input, INPUT_BYTES)))
