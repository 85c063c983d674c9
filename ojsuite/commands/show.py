"""`show`: a problem's statement in the terminal; without one, its limits and samples."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterator

from ojsuite.libraries import needing
from ojsuite.load import STATEMENTS, load
from ojsuite.load.saved import BOM, read_text
from ojsuite.load.suite import find_problems
from ojsuite.model import Problem
from ojsuite.report.console import Console, Span
from ojsuite.text import decode, printable

with needing("rich"):
    import rich.console
    import rich.style
    from rich.markdown import CodeBlock, Markdown
    from rich.segment import Segment

WIDEST = 100
# rich breaks lines only at whitespace, which Chinese lacks. GAP is whitespace of no width.
GAP = "\x1f"
CLOSING = "，。、；：！？）》”"
CHINESE_BREAK = rf"(?<=[\u4e00-\u9fff{CLOSING}])(?=[^\s{CLOSING}])"


class Verbatim(CodeBlock):
    """A sample as it is: not padded, wrapped or indented, so that it can be copied."""

    def __rich_console__(self, *_: object) -> Iterator[Segment]:
        if self.lexer_name in ("input", "output"):
            yield Segment(f"{self.lexer_name}:\n", rich.style.Style(dim=True))
        yield Segment(self.text.plain)


class Statement(Markdown):
    elements = Markdown.elements | {"fence": Verbatim, "code_block": Verbatim}

    def __init__(self, text: str) -> None:
        super().__init__(text, hyperlinks=False)
        for block in self.parsed:
            for piece in block.children or ():
                piece.content = re.sub(CHINESE_BREAK, GAP, piece.content)


def main(arguments: Namespace) -> int:
    (folder,) = find_problems(arguments.problem)
    console = Console(sys.stdout)
    present = [
        lang for lang in (arguments.lang, *STATEMENTS) if (folder / STATEMENTS[lang]).exists()
    ]
    if not present:
        _show_samples(console, load(folder))
        return 0
    if present[0] != arguments.lang:
        console.note(f"{folder.name} has no {STATEMENTS[arguments.lang]}")
    text = read_text(folder / STATEMENTS[present[0]])
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda control: printable(control[0]), text)
    screen = rich.console.Console(
        width=min(console.width, WIDEST), color_system="auto" if console.colour else None
    )
    with screen.capture() as page:
        screen.print(Statement(text), crop=False)
    print(page.get().replace(GAP, ""), end="")
    return 0


def _show_samples(console: Console, problem: Problem) -> None:
    console.print(Span(problem.title or problem.name, "bold"))
    limits = f"{problem.limits.memory_mb:g} MB" if problem.time_is_open else problem.limits.summary
    console.print("  ".join(filter(None, [limits, problem.site.name, problem.site.url])))
    console.note("there is no statement.md here, so only the samples are shown")
    for case in problem.cases:
        for role, path in (("input", case.input), ("output", case.answer)) * case.is_sample:
            console.print_lines([[], [Span(f"{case.name} {role}:", "dim")]])
            text = decode(path.read_bytes().removeprefix(BOM))
            console.print_lines([line] for line in text.splitlines())
