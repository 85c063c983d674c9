"""The entry point: call the command, and turn whatever ends it into a message and an exit code."""

import gc
import io
import os
import signal
import sys
from importlib import import_module

from ojsuite.arguments import parse
from ojsuite.model import JudgeError
from ojsuite.report.console import Console
from ojsuite.run.pool import STOP_SIGNALS
from ojsuite.text import describe_error


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _stop)
    try:
        try:
            arguments = parse(sys.argv[1:])
            code: int = import_module(f"ojsuite.commands.{arguments.command}").main(arguments)
            return code
        finally:
            gc.freeze()  # spares the exit a last collection
            sys.stdout.flush()
    except KeyboardInterrupt as stop:
        return 128 + (stop.args[0] if stop.args else signal.SIGINT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python's last flush would complain
        return 128 + signal.SIGPIPE
    except (JudgeError, OSError) as error:
        Console(sys.stderr).error(*describe_error(error))
        return 2


def _stop(number: int, frame: object) -> None:
    for other in STOP_SIGNALS:  # a second signal must not cut the clearing up short
        signal.signal(other, signal.SIG_IGN)
    raise KeyboardInterrupt(number)
