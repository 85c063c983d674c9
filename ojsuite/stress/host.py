"""A script that runs a generator or a reference, once for each job: host.py PLAN

It notes each random draw of a generator, with the place in the code that made it, and can make it
draw given values instead. The values that it draws by itself are those of an ordinary run.
Several jobs share the process only if `speed.can_repeat` allows. Any Python 3 may run this.
"""

from __future__ import annotations

import gc
import marshal
import os
import random
import sys
import time
from types import FrameType
from typing import IO, Any, Callable, Iterator  # noqa: UP035
from zlib import crc32

sys.path[0] = os.path.abspath(__file__ + "/../../..")  # the folder that holds ojsuite
from ojsuite.runtime.system.script import end_script, run_script  # noqa: E402

SLICE_SECONDS = 0.25  # after this long it hands back, so that progress can be shown
FLOAT_BOUND = 1 << 53  # random() is a draw below this, scaled
MOST_DRAWS = 1_000_000
SPARE_DRAWS = 100  # a replay that wants more than it has gets zeros, but not for ever


class Draws:
    def __init__(self) -> None:
        self.made: list[int] = []  # place, value, bound, place, ...
        self.given: dict[int, Iterator[int]] | None = None
        self.spare = 0
        self.places: dict[tuple[int, int], tuple[object, int]] = {}  # the code keeps its id

    def restart(self, given: dict[int, list[int]] | None) -> None:
        self.made, self.spare = [], SPARE_DRAWS
        self.given = None if given is None else {place: iter(given[place]) for place in given}

    def place_of(self, frame: FrameType) -> int:
        """By line and column, since the offset of a call moves once Python has specialised it."""
        code, offset = frame.f_code, frame.f_lasti
        key = id(code), offset
        if key not in self.places:
            has_columns = hasattr(code, "co_positions")  # older Pythons specialise nothing
            where = list(code.co_positions())[offset // 2] if has_columns else offset
            self.places[key] = code, crc32(f"{code.co_firstlineno} {where}".encode())
        return self.places[key][1]

    def draw(self, natural: int, bound: int) -> int:
        frame: Any = sys._getframe(2)
        while frame.f_globals is vars(random):
            frame = frame.f_back
        caller = frame.f_back or frame  # a helper that wraps randint has many callers
        place = hash((self.place_of(frame), self.place_of(caller)))
        if self.given is not None:
            natural = min(next(self.given.get(place, iter(())), -1), bound - 1)
            if natural < 0:
                natural, self.spare = 0, self.spare - 1
            if self.spare < 0:
                os._exit(1)
        if len(self.made) <= 3 * MOST_DRAWS:
            self.made += place, natural, bound
        return natural

    def install(self) -> None:
        kind: Any = random.Random
        real_random, real_bits = kind.random, kind.getrandbits

        def below(rng: random.Random, bound: int) -> int:
            value = real_bits(rng, bound.bit_length())
            while value >= bound > 0:
                value = real_bits(rng, bound.bit_length())
            return self.draw(value, bound)

        def fraction(rng: random.Random) -> float:
            return self.draw(int(real_random(rng) * FLOAT_BOUND), FLOAT_BOUND) / FLOAT_BOUND

        def bits(rng: random.Random, count: int) -> int:
            return self.draw(real_bits(rng, count), 1 << count)

        kind._randbelow, kind.random, kind.getrandbits = below, fraction, bits
        shared = vars(random)["_inst"]
        vars(random).update(random=shared.random, getrandbits=shared.getrandbits)


def reopen(stream: int, path: str, flags: int, mode: str) -> IO[str]:
    opened = os.open(path, flags | getattr(os, "O_BINARY", 0), 0o600)
    if opened != stream:  # the last job may have closed it
        os.dup2(opened, stream)
        os.close(opened)
    return open(stream, mode, encoding="utf-8", newline="\n", closefd=False)


def redirect(stdin: str, stdout: str) -> None:
    vars(sys).update(dict.fromkeys(("stdin", "__stdin__"), reopen(0, stdin, os.O_RDONLY, "r")))
    flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND
    vars(sys).update(dict.fromkeys(("stdout", "__stdout__"), reopen(1, stdout, flags, "w")))


def make_restorer(modules: list[str]) -> Callable[[], None]:
    """Return a function that ends a job as an exit would, and resets these modules."""
    saved = [(vars(module), dict(vars(module))) for module in map(__import__, modules)]
    path = list(sys.path)
    depth = sys.getrecursionlimit()
    loaded = set(sys.modules)
    gc.freeze()

    def restore() -> None:
        end_script()
        for names, copy in saved:
            if names != copy:
                for name in names.keys() - copy.keys():
                    del names[name]
                names.update(copy)
        for name in sys.modules.keys() - loaded:
            if name.partition(".")[0] not in sys.stdlib_module_names:
                del sys.modules[name]
        sys.path = list(path)
        sys.setrecursionlimit(depth)

    return restore


def serve(plan: str) -> None:
    with open(plan, "rb") as file:
        script, modules, jobs, given = marshal.load(file)
    with open(script, "rb") as file:
        code = compile(file.read(), script, "exec", dont_inherit=True)
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    draws = Draws()
    done = os.dup(1)
    deadline = time.monotonic() + SLICE_SECONDS
    if jobs[0][3]:
        draws.install()
    restore = make_restorer(modules) if modules else None
    for arguments, stdin, stdout, record in jobs:
        draws.restart(given)
        redirect(stdin, stdout)
        random.seed()
        if run_script(code, arguments):
            sys.exit(1)
        if restore:
            restore()
        if record and len(draws.made) <= 3 * MOST_DRAWS:
            with open(record, "wb") as out:
                marshal.dump(draws.made, out, 2)
        os.write(done, b".")
        if time.monotonic() > deadline or os.listdir():
            break


if __name__ == "__main__":
    serve(sys.argv[1])
