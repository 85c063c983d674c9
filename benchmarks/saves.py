"""The waits after a save, on one problem, beside `g++` and `oj`."""

import shutil
import subprocess
import sys
import time
from functools import partial
from hashlib import file_digest
from pathlib import Path
from subprocess import DEVNULL, PIPE

from timing import (
    JUDGE,
    OJ,
    ROOT,
    edited,
    expect,
    medians,
    time_lines,
    timed,
    tiny_cases,
    wait_for_headers,
)

BUILD_AND_TEST = ["sh", "-c", 'g++ -O2 a.cpp && "$0" test -j 2', OJ]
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


def saved(folder: Path, source: str) -> None:
    (folder / "a.cpp").write_text(edited(source))


def after_a_save(folder: Path, source: str, command: list[str]) -> float:
    saved(folder, source)
    return timed(command, folder)[0]


def save(work: Path) -> None:
    """From saving a file that includes bits/stdc++.h to its verdict on three samples."""
    folder = tiny_cases(work, 3)
    command = [*JUDGE, "run", "a.cpp", "-j", "2"]
    ours = partial(after_a_save, folder, SORTING, command)
    theirs = partial(after_a_save, folder, SORTING, BUILD_AND_TEST)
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

    judge, watching, oj = medians(ours, watched, theirs, repeats=15)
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
    pins = ROOT / "testdata" / "range-sum" / "large.sha256"
    large = [cached(work, *line.split()) for line in pins.read_text().splitlines()]
    for file in [*large, *pins.parent.glob("*.in"), *pins.parent.glob("*.out")]:
        shutil.copy(file, folder / "test")

    def until(command: list[str], source: str, sign: str = "(?!)") -> float:
        saved(folder, source)
        seconds, _, code = time_lines(command, folder, sign)
        expect(command, code, 1)
        return seconds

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
