"""The entry point: call the command, and turn whatever ends it into a message and an exit code."""

import io
import os
import sys
from contextlib import suppress

INTERRUPTED, PIPE_CLOSED = 130, 141


def main() -> int:
    try:  # imported here, so that an early Ctrl-C is as quiet as a late one
        from ojsuite.process import signals

        signals.install()
    except KeyboardInterrupt:
        return INTERRUPTED
    from ojsuite.cli.arguments import parse
    from ojsuite.model import JudgeError
    from ojsuite.report.console import Console

    signals.cleanups.append(_restore_terminal)
    try:
        _prepare_streams()
        try:
            arguments = parse(sys.argv[1:])
            return int(arguments.main(arguments))
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _silence(1, 2)
        return PIPE_CLOSED
    except (JudgeError, OSError) as error:
        with suppress(OSError):
            Console(sys.stderr).error(error)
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
    from ojsuite.process.native import native

    native.prepare_terminal()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _silence(*streams: int) -> None:
    """Python's last flush would complain of what could not be written."""
    for stream in streams:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def _restore_terminal() -> None:
    from ojsuite.report.console import is_live

    for stream in filter(is_live, (sys.stdout, sys.stderr)):
        os.write(stream.fileno(), b"\r\x1b[K\x1b[?25h")  # no progress line, and a cursor
