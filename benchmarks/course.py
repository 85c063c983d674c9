"""Every command that a pupil uses, over a spread of the course's problems, in C++ and Python.

Each is timed once for each problem, after an edit, as the pupil first meets it there.
"""

import os
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from timing import JUDGE, ROOT, as_pupils_write, edited, expect, time_lines, timed, wait_for_headers

EVERY = 10
FIRST = int(os.getenv("FIRST", "0"))  # Another start gives another spread.
HEAVY = "most-contests", "shortest-path"  # They are in every spread, for their large tests.
VERDICT = r"(AC|WA|PE|TLE) "
LANGUAGES = {".cpp": "C++", ".py": "Python"}
# Each row has its name, the labels of its program, its exit code and its command.
COMMANDS = [
    ("right, the first time", "accepted", 0, "run {problem} {file}"),
    ("right", "accepted", 0, "run {problem} {file}"),
    ("wrong", "wrong_answer", 1, "run {problem} {file}"),
    ("slow", "time_limit_exceeded", 1, "run {problem} {file}"),
    ("presubmit", "accepted", 0, "presubmit {problem} {file}"),
    ("trace", "accepted", 0, "run {problem} {file} --trace --case sample-1"),
    ("stress", "accepted", 0, "stress {problem} {file} --runs 200"),
]


def choose_problems() -> list[str]:
    chapters = tomllib.loads((ROOT / "problems/course.toml").read_text())["chapter"]
    problems = [problem for chapter in chapters for problem in chapter.get("problems", [])]
    problems.remove("guess-number")  # It is interactive, so it can be neither traced nor stressed.
    return list(dict.fromkeys([*problems[FIRST::EVERY], *HEAVY]))


def find_source(problem: str, label: str, suffix: str) -> str:
    files = sorted(ROOT.glob(f"solutions/{problem}/{label}/*{suffix}"))
    if (label, suffix) == ("time_limit_exceeded", ".py") and find_source(problem, label, ".cpp"):
        files += ROOT.glob(f"solutions/{problem}/brute_force/*.py")  # Few slow ones are in Python.
    if label == "accepted":
        files += ROOT.glob(f"problems/{problem}/solution{suffix}")
    return as_pupils_write(files[0]) if files else ""


def time_commands(folder: Path, problem: str) -> Iterator[tuple[str, float]]:
    for suffix, language in LANGUAGES.items():
        file = folder / f"a{suffix}"
        for name, label, wanted, words in COMMANDS:
            source = find_source(problem, label, suffix)
            if (name, suffix) == ("right, the first time", ".py") or not source:
                continue
            file.write_text(edited(source, suffix))
            command = [*JUDGE, *words.format(problem=problem, file=file.name).split()]
            to_verdict, to_end, code = time_lines(command, folder, VERDICT)
            if (name, suffix, code) == ("slow", ".py", 0):
                continue  # This brute force is fast enough.
            expect(command, code, wanted)
            yield f"{language}, {name}", to_end
            if code:
                yield f"{language}, {name}, after the verdict", to_end - to_verdict
    yield "show", timed([*JUDGE, "show", problem], folder)[0]
    yield "list", timed([*JUDGE, "list"], folder)[0]


def time_compiler(folder: Path, problem: str) -> float:
    (folder / "a.cpp").write_text(find_source(problem, "accepted", ".cpp"))
    return timed(["g++", "-O2", "a.cpp"], folder)[0]


def course(work: Path) -> None:
    (folder := work / "course").mkdir()
    for _ in range(2):  # A header is precompiled when its flags come again.
        list(time_commands(folder, "knapsack"))
        wait_for_headers(work)
    rows: dict[str, list[tuple[float, float, str]]] = defaultdict(list)
    for problem in choose_problems():
        before = time_compiler(folder, problem)
        waits = list(time_commands(folder, problem))
        compiler = (before + time_compiler(folder, problem)) / 2
        for name, wait in [("g++ -O2 alone", compiler), *waits]:
            rows[name].append((wait / compiler, wait, problem))
    for name, row in sorted(rows.items()):
        ratios, times, _ = zip(*row, strict=True)
        ratio, wait, problem = max(row)
        print(
            f"{name}, on {len(row)}: median {median(times):.2f} s, {median(ratios):.2f} of g++;"
            f" worst {wait:.2f} s, {ratio:.2f} of g++, on {problem}"
        )
