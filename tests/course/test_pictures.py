"""The hook `picture`: what `generate` draws with it, and what it refuses."""

import random
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import ROOT, SLUGS, copy_problem, judge, refusal, write

from ojsuite.pictures import drawn
from ojsuite.pictures.canvas import sheet

FOLDER = Path("problems/odd-lift")
PICTURE = FOLDER / "samples/1.svg"
DRAWING = [
    s for s in SLUGS if "def picture(" in (ROOT / f"problems/{s}/spec.py").read_text("utf-8")
]


def with_hook(data):
    copy_problem("odd-lift")
    with (FOLDER / "spec.py").open("a") as spec:
        spec.write(f"\ndef picture(text):\n    return {data}\n")


def words_in(svg):
    return [one.text for one in ElementTree.fromstring(svg).iter() if one.tag.endswith("}text")]


@pytest.mark.slow
@pytest.mark.parametrize(
    "data",
    [
        '{"kind": "graph", "directed": True, "nodes": [1, NAME], "edges": [(1, NAME, "5")], "marked": [1]}',
        '{"kind": "tree", "nodes": range(2), "edges": [(0, 1)], "notes": {1: NAME}}',
        '{"kind": "grid", "rows": [[NAME, None], [1]], "marked": [(1, 0)]}',
        '{"kind": "intervals", "intervals": [(3, 3, NAME)]}',
    ],
)
def test_generate_draws_the_sample_and_a_label_stays_text(data):
    name = '<script>&"x'
    with_hook(data.replace("NAME", repr(name)))
    assert judge("generate").returncode == 0
    assert name in words_in(PICTURE.read_text("utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "data",
    [
        "None",
        "7",
        '{"kind": "pie"}',
        '{"kind": "bars", "values": ["a"]}',
        '{"kind": "bars", "values": [1], "colour": "red"}',
        '{"kind": "bars", "values": [1] * 10**5}',
        '{"kind": "graph", "nodes": [1], "edges": [(1, 2)]}',
        '{"kind": "graph", "nodes": range(61), "edges": []}',
        '{"kind": "intervals"}',
    ],
)
def test_what_cannot_be_drawn_is_refused_and_changes_nothing(data):
    with_hook(data)
    before = PICTURE.read_bytes()
    assert "picture()" in refusal("generate") and PICTURE.read_bytes() == before


def test_a_picture_that_somebody_drew_is_kept():
    copy_problem("odd-lift")
    write({PICTURE: "<svg/>"})
    assert judge("generate").returncode == 0 and PICTURE.read_text() == "<svg/>"


@pytest.mark.slow
@pytest.mark.parametrize("slug", DRAWING)
def test_each_hook_draws_small_inputs(spec, slug):
    hooks = spec(slug)
    texts = [hooks["random_input"](random.Random(seed)) for seed in range(20)]
    pictures = [hooks["picture"](text) for text in texts + [t for _, t in hooks["inputs"]()]]
    assert sum(map(bool, pictures[:20])) > 10
    assert all(words_in(sheet([("", drawn(one))])) for one in pictures if one)
