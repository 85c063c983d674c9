"""Run a Python script in a fork of a running interpreter, which spares it the start of one.

Each script has a worker of its own, which keeps just its compiled code and the standard modules
that it names. The script runs only in a child, so nothing it does reaches the next run.
Solutions under `run` never come here.
"""

import _locale
import _signal as signal  # type: ignore[import-not-found]
import gc
import os
import sys

from ojsuite.core.process import worker
from ojsuite.runtime.system.script import PASSIVE_MODULES, end_script, run_script


class Forked(Exception):
    """Takes a child out of the worker's loop. Its arguments are the child's command."""


def serve(script: str, socket: str) -> None:
    try:
        with open(script, "rb") as file:
            code = compile(file.read(), script, "exec", dont_inherit=True)
    except (OSError, SyntaxError, ValueError):  # changed since it was built; Python will say how
        return worker.serve(socket)
    for name in PASSIVE_MODULES.intersection(code.co_names):
        __import__(name)
    _leave_locale()
    sys.path.insert(0, os.path.dirname(os.path.realpath(script)))
    gc.collect()
    gc.freeze()  # the child's collector then leaves these pages alone
    try:
        worker.serve(socket, _fork)
    except Forked as child:
        arguments = list(child.args[2:])
    os.setpgid(0, 0)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    os.closerange(3, 256)
    status = run_script(code, arguments)
    end_script()
    os._exit(status & 0xFF)


def _leave_locale() -> None:
    """The worker starts in the user's, to spell paths as the judge does. Scripts get UTF-8."""
    for stream in (sys.stdin, sys.stdout):
        stream.reconfigure(encoding="utf-8", errors="surrogateescape")  # type: ignore[union-attr]
    try:
        _locale.setlocale(_locale.LC_CTYPE, "C.UTF-8")
    except Exception:  # locale.Error, where the system has none such
        return


def _fork(command: tuple[str, ...], variables: dict[str, str]) -> int:
    os.environ.update(variables)
    if pid := os.fork():
        return pid
    raise Forked(*command)
