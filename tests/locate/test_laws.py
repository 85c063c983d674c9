"""Random trees and classes of right parts and ordinary strays pass; with one fault, they do not."""

import gzip
import json
import random
import shutil
from pathlib import Path

import pytest
from helpers import judge, write

SEEDS = range(20)
# Each name has been a reason to pass something over, or is like one.
TOPICS = ["problems", "contests", "brute_force", "solutions", "洛谷", "cf/1900", "accepted", "a b"]
NAMES = ["A", "fibonacci", "knapsack", "两数之和", "set", "road", "hard", "P1001", "wrong_answer"]
TEST_NAMES = [
    ("{}.in", "{}.out"),
    ("tests/{}.in", "tests/{}.ans"),
    ("samples/{}.in", "samples/{}.out"),
    ("data/brute_force/{}.in", "data/brute_force/{}.out"),
    ("sub1/t{}.in", "sub1/t{}.out"),
    ("in/{}.txt", "out/{}.txt"),
    ("input{}.txt", "output{}.txt"),
]
UNKNOWN_TEST_NAMES = [
    ("tests/big.txt", "tests/big_expected.txt"),
    ("tests/question.txt", "tests/reply.txt"),
    ("more/9.inp", "more/9.ok"),
    ("9.dat", "9.sol"),
    ("q9.txt", "a9.txt"),
    ("big_input.txt", "big_expected.txt"),
]
STRAYS = [
    {"README.md": "# Notes\n", "notes.txt": "Sort, then add.\n"},
    {"go.mod": "module a\n", "go.sum": "example.org/b v1.0.0 h1:x\n"},
    {"statement.typ": "= Sum\n", "statement.adoc": "= Sum\n"},
    {"1.desc": "A small one.\n", "1.hint": "Add them.\n"},
    {"lib/config.h.in": "#define N @N@\n"},
    {"dataconf.xml": gzip.compress(b"<cena/>", mtime=0)},
    {"gen.py": "1 / 0\n", "brute.cpp": "", "check.sh": "diff a b\n"},
    {"1001.dev": "[Project]\n", "1001.layout": "[Editors]\n", "a.exe": "MZ"},
    {".git/1.in": "", "__MACOSX/9.in": "", "node_modules/x/solution.js": ""},
    {"Cargo.toml": "[package]\n", "Cargo.lock": "# made by Cargo\n"},
]
WRONG = "print(-1)\n"


def program(factor):
    """Each problem has its own, so that a solution fails on any other's tests."""
    return f"print({factor} * int(input()))\n"


def case(names, number, factor):
    given, answer = (name.format(number) for name in names)
    return {given: f"{number}\n", answer: f"{factor * number}\n"}


def scatter_strays(rng, folders):
    for folder in folders:
        for strays in rng.sample(STRAYS, rng.randrange(3)):
            write(strays, folder)


def build_tree(rng):
    """Returns each problem's folder with its factor and its number of tests."""
    problems = {}
    for factor, name in enumerate(rng.sample(NAMES, rng.randint(2, 4)), 2):
        parent = rng.choice([Path(topic) for topic in ["", *TOPICS]] + 3 * list(problems))
        folder, count = parent / name, rng.randint(1, 3)
        for number in range(1, count + 1):
            write(case(rng.choice(TEST_NAMES), number, factor), folder)
        write({"solution.py": program(factor)}, folder)
        write(rng.choice([{}, {"problem.toml": ""}]), folder)
        problems[folder] = factor, count
    scatter_strays(rng, [Path(), *problems, *(folder.parent for folder in problems)])
    write(rng.choice([{}, {"ojsuite.toml": ""}]))
    return problems


def plant_in_tree(rng, folder, factor):
    """Returns the kind of fault."""
    faults = {
        "solution": {"solution.py": WRONG},
        "second solution": {rng.choice(["solution.py3", "py/solution.py", "solutions/solution.py"]): WRONG},
        "unknown language": {"solution.pas": "begin end.\n"},
        "test": case(rng.choice(TEST_NAMES), 9, factor + 1),
        "test of unknown name": case(rng.choice(UNKNOWN_TEST_NAMES), 9, factor + 1),
        "inner problem": {"harder/solution.py": WRONG} | case(("harder/1.in", "harder/1.out"), 1, 1),
        "checker": {"checker.py": "exit(1)\n"},
    }  # fmt: skip
    write(faults[kind := rng.choice(list(faults))], folder)
    return kind


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_tree(seed):
    rng = random.Random(seed)
    problems = build_tree(rng)
    words = rng.choice([[], ["."], [f"./{folder}" for folder in problems]])
    done = judge("run", *words, "--json")
    assert done.returncode == 0, done.stderr
    judged = {
        Path(one["solution"]): len(one["cases"]) for one in json.loads(done.stdout)["results"]
    }
    assert judged == {folder / "solution.py": count for folder, (_, count) in problems.items()}

    folder = rng.choice(list(problems))
    kind = plant_in_tree(rng, folder, problems[folder][0])
    assert judge("run", *words, "--no-debug").returncode in (1, 2), (kind, folder)


PROBLEM_NAMES = ["road", "set", "game", "T1", "max", "a", "two_sum", "stack"]
PEOPLE = ["张三", "GD-001", "li si", "wang", "王天", "D1"]
DATA_LAYOUTS = [
    "{name}/{name}{n}",
    "{name}/{n}",
    "{name}/data/{n}",
    "{name}_{n}",
    "{day}/{name}/{name}_{n}",
    "CSP 2024/{day}/data/{name}-{n}",
    "{upper}/{upper}_{n}",
]
CLASS_LAYOUTS = [
    "{person}/{name}.py",
    "{person}/{name}/{name}.py",
    "{person}/{person}/{name}/{name}.py",
    "{day}/{person}/{name}/{name}.py",
    "{person}/{day}/{name}.py",
    "answers/{weekday}/{person}/{name}.py",
    "{room}/{person}/{name}.py",
]


def with_files(name, source):
    return (
        f"import sys\nsys.stdin, sys.stdout = open('{name}.in'), open('{name}.out', 'w')\n{source}"
    )


def build_class(rng):
    """Returns each entry's file, and each problem's test, less the suffix, with its factor."""
    names, people = rng.sample(PROBLEM_NAMES, 2), rng.sample(PEOPLE, rng.randint(3, 4))
    data, handed = rng.choice(DATA_LAYOUTS), rng.choice(CLASS_LAYOUTS)
    entries, tests = {}, []
    for at, name in enumerate(names):
        fields = {"name": name, "upper": name.upper(), "day": f"day{at + 1}", "weekday": ("sat", "sun")[at]}  # fmt: skip
        stem = "data/" + data.format(**fields, n="{}")
        for number in (1, 2):
            write(case((f"{stem}.in", f"{stem}.ans"), number, at + 2))
        tests.append((stem, at + 2))
        for seat, person in enumerate(people):
            file = Path("class", handed.format(**fields, person=person, room=f"room{seat // 2}"))
            write({file: with_files(name, program(at + 2))})
            entries[person, name] = file
    for (_, name), file in rng.sample(sorted(entries.items()), 2):
        extra = [f"backup/{name}.py", f"{name}_old.py", "gen.py", f"{name}.exe", f"{name}.out"]
        write({rng.choice(extra): WRONG}, file.parent)
    write(rng.choice([{}, {f"class/{names[0]}.py": WRONG}, {"class/seats.txt": "Room 1\n"}]))
    scatter_strays(rng, ["data", Path(tests[0][0]).parent])
    return entries, tests


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_class(seed):
    rng = random.Random(seed)
    entries, tests = build_class(rng)
    is_packed = rng.random() < 0.3

    def contest():
        places = ["data", "class"]
        if is_packed:
            places = [shutil.make_archive(place, "zip", base_dir=place) for place in places]
        return judge("contest", *places, "--json", "--no-debug")

    done = contest()
    assert done.returncode == 0, done.stderr
    judged = {
        (person["name"], one["problem"].lower()): len(one["cases"])
        for person in json.loads(done.stdout)["people"]
        for one in person["results"]
    }
    assert judged == {(person, name.lower()): 2 for person, name in entries}

    stem, factor = rng.choice(tests)
    (_, name), file = rng.choice(sorted(entries.items()))
    odd = rng.choice([stem, stem.replace("{}", "hack"), f"data/{name}_{{}}"])
    faults = [
        {file: with_files(name, WRONG)},
        case((f"{odd}.in", f"{odd}.out"), 9, 0),
        case((f"{stem}.dat", f"{stem}.sol"), 9, factor + 1),
    ]
    write(fault := rng.choice(faults))
    assert contest().returncode in (1, 2), fault
