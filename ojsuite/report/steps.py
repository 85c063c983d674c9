"""What each step of a recorded run did, in words. The table and the page show the same ones."""

import re

from ojsuite.core.messages import deferred, tr
from ojsuite.core.text import decode, printable, shorten
from ojsuite.trace.model import Recording, Sighting
from ojsuite.trace.values import find_root

MOST_QUOTED = 60
OUTCOMES = {
    True: deferred("condition true"),
    False: deferred("condition false"),
    None: deferred("the loop ends"),
}
THAT_IS = deferred("{name} = {value} (that is {owner})")
THAT_IS_LOCAL = deferred("{name} = {value} (that is {owner} of {function})")
WRONG = deferred("this prints the first wrong character, at the output's {difference}")
CUT = deferred(
    "the record is cut after {count:,} steps, though the program goes on; try a smaller input"
)


class Words:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        variables = recording.variables
        own = {
            one.name for one in variables if one.call >= 0 and not self.is_call(one.updates[0].step)
        }
        self.hidden = own & {one.name for one in variables if one.call < 0}

    def is_call(self, number: int) -> bool:
        return self.recording.calls[self.recording.steps[number].call].first_step == number

    def spell(self, sighting: Sighting) -> str:
        """A global is marked if a local has its name too, as they are so easily taken for one."""
        name, text = sighting.name, sighting.text
        if sighting.is_late:
            return tr("{name} = {value} (changed earlier)", name=name, value=text)
        if sighting.owner:
            said = THAT_IS_LOCAL if sighting.owners_function else THAT_IS
            return tr(
                said, name=name, value=text, owner=sighting.owner, function=sighting.owners_function
            )
        if sighting.is_global and find_root(name) in self.hidden:
            return tr("the global {name} = {value}", name=name, value=text)
        return f"{name} = {text}"

    def spell_call(self, call: int) -> str:
        function, _, _, first_step, is_resumed = self.recording.calls[call]
        if not first_step:
            return tr("the program starts")
        if is_resumed:
            return tr("goes on with {function}", function=function)
        arguments = ", ".join(map(self.spell, self.recording.steps[first_step].changed))
        return tr("calls {function}({arguments})", function=function, arguments=arguments)

    def quote_code(self, number: int) -> str:
        step = self.recording.steps[number]
        line = "".join(self.recording.source[step.line - 1 : step.line])
        return f"⋯ {step.code}" if step.code else " ".join(line.split())

    def list_used(self, number: int) -> list[Sighting]:
        """Return the first reading of each name, in the order in which the code has them."""
        step, words = self.recording.steps[number], re.findall(r"\w+", self.quote_code(number))
        changed = {one.name: one.text for one in step.changed}
        first = {one.name: one for one in reversed(step.read)}
        last = {one.name: one.text for one in step.read}

        def is_news(one: Sighting) -> bool:
            """A loop's counter, or a container, is plain enough from its change."""
            is_counter = step.tests and changed.get(one.name) == last[one.name]
            return not is_counter and not (one.name in changed and one.text[0] in "[{")

        def find_place(one: Sighting) -> int:
            root = find_root(one.name)
            return words.index(root) if root in words else len(words)

        return sorted(filter(is_news, reversed(first.values())), key=find_place)

    def list_changed(self, number: int) -> list[Sighting]:
        return list({one.name: one for one in self.recording.steps[number].changed}.values())

    def list_reading(self, number: int) -> list[str]:
        """Return what it did with the input."""
        taken = self.recording.text_taken(number)
        deeds = [tr("reads {text}", text=quote_bytes(taken))] if taken else []
        if number in self.recording.at_end_of_input:
            deeds.append(tr("meets the end of the input"))
        return deeds

    def list_outcomes(self, number: int) -> list[str]:
        step = self.recording.steps[number]
        deeds = [tr(OUTCOMES[outcome]) for outcome in step.tests]
        if printed := self.recording.text_printed(number):
            deeds.append(tr("prints {text}", text=quote_bytes(printed)))
        if step.result is not None:
            deeds.append(tr("returns {value}", value=step.result))
        return deeds

    def list_alarms(self, number: int) -> list[str]:
        recording, alarms = self.recording, []
        if number == recording.wrong_step:
            alarms.append(tr(WRONG, difference=recording.difference))
        if number == len(recording.steps) - 1 and recording.crash:
            alarms.append(tr("the program breaks off here: {reason}", reason=recording.crash))
        elif number == len(recording.steps) - 1 and not recording.is_whole:
            alarms.append(tr(CUT, count=len(recording.steps)))
        return alarms


def quote_bytes(data: bytes) -> str:
    text = shorten(decode(data[: 4 * MOST_QUOTED]), MOST_QUOTED)
    return '"' + printable(re.sub(r'(["\\])', r"\\\1", text)) + '"'
