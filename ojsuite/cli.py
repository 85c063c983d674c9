"""The entry point: call the command, and turn whatever ends it into a message and an exit code."""

import gc
import io
import os
import signal
import sys
from importlib import import_module


def main() -> int:
    if os.name != "posix":
        print("error: the judge does not run on Windows itself; use WSL", file=sys.stderr)
        return 2
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run_command()
    except KeyboardInterrupt as stop:
        number: int = stop.args[0] if stop.args else signal.SIGINT
        return 128 + number
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python's last flush would complain
        return 128 + signal.SIGPIPE


def _run_command() -> int:
    # Imported here, so that an early Ctrl-C is as quiet as a late one.
    from ojsuite.arguments import parse
    from ojsuite.model import JudgeError
    from ojsuite.report.console import Console
    from ojsuite.run.lane import STOP_SIGNALS

    def stop(number: int, frame: object) -> None:
        for other in STOP_SIGNALS:  # a second signal must not cut the clearing up short
            signal.signal(other, signal.SIG_IGN)
        raise KeyboardInterrupt(number)

    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, stop)
    try:
        arguments = parse(sys.argv[1:])
        code: int = import_module(f"ojsuite.commands.{arguments.command}").main(arguments)
        return code
    except BrokenPipeError:
        raise
    except (JudgeError, OSError) as error:
        Console(sys.stderr).error(error)
        return 2
    finally:
        gc.freeze()  # spares the exit a last collection
        sys.stdout.flush()
