"""For the specs of problems whose input is one integer n."""

from collections.abc import Iterator


def every_size(sizes: range) -> Iterator[tuple[str, str]]:
    return ((str(n), f"{n}\n") for n in sizes)


def size_fault(text: str, sizes: range) -> str | None:
    if text in (f"{n}\n" for n in sizes):
        return None
    return f"expected a line with one of {sizes[0]}, {sizes[1]}, ..., {sizes[-1]}"
