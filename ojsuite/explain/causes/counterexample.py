"""A failing input that is small enough to work out by hand, from the problem's random_input."""

import re
import time
from pathlib import Path

from ojsuite.core.compare import identical
from ojsuite.core.model import Verdict
from ojsuite.core.process.pool import Pool
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.explain.model import NoSmallInput, SmallInput
from ojsuite.explain.screen import INPUT_BYTES, fits_a_screen, is_for_the_hand
from ojsuite.explain.suspect import Suspect
from ojsuite.judging.cases import judge_one
from ojsuite.problem.spec import has_hook, own_helpers
from ojsuite.stress.search import Search
from ojsuite.stress.shrink import find_nearest_pass, shrink

SEEDS, ENOUGH_ROUNDS = range(1, 1001), 100
SEARCH_SECONDS, SLOW_SEARCH_SECONDS, SHRINK_SECONDS, LEAST_RUNS = 1.5, 6, 1, 20
NEIGHBOUR_SECONDS = 0.5
MOST_BYTES = 1 << 16  # of an output


def find_small_input(pool: Pool, suspect: Suspect) -> SmallInput | NoSmallInput | None:
    problem, wanted = suspect.problem, (Verdict.WA, Verdict.RE)
    is_short = is_for_the_hand(suspect.case.input)
    if problem.is_interactive or not has_hook(problem.folder, "random_input"):
        return None
    program = suspect.build(pool.lane)
    search = Search(pool, problem, program, own_helpers(pool.lane, problem), [])
    search.overlooked.add(Verdict.PE)
    began = time.monotonic()

    def is_over() -> bool:
        allowed = SEARCH_SECONDS if search.rounds >= ENOUGH_ROUNDS else SLOW_SEARCH_SECONDS
        return time.monotonic() > began + allowed

    first = search.find_first_failure(SEEDS, is_over=is_over)
    if first is None and search.rounds >= ENOUGH_ROUNDS and not is_short:
        return NoSmallInput(search.rounds)
    if first is None or first.result.verdict not in wanted or not first.repeats:
        return None
    shrunk = shrink(search, first, SHRINK_SECONDS, [], lambda runs, size: None, LEAST_RUNS)
    case = shrunk.found.result.case
    output = pool.lane.new_folder() / "output"
    output.touch()
    failure = judge_one(pool.lane, program, case._replace(keep=output))
    is_larger = _measure(case.input) > _measure(suspect.case.input)
    if failure.verdict not in wanted or is_larger or not fits_a_screen(case.input):
        return None
    given, answer, actual = (
        decode(read_bytes(file, MOST_BYTES)) for file in (case.input, case.answer, output)
    )
    passing = decode(find_nearest_pass(search, shrunk, NEIGHBOUR_SECONDS))
    is_shown = identical(case.input, suspect.case.input)
    if is_shown and not passing:
        return None
    return SmallInput(failure, given, answer, actual, passing, is_shown)


def _measure(given: Path) -> tuple[int, int]:
    """Of two inputs of one length, that with the smaller numbers is the smaller."""
    numbers = re.findall(rb"\d{1,18}", read_bytes(given, INPUT_BYTES))
    return given.stat().st_size, sum(map(int, numbers))
