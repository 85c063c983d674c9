"""Choose the language of the messages. That comes first, since --help and its errors have one."""

import argparse
import os
import sys
from itertools import pairwise

from ojsuite.core.messages import deferred, translated
from ojsuite.problem.preferences import read_preferences
from ojsuite.runtime.system.native import native

IGNORING_SETTINGS = {"verify", "generate"}
# What argparse and the system say, which the catalogue translates too.
BORROWED = (
    deferred("positional arguments"),
    deferred("options"),
    deferred("show this help message and exit"),
    deferred("argument %(argument_name)s: %(message)s"),
    deferred("the following arguments are required: %s"),
    deferred("unrecognized arguments: %s"),
    deferred("expected one argument"),
    deferred("invalid choice: %(value)r (choose from %(choices)s)"),
    deferred("invalid %(type)s value: %(value)r"),
    deferred("No such file or directory"),
    deferred("Permission denied"),
    deferred("Is a directory"),
    deferred("Not a directory"),
    deferred("Address already in use"),
    deferred("Segmentation fault"),
    deferred("Floating point exception"),
    deferred("Aborted"),
    deferred("Illegal instruction"),
    deferred("Trace/breakpoint trap"),
)


def choose_language(words: list[str]) -> str:
    argparse._ = translated  # type: ignore[attr-defined]
    own = words[: words.index("--")] if "--" in words else words
    if "--json" in own or not _wish(own).lower().startswith("zh"):
        return "en"
    return "zh" if "--events" in own or _can_show_chinese() else "en"


def _wish(words: list[str]) -> str:
    split = [part for word in words for part in word.split("=", 1)]
    if flagged := [value for flag, value in pairwise(split) if flag == "--lang"]:
        return flagged[-1]
    may_read = "--no-settings" not in words and IGNORING_SETTINGS.isdisjoint(words[:1])
    locales = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    return (may_read and read_preferences().lang) or next(locales, "") or native.display_language()


def _can_show_chinese() -> bool:
    """Linux's own console has no glyphs for it."""
    if os.environ.get("TERM") == "linux" and sys.stdout.isatty():
        return False
    return all("中".encode(stream.encoding, "ignore") for stream in (sys.stdout, sys.stderr))
