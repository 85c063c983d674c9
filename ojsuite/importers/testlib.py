"""testlib's stock checkers, as the comparisons that they amount to."""

from ojsuite.core.model import Comparison

TOKENS = Comparison("tokens")
STOCK = {
    **dict.fromkeys(("wcmp", "ncmp", "icmp", "hcmp"), TOKENS),
    **dict.fromkeys(("yesno", "nyesno"), TOKENS._replace(ignore_case=True)),
    **dict.fromkeys(("rcmp", "acmp"), Comparison("tokens", 1.5e-6)),
    **{f"rcmp{n}": Comparison("tokens", float(f"1e-{n}"), float(f"1e-{n}")) for n in (4, 6, 9)},
    "dcmp": Comparison("tokens", 1e-6, 1e-6),
    "fcmp": Comparison("padded-text"),
}
