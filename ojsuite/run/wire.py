"""Messages between the judge and a worker: a length, then a marshalled tuple."""

import marshal

TYPE_CHECKING = False  # importing typing would grow the worker
if TYPE_CHECKING:
    from typing import Any, BinaryIO

REQUESTS, REPLIES = 3, 4  # the worker's ends of its two pipes


def send(pipe: "BinaryIO", message: "tuple[Any, ...]") -> None:
    data = marshal.dumps(message)
    pipe.write(len(data).to_bytes(4) + data)


def receive(pipe: "BinaryIO") -> "tuple[Any, ...]":
    """Raises EOFError once the other side has gone."""
    message: tuple[Any, ...] = marshal.loads(pipe.read(int.from_bytes(pipe.read(4))))
    return message
