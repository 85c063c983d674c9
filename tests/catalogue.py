"""The messages that the catalogue must hold. As a script, it brings the .po and the .mo up to date."""

import io
import tomllib
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from ojsuite.course.comments import list_comments
from ojsuite.explain.causes.twin import read_mistake
from ojsuite.runtime.programs.source import Source

ROOT = Path(__file__).resolve().parents[1]
PO = ROOT / "ojsuite/locale/zh_CN.po"
KEYWORDS = {"tr": (1,), "deferred": (1,), "require": (2,), "plural": (2,)}
SHOWN_PROGRAMS = [
    "docs/lessons/templates/*.cpp",
    "docs/lessons/templates/*.py",
    "problems/*/solution.py",
    "solutions/*/accepted/*.*",
    "solutions/*/partially_accepted/*.*",
]


def extracted():
    catalog = Catalog(fuzzy=False)
    for file in sorted([*ROOT.glob("ojsuite/**/*.py"), *ROOT.glob("problems/**/*.py")]):
        place = [(file.relative_to(ROOT).as_posix(), None)]
        for keyword, argument in KEYWORDS.items():
            for _, text, *_ in extract.extract(
                "python", io.BytesIO(file.read_bytes()), {keyword: argument}
            ):
                if keyword == "plural":
                    catalog.add((text, f"{text}s"), locations=place, context="count")
                else:
                    catalog.add(text, locations=place)
    for file in sorted(ROOT.glob("solutions/*/*/*.*")):
        is_told = file.parent.name in ("wrong_answer", "time_limit_exceeded")
        if is_told and (mistake := read_mistake(Source(file))):
            catalog.add(mistake, locations=[(file.relative_to(ROOT).as_posix(), None)])
    for file in sorted(file for pattern in SHOWN_PROGRAMS for file in ROOT.glob(pattern)):
        for comment in list_comments(file.read_text("utf-8"), file.suffix):
            catalog.add(comment, locations=[(file.relative_to(ROOT).as_posix(), None)])
    for file in sorted(ROOT.glob("problems/*/problem.toml")):
        for topic in tomllib.loads(file.read_text("utf-8"))["topics"]:
            catalog.add(topic, locations=[(file.relative_to(ROOT).as_posix(), None)])
    return catalog


def translations():
    with PO.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalog):
    mofile.write_mo(data := io.BytesIO(), catalog)
    return data.getvalue()


if __name__ == "__main__":
    catalog = translations()
    catalog.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
    with PO.open("wb") as file:
        pofile.write_po(file, catalog, width=100, ignore_obsolete=True)
    PO.with_suffix(".mo").write_bytes(compiled(translations()))
