"""Call the command, and turn whatever ends it into a message and an exit code."""

import io
import os
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from ojsuite.cli.arguments import parse, program_name
from ojsuite.cli.language import choose_language
from ojsuite.core.messages import JudgeError, speaking
from ojsuite.core.process import signals
from ojsuite.report.console import Console, is_live
from ojsuite.report.shell import Shell
from ojsuite.runtime.system.native import native
from ojsuite.service.events import Error

PIPE_CLOSED = 141


def dispatch() -> int:
    signals.cleanups.append(_restore_terminal)
    words = sys.argv[1:]
    with ExitStack() as context:
        try:
            _prepare_streams()
            try:
                here = Path.cwd()
                context.enter_context(speaking(choose_language(words), here))
                arguments = parse(words)
                arguments.here, arguments.shell = here, Shell(program_name(), arguments.lang)
                return int(arguments.main(arguments))
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            _silence(1, 2)
            return PIPE_CLOSED
        except (JudgeError, OSError, ModuleNotFoundError) as error:
            with suppress(OSError):
                Console(sys.stderr).error(error)
                if "--events" in words:
                    from ojsuite.report.event_lines import print_event

                    print_event(Error(error, is_final=True))
            _silence(1, 2)
            return 2


def _prepare_streams() -> None:
    """A closed stream's number would otherwise go to the next file that is opened."""
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(spare)
    sys.stderr = sys.stderr or os.fdopen(2, "w")
    if sys.stdout is None:
        raise OSError("stdout is closed")
    native.prepare_terminal()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _silence(*streams: int) -> None:
    """Python's last flush would complain of what could not be written."""
    for stream in streams:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def _restore_terminal() -> None:
    for stream in filter(is_live, (sys.stdout, sys.stderr)):
        os.write(stream.fileno(), b"\r\x1b[K\x1b[?25h")  # no progress line, and a cursor
