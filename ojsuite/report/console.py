"""The one way text reaches a terminal or a log, so that none of it can act as a command there."""

import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from ojsuite.core.messages import JudgeError, deferred, short_path, tr, translated
from ojsuite.core.model import Verdict
from ojsuite.core.text import printable
from ojsuite.report.layout import Line, Span, fitting, spans_of, wrapped

STYLES = {"bold": "1", "dim": "2", "red": "1;31", "green": "1;32", "yellow": "33"}
PLACES = {"error": "1;31", "warning": "33"}  # the styles of `file:line: message`
STYLES |= PLACES
PROGRESS_SECONDS = 0.05
PACKAGES = {"yaml": "PyYAML", "svg": "svg.py", "markdown_it": "rich"}  # that bring these modules
PACKAGES |= {"tree_sitter": "tree-sitter", "tree_sitter_cpp": "tree-sitter-cpp"}


def verdict_span(verdict: Verdict) -> Span:
    return Span(f"{verdict:4}", "green" if verdict == Verdict.AC else "red")


def render(line: Line, colour: bool = False) -> str:
    text = ""
    for words, style in spans_of(line):
        words = printable(words)
        text += (
            f"\x1b[{STYLES[style]}m{words}\x1b[0m"
            if colour and style in STYLES and words
            else words
        )
    # GitHub Actions obeys ##[ anywhere in a line, and :: at its start. The joiner has no width.
    text = text.replace("##[", "##\u2060[")
    return f"\u2060{text}" if text.lstrip().startswith("::") else text


def is_live(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def error_lines(error: Exception) -> list[str]:
    """Return its message, then any lines that it quotes."""
    if isinstance(error, OSError) and error.filename:
        return [f"{short_path(Path(str(error.filename)))}: {translated(error.strerror or '')}"]
    if isinstance(error, ModuleNotFoundError):  # imported where it is used, so `run` needs none
        module = str(error.name).partition(".")[0]
        name = PACKAGES.get(module, module)
        said = deferred("this needs {name}: run `make setup` in the clone, or `pip install {name}`")
        return [tr(said, name=name)]
    return list(error.args) if isinstance(error, JudgeError) else [str(error)]


class Console:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.live = is_live(stream)
        self.colour = self.live and not os.environ.get("NO_COLOR")
        self.progress_at = 0.0  # when the progress line was drawn; 0 if there is none

    def __enter__(self) -> None:
        """Within a `with`, a progress line is cleared however the block ends."""

    def __exit__(self, *error: object) -> None:
        self.clear_progress()

    @property
    def width(self) -> int:
        return (self.live and os.get_terminal_size(self.stream.fileno()).columns) or 80

    def print(self, *line: str | Span) -> None:
        self.print_lines([line])

    def print_lines(self, lines: Iterable[Line]) -> None:
        self.clear_progress()
        if self.live:
            width = self.width
            lines = [row for line in lines for row in wrapped(line, width)]
        else:  # an editor jumps to a place that starts a line
            lines = ([s for s in spans_of(line) if s.style in PLACES] or line for line in lines)
        self.stream.write("".join(render(line, self.colour).rstrip(" ") + "\n" for line in lines))
        self.stream.flush()

    def note(self, text: str) -> None:
        self.print(Span(tr("note: "), "yellow"), text)

    def error(self, error: Exception) -> None:
        message, *quoted = error_lines(error)
        self.print_lines(
            [[Span(tr("error: "), "red"), message], *([f"  | {line}"] for line in quoted)]
        )

    def progress(self, text: str, may_skip: bool = False) -> None:
        """`may_skip` is for a count that the next moment will replace."""
        if self.live and not (may_skip and time.monotonic() - self.progress_at < PROGRESS_SECONDS):
            self.progress_at = time.monotonic()
            text = printable(text)
            text = text[: fitting(text, self.width - 1)]  # a line that wraps cannot be drawn over
            self.stream.write(f"\r\x1b[K{text}")
            self.stream.flush()

    def clear_screen(self) -> None:
        if self.live:
            self.stream.write("\x1b[H\x1b[2J")

    def clear_progress(self) -> None:
        if self.progress_at:
            self.progress_at = 0.0
            self.stream.write("\r\x1b[K")
            self.stream.flush()
