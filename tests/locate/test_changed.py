"""`--changed`."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from helpers import ADD, failing, judge, needs, pairs, posix, refusal, write

pytestmark = needs("git")
A, B, C = "cf/A", "洛谷/两数之和", "problems/c"
SAME = "import sys; exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"


def git(*words):
    who = "-c", "user.name=a", "-c", "user.email=a@example.org"
    subprocess.run(["git", *who, *words], check=True, capture_output=True)


@pytest.fixture(autouse=True)
def repository():
    for folder in (A, B):
        write(pairs("1", "2") | {"solution.py": ADD, "wrong_answer/w.py": failing(1)}, folder)
    write({f"{C}/problem.toml": "", f"{C}/solution.py": ADD} | pairs("testdata/c/1"))
    write({"lib/op.h": "", "README.md": "", ".gitignore": "*.tmp"})
    git("init")
    git("add", ".")
    git("commit", "-m", "first")


def selected(*words, command="run"):
    done = judge(command, "--json", *words)
    results = json.loads(done.stdout)["results"]
    folders = (Path(one["solution"]).as_posix().removesuffix("/solution.py") for one in results)
    return {folder for folder in folders if "wrong_answer" not in folder}, done.returncode


@pytest.mark.parametrize("command", ["run", "verify"])
@pytest.mark.parametrize(
    ("change", "problems", "code"),
    [
        ({}, [], 0),
        ({"README.md": "More.", "docs/new.png": "", "a.tmp": ""}, [], 0),
        ({f"{B}/solution.py": failing(2)}, [B], 1),
        ({f"{A}/wrong_answer/w.py": failing(1) + "# A comment."}, [A], 0),
        ({f"{A}/3.in": "1 1\n", f"{A}/3.out": "9\n"}, [A], 1),
        ({"testdata/c/1.out": "9\n"}, [C], 1),
        ({"lib/op.h": "broken"}, [A, B, C], 0),
    ],
)
def test_what_a_change_selects(change, problems, code, command):
    write(change)
    assert selected("--changed", command=command) == (set(problems), code)


def test_a_file_that_is_deleted_or_moved_selects_where_it_was():
    git("mv", f"{A}/2.out", f"{B}/notes.md")
    assert selected("--changed") == ({A, B}, 2)


@pytest.mark.slow
@posix
@pytest.mark.parametrize("name", ["solution.py", "tests"])
def test_a_link_into_another_problem_is_followed(name):
    write(pairs("tests/3"), A)
    Path(B, name).unlink(missing_ok=True)
    Path(B, name).symlink_to(f"../../{A}/{name}")
    git("add", ".")
    git("commit", "-m", "second")
    write({"solution.py": failing(1), "tests/3.out": "9\n"}, A)
    assert selected("--changed") == ({A, B}, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        {f"{B}/main.cpp": f'#include "../../{A}/op.h"'},
        {f"{B}/main.cpp": '#include "../../lib/op.h"', "lib/op.h": f'#include "../{A}/op.h"'},
        {f"{B}/main.py": f"sys.path.append('./../../{A}')"},
        {f"{B}/problem.toml": f"checker = '../../{A}/op.py'", f"{A}/op.py": SAME},
    ],
)
def test_a_path_into_another_problem_is_followed(files):
    write({f"{A}/op.h": f'#include "../../{A}/op.h"'} | files)
    git("add", ".")
    git("commit", "-m", "second")
    write({f"{A}/op.h": "broken"})
    assert selected("--changed") == ({A, B}, 0)
    git("commit", "-am", "third")
    write({f"{C}/notes.txt": ""})
    assert selected("--changed") == ({C}, 0)


@pytest.mark.slow
def test_a_library_that_is_a_problem_too_selects_everything():
    write({"ojsuite.toml": f"python_path = ['.', '{A}']"})
    git("add", ".")
    git("commit", "-m", "second")
    write({f"{B}/a.py": ""})
    assert selected("--changed") == ({B}, 0)
    write({f"{A}/a.py": ""})
    assert selected("--changed") == ({A, B, C}, 0)


@posix
def test_a_link_to_itself_is_told():
    os.symlink("loop", "loop")
    assert selected("--changed") == ({"loop"}, 2)


@pytest.mark.slow
def test_a_commit_and_a_folder_may_be_named(monkeypatch):
    write({f"{B}/solution.py": failing(2)})
    git("commit", "-am", "second")
    assert selected("--changed") == selected("cf", "--changed", "HEAD~") == (set(), 0)
    assert selected("--changed", "HEAD~") == ({B}, 1)
    write({"lib/op.h": "broken"})
    monkeypatch.chdir(A)
    assert selected("--changed") == ({"solution.py"}, 0)


def test_what_git_cannot_answer_is_an_error(tmp_path_factory):
    assert "nowhere" in refusal("run", "--changed", "nowhere")
    assert "git" in refusal("run", "--changed=--output=file") and not os.path.exists("file")
    assert "git" in refusal("run", "--changed", PATH="/nowhere")
    write(pairs(1) | {"solution.py": ADD}, outside := tmp_path_factory.mktemp("outside"))
    assert "git" in refusal("run", outside, "--changed")
    assert "--changed" in refusal("run", A, f"{A}/solution.py", "--changed")
    assert "--changed" in refusal("run", A, "--changed", "--play")
