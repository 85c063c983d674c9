"""Compare an output with its answer. Files are read in chunks, so memory does not grow."""

from pathlib import Path

from ojsuite.core.saved import CHUNK


def identical(one: Path, other: Path) -> bool:
    """Every case asks this, so unlike `scan.first_difference` it neither seeks nor locates."""
    with open(one, "rb", buffering=0) as left, open(other, "rb", buffering=0) as right:
        while (chunk := left.read(CHUNK)) == right.read(CHUNK):
            if not chunk:
                return True
    return False
