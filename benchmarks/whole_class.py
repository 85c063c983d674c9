"""Time `contest` on a class, beside a plain loop that compiles and runs each entry in turn."""

import json
import os
import random
import subprocess
import time
from contextlib import chdir
from pathlib import Path

from timing import JUDGE

SIZES = os.getenv("PUPILS", "30").split()
CASES, NUMBERS = 10, 10_000
RIGHT = """#include <bits/stdc++.h>
using namespace std;
int main() {
    freopen("sum.in", "r", stdin);
    freopen("sum.out", "w", stdout);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& x : a) cin >> x;
    sort(a.begin(), a.end());
    long long total = 0;
    for (int i = 0; i < n; i++) total += a[i];
    cout << total << endl;
}
"""
SLIPS = [("long long", "int"), ("freopen", "// freopen"), ("i = 0", "i = 1"), ("int n;", "int n")]
SOURCES = [RIGHT] * 6 + [RIGHT.replace(*slip) for slip in SLIPS]
LOOP = """for pupil in class/*; do
  g++ -O2 -std=c++14 -static -o sum "$pupil/sum/sum.cpp" || continue
  for given in data/sum/*.in; do
    cp "$given" sum.in; rm -f sum.out; timeout 1 ./sum; diff -qZ sum.out "${given%.in}.out"
  done
done"""


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def timed(*command: str) -> tuple[float, bytes]:
    began = time.perf_counter()
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    return time.perf_counter() - began, done.stdout


def measure(size: int) -> None:
    rng = random.Random(1)
    for case in range(1, CASES + 1):
        numbers = [rng.randint(1, 10**9) for _ in range(NUMBERS)]
        write(f"data/sum/sum{case}.in", f"{NUMBERS}\n{' '.join(map(str, numbers))}\n")
        write(f"data/sum/sum{case}.out", f"{sum(numbers)}\n")
    for pupil in range(size):
        write(f"class/{pupil}/sum/sum.cpp", f"{SOURCES[pupil % len(SOURCES)]}// {pupil}\n")
    empty_cache = f"XDG_CACHE_HOME={Path.cwd()}/cache"  # The header is not ready beforehand.
    ours, report = timed("env", empty_cache, *JUDGE, "contest", "data", "class", "--json")
    full = sum(person["score"] == 100 for person in json.loads(report)["people"])
    assert full == sum(SOURCES[pupil % len(SOURCES)] == RIGHT for pupil in range(size))
    loop, _ = timed("bash", "-c", LOOP)
    print(f"{size} pupils: {ours:.1f} s, the loop {loop:.1f} s, {loop / ours:.2f} times as fast")


def whole_class(work: Path) -> None:
    for size in SIZES:
        (folder := work / f"class-{size}").mkdir()
        with chdir(folder):
            measure(int(size))
