"""However a run ends, it leaves no process, no file and no traceback."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from helpers import (
    ADD,
    ADD_C,
    JUDGE,
    copy_judge,
    judge,
    needs,
    posix,
    processes_naming,
    refusal,
    under,
    wait_until,
    write,
)

pytestmark = [posix, pytest.mark.usefixtures("sums")]
DAEMON = """
import os, signal, tempfile, time
tempfile.mkstemp()
signal.signal(signal.SIGTERM, signal.SIG_IGN)
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        open(__file__ + ".started", "w")
        time.sleep(99)
    os._exit(0)
while not os.path.exists(__file__ + ".started"): time.sleep(0.01)
"""


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    return tmp_path / "tmp"


def test_a_daemon_is_ended_with_the_run(tmp_path, scratch):
    write({"s.py": DAEMON + ADD})
    assert judge("run", "t", "s.py").returncode == 0
    assert not processes_naming(tmp_path) and not os.listdir(scratch)


@pytest.mark.parametrize("number", [2, 15, 1], ids=["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("words", ["run t s.py", "stress s.py add.py gen.py"])
def test_a_signal_ends_everything(number, words, tmp_path, scratch):
    write({"s.py": DAEMON + "time.sleep(99)", "add.py": ADD, "gen.py": "print(1, 2)"})
    running = subprocess.Popen(
        [*JUDGE, *words.split(), "--time-limit", "60"],
        stderr=subprocess.PIPE,
        process_group=0,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    wait_until(Path("s.py.started").exists)
    os.killpg(running.pid, number)
    assert running.communicate()[1] == b"" and running.returncode == 128 + number
    assert not processes_naming(tmp_path) and not os.listdir(scratch)


def test_no_process_outlives_a_judge_that_is_killed(tmp_path, scratch):
    write({"s.py": DAEMON + "time.sleep(99)"})
    with subprocess.Popen([*JUDGE, "run", "t", "s.py", "--time-limit", "60"]) as running:
        wait_until(Path("s.py.started").exists)
        assert processes_naming(tmp_path)
        running.kill()
    wait_until(lambda: not processes_naming(tmp_path))


def test_a_lost_worker_is_an_error():
    write({"s.py": "import os; os.kill(os.getppid(), 9)"})
    assert "worker was killed" in refusal("run", "t", "s.py")


def test_workers_that_cannot_be_started_are_an_error(scratch):
    prelude = (
        "import subprocess\ndef refuse(*_, **__): raise BlockingIOError\nsubprocess.Popen = refuse"
    )
    write({"s.py": ADD})
    assert "ulimit" in refusal("run", "t", "s.py", python=under(prelude))
    assert not os.listdir(scratch)


def test_a_run_that_judges_nothing_leaves_no_child_behind():
    prelude = "import atexit, psutil; atexit.register(lambda: print(psutil.Process().children()))"
    assert judge("run", "--help", python=under(prelude)).stdout.endswith("\n[]\n")


@pytest.mark.slow
def test_a_loop_that_outlives_its_worker_still_ends(tmp_path):
    write({"s.py": "import os, time\ntime.sleep(0.3)\nos.kill(os.getppid(), 9)\nwhile True: pass"})
    assert "worker was killed" in refusal("run", "t", "s.py")
    wait_until(lambda: not processes_naming(tmp_path))


@pytest.mark.parametrize("words", ["run t s.py", "run t s.py --json", "list", "show baggage", "-h"])
def test_a_closed_pipe_is_quiet(words, scratch):
    write({"s.py": ADD})
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*JUDGE, *words.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr, os.listdir(scratch)) == (141, b"", [])


@pytest.mark.slow
@needs("gcc")
def test_an_ordinary_user_with_no_home():
    user = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
    for python in (sys.executable, "/usr/bin/python3"):
        try:
            subprocess.run([python, "-c", "import tomllib"], cwd="/", check=True, **user)
            break
        except (OSError, subprocess.CalledProcessError):
            continue
    else:
        pytest.skip("needs a Python 3.11 that an ordinary user may run")
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        copy_judge(folder)
        shutil.copytree("t", f"{folder}/t")
        locked = "import os\nos.mkdir('d')\nopen('d/f', 'w')\nos.chmod('d', 0)\nos.chmod('.', 0)\n"
        write({"a.c": ADD_C, "b.py": locked + ADD, "c.py": "x = b'x' * (600 << 20)"}, folder)
        os.mkdir(f"{folder}/tmp")
        os.chmod(f"{folder}/tmp", 0o777)
        os.chmod(folder, 0o755)
        environment = {"PATH": "/usr/bin:/bin", "HOME": "/nonexistent", "TMPDIR": f"{folder}/tmp"}
        command = [python, "judge.py", "run", "t", "a.c", "b.py", "c.py", "--time-limit", "5"]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, **user)
        verdicts = [line.split()[0] for line in done.stdout.splitlines() if line[:1] != b" "]
        assert (verdicts, done.stderr) == ([b"AC", b"AC", b"MLE"], b"")
        assert not os.listdir(f"{folder}/tmp")


@pytest.mark.parametrize("redirect", [">/dev/full", ">&-"])
@pytest.mark.parametrize("words", ["run t s.py", "run t s.py --json", "list", "--version"])
def test_a_full_or_closed_stdout_is_an_error(words, redirect, scratch):
    write({"s.py": ADD})
    refusal(*words.split(), python=["sh", "-c", f'exec "$@" {redirect}', "sh", *JUDGE])
    assert not os.listdir(scratch)


@pytest.mark.slow
def test_a_signal_at_any_moment_is_quiet(tmp_path, scratch):
    """The judge signals itself at each file that it creates, removes or renames, in turn."""
    write({"s.py": ADD})
    prelude = """import os, sys
def count(event, details, seen=[]):
    if event in ("os.mkdir", "os.remove", "os.rename", "os.rmdir"):
        seen.append(event)
        if len(seen) == %d: os.kill(os.getpid(), 15)
sys.addaudithook(count)"""
    codes = []
    while 0 not in codes:
        done = judge("run", "t", "s.py", "-j", 1, python=under(prelude % (2 * len(codes) + 1)))
        assert not done.stderr and not os.listdir(scratch)
        codes.append(done.returncode)
    assert set(codes) == {0, 143} and not processes_naming(tmp_path)
