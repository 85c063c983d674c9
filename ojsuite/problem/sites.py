"""What is known of the sites that problems come from, and go back to."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from ojsuite.runtime.schema import read_toml


class Site(NamedTuple):
    name: str = ""
    url: str = ""
    python: str = ""
    compare: str = ""
    cpp: str = ""
    java_class: str = ""
    libraries: Sequence[str] | None = None  # that Python may import there

    @property
    def number(self) -> str:
        """The problem's id there, such as P1048, if its name ends in one."""
        word = self.name.rpartition(" ")[2]
        return "" if word.isalpha() else word


class Rules(NamedTuple):
    """A row of sites.toml. The defaults are for a site of which nothing is known."""

    source: str = ""  # where the row's facts are from
    hosts: Sequence[str] = ()
    site: Site = Site()  # what problem.toml may say otherwise
    c: str = ""
    flags: Sequence[str] = ()  # for C and C++, after ours
    compilers: Mapping[str, str] = {}  # by language; each is used if it is installed here
    rust_edition: str = "2021"
    environment: Mapping[str, str] = {}
    has_atcoder_library: bool = False
    refuses_optimize: bool = False  # as a pragma or an attribute
    refuses_machine_code: bool = False  # inline assembly, or a request for other instructions
    has_short_long: bool = False
    java_stack_mb: int = 1  # or the memory limit, if that is less
    source_kb: int = 64
    is_size_firm: bool = False  # A larger source is sure to be refused.


@cache
def sites() -> dict[str, Rules]:
    rows = read_toml(Path(__file__).with_suffix(".toml"))
    return {name: Rules(**row | {"site": Site(**row["site"])}) for name, row in rows.items()}


def rules_of(site: Site) -> Rules:
    try:
        host = urlsplit(site.url).hostname or ""
    except ValueError:
        return Rules()
    for rules in sites().values() if host else ():
        if any(f".{host}".endswith(f".{domain}") for domain in rules.hosts):
            return rules
    return Rules()


def contest_rules() -> Rules:
    return sites()["noi"]


def complete_site(site: Site) -> Site:
    """Return the site, with what its address tells of whatever it leaves unsaid."""
    stated = {key: value for key, value in site._asdict().items() if value not in ("", None)}
    return rules_of(site).site._replace(**stated)
