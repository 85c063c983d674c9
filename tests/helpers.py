"""What the tests share: running the judge as a user does, and laying out files."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import forked
import psutil
import pytest

ROOT = Path(__file__).resolve().parents[1]
JUDGE = [sys.executable, str(ROOT / "judge.py")]
SLUGS = sorted(path.parent.name for path in ROOT.glob("problems/*/problem.toml"))
ADD = "a, b = map(int, input().split())\nprint(a + b)\n"
ADD_C = (
    '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n'
)
CAT_C = """#include <unistd.h>
int main() { static char b[65536]; long n; while ((n = read(0, b, sizeof b)) > 0) write(1, b, n); }
"""
ECHO = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())\n"


IS_WINDOWS = sys.platform == "win32"
posix = pytest.mark.skipif(IS_WINDOWS, reason="about POSIX")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


JAVA_MARKS = [needs("javac"), pytest.mark.slow]


def judge(*words, python=JUDGE, stdin="", **environment):
    """Run a command in the current folder. Whatever it is given, it may not crash."""
    command, variables = [*python, *map(str, words)], os.environ | environment
    is_usual = variables.get("LANG") == "C.UTF-8" and not any(
        n.startswith(("LC_", "PYTHON")) for n in variables
    )
    if (
        python is JUDGE and is_usual and not IS_WINDOWS
    ):  # nothing differs that Python reads as it starts
        done = forked.run(command, stdin, variables)
    else:
        done = subprocess.run(
            command, capture_output=True, encoding="utf-8", input=stdin, env=variables
        )
    assert not re.search(r"^Traceback", done.stderr, re.MULTILINE), done.stderr
    return done


def result(*words, **environment):
    done = judge("run", *words, "--json", **environment)
    assert done.stdout, done.stderr
    (only,) = json.loads(done.stdout)["results"]
    assert done.returncode == {"AC": 0, "JE": 2}.get(only["verdict"], 1)
    return only


def verdicts(*words, **environment):
    return {case["name"]: case["verdict"] for case in result(*words, **environment)["cases"]}


def first_case(*words, **environment):
    return result(*words, **environment)["cases"][0]


def refusal(*words, **options):
    """The message of a command that must end with exit code 2."""
    done = judge(*words, **options)
    assert done.returncode == 2, done.stdout + done.stderr
    assert "error: " in done.stderr
    return done.stderr.replace(os.sep, "/")


def words_of(report):
    """What follows `judge.py run` in the last such command that was printed."""
    command = [line for line in report.splitlines() if " run " in line][-1]
    return shlex.split(command.replace(os.sep, "/").partition(" run ")[2])


def write(files, under="."):
    for name, content in files.items():
        path = Path(under, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def pairs(*stems, answer=".out"):
    """Cases for a program that adds two numbers. The first number is the case's own, from 1."""
    files = {}
    for number, stem in enumerate(stems, 1):
        files |= {f"{stem}.in": f"{number} 1\n", f"{stem}{answer}": f"{number + 1}\n"}
    return files


def failing(*numbers, how="b = 9"):
    """A program that adds, but does this first on those of the cases of `pairs`."""
    return f"a, b = map(int, input().split())\nif a in {numbers}:\n    {how}\nprint(a + b)\n"


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def copy_judge(folder):
    shutil.copytree(ROOT / "ojsuite", Path(folder, "ojsuite"))
    shutil.copy(ROOT / "judge.py", folder)


def copy_problem(slug):
    """Make the current folder a suite that holds this one problem."""
    for part in ("problems", "testdata", "solutions"):
        shutil.copytree(ROOT / part / slug, Path(part, slug))


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)


def processes_naming(text):
    """The running processes whose command lines hold the text."""
    lines = [process.info["cmdline"] or [] for process in psutil.process_iter(["cmdline"])]
    assert psutil.Process().cmdline() in lines, "the list of processes cannot be read"
    return [line for line in lines if str(text) in " ".join(line)]


def in_terminal(*words, columns=80, **environment):
    termios = pytest.importorskip("termios")
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, columns))
    environment = os.environ | {"TERM": "xterm"} | environment
    screen = b""
    with subprocess.Popen([*JUDGE, *words], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        try:
            while data := os.read(ours, 65536):
                screen += data
        except OSError:  # how a terminal says that the other side has closed
            pass
    os.close(ours)
    return screen.decode()


def working_python(name):
    """An interpreter on PATH, or a skip. A version manager's shim may exist and still not run."""
    path = shutil.which(name)
    if not path or subprocess.run([path, "-c", ""], capture_output=True).returncode:
        pytest.skip(f"needs {name}")
    return path


def under(prelude):
    """The judge, in an interpreter that first runs this code."""
    start = f"import runpy, sys; del sys.argv[0]; sys.path.insert(0, {str(ROOT)!r})"
    run = "runpy.run_path(sys.argv[0], run_name='__main__')"
    return [sys.executable, "-c", f"{start}\n{prelude}\n{run}", JUDGE[1]]


# Each search has a minute, so that what it finds does not depend on the speed of the machine.
UNHURRIED = under(
    "from ojsuite.explain.causes import counterexample as search\n"
    "search.SEARCH_SECONDS = search.SLOW_SEARCH_SECONDS = 60\n"
    "search.SHRINK_SECONDS = search.NEIGHBOUR_SECONDS = 60"
)


class Trace:
    """The events of `run --trace`, for a program on an input of the user's."""

    def __init__(self, file, source, given="", *words):
        write({file: source, "given.txt": given})
        done = judge("run", file, "--input", "given.txt", "--trace", "--events", *words)
        self.events = [json.loads(line) for line in done.stdout.splitlines()]
        self.steps = [event for event in self.events if event["event"] == "step"]
        self.end = next((event for event in self.events if event["event"] == "traced"), None)
        self.notes = [event["message"] for event in self.events if event["event"] == "note"]
        self.printed = "".join(step.get("printed", "") for step in self.steps)

    def on(self, line, key="changed"):
        """What the steps on this line have under the key, merged."""
        found = {}
        for step in self.steps:
            found |= step.get(key, {}) if step["line"] == line else {}
        return found

    def values_of(self, name):
        return [step["changed"][name] for step in self.steps if name in step.get("changed", {})]
