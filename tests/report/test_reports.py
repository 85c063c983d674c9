import json
import re
import shlex
import shutil
import subprocess
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import (
    ADD,
    ECHO,
    ROOT,
    copy_judge,
    copy_problem,
    failing,
    first_case,
    in_terminal,
    judge,
    needs,
    pairs,
    posix,
    result,
    write,
)

ONE_WRONG_DOT = f"""
n = int(input())
rows = open({str(ROOT / "testdata/cross-emblem")!r} + f"/{{n}}.out").read().split()
if n == 29: rows[60] = rows[60][:60] + "." + rows[60][61:]
print("\\n".join(rows))
"""


def report(answer, output, *flags):
    write({"t/1.in": "", "t/1.out": answer, "s.py": f"print({output!r}, end='')"})
    return judge("run", "t", "s.py", *flags).stdout


def above_caret(text):
    """The character that a terminal shows above the last caret."""
    lines = text.splitlines()
    at = max(i for i, line in enumerate(lines) if line.strip() == "^")
    screen = ""
    for char in lines[at - 1]:
        screen += char * (
            0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF")
        )
    return screen[lines[at].index("^")]


@pytest.mark.slow
def test_one_wrong_dot_is_shown_within_one_screen():
    write({"mine.py": ONE_WRONG_DOT})
    done = judge("run", "cross-emblem", "mine.py")
    *lines, rerun = done.stdout.partition("  next: ")[0].splitlines()
    assert done.returncode == 1 and done.stdout.count("\n") < 24 and max(map(len, lines)) <= 80
    assert "case 29: line 61, column 61: expected '$', got '.'" in done.stdout
    assert "1 character differs in 1 line" in done.stdout and "input    | 29" in done.stdout
    caret = next(i for i, line in enumerate(lines) if "^" in line)
    assert lines[caret - 1][lines[caret].index("^") - 2 :].startswith("$$.$$")
    again = first_case(*shlex.split(rerun)[4:])
    assert (again["name"], again["line"], again["column"]) == ("29", 61, 61)
    assert again.keys() - {"memory_is_upper_bound"} == {
        "name",
        "verdict",
        "cpu_ms",
        "wall_ms",
        "memory_kb",
        "message",
        "line",
        "column",
    }


@pytest.mark.parametrize(
    "before", ["", "你好，世界", "e\u0301\t\x01", "x" * 68, "宽" * 300, "x" * 5000]
)
def test_the_caret_is_under_the_difference(before):
    text = report(f"{before}A{'z' * 500}\n", f"{before}B{'z' * 500}\n")
    assert above_caret(text) == "B" and f"column {len(before) + 1}:" in text


@pytest.mark.parametrize(
    ("answer", "output", "verdict", "said"),
    [
        ("a\n", "a \n", "PE", ["a␣", "the output has trailing whitespace", "--compare lines"]),
        ("a \n", "a\n", "PE", ["a␣", "the answer file has trailing whitespace"]),
        ("a\n\n", "a\n", "PE", ["the answer file ends with an extra blank line"]),
        ("a\n", "a\n\n", "PE", ["the output ends with an extra blank line"]),
        ("a\n", "a\r\n", "PE", ["a\\r", "has a CR"]),
        ("a\n", "a", "PE", ["a (no final newline)", "--compare lines"]),
        ("a b\n", "a\tb\n", "PE", ["a␣b", "a\\tb", "--compare tokens"]),
        ("a\nb\n", "a b\n", "PE", ["--compare tokens"]),
        ("a\nb\n", "ab\n", "WA", ["too short: 1 line instead of 2"]),
        ("a\nb\n", "a\n", "WA", ["line 2, column 1", "too short", "(end of output)"]),
        ("a\n", "a\nb\n", "WA", ["too long: 2 lines instead of 1"]),
        ("a\n", "", "WA", ["the output is empty"]),
    ],
)
def test_whitespace_and_length_are_named(answer, output, verdict, said):
    text = report(answer, output)
    assert text.startswith(verdict) and [words for words in said if words not in text] == []


@pytest.mark.slow
def test_only_the_first_failure_is_shown_in_full():
    write({"s.py": "print(0)"})
    text = judge("run", "cross-emblem", "s.py").stdout
    assert text.count("^") == 1 and "also WA: sample-2, 1, 2" in text and "and 22 more" in text


@pytest.mark.slow
def test_colour_and_progress_are_for_a_terminal():
    words = "run", "magic-square-uva"
    assert "\x1b[1;32mAC" in (screen := in_terminal(*words)) and "0/11" in screen
    assert not re.search(r"\x1b\[[\d;]*m", in_terminal(*words, NO_COLOR="1"))
    line = r"AC +magic-square-uva +11/11 +passed  slowest +\d+ ms  peak +<?[\d.]+ MB\n"
    assert re.fullmatch(line, judge(*words).stdout)


def test_a_narrow_terminal_gets_a_narrow_window():
    report("x" * 99 + "A" + "x" * 99, "x" * 99 + "B" + "x" * 99)
    screen = in_terminal("run", "t", "s.py", columns=40, TERM="vt100", NO_COLOR="1")
    assert above_caret(screen) == "B"
    assert max(len(line) for line in screen.splitlines() if " | " in line) <= 40


FORGERY = "\n::error::forged\n\r::warning::x ##[error]y %0A ]]></failure>&\0\x1b```\n"


@pytest.fixture
def hostile():
    write(
        {"::a,b|<\x1b\n.in": FORGERY, "::a,b|<\x1b\n.out": "3\n", "z.in": "1\n", "z.out": "1\n"},
        "::t<&",
    )
    write({"wa.py": ECHO, "re.py": f"raise SystemExit({FORGERY!r})", "ce.py": "::error::(\n"})
    return "run", "::t<&", "wa.py", "re.py", "ce.py"


@posix
def test_junit(hostile):
    for _ in range(2):  # an earlier report is replaced
        assert judge(*hostile, "--junit", "out/r.xml").returncode == 1
    root = ElementTree.parse("out/r.xml").getroot()
    assert root.attrib == {"tests": "5", "failures": "4", "errors": "0", "skipped": "0"}
    failures = root.findall(".//failure")
    assert [failure.get("type") for failure in failures] == ["WA", "RE", "RE", "CE"]
    assert "line 1, column 1" in failures[0].get("message") and "^" in failures[0].text


@pytest.mark.parametrize("flags", [[], ["--json"]])
@posix
def test_annotations_cannot_be_forged(hostile, flags):
    done = judge(*hostile, *flags, GITHUB_ACTIONS="true", GITHUB_STEP_SUMMARY="summary.md")
    log = done.stdout + done.stderr
    commands = [line for line in log.splitlines() if line.strip().startswith("::") or "##[" in line]
    assert [line.split(",")[0] for line in commands] == [
        f"::error file={name}.py" for name in ("wa", "re", "ce")
    ]
    assert "line 1, column 1" in commands[0] and "title=WA on %3A%3At<&::" in commands[0]
    assert not flags or len(json.loads(done.stdout)["results"]) == 3
    summary = Path("summary.md").read_text()
    assert "| WA | &#58;&#58;t&#60;&#38; | wa.py | 1/2 |" in summary
    assert all(line.startswith(("|", "### ", "    ")) for line in summary.splitlines() if line)


@pytest.mark.slow
@needs("make")
def test_make_judge_notices_one_changed_byte():
    copy_judge(".")
    shutil.copy(ROOT / "Makefile", ".")
    slugs = "magic-square-odd", "magic-square-any"
    for slug in slugs:
        copy_problem(slug)
        for path in Path("testdata", slug).iterdir():
            if path.stem != "5":
                path.unlink()
    for rules in ROOT.glob("problems/*.py"):
        shutil.copy(rules, "problems")

    def make(*words):
        return subprocess.run(["make", "judge", *words], capture_output=True, text=True)

    done = make()
    assert done.returncode == 0 and "2 of 2" in done.stdout.splitlines()[2]
    write({"my file.py": "print(0)"})
    assert "WA  magic-square-odd  my file.py" in make("P=magic-square-odd", "S=my file.py").stdout
    assert "needs a problem" in make("S=x.py").stderr
    for slug in slugs:
        path = Path("testdata", slug, "5.out")
        path.write_text(path.read_text().replace("17", "18"))
        assert make(f"P={slug}").returncode != 0


def test_a_terminal_shows_the_first_failure_while_the_rest_is_judged():
    write(pairs("t/1", "t/2", "t/3") | {"s.py": failing(1)})
    before_the_report = in_terminal("run", "t", "s.py", "--no-debug").partition("\n")[0]
    assert "building" in before_the_report and re.search(
        r" 1/3 +WA .*expected '2'", before_the_report
    )


@pytest.mark.parametrize(
    ("answer", "output", "want", "got", "is_counted"),
    [
        ("2002", "495", "2002", "495", False),
        ("1 -12 3", "1 -123 3", "-12", "-123", False),
        ("x=3.25", "x=3.35", "3.25", "3.35", False),
        ("YES", "Yo", "YES", "Yo", False),
        ("..$$..", "..$...", "$", ".", True),
        ("step 1:ooo--***o*", "step 1:oooo-***o*", "-", "o", True),
        ("1" * 40 + "2", "1" * 40 + "3", "2", "3", True),
    ],
)
def test_a_headline_names_whole_words_but_a_pictures_characters(
    answer, output, want, got, is_counted
):
    write({"w/1.in": "", "w/1.out": f"{answer}\n", "s.py": f"print({output!r})"})
    shown = judge("run", "w", "s.py").stdout
    assert f"expected '{want}', got '{got}'" in shown and ("character" in shown) == is_counted


@pytest.mark.slow
def test_a_checkers_refusal_shows_the_output_and_a_right_one():
    write({"s.py": "print('12 2\\n2 4\\n4 3')"})
    words = "run", "shortest-path", "s.py", "--case", "sample-1"
    shown = judge(*words).stdout
    assert "| 12 2\n" in shown and "| 11 3\n" in shown
    events = map(json.loads, judge(*words, "--events").stdout.splitlines())
    case = next(one for one in events if one["event"] == "case")
    assert (case["actual"], case["expected"][:5]) == ("12 2\n2 4\n4 3\n", "11 3\n")


def test_a_result_has_the_same_verdict_in_every_report():
    subtask = '[[subtask]]\npoints = 1\ncases = ["*"]'
    write({"1.in": "1 1\n", "1.out": "2 \n", "2.in": "2 1\n", "2.out": "9\n"}, "p")
    write({"p/problem.toml": subtask, "s.py": ADD})
    found = result("p", "s.py")
    assert [case["verdict"] for case in found["cases"]] == ["PE", "WA"]
    assert found["verdict"] == found["subtasks"][0]["verdict"] == "WA"
    done = judge("run", "p", "s.py", GITHUB_ACTIONS="true", GITHUB_STEP_SUMMARY="summary.md")
    assert done.stdout.startswith("WA") and "title=WA" in done.stdout
    assert "| WA |" in Path("summary.md").read_text()
    events = map(json.loads, judge("run", "p", "s.py", "--events").stdout.splitlines())
    assert [one["verdict"] for one in events if "subtasks" in one] == ["WA"]
