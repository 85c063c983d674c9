"""Messages for a person: in their language, and with paths as they would type them."""

import gettext
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

CHINESE = Path(__file__).parents[1] / "locale" / "zh_CN.mo"
UNPACKED = "unpacked-by-ojsuite"  # a scratch folder; what is in it goes by its path from there


class JudgeError(Exception):
    """The judge cannot do its job. The message names the cause and the file; the exit code is 2."""


class Reader(NamedTuple):
    language: str = "en"
    catalogue: gettext.NullTranslations = gettext.NullTranslations()
    folder: Path | None = None


_reader = ContextVar("reader", default=Reader())  # noqa: B039


@cache
def load_chinese() -> gettext.GNUTranslations:
    with CHINESE.open("rb") as file:
        return gettext.GNUTranslations(file)


@contextmanager
def speaking(language: str, folder: Path) -> Iterator[None]:
    """Within the block, and its pools, messages are for a reader of "en" or "zh" in this folder."""
    reader = Reader(language, folder=folder)
    if language == "zh":
        reader = reader._replace(catalogue=load_chinese())
    token = _reader.set(reader)
    try:
        yield
    finally:
        _reader.reset(token)


def spoken() -> str:
    return _reader.get().language


def translated(text: str) -> str:
    """For text that has no fields, and that may not be ours."""
    return text and _reader.get().catalogue.gettext(text)


def plural(number: int, noun: str) -> str:
    return f"{number:,} {_reader.get().catalogue.npgettext('count', noun, noun + 's', number)}"


def short_path(path: Path) -> str:
    folder = _reader.get().folder
    return (path_from(folder, path) if folder else str(path)).rpartition(UNPACKED + os.sep)[2]


def path_from(folder: Path, path: Path) -> str:
    return str(path).removeprefix(str(folder) + os.sep)


def tr(sentence: str, /, **fields: object) -> str:
    """A whole sentence in the user's language, with its fields filled in."""
    return translated(sentence).format(**fields)


def deferred(sentence: str) -> str:
    """Marks a constant for the translator. `tr` is called where it is used."""
    return sentence


@contextmanager
def errors_in(place: str) -> Iterator[None]:
    """Put the name of a file, or of a part of one, before the errors that the block raises."""
    try:
        yield
    except JudgeError as error:
        raise JudgeError(f"{place}: {error}") from None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The tail of an error message: the nearest known word, if any is near."""
    from difflib import get_close_matches

    words = list(known)
    near = get_close_matches(word.lower(), words, n=1)
    near += [other for other in words if word.lower() in other]
    return tr("; did you mean '{word}'?", word=near[0]) if near else ""
