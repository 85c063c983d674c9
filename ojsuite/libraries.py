"""Third-party libraries are imported where they are used, so that `run` needs none."""

from collections.abc import Iterator
from contextlib import contextmanager

from ojsuite.model import JudgeError


@contextmanager
def needing(library: str) -> Iterator[None]:
    """Wrap an import, to say how to install what it lacks."""
    try:
        yield
    except ImportError:
        how = f"run `make setup` in the clone, or `pip install {library}`"
        raise JudgeError(f"this needs the library {library}: {how}") from None
