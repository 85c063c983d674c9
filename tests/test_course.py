"""The problems beyond the constructions: their answers, validators, checkers and tiers."""

import random
import tomllib

import brute_forces
import pytest
from helpers import ROOT, SLUGS, first_case, write
from test_answers import SIZES

COURSE = [slug for slug in SLUGS if slug not in SIZES and slug != "guess-number"]
# For each tier: which of the input's first numbers it bounds, and by what.
TIERS = {
    "max-subarray": (0, {"small": 2000}),
    "merge-piles": (0, {"small": 1000, "medium": 5000}),
    "knapsack": (1, {"small": 10}),
    "stepping-stones": (1, {"small": 10, "medium": 100}),
    "guess-number": (0, {"small": 51}),
}


def assert_agrees(slug, given, output):
    expected = getattr(brute_forces, slug.replace("-", "_"))(given)
    assert (output if isinstance(expected, str) else int(output.split()[0])) == expected, given


@pytest.mark.parametrize("slug", COURSE)
def test_a_brute_force_agrees_with_every_stored_answer(slug):
    inputs = [*ROOT.glob(f"testdata/{slug}/*.in"), ROOT / f"problems/{slug}/samples/1.in"]
    assert len(inputs) > 5
    for path in inputs:
        assert_agrees(slug, path.read_text(), path.with_suffix(".out").read_text())


@pytest.mark.parametrize("slug", COURSE)
def test_a_brute_force_agrees_with_the_solution_on_random_inputs(spec, output_of, slug):
    hooks = spec(slug)
    for seed in range(100):
        given = hooks["random_input"](random.Random(seed))
        output = output_of(slug, given.encode())
        assert_agrees(slug, given, output)
        assert "check" not in hooks or hooks["check"](given, output, output) is None


@pytest.mark.parametrize("slug", SLUGS)
def test_random_inputs_are_legal_and_differ(spec, slug):
    hooks = spec(slug)
    inputs = {hooks["random_input"](random.Random(seed)) for seed in range(100)}
    assert len(inputs) > 15 and not any(map(hooks["validate"], inputs))


@pytest.mark.parametrize("slug", SLUGS)
def test_every_text_is_there_in_both_languages(slug):
    for name in ("statement", "editorial"):
        texts = [
            (ROOT / "problems" / slug / f"{name}{end}").read_text("utf-8")
            for end in (".md", ".zh.md")
        ]
        assert texts[0].count("\n## ") == texts[1].count("\n## ") >= 4


@pytest.mark.parametrize("slug", TIERS)
def test_a_tiers_tests_keep_to_its_bound(slug):
    subtasks = tomllib.loads((ROOT / "problems" / slug / "problem.toml").read_text("utf-8"))[
        "subtask"
    ]
    index, bounds = TIERS[slug]
    assert [subtask["name"] for subtask in subtasks] == [*bounds, "full"]
    assert sum(subtask["points"] for subtask in subtasks) == 100
    for tier, bound in bounds.items():
        inputs = ROOT.glob(f"testdata/{slug}/{tier}-*.in")
        assert max(int(path.read_text().split()[index]) for path in inputs) == bound


ILLEGAL = {
    "modular-power": ["0 0 5", "2 3 1", "2147483648 1 2", "-1 1 2"],
    "max-subarray": ["0|", "1|10001", "2|1"],
    "range-sum": ["1 1|5|0 0", "1 1|5|0 2", "1 1|-1|0 1", "1 2|5|0 1"],
    "fill-enclosure": ["3|0 0 0|1 0 1|0 1 0", "4|0 1 0 0|1 0 1 0|0 1 0 1|0 0 1 0", "1|2"],
    "merge-piles": ["1|0", "10000|" + " ".join(["20000"] * 10000)],
    "knapsack": ["0 1|1 1", "1 1|101 1", "1 101" + "|1 1" * 101],
    "stepping-stones": ["5 1 2|3", "5 2 0|3|3", "5 1 0|5", "5 1 0|0", "0 0 0"],
    "guess-number": ["0", "1000000001"],
    "union-find": ["2 1|2 0 1", "2 1|0 0 2"],
    "longest-increasing": ["1|1000000001", "2|1"],
    "shortest-path": ["2 1 0 0|0 1 1", "2 1 0 1|1 1 1", "2 2 0 1|0 1 1|0 1 2", "2 1 0 2|0 1 1"],
    "z-algorithm": ["", "aB", "a b", "a" * 500_001],
}


@pytest.mark.parametrize("slug", ILLEGAL)
def test_validators_refuse_illegal_inputs(spec, slug):
    hooks = spec(slug)
    legal = hooks["random_input"](random.Random(1))
    untidy = [legal[:-1], legal + "\n", " " + legal, legal.replace("\n", " \n"), "0" + legal]
    for text in untidy + [text.replace("|", "\n") + "\n" for text in ILLEGAL[slug]]:
        assert hooks["validate"](text), text[:50]


GRAPH = "4 5 0 3\n0 1 0\n1 0 0\n1 3 2\n0 3 2\n0 2 1\n"


@pytest.mark.parametrize(
    ("slug", "given", "answer", "right", "wrong"),
    [
        (
            "longest-increasing",
            "4\n1 1 2 0\n",
            "2\n1 2\n",
            ["2\n0 2\n", "2 1\r\n2"],
            [
                "1\n2",
                "2\n0 1",
                "2\n3 2",
                "2\n-1 2",
                "2\n1 4",
                "2\n1",
                "2\n1 2 3",
                "3\n0 1 2",
                "",
                "2\n１ 2",
            ],
        ),
        (
            "shortest-path",
            GRAPH,
            "2 1\n0 3\n",
            ["2 2\n0 1\n1 3\n"],
            [
                "-1",
                "2 0",
                "2 2\n0 3",
                "1 1\n0 3",
                "2 1\n1 3",
                "1 1\n0 2",
                "2 2\n0 2\n2 3",
                "2 3\n0 1\n1 0\n0 3",
                "2 -1",
                "x",
            ],
        ),
        (
            "shortest-path",
            GRAPH.replace("0 3 2", "0 3 9"),
            "2 2\n0 1\n1 3\n",
            [],
            ["9 1\n0 3", "2 1\n0 3"],
        ),
        ("shortest-path", "2 1 1 0\n0 1 1\n", "-1\n", ["-1"], ["1 1\n1 0", "-1 0", ""]),
    ],
)
def test_checkers(spec, slug, given, answer, right, wrong):
    check = spec(slug)["check"]
    assert [output for output in right + wrong if check(given, output, answer) is None] == right


@pytest.mark.parametrize(
    ("guesses", "verdict"),
    [
        ("[9] * 49 + [2]", "AC"),
        ("[9] * 50 + [2]", "WA"),
        ("[2, 2]", "WA"),
        ("[0, 2]", "WA"),
        ("['? 2']", "WA"),
    ],
)
def test_the_rules_of_guessing(guesses, verdict):
    write({"s.py": f"for guess in {guesses}: print(guess, flush=True); input()"})
    assert first_case("guess-number", "s.py", "--case", "small-2")["verdict"] == verdict
