import os
import shutil
import subprocess
import sys
from pathlib import Path

import boundaries
import pytest
from helpers import ROOT, write

from ojsuite.explain.finders import ALL_ELSE, FINDERS


def test_ruff_sees_every_python_file():
    """A bare name in its list of exclusions hides that folder at any depth."""
    pytest.importorskip("ruff", reason="needs ruff")
    command = [sys.executable, "-m", "ruff", "check", "--show-files"]
    listed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    folders = "ojsuite", "problems", "solutions", "benchmarks", "tests"
    ours = {path for folder in folders for path in (ROOT / folder).rglob("*.py")}
    assert ours - set(map(Path, listed.splitlines())) == set()


@pytest.mark.parametrize(
    ("source", "is_refused"),
    [
        ('named(folder, "problem.toml")', True),
        ('folder.glob("*/solution.*")', True),
        ('suite / "testdata"', True),
        ('f"samples/{name}"', True),
        ('report["problems"]', False),
        ('tr("add it to problem.toml")', False),
    ],
)
def test_a_markers_name_is_refused_outside_its_packages(source, is_refused):
    write({"locate/tree.py": source, "importers/layout.py": source}, "ojsuite")
    assert not boundaries.main(Path())
    write({"ojsuite/service/run.py": source})
    assert bool(boundaries.main(Path())) == is_refused


@pytest.mark.parametrize(
    ("file", "source", "is_refused"),
    [
        ("ojsuite/problem/making.py", "Problem(name)", False),
        ("ojsuite/service/run.py", "Problem(name)", True),
        ("ojsuite/service/run.py", "job.problem._replace(cases=())", True),
        ("ojsuite/service/run.py", "problem.only(())", False),
        ("tests/test_a.py", "from test_b import ADD", True),
        ("tests/test_a.py", "import test_b as b", True),
        ("tests/test_a.py", "import pytest", False),
    ],
)
def test_a_patched_problem_and_a_borrowed_test_file_are_refused(file, source, is_refused):
    write({file: source})
    assert bool(boundaries.main(Path())) == is_refused


@pytest.mark.parametrize(("required", "code"), [("", 0), ("1", 1)])
def test_a_missing_tool_fails_in_ci(required, code):
    for name in ("conftest.py", "helpers.py", "forked.py"):
        shutil.copy(ROOT / "tests" / name, ".")
    write(
        {
            "test_it.py": "import helpers, pytest\n@helpers.needs('no-such-tool')\ndef test_a(): pass\n"
            "@pytest.mark.skip(reason='about Windows')\ndef test_b(): pass"
        }
    )
    environment = os.environ | {"REQUIRE_TOOLS": required}
    command = [sys.executable, "-m", "pytest", "-q"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == code and f"{2 - code} skipped" in done.stdout


def test_each_kind_that_a_finder_rules_out_or_follows_is_in_the_table():
    """A misspelt kind would silently rule nothing out."""
    for place, finder in enumerate(FINDERS):
        earlier, later = ({one.kind for one in rows} for rows in (FINDERS[:place], FINDERS[place:]))
        assert set(finder.rules_out) <= later | {ALL_ELSE} and finder.follows in earlier | {""}
