"""Say in a few words why an entry lacks points, and rank the people."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from ojsuite.core.messages import tr, translated
from ojsuite.explain.model import KNOWN_MISTAKE, Cause
from ojsuite.judging.result import FAULTS, Grading
from ojsuite.tools.model import Person


def summarise(grading: Grading, causes: Sequence[Cause]) -> str:
    """Return the same few words for every entry with this fault, or none if it has no fault."""
    if causes and causes[0].gist and causes[0].kind != KNOWN_MISTAKE:
        return translated(causes[0].gist)
    if any(remark.is_fatal for remark in grading.remarks):
        return tr("breaks a rule")
    return tr(FAULTS[grading.result.verdict]) if grading.result.exit_code else ""


def rank(people: Iterable[Person]) -> list[Person]:
    """Return them with the best first. Those with equal points share a place."""
    places: dict[Fraction, int] = {}
    ranked = []
    for place, person in enumerate(sorted(people, key=lambda person: -person.points), 1):
        ranked.append(person._replace(rank=places.setdefault(person.points, place)))
    return ranked
