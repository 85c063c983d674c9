import io
import os
import runpy
import sys
from pathlib import Path

import pytest

pytest.register_assert_rewrite("helpers", "fixtures")

PROBLEMS = Path(__file__).parents[1] / "problems"
AMBIENT = """GITHUB_ACTIONS GITHUB_STEP_SUMMARY GITHUB_WORKSPACE NO_COLOR CC CXX CFLAGS CXXFLAGS
MAKEFLAGS MAKELEVEL PYTHONDONTWRITEBYTECODE PYTHONUNBUFFERED LC_ALL LC_MESSAGES"""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Under REQUIRE_TOOLS, which CI sets, a test that lacks a tool fails instead of being skipped."""
    report = yield
    if report.skipped and os.environ.get("REQUIRE_TOOLS") and "needs " in report.longrepr[-1]:
        report.outcome, report.longrepr = "failed", report.longrepr[-1]
    return report


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    """One for the whole run, or for all of CI's, so that what is slow to make is made once."""
    if shared := os.environ.get("TEST_CACHE"):
        return Path(shared)
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, tmp_path_factory, cache, monkeypatch):
    """Each test works in an empty folder, away from the user's own files and from any CI."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    monkeypatch.setenv("TMPDIR", str(tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in AMBIENT.split():
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def sums(tmp_path):
    """A folder `t` with one case, which a program that adds two numbers passes."""
    (tmp_path / "t").mkdir()
    (tmp_path / "t/1.in").write_bytes(b"1 2\n")
    (tmp_path / "t/1.out").write_bytes(b"3\n")


@pytest.fixture
def spec(monkeypatch):
    monkeypatch.syspath_prepend(PROBLEMS)
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    return lambda slug: runpy.run_path(PROBLEMS / slug / "spec.py")


@pytest.fixture
def output_of(monkeypatch, capsys):
    """What a problem's solution.py prints, run in this process."""

    def run(slug, data):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        runpy.run_path(str(PROBLEMS / slug / "solution.py"), run_name="__main__")
        return capsys.readouterr().out

    return run
