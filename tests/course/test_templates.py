"""The lessons' templates agree with naive methods."""

import random

import naive
import pytest
from helpers import ROOT, needs, result, working_python, write

TEMPLATES = ROOT / "docs/lessons/templates"
NAMES = sorted({file.stem for file in TEMPLATES.glob("*.*")})
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("name", NAMES)]


def text_of(lines):
    rows = (line if isinstance(line, list | tuple) else [line] for line in lines)
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def judged(name, suffix, cases, *flags):
    for seed in range(cases):
        given, answer = getattr(naive, name)(random.Random(seed))
        write({f"t/{seed}.in": text_of(given), f"t/{seed}.out": text_of(answer)})
    files = ["--file-io", "add"] if name == "add_files" else []
    return result("t", TEMPLATES / f"{name}{suffix}", *files, *flags)


@needs("g++")
def test_cpp(name, monkeypatch):
    monkeypatch.setenv("CXXFLAGS", "-O0 -Wall -Werror -D_GLIBCXX_ASSERTIONS -ftrapv")
    assert judged(name, ".cpp", 60, "--std", "c++14")["verdict"] == "AC"


def test_python(name):
    assert judged(name, ".py", 30, "--python", working_python("python3.8"))["verdict"] == "AC"
