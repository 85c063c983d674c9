"""What the parts of the benchmark share: the commands, and the ways to time them."""

import os
import re
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, PIPE

REPEATS = 7
ROOT = Path(__file__).resolve().parents[1]
JUDGE = [sys.executable, str(ROOT / "judge.py")]
OJ = str(Path(sys.executable).with_name("oj"))


def expect(command: list[str], code: int, wanted: int) -> None:
    """A command that ends otherwise than expected has measured nothing."""
    if code != wanted:
        sys.exit(f"{shlex.join(command)} exited with {code}, not {wanted}")


def timed(command: list[str], folder: Path, code: int = 0) -> tuple[float, float]:
    """Seconds and peak MB."""
    began = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=DEVNULL, stderr=DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    expect(command, process.returncode, code)
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def medians(*trials: Callable[[], float], repeats: int = REPEATS) -> list[float]:
    """Take the trials in turn, after one round that fills the caches."""
    rounds = [[trial() for trial in trials] for _ in range(repeats + 1)]
    return [median(column) for column in zip(*rounds[1:], strict=True)]


def seconds(command: list[str], folder: Path, code: int = 0) -> Callable[[], float]:
    return lambda: timed(command, folder, code)[0]


def tiny_cases(work: Path, count: int) -> Path:
    tests = work / str(count) / "test"
    tests.mkdir(parents=True, exist_ok=True)
    for i in range(1, count + 1):
        (tests / f"{i}.in").write_text(f"{i} {i}\n")
        (tests / f"{i}.out").write_text(f"{2 * i}\n")
    return tests.parent


def time_lines(command: list[str], folder: Path, sign: str) -> tuple[float, float, int]:
    """Seconds until a line begins with the pattern, if one does; until the end; and the code."""
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=PIPE, stderr=DEVNULL, text=True) as process:
        signs = [time.perf_counter() for line in process.stdout or () if re.match(sign, line)]
    ended = time.perf_counter()
    return min(signs, default=ended) - began, ended - began, process.returncode


def wait_for_headers(work: Path) -> None:
    """Until each header that is being precompiled in the background is done."""
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        time.sleep(0.5)
        begun = list((work / "cache").rglob("all.h"))
        if begun and all(source.with_name("done").exists() for source in begun):
            return
    sys.exit("the header was never precompiled")


def edited(source: str, suffix: str = ".cpp") -> str:
    """Return a text that no cache has seen."""
    return f"{source}{'#' if suffix == '.py' else '//'} {time.time_ns()}\n"


def as_pupils_write(file: Path) -> str:
    """Our C++ solutions name their headers one by one, and pupils include them all at once."""
    text = file.read_text()
    if file.suffix != ".cpp":
        return text
    return "#include <bits/stdc++.h>\n" + re.sub(r"(?m)^#include .*\n", "", text)
