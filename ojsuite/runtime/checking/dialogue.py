"""Run two programs at once, pass each one's output to the other, and note what is said.

When a program ends, the other sees the end of its input only once that is on record. So it is known
which of them stopped first, and neither is killed by SIGPIPE for talking to one that has gone. If a
program closes its output and lives on, the other sees the end after a moment.
"""

import os
import threading
from collections import deque
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Launch, Outcome
from ojsuite.core.process.pool import start_thread
from ojsuite.core.text import decode
from ojsuite.runtime.system.native import native

PIECES_KEPT, PIECE_BYTES, LINES_KEPT = 64, 2048, 8
FLOOD_BYTES = 1 << 15  # a program that has this much waiting to be read is not taking turns
GRACE_SECONDS = 0.25  # for an interactor that has said "wrong" and is still on its way out
EXIT_SECONDS = 0.05  # an output that closes is most often that of a program which is ending


class Dialogue(NamedTuple):
    solution: Outcome
    interactor: Outcome
    interactor_first: bool
    is_flood: bool  # the solution was killed while it was writing far ahead of the interactor
    lines: tuple[tuple[str, str], ...]  # the last ones, each with its speaker


class Side:
    """One of the two programs, with its pipes."""

    def __init__(self, name: str, lane: Lane, launch: Launch) -> None:
        self.name, self.lane, self.runner = name, lane, lane.runner()
        self.hears = native.pipe(lane.file("hears"))
        self.says = native.pipe(lane.file("says"))
        self.writer = os.fdopen(self.says.writer, "wb")  # ours, until the program has its own
        self.launch = launch._replace(
            stdin=self.hears, stdout=self.says, warm=False, on_start=self.writer.close
        )
        self.ended, self.is_on_record = threading.Event(), threading.Event()
        self.is_unwanted = self.has_closed_early = False
        self.bytes_said = self.last_piece_bytes = 0
        self.outcome: Outcome | Exception

    def run(self, other: "Side") -> None:
        try:
            self.outcome = self.lane.run(self.launch, other.runner)
        except Exception as error:
            self.outcome = error
        self.ended.set()
        self.writer.close()

    def relay(self, other: "Side", record: deque[tuple[str, bytes]]) -> None:
        limit = self.launch.limits.output_bytes
        while data := os.read(self.says.reader, 65536):
            self.bytes_said += len(data)
            self.last_piece_bytes = len(data)
            if self.bytes_said > limit or self.is_unwanted:
                break
            data = native.as_on_site(data)
            record.append((self.name, data[-PIECE_BYTES:]))
            with suppress(OSError):  # the other has gone
                while data:
                    data = data[os.write(other.hears.writer, data) :]
        os.close(self.says.reader)
        self.has_closed_early = not data and not self.ended.wait(EXIT_SECONDS)
        if not self.has_closed_early:
            self.is_on_record.wait()
        os.close(other.hears.writer)

    def result(self) -> Outcome:
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome._replace(output_bytes=max(self.outcome.output_bytes, self.bytes_said))


def converse(
    lane: Lane, solution: Launch, interactor: Launch, accepting: tuple[int, ...]
) -> Dialogue:
    """`accepting` holds the exit codes with which the interactor may have accepted."""
    stop = lane.file("stop")
    ours = Side("solution", lane, solution._replace(stop=stop))
    theirs = Side("interactor", lane.partner, interactor)
    record: deque[tuple[str, bytes]] = deque(maxlen=PIECES_KEPT)

    def run_interactor() -> None:
        theirs.run(ours)
        if getattr(theirs.outcome, "code", None) not in accepting:  # the solution has already lost
            ours.is_unwanted = True
            stop.touch()
        os.close(theirs.hears.reader)  # any sooner, and a flood would drain away before it is seen
        theirs.is_on_record.set()

    with native.on_one_core(lane.number, ours.runner, theirs.runner):
        threads = [
            start_thread(ours.relay, theirs, record),
            start_thread(theirs.relay, ours, record),
            start_thread(run_interactor),
        ]
        ours.run(theirs)
        os.close(ours.hears.reader)
    # After a kill, the interactor has only what was cut off to go on, so its word comes too late.
    has_crashed = isinstance(end := ours.outcome, Outcome) and end.code and not end.killed_for
    interactor_first = theirs.ended.wait(GRACE_SECONDS if has_crashed else 0)
    ours.is_on_record.set()
    for thread in threads:
        thread.join()
    if ours.has_closed_early and ours.result().killed_for != "stop":
        interactor_first = False  # it may only have been answering the solution's own end
    is_flood = ours.result().code != 0 and ours.last_piece_bytes >= FLOOD_BYTES
    return Dialogue(ours.result(), theirs.result(), interactor_first, is_flood, _last_lines(record))


def _last_lines(record: deque[tuple[str, bytes]]) -> tuple[tuple[str, str], ...]:
    lines = [
        (speaker, line)
        for speaker, pieces in groupby(record, key=lambda piece: piece[0])
        for line in decode(b"".join(data for _, data in pieces)).splitlines(keepends=True)
    ]
    return tuple(lines[-LINES_KEPT:])
