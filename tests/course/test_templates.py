"""The lessons' templates agree with naive methods, and hold at the bounds that they state."""

import random
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from helpers import ROOT, needs, result, working_python, write

LESSONS = ROOT / "docs/lessons"
TEMPLATES = LESSONS / "templates"
CHAPTERS = {
    name: page.name.removesuffix(".zh.md")
    for page in sorted(LESSONS.glob("*.zh.md"))
    for name in re.findall(r"(?m)^```cpp (\w+)\.cpp", page.read_text("utf-8"))
}
pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize(
        "name", CHAPTERS, ids=[f"{chapter}.{name}" for name, chapter in CHAPTERS.items()]
    ),
]


def text_of(lines):
    rows = (line if isinstance(line, list | tuple) else [line] for line in lines)
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def cases_for(name):
    return import_module("template_cases." + CHAPTERS[name].replace("-", "_"))


def write_small_cases(name, count):
    for seed in range(count):
        given, answer = getattr(cases_for(name), name)(random.Random(seed))
        write({f"t/{seed}.in": text_of(given), f"t/{seed}.out": text_of(answer)})


def write_largest_cases(name):
    """No naive method is quick enough here. The Python twin answers, as it cannot overflow."""
    inputs = list(getattr(cases_for(name), f"largest_{name}")(random.Random(0)))
    assert inputs
    for number, lines in enumerate(inputs):
        given = text_of(lines)
        write({f"t/largest-{number}.in": given, "add.in": given})
        twin = [sys.executable, TEMPLATES / f"{name}.py"]
        printed = subprocess.check_output(twin, input=given, text=True)
        answer = Path("add.out").read_text() if name == "add_files" else printed
        write({f"t/largest-{number}.out": answer})


def judged(name, suffix, *flags):
    files = ["--file-io", "add"] if name == "add_files" else []
    return result("t", TEMPLATES / f"{name}{suffix}", *files, *flags)


@needs("g++")
def test_cpp_in_the_checked_build(name, monkeypatch):
    monkeypatch.setenv("CXXFLAGS", "-Wall -Werror")
    write_small_cases(name, 60)
    write_largest_cases(name)
    assert judged(name, ".cpp", "--std", "c++14", "--debug")["verdict"] == "AC"


def test_python(name):
    write_small_cases(name, 30)
    assert judged(name, ".py", "--python", working_python("python3.8"))["verdict"] == "AC"
