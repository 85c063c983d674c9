"""`contest` on data as it is handed out, and on a whole class."""

import csv
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from fixtures.contests import entry, with_files
from helpers import (
    ADD,
    JUDGE,
    failing,
    in_terminal,
    judge,
    needs,
    pairs,
    posix,
    refusal,
    under,
    wait_until,
    write,
)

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


@pytest.mark.slow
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


@pytest.mark.slow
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


def test_totals_are_exact_and_are_rounded_only_to_be_shown():
    for name in "abc":
        write(pairs(1, 2, 3), f"data/{name}")
        write({f"class/thirds/{name}.py": failing(1, 2)})
    write({"class/whole/a.py": ADD})
    people = ranking("--stdio", "--csv", "r.csv")
    assert [(one["rank"], one["score"]) for one in people.values()] == [(1, 100)] * 2
    assert "thirds,100,33.33,33.33,33.33" in Path("r.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("import no_such_module\n" + with_files("a"), "crash"),
        ("1 / 0\n" + with_files("a"), "crash"),
        ("while True: pass\n" + with_files("a"), "too slow"),
        ("import sys\nsys.stdin = open('a.in')\n" + ADD, "output file not written"),
    ],
    ids=range(4),
)
def test_the_reason_for_a_zero_is_true(source, fault):
    write(pairs("data/a/1") | {"class/x/a.py": source, "class/y/a.py": with_files("a")})
    assert ranking("--time-limit", 0.3)["x"]["faults"] == {"a": fault}


@needs("g++")
def test_a_missing_or_misspelt_freopen_of_the_output_is_no_wrong_answer():
    reads, writes = 'freopen("a.in", "r", stdin);', 'freopen("a.ou", "w", stdout);'
    write({"x/a.cpp": entry(opens=reads), "y/a.cpp": entry(opens=reads + writes)}, "class")
    write(pairs("data/a/1"))
    faults = [one["faults"]["a"] for one in ranking().values()]
    assert faults == ["output file not written", "wrong freopen"]


NESTS = "import os\nfor _ in range(1500): os.mkdir('d'); os.chdir('d')\n"


@pytest.mark.slow
@posix
def test_a_program_that_nests_folders_stops_nobody_and_leaves_nothing(tmp_path):
    write(pairs("data/a/1", "data/a/2") | {"class/x/a.py": NESTS, "class/y/a.py": with_files("a")})
    os.mkdir("tmp")
    done = judge("contest", "data", "class", "--json", TMPDIR=str(tmp_path / "tmp"))
    assert [one["score"] for one in json.loads(done.stdout)["people"]] == [100, 0]
    assert not os.listdir("tmp")


@posix
def test_folders_that_are_handed_in_nested_stop_nobody():
    write(pairs("data/a/1") | {f"class/{name}/a.py": with_files("a") for name in "xy"})
    subprocess.run([sys.executable, "-c", NESTS], cwd="class/x", check=True)
    try:
        assert ranking()["y"]["score"] == 100
    finally:
        subprocess.run(["rm", "-rf", "class/x"], check=True)  # too deep for pytest to remove


@posix
def test_the_files_of_a_program_are_limited_together():
    fills = "for n in range(99): open(str(n), 'wb').write(bytes(1 << 19))\n" + with_files("a")
    write(pairs("data/a/1") | {"class/x/a.py": fills, "class/y/a.py": with_files("a")})
    people = ranking("--output-limit", 1)
    assert people["x"]["results"][0]["verdict"] == "OLE" and people["y"]["score"] == 100


FULL_DISK = """import os, shutil
real = shutil.disk_usage
def disk_usage(path):
    is_full = os.path.exists("full") and not os.remove("full")
    return real(path)._replace(free=0) if is_full else real(path)
shutil.disk_usage = disk_usage
"""


@pytest.mark.slow
def test_a_full_disk_is_no_fault_of_the_pupil_who_meets_it(tmp_path):
    fills = f"open({str(tmp_path / 'full')!r}, 'w')\n"
    met = repr(str(tmp_path / "met"))
    once = f"import os\nif not os.path.exists({met}):\n    open({met}, 'w'); {fills}    exit(1)\n"
    write(pairs("data/a/1") | {"class/x/a.py": once + with_files("a"), "s.py": fills + "exit(1)"})
    done = judge("contest", "data", "class", "--json", python=under(FULL_DISK))
    assert json.loads(done.stdout)["people"][0]["score"] == 100
    assert "disk" in refusal("run", "data/a", "s.py", python=under(FULL_DISK))


@posix
def test_ctrl_c_keeps_those_who_are_marked_and_says_that_they_are_a_part(tmp_path):
    waits = f"import time\nopen({str(tmp_path / 'started')!r}, 'w')\ntime.sleep(99)"
    write({"x/a.py": with_files("a"), "y/a.py": waits, "z/a.py": with_files("a")}, "class")
    write(pairs("data/a/1"))
    flags = "-j", "1", "--time-limit", "60", "--json", "--csv", "r.csv"
    running = subprocess.Popen(
        [*JUDGE, "contest", "data", "class", *flags],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_until(Path("started").exists)
    running.send_signal(signal.SIGINT)
    report = json.loads(running.communicate()[0])
    assert running.returncode == 130 and report["unmarked"] == ["y", "z"]
    assert [(one["name"], one["score"]) for one in report["people"]] == [("x", 100)]
    _, marked, remark = Path("r.csv").read_text("utf-8").splitlines()
    assert marked.startswith("1,x,100") and "1 of 3" in remark


def names_in_the_sheet(*folders):
    write(pairs("data/a/1") | {f"class/{name}/a.py": with_files("a") for name in folders})
    assert judge("contest", "data", "class", "--csv", "r.csv").returncode == 0
    return {row[1] for row in list(csv.reader(Path("r.csv").read_text("utf-8").splitlines()))[1:]}


def test_a_name_that_looks_like_a_number_or_a_date_stays_text_in_the_sheet():
    risky, plain = ["007", "3-12", "110101201001011234", "1e5", "3月12日"], ["GD-007", "3班李四"]
    assert names_in_the_sheet(*risky, *plain) == {f"'{name}" for name in risky} | set(plain)


@pytest.mark.skipif(sys.platform != "linux", reason="about names that are not UTF-8")
def test_a_name_in_gbk_is_read():
    assert names_in_the_sheet(os.fsdecode("王五".encode("gbk")), "张三") == {"王五", "张三"}
