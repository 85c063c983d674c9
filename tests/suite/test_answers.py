"""The stored answers, checked by what they mean. Nothing here uses a solution or a spec."""

import re

import pytest
from fixtures.sizes import SIZES
from helpers import ROOT


def answers(slug):
    for n in SIZES[slug]:
        assert (ROOT / f"testdata/{slug}/{n}.in").read_bytes() == b"%d\n" % n
        text = (ROOT / f"testdata/{slug}/{n}.out").read_bytes().decode()
        assert text.endswith("\n") and " \n" not in text and "\r" not in text
        yield n, text.splitlines()


def assert_magic(n, square):
    assert sorted(value for row in square for value in row) == list(range(1, n * n + 1))
    diagonals = [[row[i] for i, row in enumerate(rows)] for rows in (square, square[::-1])]
    lines = [*square, *zip(*square, strict=True), *diagonals]
    assert {sum(line) for line in lines} == {n * (n * n + 1) // 2}


@pytest.mark.parametrize("slug", ["magic-square-odd", "magic-square-4n", "magic-square-any"])
def test_every_square_is_magic(slug):
    for n, lines in answers(slug):
        if n == 2:
            assert lines == ["-1"]
        else:
            assert_magic(n, [[int(word) for word in line.split(" ")] for line in lines])


def test_uva_pages_are_magic_aligned_and_one_blank_line_apart():
    pages = {}
    for n, (heading, *lines) in answers("magic-square-uva"):
        square = [[int(word) for word in line.split()] for line in lines]
        assert_magic(n, square)
        assert heading == f"n={n}, sum={sum(square[0])}"
        assert {len(line) for line in lines} == {n * (1 + len(str(n * n)))}
        pages[str(n)] = "\n".join([heading, *lines, ""])
    for path in (ROOT / "testdata/magic-square-uva").glob("*.in"):
        expected = "\n".join(pages[n] for n in path.read_text().split())
        assert path.with_suffix(".out").read_text() == expected


@pytest.mark.parametrize("slug", ["black-white-pieces", "black-white-pieces-steps"])
def test_every_move_is_legal_and_the_last_row_alternates(slug):
    for n, rows in answers(slug):
        if slug.endswith("steps"):
            assert [row[:7] for row in rows] == [f"step{i:>2}:" for i in range(len(rows))]
            rows = [row[7:] for row in rows]
        assert (rows[0], rows[-1], len(rows)) == (
            "o" * n + "*" * n + "--",
            "--" + "o*" * n,
            2 * n - 2,
        )
        for before, after in zip(rows, rows[1:], strict=False):
            a, b = sorted([before.index("--"), after.index("--")])
            assert b - a > 2
            swapped = before[:a] + before[b : b + 2] + before[a + 2 : b] + before[a : a + 2]
            assert after == swapped + before[b + 2 :]


def test_baggage_moves_sort_the_bins():
    for n, moves in answers("baggage"):
        bins = dict(enumerate("BA" * n, 1))
        assert len(moves) == n
        for move in moves:
            source, target = map(int, re.fullmatch(r"(-?\d+) to (-?\d+)", move).groups())
            assert target not in bins and target + 1 not in bins and -2 * n < target < 2 * n
            bins[target], bins[target + 1] = bins.pop(source), bins.pop(source + 1)
        assert "".join(bins[min(bins) + i] for i in range(2 * n)) == "A" * n + "B" * n


def shapes(cells):
    """The groups of cells that touch, diagonally too."""
    cells = set(cells)
    while cells:
        group = [cells.pop()]
        for i, j in group:
            near = {(i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1)} & cells
            cells -= near
            group += near
        yield set(group)


def test_the_emblem_has_its_size_symmetries_and_separate_outlines():
    for n, rows in answers("cross-emblem"):
        side, middle = 4 * n + 5, 2 * n + 2
        assert [len(row) for row in rows] == [side] * side and set("".join(rows)) == {"$", "."}
        assert rows == rows[::-1] == ["".join(column) for column in zip(*rows, strict=True)]
        inked = {(i, j) for i in range(side) for j in range(side) if rows[i][j] == "$"}
        plus, *outlines = sorted(shapes(inked), key=len)
        arm = range(middle - 2, middle + 3)
        assert plus == {(middle, k) for k in arm} | {(k, middle) for k in arm}
        assert [min(outline)[0] for outline in outlines] == list(range(2 * n - 2, -1, -2))
        for outline in outlines:  # a closed loop, one cell thick
            for i, j in outline:
                assert len({(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)} & outline) == 2
