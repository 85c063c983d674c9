"""Run the judge in a fork of an interpreter that has imported it, which halves a test's time.

As a script, it is that interpreter: each line of its stdin is a job, and it answers with the exit code.
"""

import atexit
import gc
import importlib
import json
import os
import runpy
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

PRELOADED = """ojsuite.cli.dispatch ojsuite.cli.run ojsuite.cli.contest ojsuite.cli.stress
ojsuite.cli.presubmit ojsuite.cli.verify ojsuite.explain.inquiry ojsuite.service.next_step
ojsuite.report.as_json ojsuite.importers.kattis ojsuite.importers.site_config yaml"""
servers = []


def run(command, stdin, environment):
    """As `subprocess.run` would, for a command of a Python and judge.py."""
    if not servers:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        servers.append(subprocess.Popen([command[0], __file__], cwd=Path(__file__).parent, **pipes))
        atexit.register(servers[0].communicate)
    server = servers.pop()  # a test that times out leaves it out of step, so it is then not reused
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in "012"]
        streams[0].write_bytes(stdin.encode())
        print(
            json.dumps([command, os.getcwd(), environment, folder]), file=server.stdin, flush=True
        )
        code = int(server.stdout.readline())
        servers.append(server)
        return subprocess.CompletedProcess(
            command, code, *(s.read_text("utf-8") for s in streams[1:])
        )


def as_a_new_process(command, cwd, environment, folder):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    for number in range(3):
        os.dup2(os.open(f"{folder}/{number}", os.O_RDWR | os.O_CREAT | os.O_APPEND), number)
    sys.stdout = open(1, "w", closefd=False)  # noqa: SIM115
    sys.orig_argv, sys.argv, tempfile.tempdir = command, command[1:], None
    try:
        runpy.run_path(command[1], run_name="__main__")
    except SystemExit as end:
        sys.stdout.flush()
        return end.code


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[1])
    for module in PRELOADED.split():
        importlib.import_module(module)
    gc.freeze()

    for line in sys.stdin:
        if child := os.fork():
            print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
            continue
        try:
            os._exit(as_a_new_process(*json.loads(line)))
        except BaseException:
            traceback.print_exc()
            os._exit(1)
