"""Find the course's problems by words."""

import gettext
import unicodedata
from functools import cache

from ojsuite.core.messages import CHINESE
from ojsuite.course.progress import Standing


def search_terms(standing: Standing) -> list[str]:
    """Return its titles, its site and its number there, its chapter and its topics."""
    problem, settings, chapter = standing.package, standing.package.settings, standing.chapter
    topics = settings.topics
    terms = [problem.name, problem.title, settings.title_zh]
    terms += [problem.site.name, problem.site.number, *topics, *map(_chinese().gettext, topics)]
    terms += [chapter.slug, chapter.title, chapter.title_zh] if chapter else []
    return [term.casefold() for term in terms if term]


@cache
def _chinese() -> gettext.GNUTranslations:
    """A topic is found in either language, whichever is spoken."""
    with CHINESE.open("rb") as file:
        return gettext.GNUTranslations(file)


def is_found(words: str, terms: list[str]) -> bool:
    plain = unicodedata.normalize("NFKC", words)  # A Chinese keyboard may type wide digits.
    return all(any(word in term for term in terms) for word in plain.casefold().split())
