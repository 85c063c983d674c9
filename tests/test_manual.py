"""The commands that the README and the walk-through show do what they show."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fixtures.listener import Listener
from helpers import ROOT, judge, needs, posix, result, write

pytestmark = [posix, needs("g++")]
RECEIVED = {
    "name": "P1115 最大子段和",
    "url": "https://www.luogu.com.cn/problem/P1115",
    "tests": [{"input": "7\n2 -4 3 -1 2 -4 3\n", "output": "4\n"}],
}


def blocks(name):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / name).read_text())


def steady(text):
    """The text without what changes from run to run."""
    return re.sub(r" +<?[\d.]+ (ms|MB|runs?|次后)", "", text)


@pytest.fixture
def language(monkeypatch, name):
    """A Chinese page shows what a Chinese locale gets."""
    monkeypatch.setenv("LANG", "zh_CN.UTF-8" if ".zh." in name else "C.UTF-8")
    monkeypatch.setenv("PYTHONUTF8", "1")


def run(command):
    return subprocess.run(
        command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


@pytest.fixture(autouse=True)
def commands(tmp_path, monkeypatch):
    entry = (
        f"import sys\nsys.path[0] = {str(ROOT)!r}\nfrom ojsuite.cli import main\nsys.exit(main())"
    )
    write({
        "judge.py": entry,
        "bin/ojsuite": f"#!{sys.executable}\n{entry}",
        "bin/python3": f'#!/bin/sh\nPATH={Path(sys.executable).parent}:$PATH exec python3 "$@"',
    })  # fmt: skip
    for path in Path("bin").iterdir():
        path.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")


@pytest.mark.parametrize("name", ["README.md", "README.zh.md"])
@pytest.mark.slow
def test_the_readme(name, language):
    shutil.copy(ROOT / "solutions/modular-power/wrong_answer/int_products.cpp", "a.cpp")
    for kind, text in blocks(name):
        if kind == "console":
            command, _, shown = text.removeprefix("$ ").partition("\n")
            assert steady(run(command).stdout) == steady(shown)
        for line in text.splitlines() if kind == "sh" else []:
            if line.startswith("make"):  # CI runs these for real
                assert run(f"cd {ROOT}; make --dry-run {line[4:]}").returncode == 0
            else:
                assert run(line).returncode == ("a.cpp" in line), line


@pytest.mark.parametrize("name", ["docs/walkthrough.md", "docs/walkthrough.zh.md"])
@pytest.mark.slow
def test_the_walk_through(monkeypatch, name, language):
    for kind, text in blocks(name):
        if kind != "console":
            write({text.split()[1]: text})
            continue
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", text):
            if command.startswith("cd "):
                monkeypatch.chdir(command[3:])
            elif " listen " in command:
                listener = Listener(*command.split()[2:], judge=["ojsuite"])
                listener.post(**RECEIVED)
                assert listener.process.communicate()[0] == shown.partition("\n")[2]
            else:
                assert steady(run(command).stdout) == steady(shown)
    assert 'mine.h"' not in Path("../submit.cpp").read_text()
    assert result(".", "../submit.cpp")["verdict"] == "AC"


def test_every_link_between_pages_leads_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        text = re.sub(r"`!\[.*?`", "", page.read_text())
        for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text):
            headings = re.findall(
                r"(?m)^#+ (.*)", (page.parent / target).read_text(errors="replace")
            )
            assert not anchor or anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


RELEASED_FLAGS = {
    "run": "--case --all --watch --json --junit",
    "stress": "--runs --seed --save",
    "presubmit": "",
    "listen": "--port --dir --once",
    "show": "--lang",
    "serve": "",
    "verify": "-j --jobs --python",
    "generate": "-j --jobs --python",
}
JUDGING_FLAGS = (
    " --time-limit --memory-limit --output-limit --compare --tolerance --checker -j --jobs --python"
)


@pytest.mark.parametrize("command", RELEASED_FLAGS)
def test_released_flags_stay_and_every_flag_is_in_the_manual(command):
    released = RELEASED_FLAGS[command] + (
        JUDGING_FLAGS if command in ("run", "stress", "presubmit") else ""
    )
    offered = set(re.findall(r"(?<=\s)--?[a-z][a-z-]*", judge(command, "--help").stdout))
    assert set(released.split()) <= offered
    manual = (ROOT / "docs/commands.md").read_text()
    assert {flag for flag in offered if flag not in manual} <= {"--jobs"}


@pytest.mark.slow
def test_the_page_on_ones_own_repository(monkeypatch):
    page = dict(blocks("docs/repository.md"))
    source = '#include <iostream>\n#include <sums.h>\nint main() { int a, b; std::cin >> a >> b; std::cout << add(a, b) << "\\n"; }\n'
    texts = page["toml"], "int add(int a, int b);", source, "1 2\n", "3\n", "print(-1)"
    write(dict(zip(page["text"].split(), texts, strict=True)), "repository")
    monkeypatch.chdir("repository")
    assert not run(
        "git init -q && git add . && git -c user.name=a -c user.email=a commit -qm a"
    ).returncode
    write({"lib/sums.h": "int add(int a, int b) { return a + b; }\n"})
    for line in [*page["sh"].splitlines(), *re.findall(r"run: (ojsuite .*)", page["yaml"])]:
        done = run(line)
        wanted = "1900/A/solution.cpp" if "--dry-run" in line else "AC"
        assert done.returncode == 0 and wanted in done.stdout, line
