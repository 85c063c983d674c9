"""A statement or an editorial, drawn for the terminal."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import rich.console
import rich.style
from markdown_it.token import Token
from rich.markdown import CodeBlock, Markdown
from rich.segment import Segment

from ojsuite.core.messages import deferred, short_path, tr, translated
from ojsuite.core.text import printable
from ojsuite.course.pages import LABELLED, Block
from ojsuite.report.console import Console
from ojsuite.report.layout import VERBATIM, Span
from ojsuite.report.shell import Shell

WIDEST = 100
LABELS = {"input": "input", "output": "output", "cpp": "C++", "python": "Python"}
# rich breaks lines only at whitespace, which Chinese lacks. GAP is whitespace of no width.
GAP = "\x1f"
CLOSING = "，。、；：！？）》”"
CHINESE_BREAK = rf"(?<=[\u4e00-\u9fff{CLOSING}])(?=[^\s{CLOSING}])"
FORMULA = r"\$\$[^$`]+\$\$|\$[^$`\n]+\$"
LINK_TO_A_PROBLEM = r"(?<!!)\[([^][]+)\]\([./]+problems/([\w-]+)/[\w.]+\)"
LINK_TO_A_LESSON = r"\[([^][]+)\]\((?:[./]+docs/lessons/)?([\w-]+)(?:\.zh)?\.md\)"
LINK_TO_A_SOLUTION = rf"\[([^]]+)\]\(([./]+solutions/{LABELLED})\)"
TEMPLATE = r"(?ms)^```(cpp|python) \S+\n.*?^```$"
STAND_IN = "\x02{}\x03"  # the text has no control characters of its own by then


class Verbatim(CodeBlock):
    """A sample as it is: not padded, wrapped or indented, so that it can be copied."""

    def __rich_console__(self, *_: object) -> Iterator[Segment]:
        if label := LABELS.get(self.lexer_name):
            yield Segment(f"{translated(label)}:\n", rich.style.Style(dim=True))
        yield Segment(self.text.plain)


class Page(Markdown):
    elements = Markdown.elements | {"fence": Verbatim, "code_block": Verbatim}

    def __init__(self, text: str) -> None:
        """Formulas are hidden from the parser, which would take their * and _ for emphasis."""
        formulas: list[str] = []

        def hidden(found: re.Match[str]) -> str:
            formulas.append(found[0])
            return STAND_IN.format(len(formulas) - 1)

        def restored(text: str) -> str:
            return re.sub(STAND_IN.format(r"(\d+)"), lambda found: formulas[int(found[1])], text)

        text = re.sub(LINK_TO_A_PROBLEM, r"\1 (`\2`)", text)
        text = re.sub(LINK_TO_A_LESSON, r"\1 (`show \2`)", text)
        text = re.sub(LINK_TO_A_SOLUTION, r"`\1`", text)
        super().__init__(re.sub(FORMULA, hidden, text), hyperlinks=False)
        for block in self.parsed:
            block.content = restored(block.content)
            block.children = block.children and list(_captioned(block.children))
            for piece in block.children or ():
                piece.content = restored(re.sub(CHINESE_BREAK, GAP, piece.content))


def _captioned(pieces: list[Token]) -> Iterator[Token]:
    """A terminal can show only a figure's caption."""
    for piece in pieces:
        if piece.type == "image":
            yield Token("text", "", 0, content=tr("Figure: "))
            yield from piece.children or [Token("text", "", 0, content=str(piece.attrs["src"]))]
        else:
            yield piece


def print_markdown(console: Console, text: str) -> None:
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda control: printable(control[0]), text)
    screen = rich.console.Console(
        width=min(console.width, WIDEST),
        color_system="auto" if console.colour else None,
        legacy_windows=False,
    )
    with screen.capture() as page:
        screen.print(Page(text), crop=False)
    console.stream.write(page.get().replace(GAP, ""))


def _print_linked_programs(console: Console, text: str, folder: Path) -> None:
    """A path is too long for a table's cell, so the paths come after the page."""
    if links := re.findall(LINK_TO_A_SOLUTION, text):
        console.print_lines([[], [Span(tr("The programs:"), "dim")]])
        for _, link in links:
            console.print("  ", short_path((folder / link).resolve()))


def has_templates(blocks: list[Block]) -> bool:
    return any(re.search(TEMPLATE, block.text) for block in blocks)


def _fold_templates(text: str, language: str) -> str:
    """A template in another language gives way to a line that says how to see it."""

    def fold(template: re.Match[str]) -> str:
        other = template[1]
        if language in ("", other):
            return template[0]
        said = deferred("To see the template in {language}, add `--code {name}`.")
        return tr(said, language=LABELS[other], name=other)

    return re.sub(TEMPLATE, fold, text)


def print_page(console: Console, shell: Shell, blocks: Iterable[Block], language: str = "") -> None:
    for kind, text, file in blocks:
        match kind:
            case "markdown":
                print_markdown(console, _fold_templates(text, language))
                if file:
                    _print_linked_programs(console, text, file.parent)
            case "text":
                console.print_lines([line] for line in text.splitlines())
            case "code":
                lines = text.expandtabs(4).splitlines()
                console.print_lines([Span(line, VERBATIM)] for line in lines)
            case "title":
                console.print(Span(text, "bold"))
            case "label":
                console.print_lines([[], [Span(text, "dim")]])
            case "note":
                console.note(text)
            case "try":
                console.print(Span(tr("Now try: "), "dim"), shell.line("show", text))
            case "judge" if console.live:
                console.print()
                console.print(Span(tr("To judge yours: "), "dim"), shell.line("run", f"{text}.cpp"))
                stuck = tr("If you are stuck, show it again with --hint, or with --editorial.")
                console.print(Span(stuck, "dim"))
