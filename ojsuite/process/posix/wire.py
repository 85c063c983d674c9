"""Messages between the judge and a worker: a length, then a marshalled tuple."""

import marshal
import os

TYPE_CHECKING = False  # importing typing would grow the worker
if TYPE_CHECKING:
    from typing import Any

REQUESTS, REPLIES = 3, 4  # the worker's ends of its two pipes


def send(pipe: int, message: "tuple[Any, ...]") -> None:
    data = marshal.dumps(message)
    data = len(data).to_bytes(4) + data
    while data:
        data = data[os.write(pipe, data) :]


def receive(pipe: int) -> "tuple[Any, ...]":
    """Raises EOFError once the other side has gone. Only one message is ever on its way."""
    data = b""
    while len(data) < 4 + int.from_bytes(data[:4]):
        if not (more := os.read(pipe, 4096)):
            raise EOFError
        data += more
    message: tuple[Any, ...] = marshal.loads(data[4:])
    return message
