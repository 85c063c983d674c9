"""What holds of every problem and `verify` does not check; and the checkers."""

import random
import re
import tomllib

import pytest
from helpers import ROOT, SLUGS, first_case, result, write

from ojsuite.course.order import read_course


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_random_inputs_are_legal_and_differ(spec, slug):
    hooks = spec(slug)
    inputs = {hooks["random_input"](random.Random(seed)) for seed in range(100)}
    fewest = 2 if slug == "queens" else 16  # it has eight inputs, and a brute force can do two
    assert len(inputs) >= fewest and not any(map(hooks["validate"], inputs))


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_every_text_is_there_in_both_languages(slug):
    for name in ("statement", "editorial"):
        texts = [
            (ROOT / "problems" / slug / f"{name}{end}").read_text("utf-8")
            for end in (".md", ".zh.md")
        ]
        assert texts[0].count("\n## ") == texts[1].count("\n## ") >= 4


@pytest.mark.slow
def test_each_editorial_builds_on_earlier_problems_only():
    chapters = tomllib.loads((ROOT / "problems/course.toml").read_text("utf-8"))["chapter"]
    order = [slug for chapter in chapters for slug in chapter.get("problems", [])]
    for place, slug in enumerate(order[1:], 1):
        for page in (ROOT / "problems" / slug).glob("editorial*.md"):
            what_is_new = page.read_text("utf-8").split("\n## ")[2]
            named = set(re.findall("problems/([a-z0-9-]+)/", what_is_new)) & set(order)
            assert named and named <= set(order[:place]), page


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_validators_refuse_untidy_inputs(spec, slug):
    hooks = spec(slug)
    legal = hooks["random_input"](random.Random(1))
    for text in [legal[:-1], legal + "\n", " " + legal, legal.replace("\n", " \n"), "0" + legal]:
        assert hooks["validate"](text), text[:50]
    assert list(hooks["illegal_inputs"]())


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
        (
            "difference-constraints",
            "3 2\n1 2 3\n2 3 -2\n",
            "0 -2 0\n",
            ["5 3 5", "-2147483648 0 2147483647\r\n", "1\n-2\n0"],
            [
                "NO",
                "",
                "0 0 0",
                "0 -2",
                "0 -2 0 0",
                "0 0 2147483648",
                "2147483647 -9 0",
                "0 -2 0.0",
            ],
        ),
        ("difference-constraints", "2 2\n1 2 -1\n2 1 0\n", "NO\n", ["NO"], ["no", "0 1", "NO 0"]),
        (
            "linear-system",
            "2\n-4 0 0\n0 1 -1\n",
            "-0.00\n-1.00\n",
            ["0.00\n-1.00\n", "-0.00 \r\n-1.00"],
            ["0.00\n1.00", "0\n-1", "0.00\n-1.01", "0.00", "No Solution", "0.00\n-1.00\n0.00", ""],
        ),
        ("linear-system", "1\n0 5\n", "No Solution\n", ["No Solution"], ["no solution", "0.00"]),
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


def test_a_known_mistake_needs_no_sight_of_our_code():
    """Code that it quotes is the statement's, or a word of the language."""
    for file in ROOT.glob("solutions/*/wrong_answer/*.*"):
        statement = (ROOT / "problems" / file.parts[-3] / "statement.md").read_text("utf-8")
        mistake = file.read_text("utf-8").partition("\n")[0]
        expressions = re.findall(r"\w+\[[^]]*\]|`[^`]*\w [<>=%*]+ \w[^`]*`", mistake)
        assert [code for code in expressions if code.strip("`") not in statement] == [], file


def test_a_statement_asks_for_exact_blanks_only_where_they_are_enforced():
    course = read_course(ROOT)
    exact = {slug for one in course.chapters for slug in one.problems} - course.as_on_site
    for name, words in (
        ("statement.md", "no trailing space"),
        ("statement.zh.md", "行末没有多余空格"),
    ):
        pages = ROOT.glob(f"problems/*/{name}")
        asking = {
            one.parent.name for one in pages if words in " ".join(one.read_text("utf-8").split())
        }
        assert "cross-emblem" in asking and asking <= exact


@pytest.mark.parametrize("output", ["6", "6 \n\n"])
def test_blanks_that_the_site_forgives_pass_without_a_word(output):
    write({"a.py": f"print({output!r}, end='')"})
    (case,) = result("pawn-paths", "a.py", "--case", "sample-1")["cases"]
    assert case["verdict"] == "AC" and "hint" not in case
