"""Time whole commands, interleaved, beside `oj` and a bare fork/exec loop. Run by `make bench`.

This interpreter runs both judges and every Python program. Arguments choose among the parts:
cases, large, stress.
"""

import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from statistics import median

REPEATS = 7
HERE = Path(__file__).resolve().parent
JUDGE = [sys.executable, str(HERE.parent / "judge.py")]
OJ = str(Path(sys.executable).with_name("oj"))
PROGRAMS = {
    "add.cpp": "#include <iostream>\n"
    'int main() { long a, b; std::cin >> a >> b; std::cout << a + b << "\\n"; }\n',
    "cat.c": "#include <unistd.h>\nint main() { static char b[65536]; long n;\n"
    "while ((n = read(0, b, sizeof b)) > 0) if (write(1, b, n) != n) return 1; }\n",
    "add.py": "a, b = map(int, input().split())\nprint(a + b)\n",
    "sum.py": "print(sum(map(int, input().split())))\n",
    "gen.py": "import random\nprint(random.randint(1, 10**9), random.randint(1, 10**9))\n",
}


def prepare(work: Path) -> None:
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "GITHUB_ACTIONS"):
        os.environ.pop(name, None)
    os.environ["XDG_CACHE_HOME"] = str(work / "cache")
    updates = work / "cache" / "online-judge-tools" / "pypi.json"  # filled, so oj asks no server
    updates.parent.mkdir(parents=True)
    packages = ("online-judge-tools", "online-judge-api-client")
    updates.write_text(
        json.dumps({p: {"time": time.time(), "version": version(p)} for p in packages})
    )
    for name, text in PROGRAMS.items():
        (work / name).write_text(text)
    subprocess.run(["g++", "-O2", "-o", work / "add", work / "add.cpp"], check=True)
    subprocess.run(["gcc", "-O2", "-o", work / "floor", HERE / "floor.c"], check=True)


def timed(command: list[str], folder: Path, code: int = 0) -> tuple[float, float]:
    """Seconds and peak MB. A command that ends otherwise than expected has measured nothing."""
    began = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != code:
        sys.exit(f"{shlex.join(command)} exited with {process.returncode}, not {code}")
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


def cases(work: Path) -> None:
    def ours(count: int, source: str) -> Callable[[], float]:
        return seconds([*JUDGE, "run", ".", str(work / source), "-j", "2"], tiny_cases(work, count))

    for count, source, program in (
        (200, "add.cpp", [str(work / "add")]),
        (50, "add.py", [sys.executable, str(work / "add.py")]),
    ):
        folder = tiny_cases(work, count)
        judge, oj, floor = medians(
            ours(count, source),
            seconds([OJ, "test", "-j", "2", "-c", shlex.join(program)], folder),
            seconds([str(work / "floor"), str(count), *program], folder),
        )
        print(
            f"{count} cases of {source}: ojsuite {judge:.3f} s, oj {oj:.3f} s, floor {floor:.3f} s;"
            f" of oj's time: ojsuite {judge / oj:.2f}, floor {floor / oj:.2f}"
        )
    many, few = medians(ours(2000, "add.cpp"), ours(200, "add.cpp"))
    print(f"2000 cases against 200: {many:.3f} s and {few:.3f} s; {many / few:.1f} times")


def large(work: Path) -> None:
    """The solution copies its input, so the input file is the output that gets judged."""
    folder, blocks = work / "large", 500
    folder.mkdir()
    block = b"123456789 987654321\n" * 5000
    outputs = {  # all blocks but the last, and the last
        "right": (block, block),
        "wrong at the end": (block, block[:-2] + b"x\n"),
        "wrong throughout": (block.replace(b"1", b"x"),) * 2,
        "trailing spaces": (block.replace(b"\n", b" \n"),) * 2,
    }

    def write(name: str, most: bytes, last: bytes) -> None:
        with (folder / name).open("wb") as file:
            file.writelines([*[most] * (blocks - 1), last])

    write("1.out", block, block)
    for kind, parts in outputs.items():
        write("1.in", *parts)
        cmp = seconds(["cmp", "1.in", "1.out"], folder, int(kind != "right"))
        for mode in ("exact", "lines", "tokens"):
            command = [*JUDGE, "run", ".", str(work / "cat.c"), "--compare", mode]
            code = int(kind.startswith("wrong") or (kind, mode) == ("trailing spaces", "exact"))
            judge, floor = medians(seconds(command, folder, code), cmp, repeats=3)
            peak = timed(command, folder, code)[1]
            print(
                f"50 MB, {kind}, {mode}: {judge:.2f} s, {peak:.0f} MB;"
                f" cmp {floor:.3f} s; {judge / floor:.0f} times cmp"
            )


def stress(work: Path) -> None:
    def oj_pace(rounds: int = 150) -> float:
        """oj searches until it finds a failure, so it is stopped after this many rounds."""
        solution, reference, generator = (
            shlex.join([sys.executable, name]) for name in ("add.py", "sum.py", "gen.py")
        )
        command = [OJ, "generate-input", "-j", "2", "--hack-actual", solution]
        command += ["--hack-expected", reference, generator, "2"]
        began, done = time.perf_counter(), 0
        with subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, process_group=0) as oj:
            try:
                for line in oj.stdout or ():
                    if (done := done + (b"hack..." in line)) == rounds:
                        return rounds / (time.perf_counter() - began)
            finally:
                os.killpg(oj.pid, signal.SIGKILL)
        sys.exit("oj generate-input stopped early")

    def our_pace(rounds: int = 2000) -> float:
        command = [*JUDGE, "stress", "add.py", "sum.py", "gen.py", "-j", "2", "--runs", str(rounds)]
        return rounds / timed(command, work)[0]

    ours, oj = medians(our_pace, oj_pace, repeats=5)
    print(f"stress: ojsuite {ours:.0f} rounds/s, oj {oj:.1f} rounds/s; {ours / oj:.1f} times")


def main() -> None:
    parts = {part.__name__: part for part in (cases, large, stress)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"no part is named {unknown.pop()}; there are {', '.join(parts)}")
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    print(f"Python {sys.version.split()[0]}, {len(os.sched_getaffinity(0))} cores; medians")
    with tempfile.TemporaryDirectory() as work:
        prepare(Path(work))
        for name in sys.argv[1:] or parts:
            parts[name](Path(work))


if __name__ == "__main__":
    main()
