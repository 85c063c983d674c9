"""What marks a problem as tried or solved, and what never does."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import ADD, JUDGE, ROOT, copy_problem, judge, needs, pairs, posix, write

SETTINGS = 'time_limit = 2\n[site]\ncompare = "lines"\n'


@pytest.fixture(autouse=True)
def suite():
    for slug in "ab":
        write({"problem.toml": SETTINGS, "solution.py": ADD}, f"problems/{slug}")
        write(pairs("1", "2"), f"testdata/{slug}")
    write({"right.py": ADD, "wrong.py": "print(0)", "solutions/a/accepted/s.py": ADD})


def progress():
    listed = json.loads(judge("list", "--json").stdout)
    marks = {one["slug"]: one["status"] for one in listed["problems"] if one["status"] != "new"}
    return marks, listed["next"]


def stored():
    return [path for path in Path(os.environ["XDG_STATE_HOME"]).rglob("*") if path.is_file()]


@pytest.mark.slow
def test_from_new_to_solved_and_never_back():
    assert progress() == ({}, "a")
    judge("run", "a", "wrong.py")
    assert progress() == ({"a": "tried"}, "a")
    assert "you have solved a" in judge("run", "a", "right.py").stdout
    assert "solved" not in judge("run", "a", "right.py").stdout
    judge("run", "a", "wrong.py")
    assert progress() == ({"a": "solved"}, "b")
    judge("presubmit", "b", "right.py")
    assert progress() == ({"a": "solved", "b": "solved"}, None)
    assert judge("list").stdout.split()[:2] == ["solved", "a"]


@pytest.mark.parametrize(
    ("flags", "status"),
    [
        ("--compare lines", "solved"),
        ("--time-limit 1 --json", "solved"),
        ("--case 1 --case 2", "solved"),
        ("--case 1", "tried"),
        ("--compare tokens", "tried"),
        ("--ignore-case", "tried"),
        ("--tolerance 0.5", "tried"),
        ("--time-limit 3", "tried"),
        ("--memory-limit 512", "tried"),
        ("--output-limit 100", "tried"),
        ("--checker yes.py", "tried"),
    ],
)
def test_solved_means_every_case_under_the_problems_rules(flags, status):
    write({"yes.py": "import sys; exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"})
    assert judge("run", "a", "right.py", *flags.split()).returncode == 0
    assert progress()[0] == {"a": status}


def test_a_time_factor_is_one_of_the_problems_rules():
    write({"problems/a/problem.toml": SETTINGS + "[time_factor]\npython = 3"})
    judge("run", "a", "right.py")
    assert progress()[0] == {"a": "solved"}


@pytest.mark.parametrize(
    "command",
    [
        "run",
        "run a problems/a/solution.py",
        "run b solutions/a/accepted/s.py",
        "run a right.py --no-record",
        "run a right.py --input testdata/a/1.in",
        "run a gone.py",
        "presubmit a",
        "verify a",
    ],
)
def test_what_marks_nothing(command):
    judge(*command.split())
    assert not stored()


def test_a_file_of_ones_own_in_the_problems_folder_counts():
    write({"problems/a/mine.py": ADD})
    judge("run", "problems/a/mine.py")
    assert progress()[0] == {"a": "solved"}


@pytest.mark.slow
@posix
@needs("make")
def test_make_judge_marks_nothing():
    shutil.copy(ROOT / "problems/modular-power/solution.py", "mine.py")
    command = ["make", "-C", ROOT, "judge", "P=modular-power", f"S={Path.cwd()}/mine.py"]
    subprocess.run(command, check=True)
    assert not stored()


def test_a_copy_of_the_course_shares_its_marks_and_another_suite_does_not(
    tmp_path_factory, monkeypatch
):
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    shutil.copy(ROOT / "problems/modular-power/solution.py", "P1226.py")
    judge("run", "P1226.py")
    copy_problem("modular-power")
    assert progress()[0] == {}
    shutil.copy(ROOT / "problems/course.toml", "problems")
    assert progress()[0] == {"modular-power": "solved"}


def test_judges_at_once_lose_no_mark():
    for process in [subprocess.Popen([*JUDGE, "run", slug, "right.py"]) for slug in "abab"]:
        assert process.wait() == 0
    assert progress()[0] == {"a": "solved", "b": "solved"}


def test_a_damaged_record_is_left_as_it_is():
    judge("run", "a", "wrong.py")
    (mark,) = [path for path in stored() if path.name == "a.tried"]
    mark.write_bytes(b"\xff junk")
    assert judge("run", "a", "wrong.py").returncode == 1
    assert mark.read_bytes() == b"\xff junk" and progress()[0] == {"a": "tried"}


def test_a_record_that_cannot_be_written_changes_no_verdict():
    write({"ojsuite": "a file, not a folder"}, os.environ["XDG_STATE_HOME"])
    done = judge("run", "a", "right.py", "--json")
    assert done.returncode == 0 and json.loads(done.stdout) and "not saved" in done.stderr
    assert progress() == ({}, "a")


def test_a_broken_order_changes_no_verdict():
    write({"problems/course.toml": "["})
    done = judge("run", "a", "right.py")
    assert done.returncode == 0 and "not saved" in done.stdout


def test_the_stored_form_stays_readable():
    write({"problems/course.toml": 'name = "mine"'})
    write(
        {"a.solved": "", "b.tried": ""}, Path(os.environ["XDG_STATE_HOME"], "ojsuite/progress/mine")
    )
    assert progress() == ({"a": "solved", "b": "tried"}, "b")
