"""A lane runs one program at a time, in a scratch folder of its own."""

import os
import shutil
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.process.launch import Launch, Outcome, Runner

NEVER = 10**9  # the time at which a file that a program is given was last read
Made = TypeVar("Made")


class Shared(NamedTuple):
    """What the lanes of one pool have in common."""

    here: Path  # the user's folder, from which relative paths start
    start_runner: Callable[[str], Runner]  # for the script that is to be kept warm, or for ""
    made: dict[object, Any]

    def once(self, key: object, make: Callable[[], Made]) -> Made:
        """What is made under this key. A second lane that asks for it waits for the first."""
        with self.made.setdefault((key, "lock"), threading.Lock()):
            if key not in self.made:
                self.made[key] = make()
            made: Made = self.made[key]
            return made


class Lane:
    def __init__(self, folder: Path, number: int, shared: Shared) -> None:
        self.folder, self.number, self.shared = folder, number, shared
        self.scratch, self.output = folder / "cwd", folder / "output"
        self.written: list[str] = []  # what the last program left in the scratch folder
        self.is_used = False
        self.was_disk_low = False  # at the end of any run, there was no room for a whole output
        self.runners: dict[str, Runner] = {}
        self.numbers = count()
        folder.mkdir()
        self.scratch.mkdir()

    @cached_property
    def partner(self) -> "Lane":
        """For a program that runs at the same time as this lane's."""
        return Lane(self.folder / "partner", self.number, self.shared)

    def runner(self, warm: str = "") -> Runner:
        """The runner for any program, or for the one script that it keeps warm."""
        if warm not in self.runners:
            self.runners[warm] = self.shared.start_runner(warm)
        return self.runners[warm]

    def file(self, name: str) -> Path:
        """A path that is free to be written. Replacing a file is quicker than truncating it."""
        path = self.folder / name
        path.unlink(missing_ok=True)
        return path

    def new_folder(self) -> Path:
        folder = self.folder / f"folder-{next(self.numbers)}"
        folder.mkdir()
        return folder

    def run(self, launch: Launch, partner: Runner | None = None) -> Outcome:
        if self.is_used:
            self._renew_scratch()
        self.is_used = True
        for path, name in launch.files:
            if path.is_dir():
                shutil.copytree(path, self.scratch / name, dirs_exist_ok=True)
                (self.scratch / name).chmod(0o700)
            else:
                os.utime(shutil.copyfile(path, self.scratch / name), (NEVER, time.time()))
        given = os.listdir(self.scratch) if launch.files else []
        runner = self.runner(launch.command[1] if launch.warm else "")
        outcome = runner.run(launch, self.scratch, partner)
        self._check_disk(outcome)
        if not os.access(self.scratch, os.R_OK | os.W_OK | os.X_OK):
            self.written = []
            return outcome
        self.written = sorted(set(os.listdir(self.scratch)).difference(given))
        self.is_used = bool(self.written or given)
        if not self.written:
            return outcome
        paths = [self.scratch / name for name in self.written]
        sizes = [path.stat().st_size if os.path.isfile(path) else 0 for path in paths]
        return outcome._replace(output_bytes=max(outcome.output_bytes, *sizes))

    def is_unread(self, name: str) -> bool:
        """Did the last program leave this given file unread? Not every disk keeps a record."""
        if (
            not name
            or not os.path.isfile(path := self.scratch / name)
            or path.stat().st_atime != NEVER
        ):
            return False
        with suppress(OSError), path.open("rb") as file:
            if not file.read(1):
                return False
        return path.stat().st_atime != NEVER

    def _check_disk(self, outcome: Outcome) -> None:
        """On a full disk a program's output is cut short, and that is no fault of the program's."""
        disk = shutil.disk_usage(self.folder)
        if not disk.total:  # this kind of disk does not tell
            return
        self.was_disk_low |= disk.free < outcome.limits.output_bytes
        if not disk.free and not outcome.limit_passed:
            raise JudgeError(tr("the disk for temporary files became full while a program ran"))

    def _renew_scratch(self) -> None:
        if self.scratch.exists():  # moved aside first, in case some of it resists removal
            self.scratch.chmod(0o700)
            remove_tree(self.scratch.rename(self.new_folder() / "old").parent)
        self.scratch.mkdir()


def remove_tree(folder: Path) -> None:
    """A program may have locked its folders, or nested them too deep for Python to remove."""
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if os.name == "posix" and folder.exists():
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], capture_output=True, env={"PATH": os.defpath})
