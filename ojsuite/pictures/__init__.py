"""Plain data becomes SVG: a graph, a tree, a grid, bars or intervals."""

from collections.abc import Callable, Mapping
from typing import Any

from ojsuite.pictures.canvas import Drawing
from ojsuite.pictures.charts import bars, grid, intervals
from ojsuite.pictures.graphs import graph, tree

KINDS: dict[str, Callable[..., Drawing]] = {
    "graph": graph,
    "tree": tree,
    "grid": grid,
    "bars": bars,
    "intervals": intervals,
}


def drawn(picture: Mapping[str, Any]) -> Drawing:
    """Draw what the hook `picture` returns: a kind, and the arguments of its function."""
    fields = dict(picture)
    if (kind := fields.pop("kind", None)) not in KINDS:
        raise ValueError(f"its kind must be one of {', '.join(KINDS)}")
    return KINDS[kind](**fields)
