"""The record of attempts: what is kept, what `history` makes of it, and what is due again."""

import json
import os
import shutil
import time
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from helpers import ADD, judge, pairs, refusal, snapshot, write

COURSE = """name = "c"
[[chapter]]
slug = "slips"
teaches = ["crash"]
[[chapter]]
slug = "sums"
problems = ["a", "b"]
"""
SUBTASK = '[[subtask]]\nname = "all"\npoints = 100\ncases = ["*"]\nscoring = "sum"\n'
# The page of commit d9b5e1a stored files of just these names.
RELEASED = {
    "2027-01-01-012324-454575_CE_0-of-0_0ms.cpp": b"int main( {",
    "2027-01-01-012335-901153_WA_0-of-16_13ms.py": "print(0) # 采药\r\n".encode("gbk"),
    "2027-01-01-012340-000001_kept.py": b"# never judged",
    "2027-01-01-012347-026657_AC_16-of-16_14ms.py": ADD.encode(),
}


@pytest.fixture(autouse=True)
def suite():
    for slug in "ab":
        write({"problem.toml": SUBTASK, "solution.py": ADD}, f"problems/{slug}")
        write(pairs("1", "2"), f"testdata/{slug}")
    write({"problems/course.toml": COURSE, "right.py": ADD, "crash.py": "print(1 // 0)"})


def history(*words):
    return json.loads(judge("history", *words, "--json").stdout)


def progress():
    return Path(os.environ["XDG_STATE_HOME"], "ojsuite/progress/c")


def happen(events, slug="a"):
    """Each event is a verdict or a mark, and how many days ago it was."""
    for order, event in enumerate(events.split()):
        what, days = event.split(":")
        when = datetime.now() - timedelta(days=float(days), seconds=100 - order)
        if what.isupper():
            name = f"{when:%Y-%m-%d-%H%M%S-%f}_{what}_1-of-2_3ms.py"
            write({name: "#"}, f"practice/.attempts/{slug}")
        else:
            write({f"{slug}.{what}": ""}, progress())
            os.utime(progress() / f"{slug}.{what}", (when.timestamp(),) * 2)


def test_a_judging_is_kept_with_its_source_score_and_cause():
    judge("run", "a", "crash.py")
    judge("run", "b", "right.py")
    write({"crash.py": "# edited since"})
    right, wrong = history()["attempts"]
    assert (right["problem"], right["verdict"], right["score"]) == ("b", "AC", 100)
    assert (wrong["problem"], wrong["verdict"], wrong["score"]) == ("a", "RE", 0)
    assert [(cause["kind"], cause["line"]) for cause in wrong["causes"]] == [("crash", 1)]
    assert Path(wrong["source"]).read_text() == "print(1 // 0)"
    assert abs(datetime.fromisoformat(right["time"]).timestamp() - time.time()) < 600
    assert history("a")["attempts"] == [wrong] and history()["marks"] == []
    assert "ZeroDivisionError" in judge("history", "a").stdout


@pytest.mark.parametrize(
    "words",
    [
        "run a right.py --no-record",
        "run a right.py --case 1",
        "run a right.py --input testdata/a/1.in",
        "run a",
        "run a problems/a/solution.py",
        "run plain right.py",
        "contest a mine --homework",
    ],
)
def test_what_is_no_attempt(words):
    write(pairs("plain/1") | {"mine/a.py": ADD})
    assert judge(*words.split()).returncode == 0
    assert history()["attempts"] == []
    assert not list(progress().parent.rglob("*.py"))


def test_the_attempts_and_marks_of_the_last_release_are_all_there():
    write(RELEASED, "practice/.attempts/a")
    write({"a.tried": "", "a.solved": "", "b.tried": ""}, progress())
    before, found = snapshot("practice"), history()
    assert [one["verdict"] for one in found["attempts"]] == ["AC", "WA", "CE"]
    for attempt in found["attempts"]:
        assert Path(attempt["source"]).read_bytes() == RELEASED[Path(attempt["source"]).name]
    assert found["attempts"][0]["time"].startswith("2027-01-01T01:23:47")
    assert [(one["problem"], one["status"]) for one in found["marks"]] == [("b", "tried")]
    assert judge("history").returncode == 0 and snapshot("practice") == before


def test_so_are_those_at_a_problem_from_the_browser():
    write({f".attempts/{name}": text for name, text in RELEASED.items()}, "practice/1900A")
    write({"practice/1900A/problem.toml": ""})
    assert [one["problem"] for one in history()["attempts"]] == ["practice/1900A"] * 3


def test_damaged_details_and_stray_files_hide_no_attempt():
    judge("run", "a", "crash.py")
    (details,) = progress().rglob("*.json")
    write({details.name: '{"score": ', "2027-13-45-000000-000000_AC_1-of-1_1ms.py": ""}, details.parent)  # fmt: skip
    assert [one["verdict"] for one in history()["attempts"]] == ["RE"]


def test_an_attempt_that_cannot_be_kept_changes_no_verdict():
    write({".attempts": "a file, not a folder"}, progress())
    done = judge("run", "a", "right.py", "--json")
    assert done.returncode == 0 and "not saved" in done.stderr


def test_a_source_that_changes_while_it_is_judged_is_not_kept_under_that_verdict():
    write({"moves.py": f"open({str(Path('moves.py').resolve())!r}, 'a').write('#')\n{ADD}"})
    assert judge("run", "a", "moves.py").returncode == 0
    assert history()["attempts"] == []


def test_days_choose_the_attempts_but_not_what_is_due():
    happen("WA:30 WA:30 WA:30 AC:30 TLE:2")
    found = history("--days", 7)
    assert [one["verdict"] for one in found["attempts"]] == ["TLE"] and found["due"] == ["a"]
    assert "nope" in refusal("history", "nope") and "--days" in refusal("history", "--days", 0)


@pytest.mark.parametrize(
    ("events", "is_due"),
    [
        ("WA:8 TLE:8 RE:8 AC:8", True),
        ("WA:6 TLE:6 RE:6 AC:6", False),
        ("WA:8 WA:8 AC:8", False),
        ("CE:8 CE:8 CE:8 AC:8", False),
        ("WA:8 WA:8 WA:8", False),
        ("WA:8 WA:8 WA:8 AC:8 AC:8", True),
        ("WA:9 WA:9 WA:9 AC:9 AC:0", False),
        ("WA:20 WA:20 WA:20 AC:20 WA:9 WA:9 WA:9 AC:9", True),
        ("read-editorial:9 AC:8", True),
        ("read-solution:9 AC:8", True),
        ("read-hint:9 AC:8", False),
        ("AC:8 read-editorial:8 AC:8", False),
        ("read-editorial:9 solved:8", True),
        ("solved:8", False),
    ],
)
def test_what_is_due_again(events, is_due):
    happen(events)
    assert history()["due"] == (["a"] if is_due else [])


def test_a_pass_under_looser_limits_ends_nothing():
    happen("WA:9 WA:9 WA:9 AC:9")
    judge("run", "a", "right.py", "--time-limit", 9)
    assert history()["due"] == ["a"]
    judge("run", "a", "right.py")
    assert history()["due"] == []


def test_to_read_the_editorial_again_does_not_hide_that_it_was_needed():
    happen("read-editorial:9")
    judge("run", "a", "right.py")
    for file in list(progress().glob(".attempts/a/*")):  # That was eight days ago.
        day = f"{datetime.now() - timedelta(days=8):%Y-%m-%d}"
        shutil.move(file, file.with_name(day + file.name[len(day) :]))
    happen("read-editorial:0")
    assert history()["due"] == ["a"]


def test_a_mistake_that_recurs_comes_with_its_lesson_in_any_language():
    judge("run", "a", "crash.py", "--lang", "zh")
    assert "show slips" not in judge("history").stdout
    judge("run", "b", "crash.py")
    assert "show slips" in judge("history").stdout and "show sums" not in judge("history").stdout
    happen("WA:1 WA:1")
    assert "show sums" in judge("history").stdout
