"""Move about in a recorded run, and find its variables as they were after any step."""

from bisect import bisect_right
from collections import defaultdict

from ojsuite.trace.model import Recording
from ojsuite.trace.values import UNKNOWN, Logged, Update, Value

MOST_REPLAYED = 200  # Of the updates to all of a variable, only so many are gone through again.


class Replay:
    """One variable's value. It moves on from the step last asked for, which is most often near."""

    def __init__(self, updates: list[Update]) -> None:
        self.updates, self.done = updates, 0  # So many of them have been made.
        self.value = Value(None, -1)
        self.undoing: list[tuple[Value, Logged, int]] = []  # The last cells, as they were before.

    def go_to(self, step: int) -> Value:
        end = bisect_right(self.updates, step, key=lambda update: update.step)
        while self.done > end and self.undoing:
            cell, text, written_at = self.undoing.pop()
            cell.text, cell.step = text, written_at
            self.done -= 1
        self.done = self.done if self.done <= end else 0
        start = max(end - MOST_REPLAYED, 0)
        while start >= self.done and self.updates[start].route:
            start -= 1
        if start >= self.done:
            # After the declaration, it is not known which step wrote each cell.
            first = self.updates[start]
            self.value, self.done = Value(first.value, -1 if start else first.step), start + 1
            self.undoing.clear()
        for update in self.updates[self.done : end]:
            cell = self.value.find(update.route)
            # Only the change of one known cell is easy to undo.
            if cell.kind or cell.text == UNKNOWN or isinstance(update.value, list):
                self.undoing.clear()
            else:
                self.undoing.append((cell, cell.text, cell.step))
            self.value.update(update)
        self.done = end
        return self.value


class Moments:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.replays: dict[int, Replay] = {}
        self.by_call = defaultdict[int, list[int]](list)
        for number, variable in enumerate(recording.variables):
            self.by_call[variable.call].append(number)

    def list_calls(self, step: int) -> list[int]:
        """Return those that are under way, the innermost first."""
        calls = [self.recording.steps[step].call]
        while (caller := self.recording.calls[calls[-1]].caller) >= 0:
            calls.append(caller)
        return calls

    def list_variables(self, step: int, call: int) -> list[tuple[str, Value]]:
        """Return those of this call that are in scope. The call of the globals is -1."""
        recording, found = self.recording, []
        for number in self.by_call[call]:
            variable = recording.variables[number]
            if variable.updates[0].step <= step < recording.ends.get(number, step + 1):
                replay = self.replays.setdefault(number, Replay(variable.updates))
                found.append((variable.name, replay.go_to(step)))
        return found

    def find_last_change(self, step: int) -> int:
        return next((n for n in range(step, 0, -1) if self.recording.steps[n].changed), 0)

    def go_over(self, step: int, direction: int) -> int:
        """Return the next step in that direction, 1 or -1, that is not inside a deeper call."""
        steps, calls = self.recording.steps, self.recording.calls
        depth = calls[steps[step].call].depth
        ahead = range(step + 1, len(steps)) if direction > 0 else range(step - 1, -1, -1)
        outside = (number for number in ahead if calls[steps[number].call].depth <= depth)
        return next(outside, ahead[-1] if ahead else step)

    def find_next_visit(self, step: int) -> int:
        """Return the next step that runs the same statement, or else this one."""
        steps, now = self.recording.steps, self.recording.steps[step]
        ahead = range(step + 1, len(steps))
        same = (n for n in ahead if (steps[n].line, steps[n].code) == (now.line, now.code))
        return next(same, step)
