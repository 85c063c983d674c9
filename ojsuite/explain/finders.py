"""The table of finders. They are asked in this order, and their clues are told in it.

The causes of the case that is shown come first. A finder says nothing unless it is sure.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from ojsuite.core.messages import deferred
from ojsuite.core.model import Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.explain.causes import (
    compile_error,
    counterexample,
    crash,
    encoding,
    final_newline,
    growth,
    memory,
    modulus,
    older_standard,
    one_test,
    recursion,
    slow,
    stdio,
    twin,
    unset,
    warnings,
    wrong_file,
)
from ojsuite.explain.causes.samples import build_with_sampler
from ojsuite.explain.model import Clue, Cost
from ojsuite.explain.suspect import Suspect
from ojsuite.problem.labels import FAILED, MLE, OLE, PE, RE, TLE, WA

CE = frozenset([Verdict.CE])
FREE, ONE_BUILD, RERUNS, ALL_CASES = Cost.FREE, Cost.ONE_BUILD, Cost.RERUNS, Cost.ALL_CASES
ALL_ELSE = "*"  # All else that goes wrong in the run follows from a cause that rules this out.
GISTS = {  # A cause of one of these kinds has this gist, unless its finder gives another.
    "mixed-io": deferred("two ways to read or print"),
    "format": deferred("wrong format in printf"),
    "encoding": deferred("not saved as UTF-8"),
    "endless": deferred("endless loop"),
    "recursion": deferred("repeated calls"),
    "unset": deferred("unset variable"),
    "left-over": deferred("not reset between tests"),
}


class Finder(NamedTuple):
    kind: str  # Its cause gets this kind. docs/verdicts.md lists the kinds.
    find: Callable[[Pool, Suspect], Clue | None]
    verdicts: frozenset[Verdict]  # It is asked if the case that is shown has one of these.
    cost: Cost
    rules_out: Collection[str] = ()  # If it finds a clue, later rows of these kinds are skipped.
    follows: str = ""  # It is asked only if a cause of this kind has been found.
    runs_ahead: bool = False  # It is slow, so a spare lane starts it before its turn.
    # This build is started at the first failure, while the other cases are still being judged.
    early_build: Callable[[Lane, Suspect], object] | None = None


# fmt: off
FINDERS = (
    Finder("compile", compile_error.find_slip, CE, FREE),
    Finder("hint", older_standard.find_older_standard, CE, RERUNS, ["hint"]),
    Finder("hint", older_standard.name_standard, CE, FREE),

    Finder("wrong-file", wrong_file.find_wrong_file, FAILED - PE, ONE_BUILD, [ALL_ELSE]),
    Finder("final-newline", final_newline.find_missing_newline, FAILED, ONE_BUILD, [ALL_ELSE]),
    Finder("mixed-io", stdio.find_mixed_streams, WA | PE | RE, ONE_BUILD, [ALL_ELSE]),
    Finder("wrong-file", wrong_file.find_unused_file, WA | PE, FREE,
           ["known-mistake", "small-input"]),
    Finder("format", stdio.find_windows_format, WA | PE, ONE_BUILD),
    Finder("encoding", encoding.find_wrong_encoding, WA, FREE),
    Finder("crash", crash.find_own_trace, FAILED, FREE,
           ["crash", "memory", "growth", "unset", "left-over", "one-test"]),
    Finder("modulus", modulus.find_unreduced, WA, FREE),

    # A sort that runs off its array is only a symptom of its comparison.
    Finder("comparator", crash.find_loose_comparison, FAILED - PE, RERUNS,
           ["crash", "endless", "slow", "memory", "growth", "unset"]),
    Finder("crash", crash.find_by_checked_build, WA | RE, ONE_BUILD, ["crash", "unset"],
           early_build=crash.build_checked),
    # An overrun may make a loop look endless, and a recursion may use up the memory.
    Finder("crash", crash.find_by_checked_build, TLE | MLE | OLE, ONE_BUILD,
           ["crash", "endless", "memory"], early_build=crash.build_checked),
    Finder("slow", slow.find_reach, TLE, FREE),
    Finder("recursion", recursion.find_too_many_calls, TLE, RERUNS, ["endless", "slow"]),
    Finder("endless", slow.find_endless_loop, TLE | OLE, RERUNS, ["slow"]),
    Finder("slow", slow.find_slowest_line, TLE, RERUNS,
           runs_ahead=True, early_build=build_with_sampler),
    Finder("slow", slow.find_slowest_line, OLE, RERUNS, runs_ahead=True),
    Finder("memory", memory.find_large_arrays, MLE, RERUNS),
    Finder("growth", growth.find_growing_line, MLE, RERUNS, runs_ahead=True),
    Finder("unset", unset.find_unset_variable, WA | RE, RERUNS, runs_ahead=True),
    Finder("left-over", one_test.find_left_over, WA, RERUNS, ["one-test"]),
    Finder("one-test", one_test.find_failing_test, WA, RERUNS),
    Finder("known-mistake", recursion.find_slow_twin, TLE, RERUNS, follows="recursion"),
    Finder("known-mistake", twin.find_stored_mistake, WA | PE, ONE_BUILD, ["known-mistake"]),
    Finder("known-mistake", twin.find_known_mistake, WA | PE, ALL_CASES),

    # These are not about why the case that is shown fails, and each says so.
    Finder("crash", crash.find_on_other_cases, FAILED - PE, RERUNS),
    Finder("worth-a-look", warnings.find_rare_warnings, FAILED - PE, RERUNS),
    Finder("small-input", counterexample.find_small_input, WA | RE, ALL_CASES, runs_ahead=True),
)
# fmt: on
