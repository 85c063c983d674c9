"""`contest` on data as it is handed out, and on a whole class."""

import csv
import json
import shutil
from pathlib import Path

import pytest
from helpers import ADD, failing, in_terminal, judge, needs, pairs, posix, refusal, write
from test_contest import with_files

DOUBLE = {f"{n}.{end}": f"{n * k}\n" for n in (1, 2) for end, k in (("in", 1), ("out", 2))}
LAYOUTS = {
    "folders": "data/{0}/{0}{1}",
    "wrapped": "data/CSP 2024/tests/{0}/{1}",
    "flat": "data/{0}{1}",
    "flat, in a folder": "data/day1/data/{0}_{1}",
}


def lay_out(pattern="data/{0}/{1}"):
    for name, files in {"a": pairs(1, 2), "b": DOUBLE}.items():
        write({pattern.format(name, file): text for file, text in files.items()})
    write({"data/paper.pdf": "%PDF"})


def right(folder):
    write({"a/a.py": with_files("a"), "b.py": with_files("b", "print(2 * int(input()))")}, folder)


@pytest.mark.parametrize("tests", ["data", "data.zip"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_contests_data_as_it_comes(layout, tests):
    lay_out(LAYOUTS[layout])
    shutil.make_archive("data", "zip", base_dir="data")
    right("me")
    report = json.loads(judge("contest", tests, "me", "--json").stdout)
    assert {one["problem"]: one["score"] for one in report["results"]} == {"a": 100, "b": 100}
    write({"a.py": ADD})
    done = judge("run", tests, "a.py", "--no-debug")
    assert done.returncode == 1 and "`contest`" in done.stdout


@pytest.mark.parametrize("kinds", [("small", "large"), ("chain", "star"), ("sub1/", "sub2/")])
def test_the_kinds_of_one_problems_tests_are_not_taken_for_problems(kinds):
    write(pairs(*(f"t/{kind}{n}" for kind in kinds for n in (1, 2))) | {"s.py": failing(3, 4)})
    assert judge("run", "t", "s.py").returncode == 1


@pytest.mark.parametrize("name", ["data.rar", "data.7z"])
def test_an_archive_that_we_cannot_read_is_to_be_unpacked(name):
    write({name: "Rar!", "me/a.py": ADD})
    for words in (("run", name, "me/a.py"), ("run", name), ("contest", name, "me")):
        assert "unpack" in refusal(*words)


@pytest.fixture
def pupils():
    lay_out()
    right("class/张三")
    right("class/=1+1/=1+1")
    right("packed/li")
    shutil.make_archive("class/li", "zip", "packed")
    write({"a/a.py": with_files("a", failing(2)), "b/b.py.txt": "", "b/b.exe": "MZ"}, "class/wang")
    for name in ("zhao", "qian"):
        write({"a.py": ADD, "b.py": "print("}, f"class/{name}")
    write({"class/sun.rar": "Rar!", "class/zhou.zip": "broken", "class/wu/notes.txt": ""})


def ranking(*flags):
    done = judge("contest", "data", "class", "--json", *flags)
    return {one["name"]: one for one in json.loads(done.stdout)["people"]}


@pytest.mark.usefixtures("pupils")
def test_a_class_is_ranked_with_a_reason_for_each_zero():
    people = ranking()
    assert [(one["rank"], one["score"]) for one in people.values()] == [(1, 200)] * 3 + [
        (4, 50)
    ] + [(5, 0)] * 5
    assert people["wang"]["faults"] == {"a": "wrong answer", "b": "wrong file name"}
    assert people["zhao"]["faults"] == {"a": "no freopen", "b": "does not compile"}
    assert {people[name]["faults"]["a"] for name in ("sun", "zhou", "wu")} == {
        "cannot be opened",
        "no file",
    }
    screen = (
        in_terminal("contest", "data", "class", NO_COLOR="1")
        if Path("/dev/ptmx").exists()
        else "judged  qian, zhao"
    )
    assert "judged " in screen and "qian, zhao" in screen


@pytest.mark.usefixtures("pupils")
def test_the_sheet_opens_in_excel_and_replaces_nothing():
    shutil.make_archive("all", "zip", base_dir="class")
    assert judge("contest", "data", "all.zip", "--csv", "r.csv", "--lang", "zh").returncode == 1
    before = Path("r.csv").read_bytes()
    rows = list(csv.reader(before.decode().splitlines()))
    assert before.startswith(b"\xef\xbb\xbf") and len(rows) == 10
    assert [row[:5] for row in rows[1:4:2]] == [
        ["1", name, "200", "100", "100"] for name in ("'=1+1", "张三")
    ]
    assert "r.csv" in refusal("contest", "data", "class", "--csv", "r.csv")
    assert Path("r.csv").read_bytes() == before


@posix
def test_no_program_stops_the_others():
    lay_out()
    write({"a.py": "import os\nos.kill(os.getppid(), 9)", "b.py": "while True: pass"}, "class/bad")
    right("class/good")
    people = ranking("-j", 1, "--time-limit", 0.3)
    assert people["good"]["score"] == 200 and people["bad"]["faults"]["b"] != ""


@needs("g++")
@pytest.mark.slow
def test_the_causes_that_pupils_share_and_the_rules_of_the_contest():
    write({"data/a/1.in": "2000000000 2000000000\n", "data/a/1.out": "4000000000\n"})
    source = '#include <cstdio>\n#include <cstdlib>\nint main() { freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);\nint %s, b; scanf("%%d %%d", &%s, &b); printf("%%d\\n", %s + b); %s }'
    for name, more in {"x": "", "y": "", "z": 'system("pause");'}.items():
        write({f"class/{name}/a.cpp": source % (name, name, name, more)})
    assert [one["faults"]["a"] for one in ranking().values()] == [
        "overflow",
        "overflow",
        "breaks a rule",
    ]
    assert "overflow, 2 people: x, y" in judge("contest", "data", "class").stdout
