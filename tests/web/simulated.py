"""A user whom NiceGUI plays, with no browser."""

import asyncio

from helpers import write
from nicegui import ui
from nicegui.testing import User


class Pupil(User):
    def having(self, *classes):
        found = self.client.layout.descendants()
        return [one for one in found if one.visible and set(classes) <= set(one.classes)]

    def text(self, kind="result"):
        parts = (part for one in self.having(kind) for part in one.descendants(include_self=True))
        return "\n".join(getattr(part, "text", getattr(part, "content", "")) for part in parts)

    async def press(self, words):
        """Press a button that starts a run, and return the result once that is over."""
        self.find(kind=ui.button, content=words).click()
        (stop,) = self.find(kind=ui.button, content="(F4)").elements
        await asyncio.sleep(0.2)
        await until(lambda: not stop.enabled)
        return self.text()

    async def attempt(self, source, problem="practice/sums", suffix=".py", words="Judge (F9)"):
        write({f"{problem}/solution{suffix}" if "/" in problem else f"practice/{problem}{suffix}": source})  # fmt: skip
        await self.open(f"/problem/{problem}?code={'python' if suffix == '.py' else 'cpp'}")
        return await self.press(words)


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():
            await asyncio.sleep(0.02)
