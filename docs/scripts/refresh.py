"""Draw every figure again, and copy templates and practice into the lessons, for `make lessons`.

In a lesson, a fence such as ```cpp sieve.cpp gets the text of that file in templates/, and
```output sieve.py gets what that template prints for sieve.in. Each public function of a module in
figures/ draws the template, or in editorials.py the problem, that it is named for.
"""

import inspect
import re
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

from practice import add_practice
from tracing import Run

from ojsuite.core.messages import speaking
from ojsuite.core.process.pool import Pool
from ojsuite.course.comments import translate_comments
from ojsuite.runtime.system.native import native
from ojsuite.tools.authoring.pictures import sample_pictures

ROOT = Path(__file__).resolve().parents[2]
LESSONS, TEMPLATES = ROOT / "docs/lessons", ROOT / "docs/lessons/templates"
FENCE = r"(?ms)^```(\w+) (\w+\.\w+)\n.*?^```$"


def example(name: str) -> Run:
    return Run(TEMPLATES / f"{name}.py", (TEMPLATES / f"{name}.in").read_text("utf-8"))


def filled(lesson: str) -> str:
    def fence(found: re.Match[str]) -> str:
        kind, file = found[1], TEMPLATES / found[2]
        text = example(file.stem).output if kind == "output" else file.read_text("utf-8")
        if kind in ("cpp", "python"):
            text = translate_comments(text, file.suffix)
        return f"```{kind} {file.name}\n{text}```"

    return re.sub(FENCE, fence, lesson)


def painters(module: str) -> Iterator[tuple[str, Callable[[Run], str]]]:
    for name, function in inspect.getmembers(import_module(module), inspect.isfunction):
        if function.__module__ == module and not name.startswith("_"):
            yield name, function


def current_files() -> Iterator[tuple[Path, str]]:
    for lesson in sorted(LESSONS.glob("*.md")):
        chapter, _, suffix = lesson.name.partition(".")
        lang = "zh" if suffix == "zh.md" else "en"
        with speaking(lang, ROOT):
            text = filled(lesson.read_text("utf-8"))
        yield lesson, add_practice(text, chapter, lang)
    for module in sorted(Path(__file__).parent.glob("figures/*.py")):
        for name, paint in painters(f"figures.{module.stem}"):
            if module.stem == "editorials":
                problem = ROOT / "problems" / name.replace("_", "-")
                given = min(problem.glob("samples/*.in")).read_text("utf-8")
                yield problem / "idea.svg", paint(Run(problem / "solution.py", given))
            else:
                yield LESSONS / "figures" / f"{name}.svg", paint(example(name))
    with Pool(1, ROOT, native.start_runner) as pool:
        for settings in sorted(ROOT.glob("problems/*/problem.toml")):
            yield from sample_pictures(pool.lane, settings.parent).items()


if __name__ == "__main__":
    for path, text in current_files():
        path.write_bytes(text.encode())
