"""The page builds when typing pauses."""

import os
import time
from pathlib import Path

import psutil
import pytest
from helpers import ROOT, needs, pairs, posix, processes_naming, wait_until, write
from pages import judged, put, ready
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, posix, needs("g++")]
PATH = "/problem/practice/sums?code=cpp"
SUM = '#include <cstdio>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }'
# It notes each build with its priority. One at a low priority waits while there is a file `hold`.
COMPILER = """#!/bin/sh
nice >> builds
while [ -e hold ] && [ "$(nice)" -gt {usual} ]; do sleep 0.05; done
exec g++ "$@"
"""


@pytest.fixture(autouse=True)
def sums(own_folder, tmp_path, monkeypatch):
    write(pairs("samples/1") | {"problem.toml": "time_limit = 999"}, "practice/sums")
    write({"noting": COMPILER.format(usual=os.nice(0)), "builds": ""})
    Path("noting").chmod(0o755)
    monkeypatch.setenv("CXX", str(tmp_path / "noting"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def builds():
    """For each, whether it had a low priority."""
    return [int(word) > os.nice(0) for word in Path("builds").read_text().split()]


def cached():
    entries = [entry for entry in Path("cache/ojsuite").glob("*") if len(entry.name) == 32]
    return {entry for entry in entries if (entry / "program").exists()}


def test_judging_uses_the_build_of_the_pause_and_only_the_last_draft_is_kept(visit):
    page = visit(PATH)
    put(page, SUM.replace("a + b", "a - b"))
    wait_until(cached)
    first = cached()
    put(page, SUM[:-9])
    wait_until(lambda: len(builds()) == 2 and not cached())
    put(page, SUM)
    wait_until(cached)
    assert len(cached() - first) == len(cached()) == 1
    expect(page.locator(".headline, .notice.error:visible")).to_have_count(0)
    page.keyboard.press("F9")
    expect(page.locator(".headline.AC")).to_be_visible()
    assert builds() == [True] * 3


def test_judging_ends_a_build_that_is_under_way(visit, tmp_path):
    write({"hold": ""})
    page = visit(PATH)
    put(page, SUM)
    wait_until(builds)
    page.keyboard.press("F9")
    expect(page.locator(".headline.AC")).to_be_visible()
    assert builds() == [True, False] and not processes_naming(tmp_path / "noting")


def test_nothing_is_built_while_a_program_is_timed(visit, tmp_path):
    write(pairs("samples/1") | {"problem.toml": "time_limit = 999"}, "practice/loop")
    looping, typing = visit("/problem/practice/loop?code=python"), visit(PATH)
    put(looping, f"open({str(tmp_path / 'runs')!r}, 'w')\nwhile True: pass")
    looping.keyboard.press("F9")
    wait_until(Path("runs").exists)
    put(typing, SUM)
    wait_until(Path("practice/sums/solution.cpp").exists)
    time.sleep(2)
    assert builds() == []
    looping.keyboard.press("F4")
    wait_until(cached)


def test_a_file_from_another_editor_is_built_too_but_not_run(visit, tmp_path):
    ready(visit(PATH))
    leaves_a_file = f'#include <cstdio>\nint main() {{ fopen("{tmp_path}/ran", "w"); }}'
    write({"practice/sums/solution.cpp": leaves_a_file})
    wait_until(cached)
    assert not Path("ran").exists()


def test_the_large_tests_are_made_in_a_pause(visit):
    page = visit("/problem/range-sum?code=python")
    put(page, "print(")
    pins = (ROOT / "testdata/range-sum/large.sha256").read_text().split()
    wait_until(lambda: set(pins[1::2]) <= {file.name for file in Path("cache").glob("*/*/*")})


def test_a_waiting_child_that_has_died_is_replaced(visit):
    page = ready(visit(PATH))
    (spare,) = psutil.Process(visit.server.process.pid).children()
    spare.kill()
    wait_until(lambda: not spare.is_running())
    expect(judged(page, SUM).locator(".headline.AC")).to_be_visible()
