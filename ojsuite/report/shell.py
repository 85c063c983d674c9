"""Commands for the user to paste."""

from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import short_path
from ojsuite.runtime.system.native import native
from ojsuite.service.events import NextStep
from ojsuite.service.request import Request


class Shell(NamedTuple):
    program: str  # how the user starts the judge
    lang: str | None = None  # if they gave the flag

    def line(self, command: str, *operands: str | Path, **flags: object) -> str:
        words = [short_path(word) if isinstance(word, Path) else word for word in operands]
        words = [native.quote(f"./{word}" if word.startswith("-") else word) for word in words]
        given = {"lang": self.lang} | flags
        options = [_option(key, value) for key, value in given.items() if value is not None]
        return " ".join([self.program, command, *words, *filter(None, options)])

    def step(self, step: NextStep) -> str:
        """Return the command that takes this step, if one does."""
        if step.kind == "stress":
            return self.line("stress", step.problem, step.solution)
        flags: dict[str, object] = {} if step.kind == "statement" else {step.kind: True}
        if step.kind == "solution" and step.solution.suffix.lower() == ".py":
            flags = {"solution": "python"}
        return "" if step.kind == "mend" else self.line("show", step.problem, **flags)

    def run(self, request: Request) -> str:
        """Return the command that makes this request."""
        flags = request.settings.as_flags()
        if request.site_asker == "--compare site":
            flags["compare"] = "site"
        flags.update(as_contest=request.grader == "contest", debug=request.grader == "checked")
        flags.update(std=request.std or None, python=request.python, input=request.input or None)
        operands = [request.problem] if request.problem else []
        line = self.line("run", *operands, *request.solutions, **flags)
        cases = [_option("case", name) for name in request.cases]
        return " ".join([line, *cases, *(["--trace"] if request.is_traced else [])])


def _option(key: str, value: object) -> str:
    flag = "--" + key.replace("_", "-")
    if isinstance(value, bool):
        return flag if value else ""
    text = short_path(value) if isinstance(value, Path) else str(value)
    text = text.removesuffix(".0") if isinstance(value, float) else text
    return f"{flag}{'=' if text.startswith('-') else ' '}{native.quote(text)}"
