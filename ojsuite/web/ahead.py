"""When typing pauses, build the file, so that the next judging finds it in the cache."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path

from ojsuite.core.messages import JudgeError
from ojsuite.service.ahead import work_ahead
from ojsuite.service.request import usual_request
from ojsuite.web import child

PAUSE_SECONDS = 0.5
tasks: set[asyncio.Task[None]] = set()


def start_after_pause(here: Path, problem: Path, file: Path) -> None:
    """Each call starts the pause again, and ends the work on an older text."""

    async def work() -> None:
        await asyncio.sleep(PAUSE_SECONDS)
        async with child.turn:
            with suppress(JudgeError, OSError):  # The judging will meet the error, and tell it.
                request = usual_request(here, problem, file)
                await child.ask(work_ahead, request, Path(os.devnull), lambda event: None)

    for older in tasks:
        older.cancel()
    tasks.add(task := asyncio.create_task(work()))
    task.add_done_callback(tasks.discard)


async def give_way() -> None:
    """End this work, so that a judging need not wait for it."""
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks)
