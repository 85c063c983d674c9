"""A person's own defaults, in settings.toml. Flags override them."""

import os
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import deferred, errors_in
from ojsuite.runtime import schema
from ojsuite.runtime.places import settings_file
from ojsuite.runtime.schema import read_toml

KEYS = {
    "compare": schema.text_like("(?i)site", '"site"'),
    "lang": schema.text_like("(?i)en|zh", '"en" / "zh"'),
    "template": schema.text_like(r"[^\0]+", deferred("the path of a file, in quotes")),
}


class Preferences(NamedTuple):
    compares_as_site: bool = False
    lang: str = ""
    template: Path | None = None


def read_preferences() -> Preferences:
    file = settings_file()
    table = read_toml(file) if os.path.exists(file) else {}
    with errors_in(str(file)):
        schema.check_table(table, KEYS)
    template = file.parent / os.path.expanduser(table["template"]) if "template" in table else None
    return Preferences("compare" in table, table.get("lang", "").lower(), template)
