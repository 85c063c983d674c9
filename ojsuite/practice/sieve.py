"""A bare loop that gets through the dull rounds of `stress`, and stops at the first other one.

A round is dull if all three programs exit with 0, well inside the limits, leave nothing behind,
and the two outputs are identical. The sieve gives no verdict: the round that stops it is judged
in full. It runs under a worker like any program, which kills it if a round runs away. Forking is
nearly its whole cost, so it imports as little as the worker does.
"""

import marshal
import os
import sys
import time

from ojsuite.run import system, warm, worker

GENERATED, PASSED = b"g", b"."  # written to stdout as each round goes on
SECONDS = 1  # after this long it hands back, so that progress can be shown
LARGEST = 1 << 20


def serve(plan: str) -> None:
    programs, seeds, paths, limits = marshal.loads(bytes.fromhex(plan))
    cpu_limit, wall_limit, kb_limit, output_limit = limits
    starts = [
        warm.prepare(command[1]) if is_warm else worker.spawn for command, is_warm in programs
    ]
    given, answer, output = (os.open(path, os.O_RDWR | os.O_CREAT, 0o600) for path in paths)
    marks, nothing, largest = os.dup(1), os.dup(0), min(LARGEST, output_limit)
    system.adopt_orphans()

    def run(role: int, stdin: int, stdout: int, *arguments: str) -> bytes:
        command = [*programs[role][0], *arguments]
        os.ftruncate(stdout, 0)
        for descriptor, standard in ((stdin, 0), (stdout, 1)):
            os.lseek(descriptor, 0, os.SEEK_SET)
            os.dup2(descriptor, standard)
        began = time.monotonic()
        _, status, usage = os.wait4(starts[role](command), 0)
        size = os.lseek(stdout, 0, os.SEEK_END)
        share = max(
            (usage.ru_utime + usage.ru_stime) / cpu_limit,
            (time.monotonic() - began) / wall_limit,
            usage.ru_maxrss / system.MAXRSS_PER_KB / kb_limit,
        )
        if status or size > largest or share > 0.5:
            sys.exit(1)
        return os.pread(stdout, size, 0)

    deadline = time.monotonic() + SECONDS
    for seed in range(*seeds):
        text = run(0, nothing, given, str(seed))
        os.write(marks, GENERATED)
        is_clean = text.isascii() and text.endswith(b"\n") and b"\r" not in text
        if not is_clean or run(1, given, answer) != run(2, given, output) or _left_behind():
            sys.exit(1)
        os.write(marks, PASSED)
        if time.monotonic() > deadline:
            return


def _left_behind() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return bool(os.listdir())
    return True
