"""Make a list of random draws smaller while what is generated from it still fails.

Each draw belongs to the place in the generator that made it, and a replay gives every place its
own values in turn. So cutting one array does not shift the values of the next.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

FLOAT_BOUND = 1 << 53
FEW, VERY_FEW = 64, 4


class Draw(NamedTuple):
    place: int
    value: int
    bound: int


Draws = list[Draw]


def size_of(draws: Draws) -> tuple[int, int]:
    return len(draws), sum(draw.value for draw in draws)


def list_neighbours(draws: Draws) -> Iterator[Draws]:
    """Yield the lists in which one draw is a little different, the smallest changes first."""
    for change in (-1, 1, -2, 2, -3, 3):
        for at, draw in enumerate(draws):
            value = draw.value + change * (draw.bound >> 2 if draw.bound == FLOAT_BOUND else 1)
            if 0 <= value < draw.bound:
                head, tail = [*draws[:at], draw._replace(value=value)], draws[at + 1 :]
                yield head + tail
                if change == -1:  # If it is a count, the first item may go instead of the last.
                    yield head + tail[1:]


class Over(Exception):
    """The time is spent, or the user has had enough."""


class Reducer:
    """`replay` gives the draws that the generator really makes from a list, or None if it fails.
    `still_fails` tries the input of the last replay."""

    def __init__(
        self,
        draws: Draws,
        replay: Callable[[Draws], Draws | None],
        still_fails: Callable[[], bool],
        is_over: Callable[[], bool],
    ) -> None:
        self.best, self.replay, self.still_fails = draws, replay, still_fails
        self.is_over = is_over
        self.tried: set[int] = set()

    def reduce(self) -> None:
        before = None
        while before != self.best:
            before = self.best
            self._lower_counts()
            if self.best == before:
                self._lower_values()
                self._delete_runs()

    def _check_time(self) -> None:
        if self.is_over():
            raise Over

    def _attempt(self, draws: Draws) -> bool:
        self._check_time()
        if draws == self.best or (key := hash(tuple(draws))) in self.tried:
            return False
        self.tried.add(key)
        made = self.replay(draws)
        if made is None or size_of(made) >= size_of(self.best) or not self.still_fails():
            return False
        self.best = made
        return True

    def _with(self, indexes: list[int], value: int) -> Draws:
        chosen = set(indexes)
        return [d._replace(value=value) if at in chosen else d for at, d in enumerate(self.best)]

    def _lower_counts(self) -> None:
        """A count is a draw that, made one less, leaves the generator making fewer."""
        at, uses = 0, Counter(draw.place for draw in self.best)
        while at < len(self.best):
            self._check_time()
            draw = self.best[at]
            is_followed = at + 1 < len(self.best) and self.best[at + 1].place != draw.place
            if draw.value and is_followed and (uses[draw.place] <= 16 or len(self.best) <= FEW):
                made = self.replay(self._with([at], draw.value - 1))
                if made is not None and (each := uses - Counter(d.place for d in made)):
                    self._delete_items(at, each)
                    uses = Counter(draw.place for draw in self.best)
            at += 1

    def _delete_items(self, at: int, each: Counter[int]) -> None:
        """Lower a count while deleting what it counted: many items at a time, then fewer."""
        step = self.best[at].value
        while step := min(step, self.best[at].value):
            items = self._items(at, each)
            starts = [len(items) - step, *range(0, len(items) - step, step)]
            candidates = (
                c for start in starts for c in self._without(at, items, max(start, 0), step)
            )
            if not any(map(self._attempt, candidates)):
                step = (step + 1) // 2 if step > 1 else 0

    def _items(self, at: int, each: Counter[int]) -> list[list[int]]:
        """Return the indexes of each item's draws. A place makes `each[place]` for one item."""
        items: list[list[int]] = []
        seen: Counter[int] = Counter()
        for index, draw in enumerate(self.best[at + 1 :], at + 1):
            if draw.place == self.best[at].place:  # the next test of the same input
                break
            if draw.place in each:
                number = seen[draw.place] // each[draw.place]
                seen[draw.place] += 1
                items += [[] for _ in range(number + 1 - len(items))]
                items[number].append(index)
        return items

    def _without(self, at: int, items: list[list[int]], start: int, step: int) -> Iterator[Draws]:
        lowered = self._with([at], self.best[at].value - step)
        gone = {index for item in items[start : start + step] for index in item}
        rest = [draw for index, draw in enumerate(lowered) if index not in gone]
        yield rest
        later, end = rest[at + 1 :], start + step
        # Values that number the items, such as a node's parent, move down with them.
        yield rest[: at + 1] + [
            d._replace(value=d.value - step) if d.bound <= len(items) + 2 and d.value >= end else d
            for d in later
        ]
        # Items of unequal length, such as whole tests, are runs that each start at the same place.
        if items:
            lead = self.best[items[0][0]].place
            heads = [index for index in range(at + 1, len(lowered)) if lowered[index].place == lead]
            if end < len(heads) <= FEW:
                yield lowered[: heads[start]] + lowered[heads[end] :]
        # Fewer values may do if they are larger, as for an overflow.
        if len(later) <= FEW:
            raised = [d._replace(value=d.bound - 1) if d.bound > FEW else d for d in later]
            yield rest[: at + 1] + raised

    def _lower_values(self) -> None:
        step = len(self.best)
        while step >= 4:
            for start in range(0, len(self.best), step):
                self._attempt(self._with(list(range(start, start + step)), 0))
            step //= 2
        counts = Counter(draw.value for draw in self.best if draw.value)
        repeated = [value for value in counts if counts[value] > 1]  # these often must stay equal
        for value in sorted(repeated):
            self._check_time()
            indexes = [at for at, draw in enumerate(self.best) if draw.value == value]
            if len(indexes) > 1:
                self._lower(indexes)
        at = 0
        while at < len(self.best):
            self._lower([at])
            at += 1
        if len(self.best) <= VERY_FEW and (least := min((d.value for d in self.best), default=0)):
            # Numbers that must stay equal may be drawn from ranges with different starts.
            self._attempt([draw._replace(value=draw.value - least) for draw in self.best])

    def _lower(self, indexes: list[int]) -> None:
        _, high, bound = self.best[indexes[0]]
        grain = bound >> 10 if bound == FLOAT_BOUND else 1
        smallest = range(0, min(high, 4 * grain), grain)
        if any(self._attempt(self._with(indexes, value)) for value in smallest):
            return
        low = 3 * grain
        # What fails may be scattered, as the numbers that end in 0 are, so a few more are tried.
        if len(self.best) <= VERY_FEW and grain == 1:
            scattered = range(low + 1, min(high, FEW // 2))
            if any(self._attempt(self._with(indexes, value)) for value in scattered):
                return
        if high - grain > low and self._attempt(self._with(indexes, high - grain)):
            while high - low > grain:
                middle = (low + high) // 2
                if self._attempt(self._with(indexes, middle)):
                    high = middle
                else:
                    low = middle

    def _delete_runs(self) -> None:
        """For a generator with no count, that draws whether to go on."""
        length = len(self.best)
        steps = (
            [length >> halvings for halvings in range(1, 5)] if length > FEW else [8, 4, 3, 2, 1]
        )
        for step in steps:
            start = 0
            while start < len(self.best):
                if not self._attempt(self.best[:start] + self.best[start + step :]):
                    start += step if length > FEW else 1
