"""Many cases, many problems, large outputs and many rounds of `stress`."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from subprocess import PIPE

from planted import BUGS, SEEDED
from timing import JUDGE, OJ, ROOT, medians, seconds, timed, tiny_cases

REPEATS_FOR_CASES = 25  # these ratios are wanted to the second decimal
PROGRAMS = {
    "add.cpp": "#include <iostream>\n"
    'int main() { long a, b; std::cin >> a >> b; std::cout << a + b << "\\n"; }\n',
    "cat.c": "#include <unistd.h>\nint main() { static char b[65536]; long n;\n"
    "while ((n = read(0, b, sizeof b)) > 0) if (write(1, b, n) != n) return 1; }\n",
    "sum.cpp": "#include <cstdio>\n"
    'int main() { long a, b; if (scanf("%ld %ld", &a, &b) == 2) printf("%ld\\n", a + b); }\n',
    "check.py": "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n",
    "near.py": "print(sum(map(int, input().split())) + 1e-4)\n",
    "add.py": "a, b = map(int, input().split())\nprint(a + b)\n",
    "sum.py": "print(sum(map(int, input().split())))\n",
    "gen.py": "import random\nprint(random.randint(1, 10**9), random.randint(1, 10**9))\n",
}


def write_programs(work: Path) -> None:
    for name, text in PROGRAMS.items():
        (work / name).write_text(text)
    for name in ("add", "sum"):
        subprocess.run(["g++", "-O2", "-o", work / name, work / f"{name}.cpp"], check=True)
    subprocess.run(["gcc", "-O2", "-o", work / "floor", ROOT / "benchmarks/floor.c"], check=True)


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
            repeats=REPEATS_FOR_CASES,
        )
        print(
            f"{count} cases of {source}: ojsuite {judge:.3f} s, oj {oj:.3f} s, floor {floor:.3f} s;"
            f" of oj's time: ojsuite {judge / oj:.3f}, floor {floor / oj:.3f}"
        )
    many, few = medians(ours(2000, "add.cpp"), ours(200, "add.cpp"))
    print(f"2000 cases against 200: {many:.3f} s and {few:.3f} s; {many / few:.1f} times")


def suite(work: Path) -> None:
    """How busy the judge keeps two cores. With no cost of its own, the ratio would be 0.5."""

    def judged(cache: str) -> tuple[float, float]:
        began = time.perf_counter()
        command = [*JUDGE, "run", str(ROOT / "problems"), "--json", "-j", "2"]
        environment = os.environ | {"XDG_CACHE_HOME": cache}
        done = subprocess.run(command, cwd=work, env=environment, capture_output=True, check=True)
        wall = time.perf_counter() - began
        results = json.loads(done.stdout)["results"]
        return wall, sum(case["cpu_ms"] for one in results for case in one["cases"]) / 1000

    def twice() -> tuple[float, ...]:
        with tempfile.TemporaryDirectory(dir=work) as cache:
            (first, _), (later, cpu) = judged(cache), judged(cache)
        return first, later, cpu, first / later, later / cpu

    rounds = [twice() for _ in range(3)]
    first, later, cpu, of_later, of_cpu = map(median, zip(*rounds, strict=True))
    times = f"first {first:.1f} s, later {later:.1f} s, solutions' CPU {cpu:.1f} s"
    print(f"the suite: {times}; first / later {of_later:.2f}, later / CPU {of_cpu:.2f}")


def tree(work: Path) -> None:
    """A repository of solved problems, each with its own solution and one case."""

    def judged(count: int, suffix: str) -> Callable[[], float]:
        top = work / f"tree-{count}{suffix}"
        for number in range(count):
            (folder := top / f"set-{number // 20}" / f"p{number}").mkdir(parents=True)
            (folder / f"solution{suffix}").write_text(PROGRAMS[f"sum{suffix}"])
            (folder / "1.in").write_text("1 2\n")
            (folder / "1.out").write_text("3\n")
        return seconds([*JUDGE, "run", ".", "-j", "2"], top)

    for suffix in (".py", ".cpp"):
        few, many = judged(100, suffix), judged(1000, suffix)
        for name, (small, big) in {
            "first": (few(), many()),
            "later": (few(), many()),
        }.items():
            times = f"100 take {small:.1f} s and 1000 take {big:.1f} s"
            print(f"a tree of solution{suffix}, {name} run: {times}; {big / small:.1f} times")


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
            command = [*JUDGE, "run", ".", str(work / "cat.c"), "--compare", mode, "--no-debug"]
            code = int(kind.startswith("wrong") or (kind, mode) == ("trailing spaces", "exact"))
            judge, floor = medians(seconds(command, folder, code), cmp, repeats=3)
            peak = timed(command, folder, code)[1]
            print(
                f"50 MB, {kind}, {mode}: {judge:.2f} s, {peak:.0f} MB;"
                f" cmp {floor:.3f} s; {judge / floor:.0f} times cmp"
            )


def stress(work: Path) -> None:
    def oj_pace(solution: str, reference: str, rounds: int = 150) -> float:
        """oj searches until it finds a failure, so it is stopped after this many rounds."""
        command = [OJ, "generate-input", "-j", "2", "--hack-actual", solution]
        command += ["--hack-expected", reference, f"{python} gen.py", "2"]
        began, done = time.perf_counter(), 0
        with subprocess.Popen(command, cwd=work, stdout=PIPE, process_group=0) as oj:
            try:
                for line in oj.stdout or ():
                    if (done := done + (b"hack..." in line)) == rounds:
                        return rounds / (time.perf_counter() - began)
            finally:
                os.killpg(oj.pid, signal.SIGKILL)
        sys.exit("oj generate-input stopped early")

    def our_pace(words: str, rounds: int = 2000) -> float:
        command = [*JUDGE, "stress", *words.split(), "-j", "2", "--runs", str(rounds)]
        return rounds / timed(command, work)[0]

    python = shlex.quote(sys.executable)
    in_python = "add.py sum.py gen.py"
    for programs, ours in {
        (f"{python} add.py", f"{python} sum.py"): [
            in_python,
            "near.py sum.py gen.py --tolerance 1e-3",
            f"{in_python} --checker check.py",
        ],
        ("./add", "./sum"): ["add.cpp sum.cpp gen.py"],
    }.items():
        trials = [partial(our_pace, words) for words in ours]
        oj, *paces = medians(partial(oj_pace, *programs), *trials, repeats=3)
        for words, pace in zip(ours, paces, strict=True):
            print(f"stress {words}: {pace:.0f} rounds/s, oj {oj:.1f}; {pace / oj:.1f} times")


def shrink(work: Path) -> None:
    for number, (name, bug) in enumerate(BUGS.items()):
        folder = work / f"bug-{number}"
        folder.mkdir()
        (folder / "gen.py").write_text(SEEDED + bug.generator)
        (folder / "right.py").write_text(f"{bug.reader}print({bug.right})")
        (folder / "wrong.py").write_text(f"{bug.reader}print({bug.wrong})")
        command = [*JUDGE, "stress", "wrong.py", "right.py", "gen.py", "--save", "."]
        began = time.perf_counter()
        report = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
        if not (figures := re.search("shrunk from .*", report)):
            sys.exit(f"{name} was not shrunk: {report}")
        smallest = next(folder.glob("*.in")).read_text().strip().replace("\n", " / ")
        print(f"{name}: {figures[0]}, {time.perf_counter() - began:.1f} s: {smallest[:60]}")
