"""Tell Hydro's settings from Luogu's, which may have the same file name."""

from pathlib import Path

from ojsuite.core.folders import named
from ojsuite.core.messages import short_path
from ojsuite.importers import hydro, luogu
from ojsuite.importers.folder import FindCases
from ojsuite.importers.yaml_table import Table, read_yaml
from ojsuite.problem.package import Package


def load_configured(
    package: Package, find: FindCases, marks: list[Path], is_interactive: bool
) -> Package:
    """Apply the first of the files. If none can be applied, the package has no cases yet."""
    first, tests, used = marks[0], named(package.folder, "testdata"), set()
    if first.suffix == ".cpp":
        package, used = luogu.load_luogu(package, find, Table(first, {})), {first}
    else:
        table = read_yaml(first)
        about = read_yaml(package.folder / "problem.yaml")
        is_export = tests and {"pid", "title"} & about.values.keys()
        if is_export:
            package = package._replace(title=about.text("title"))
            used = {about.path}
        if first == about.path:
            table = Table((tests or package.folder) / "config.yaml", {})
        if any(table.is_table(key) and "." in key for key in table.values):
            package, used = luogu.load_luogu(package, find, table), {first}
        elif is_export or hydro.KEYS & table.values.keys():
            package = hydro.load_hydro(package, find, table, is_interactive)
            used = used | {first}
    advice = "give its settings as flags"
    notes = [f"{short_path(path)} is not applied; {advice}" for path in marks if path not in used]
    return package.with_notes(*notes)
