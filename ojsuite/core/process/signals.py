"""Stop on Ctrl-C and its kin: clear up, and exit at once.

No exception is raised, since one could land anywhere: in a `finally`, a lock or a finaliser.
"""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
STOP_SIGNALS = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]

cleanups: list[Callable[[], None]] = []
_held: list[list[int]] = []


def install() -> None:
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _stop)


@contextmanager
def held() -> Iterator[list[int]]:
    """Put off stopping until the block ends. Its value lists the signals that have come."""
    came: list[int] = []
    _held.append(came)
    try:
        yield came
    finally:
        _held.pop()
        if came:
            _stop(came[0], None)


def _stop(number: int, frame: object) -> None:
    if _held:
        _held[-1].append(number)
        return
    _held.append([])  # a second signal must not cut the clearing up short
    try:
        while cleanups:
            cleanups.pop()()
    finally:
        os._exit(128 + number)
