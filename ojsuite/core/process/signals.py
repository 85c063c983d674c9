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
_came: list[int] = []
_holds: list[None] = []  # one for each `held` block that any thread is in


def install() -> None:
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _stop)


@contextmanager
def held() -> Iterator[list[int]]:
    """Put off stopping until the block ends. Its value lists the signals that have come."""
    _holds.append(None)
    try:
        yield _came
    finally:
        _holds.pop()
        if _came:
            _stop(_came[0], None)


def _stop(number: int, frame: object) -> None:
    _came.append(number)
    if _holds:
        return
    _holds.append(None)  # a second signal must not cut the clearing up short
    try:
        while cleanups:
            cleanups.pop()()
    finally:
        os._exit(128 + number)
