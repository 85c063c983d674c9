"""Where our own files are, and the user's."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
INSTALLED = PACKAGE / "suite"  # exists only in a wheel
BUNDLED = INSTALLED if INSTALLED.is_dir() else PACKAGE.parent  # the suite that came with the judge
BUNDLED_PROBLEMS = BUNDLED / "problems"


def users_folder(variable: str, default: str) -> Path:
    """Ours, in the folder that an XDG variable names."""
    return Path(os.environ.get(variable) or os.path.expanduser(default), "ojsuite").absolute()


def cache_folder() -> Path:
    return users_folder("XDG_CACHE_HOME", "~/.cache")


def settings_file() -> Path:
    return users_folder("XDG_CONFIG_HOME", "~/.config") / "settings.toml"
