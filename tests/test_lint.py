import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT


def test_ruff_sees_every_python_file():
    """A bare name in its list of exclusions hides that folder at any depth."""
    pytest.importorskip("ruff")
    command = [sys.executable, "-m", "ruff", "check", "--show-files"]
    listed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    folders = "ojsuite", "problems", "solutions", "benchmarks", "tests"
    ours = {path for folder in folders for path in (ROOT / folder).rglob("*.py")}
    assert ours - set(map(Path, listed.splitlines())) == set()
