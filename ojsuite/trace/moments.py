"""Move about in a recorded run, and find its variables as they were after any step."""

from bisect import bisect_right
from collections import defaultdict

from ojsuite.trace.model import Recording, Variable
from ojsuite.trace.values import Value

MOST_REPLAYED = 200  # Of the updates to all of a variable, only so many are gone through again.


class Moments:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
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
                found.append((variable.name, _replay(variable, step)))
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


def _replay(variable: Variable, step: int) -> Value:
    updates = variable.updates
    end = bisect_right(updates, step, key=lambda update: update.step)
    start = max(end - MOST_REPLAYED, 0)
    while updates[start].route:
        start -= 1
    # If it starts later than the declaration, it is not known which step wrote each cell.
    value = Value(updates[start].value, -1 if start else updates[0].step)
    for update in updates[start + 1 : end]:
        value.update(update)
    return value
