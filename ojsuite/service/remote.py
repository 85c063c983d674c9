"""Serve one request in a process of its own, and send its events to the parent.

The request is the process's argument. Each event goes to stdout as its length and its pickle.
"""

import pickle
import sys
from collections.abc import Callable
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


def command_for(service: Service, request: Request) -> list[str]:
    entry = f"import sys; sys.path[:] = {sys.path!a}; import {__name__}; {__name__}.main()"
    return [sys.executable, "-c", entry, pickle.dumps((service, request)).hex()]


def main() -> None:
    signals.install()
    service, request = pickle.loads(bytes.fromhex(sys.argv[1]))
    try:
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
