"""Find the course's problems, and the sections of its lessons, by words."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import load_chinese
from ojsuite.course.order import LESSONS, read_course, title_in_language
from ojsuite.course.progress import Standing
from ojsuite.runtime.schema import read_text

MOST_TOOLS = 6


class Tool(NamedTuple):
    """A section of a lesson. Many have no problem of the course to be found by."""

    title: str
    chapter: str
    place: int  # It counts the lesson's sections from 0.
    terms: list[str]


def search_terms(standing: Standing) -> list[str]:
    """Return its titles, its site and its number there, its chapter, its paper and its topics."""
    problem, settings = standing.package, standing.package.settings
    # A topic is found in either language, whichever is spoken.
    topics = [*standing.topics, *map(load_chinese().gettext, standing.topics)]
    terms = [problem.name, problem.title, settings.title_zh]
    terms += [problem.site.name, problem.site.number, *topics]
    for heading in (standing.chapter, standing.paper):
        terms += [heading.slug, heading.title, heading.title_zh] if heading else []
    return [term.casefold() for term in terms if term]


def is_found(words: str, terms: list[str]) -> bool:
    plain = unicodedata.normalize("NFKC", words)  # A Chinese keyboard may type wide digits.
    return all(any(word in term for term in terms) for word in plain.casefold().split())


def list_tools(suite: Path) -> Iterator[Tool]:
    for chapter in read_course(suite).chapters:
        english = _read_headings(suite / LESSONS / f"{chapter.slug}.md")
        chinese = _read_headings(suite / LESSONS / f"{chapter.slug}.zh.md")
        for place, titles in enumerate(zip_longest(english, chinese, fillvalue="")):
            terms = [title.casefold() for title in titles]
            yield Tool(title_in_language(*titles), chapter.slug, place, terms)


def find_tools(words: str, tools: list[Tool]) -> list[Tool]:
    return [tool for tool in tools if is_found(words, tool.terms)][:MOST_TOOLS]


def _read_headings(lesson: Path) -> list[str]:
    return re.findall(r"(?m)^## +(.*\S)", read_text(lesson)) if lesson.is_file() else []
