"""Time whole commands, interleaved, beside `oj` and a bare fork/exec loop. Run by `make bench`.

This interpreter runs both judges and every Python program. Arguments choose among the parts:
cases, suite, save, presubmit, cause, large, stress, shrink.
"""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from hashlib import file_digest
from importlib.metadata import version
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, PIPE

from planted import BUGS, SEEDED

REPEATS = 7
REPEATS_FOR_CASES = 25  # these ratios are wanted to the second decimal
HERE = Path(__file__).resolve().parent
JUDGE = [sys.executable, str(HERE.parent / "judge.py")]
OJ = str(Path(sys.executable).with_name("oj"))
SORTING = """#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<long long> a(2);
    for (auto& x : a) cin >> x;
    sort(a.begin(), a.end());
    cout << accumulate(a.begin(), a.end(), 0LL) << endl;
}
"""
RANGE_SUM = """#include <bits/stdc++.h>
using namespace std;
int a[500001];
%s before[500001];
int main() {
    int n, q, l, r;
    scanf("%%d %%d", &n, &q);
    for (int i = 0; i < n; i++) scanf("%%d", &a[i]), before[i + 1] = before[i] + a[i];
    while (scanf("%%d %%d", &l, &r) == 2) printf("%%lld\\n", 0LL + %s);
}
"""
RANGE_SUM_SECONDS = "5"
RANGE_SUM_BUGS = {
    "an overflow": ("int", "before[r] - before[l]"),
    "a TLE": ("long long", "accumulate(a + l, a + r, 0LL)"),
    "a wrong idea": ("long long", "before[r - l]"),
}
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
    for name in ("add", "sum"):
        subprocess.run(["g++", "-O2", "-o", work / name, work / f"{name}.cpp"], check=True)
    subprocess.run(["gcc", "-O2", "-o", work / "floor", HERE / "floor.c"], check=True)


def timed(command: list[str], folder: Path, code: int = 0) -> tuple[float, float]:
    """Seconds and peak MB. A command that ends otherwise than expected has measured nothing."""
    began = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=DEVNULL, stderr=DEVNULL)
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
        command = [*JUDGE, "run", str(HERE.parent / "problems"), "--json", "-j", "2"]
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


def wait_for_headers(work: Path) -> None:
    """Until each header that is being precompiled in the background is done."""
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        time.sleep(0.5)
        begun = list((work / "cache").rglob("all.h"))
        if begun and all(source.with_name("done").exists() for source in begun):
            return
    sys.exit("the header was never precompiled")


def saved(folder: Path, source: str) -> None:
    (folder / "a.cpp").write_text(f"{source}// {time.time_ns()}\n")


def after_a_save(folder: Path, source: str, command: list[str]) -> float:
    saved(folder, source)
    return timed(command, folder)[0]


def save(work: Path) -> None:
    """From saving a file that includes bits/stdc++.h to its verdict on three samples."""
    folder = tiny_cases(work, 3)
    command = [*JUDGE, "run", "a.cpp", "-j", "2"]
    ours = partial(after_a_save, folder, SORTING, command)
    theirs = partial(
        after_a_save, folder, SORTING, ["sh", "-c", 'g++ -O2 a.cpp && "$0" test -j 2', OJ]
    )
    first = ours()
    wait_for_headers(work)

    def watched() -> float:
        with subprocess.Popen(
            [*command, "--watch"], cwd=folder, stdout=PIPE, stderr=DEVNULL
        ) as judge:
            verdicts = (line for line in judge.stdout or () if line.startswith(b"AC"))
            next(verdicts)
            time.sleep(0.5)
            began = time.perf_counter()
            saved(folder, SORTING)
            next(verdicts)
            judge.terminate()
            return time.perf_counter() - began

    judge, watching, oj = medians(ours, watched, theirs, repeats=5)
    print(
        f"save to verdict: g++ and oj {oj:.2f} s; ojsuite {judge:.2f} s, {judge / oj:.2f} of it;"
        f" under --watch {watching:.2f} s, {watching / oj:.2f} of it; the first save {first:.2f} s"
    )


def presubmit(work: Path) -> None:
    """For an edited solution of range-sum, beside `run` of it."""
    source = RANGE_SUM % ("long long", "before[r] - before[l]")
    run, check = (
        partial(after_a_save, work, source, [*JUDGE, *words, "range-sum", "a.cpp", "-j", "2"])
        for words in (["run", "--no-record"], ["presubmit"])
    )
    for trial in (run, check, run, check):
        trial()
        wait_for_headers(work)
    plain, checked = medians(run, check, repeats=5)
    print(f"presubmit {checked:.2f} s, run {plain:.2f} s; {checked / plain:.1f} times")


def cached(work: Path, digest: str, name: str) -> Path:
    """A large test, told by its hash, since other problems have tests of the same name."""
    for path in (work / "cache").rglob(name):
        with path.open("rb") as file:  # in pieces, or our size would show in every later peak
            if file_digest(file, "sha256").hexdigest() == digest:
                return path
    sys.exit(f"{name} is not in the cache")


def cause(work: Path) -> None:
    """From saving a wrong solution of range-sum to its cause, and to the end of its report."""
    folder = work / "cause"
    (folder / "test").mkdir(parents=True)
    timed([*JUDGE, "run", "range-sum"], folder)
    pins = HERE.parent / "testdata" / "range-sum" / "large.sha256"
    large = [cached(work, *line.split()) for line in pins.read_text().splitlines()]
    for file in [*large, *pins.parent.glob("*.in"), *pins.parent.glob("*.out")]:
        shutil.copy(file, folder / "test")

    def until(command: list[str], source: str, sign: str = "") -> float:
        """Seconds from a save until a line begins with the sign, or else until the end."""
        saved(folder, source)
        began = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, stdout=PIPE, text=True) as process:
            lines = process.stdout or ()
            signs = [time.perf_counter() for line in lines if sign and line.startswith(sign)]
        if process.returncode != 1:
            sys.exit(f"{shlex.join(command)} exited with {process.returncode}, not 1")
        return min(signs, default=time.perf_counter()) - began

    ours = [*JUDGE, "run", "range-sum", "a.cpp", "--no-record", "-j", "2"]
    # Without --silent, oj spends seconds on the diffs, which a bare verdict does not need.
    test = f"test --silent -j 2 -t {RANGE_SUM_SECONDS} 2>/dev/null"
    theirs = ["sh", "-c", f'g++ -O2 a.cpp && "$0" {test}', OJ]
    for name, (kind, answer) in RANGE_SUM_BUGS.items():
        source = RANGE_SUM % (kind, answer)
        for _ in range(2):  # a header is precompiled when its flags come again
            until(ours, source)
            wait_for_headers(work)
        to_cause, to_end, oj = medians(
            partial(until, ours, source, "a.cpp:"),
            partial(until, ours, source),
            partial(until, theirs, source),
            repeats=3,
        )
        print(
            f"{name}: g++ and oj {oj:.2f} s; ojsuite {to_cause:.2f} s to the cause,"
            f" {to_cause / oj:.2f} of it, and {to_end:.2f} s to the end, {to_end / oj:.2f} of it"
        )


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


def main() -> None:
    in_order = cases, suite, save, presubmit, cause, large, stress, shrink
    parts = {part.__name__: part for part in in_order}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"no part is named {unknown.pop()}; there are {', '.join(parts)}")
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    print(f"Python {sys.version.split()[0]}, {len(os.sched_getaffinity(0))} cores; medians")
    with tempfile.TemporaryDirectory() as work:
        prepare(Path(work))
        for name in sys.argv[1:] or parts:
            parts[name](Path(work))
        headers = [file.stat().st_size / 2**20 for file in Path(work).rglob("*.gch")]
        print(f"left in the cache: {len(headers)} precompiled headers, {sum(headers):.0f} MB")


if __name__ == "__main__":
    main()
