"""Recording Python, and what holds for every language: the guards, the table and the next step."""

import re
from pathlib import Path

import pytest
from helpers import (
    ADD,
    UNHURRIED,
    Trace,
    in_terminal,
    judge,
    pairs,
    posix,
    refusal,
    result,
    words_of,
    working_python,
    write,
)

ROWS = [
    ("from collections import defaultdict",),
    ("class Point:",),
    ("    def __init__(self): self.x = 0",),
    ("def bump(row):", {"row": "[1, 3, 5]"}),
    ("    row[-1] += 1", {"row[2]": "6", "a[2]": "6"}),
    ("n = int(input())", {"n": "3"}),
    ("a = [int(word) for word in input().split()]", {"a": "[5, 1, 3]"}),
    ("a.sort()", {"a[0]": "1", "a[1]": "3", "a[2]": "5"}),
    ("bump(a)", {}),
    ("f = [[0] * 3] * 2",),
    ("f[1][2] = 5", {"f[0][2]": "5", "f[1][2]": "5"}),
    ("big = [0] * 10**6", {"big": "[all 0]"}),
    ("big[999] = 1", {"big[999]": "1"}),
    ("seen = defaultdict(list)",),
    ("seen['x'].append(2)", {"seen['x']": "[2]"}),
    ("p = [Point()]",),
    ("p[0].x = 7", {"p[0].x": "7"}),
    ("add = a.append", {}),
    ("add(9)", {"a": "[1, 3, 6, 9]"}),
    ("del a[:2]", {"a": "[6, 9]"}),
    ("for i, (x, y) in enumerate([(4, 5)]):", {"i": "0", "x": "4", "y": "5"}),
    ("    print(a[i] if x > y else n)", {}),
]


@pytest.mark.parametrize(
    "python",
    [
        "",
        pytest.param("python3.8", marks=pytest.mark.slow),
        pytest.param("pypy3", marks=pytest.mark.slow),
    ],
)
def test_each_kind_of_write_is_shown_under_every_name_that_it_changes(python):
    flags = ["--python", working_python(python)] if python else []
    trace = Trace("a.py", "".join(f"{row[0]}\n" for row in ROWS), "3\n5 1 3\n", *flags)
    for number, (code, *wanted) in enumerate(ROWS, 1):
        if wanted:
            assert trace.on(number) == wanted[0], code
    assert trace.on(len(ROWS), "read") == {"x": "4", "y": "5", "n": "3"}
    assert trace.printed == "3\n" and trace.end == {
        "event": "traced",
        "steps": len(trace.steps),
        "is_whole": True,
    }


def test_a_closure_a_generator_and_a_thread_are_followed():
    source = """import threading
def main():
    total = 0
    def count(k):
        nonlocal total
        while k:
            total += k
            yield k
            k -= 1
    print(list(count(2)))
threading.Thread(target=main).start()
"""
    trace = Trace("a.py", source)
    assert trace.values_of("total") == ["0", "2", "3"] and trace.printed == "[2, 1]\n"
    assert {step["function"]: step["depth"] for step in trace.steps} == {
        "<module>": 0,
        "main": 1,
        "count": 2,
    }


def test_a_crash_ends_the_record_at_its_line():
    trace = Trace("a.py", "def f(a):\n    return a[5]\nprint(1)\nf([1])\nprint(2)\n")
    assert trace.steps[-1]["line"] == 2 and trace.steps[-1]["read"] == {
        "a[5]": "(outside the array)"
    }
    assert trace.printed == "1\n" and trace.events[-1]["exit"] == 1


def test_no_code_of_the_users_is_run_to_show_a_value():
    source = "class Loud:\n    def __repr__(self): print('!'); return ''\n    def __eq__(self, other): print('!')\nx = [Loud()] * 99\nx.append(x)\n"
    trace = Trace("a.py", source)
    assert trace.end and not trace.printed


@pytest.mark.parametrize(
    "source",
    [
        "import os\nprint(os.urandom(9))\n",
        "import os\nraise SystemExit('OJSUITE_LOG' in os.environ)\n",
        "import os\nwhile 'OJSUITE_LOG' not in os.environ: pass\n",
        "import os\nprint(os.urandom(9), flush=True)\nwhile True: pass\n",
    ],
)
@pytest.mark.slow
def test_a_run_that_prints_or_ends_otherwise_shows_no_steps(source):
    trace = Trace("a.py", source, "", "--time-limit", "0.2")
    assert not trace.steps and not trace.end and "no steps" in trace.notes[-1]


@pytest.mark.slow
def test_a_long_run_is_cut_and_says_so():
    trace = Trace("a.py", "for i in range(10**6):\n    pass\nprint(i)\n")
    assert trace.end == {"event": "traced", "steps": 100_000, "is_whole": False}
    assert (
        "cut after 100,000 steps" in judge("run", "a.py", "--input", "given.txt", "--trace").stdout
    )


def test_a_damaged_log_gives_a_sentence():
    source = "import os\nopen(os.getenv('OJSUITE_LOG', 'other'), 'r+' if os.getenv('OJSUITE_LOG') else 'w').write('?')\n"
    assert "damaged" in Trace("a.py", source).notes[0]


def test_a_program_with_no_step_says_so():
    assert "first" in Trace("a.py", "import os\n").notes[0]


def table(source, given, answer):
    write({"t/1.in": given, "t/1.out": answer, "a.py": source})
    return judge("run", "t", "a.py", "--case", "1", "--trace").stdout.partition("step by step")[2]


def test_the_table_folds_a_long_loop_but_shows_the_round_that_goes_wrong():
    source = "for i in range(1000):\n    print(i + (i == 567))\n"
    drawn = table(source, "", "".join(f"{i}\n" for i in range(1000)))
    lines = drawn.splitlines()
    assert len(lines) < 100 and all(f"i = {i}\n" in drawn for i in (0, 1, 567, 999))
    (marked,) = [number for number, line in enumerate(lines) if "^" in line]
    assert "i = 567" in lines[marked - 1] and '"568\\n"' in lines[marked - 1]
    hidden = sum(int(count.replace(",", "")) for count in re.findall(r"([\d,]+) more steps", drawn))
    assert hidden + len(re.findall(r"(?m)^ +\d+  ", drawn)) == 2001


def test_the_table_shows_the_step_that_wrote_the_wrong_value_however_long_ago():
    source = "a = [0] * 300\nfor i in range(300):\n    a[i] = 2 * i\nprint(a[150])\n"
    assert len(re.findall(r"a\[150\] = 300", table(source, "", "0\n"))) == 2


def test_the_table_tells_a_hidden_global_from_the_local():
    source = "n = 0\ndef read():\n    n = int(input())\nread()\nprint(n)\n"
    drawn = table(source, "5\n", "5\n")
    assert re.search(r'"5\\n", n = 5', drawn) and re.search(r"print\(n\) +the global n = 0", drawn)


@posix
def test_in_a_narrow_terminal_no_code_is_lost_and_no_text_acts_on_it():
    line = "text = input() if 11111111111 < 22222222222 <= 33333333333 else ''"
    write({"t/1.in": "\x1b[2J\n", "t/1.out": "\n", "a.py": f"{line}\nprint(text)\n"})
    screen = in_terminal("run", "t", "a.py", "--trace", columns=70, NO_COLOR="1").partition(
        "step by step"
    )[2]
    assert "\x1b[2J" not in screen and all(word in screen for word in line.split())
    assert all(len(row) <= 70 for row in screen.splitlines())


def test_what_cannot_be_recorded_is_refused_by_name():
    write(pairs("t/1", "t/2") | {"a.py": ADD, "b.py": ADD, "a.js": ""})
    assert "one case" in refusal("run", "t", "a.py", "--case", "*", "--trace")
    assert "one solution" in refusal("run", "t", "a.py", "b.py", "--trace")
    assert "Python" in refusal("run", "t", "a.js", "--trace")
    assert "--json" in refusal("run", "t", "a.py", "--trace", "--json")
    assert "interactor" in refusal("run", "guess-number", "a.py", "--trace")


def test_a_program_that_does_not_compile_gets_its_usual_report():
    trace = Trace("a.py", "print(\n")
    assert not trace.steps and not trace.notes and trace.events[-1]["exit"] == 1


@pytest.mark.slow
def test_the_next_step_names_a_command_that_records_the_smallest_input():
    write(
        {
            "a.py": "n, x = input().split()\nprint(sum(str(i)[-1] == x for i in range(1, int(n) + 1)))\n"
        }
    )
    found = result("count-digit", "a.py", python=UNHURRIED)["counterexample"]
    assert (found["input"], found["passing_input"]) == ("10 1\n", "9 1\n")
    words = words_of(judge("run", "count-digit", "a.py", python=UNHURRIED).stdout)
    assert 'reads "10 1\\n"' in judge("run", *words, python=UNHURRIED).stdout


@pytest.mark.slow
def test_two_bugs_that_fail_one_short_case_get_inputs_that_tell_them_apart():
    start = "word, text = input(), input()\n"
    right = "words = text.lower().split(' ')\nat = [i for i, one in enumerate(words) if one == word.lower()]\n"
    end = "print(*([len(at), sum(len(one) + 1 for one in words[: at[0]])] if at else [-1]))\n"
    write({"case.py": start + right.replace(".lower()", "") + end})
    write({"last.py": start + right.replace("enumerate(words)", "enumerate(words[:-1])") + end})
    minds_case, drops_last = (
        result("count-word", file, python=UNHURRIED)["counterexample"]
        for file in ("case.py", "last.py")
    )
    assert minds_case["input"].lower() == minds_case["passing_input"].lower() == "a\na\n"
    assert drops_last["input"] == "a\na\n"
    Path("near.txt").write_text(drops_last["passing_input"])
    assert judge("run", "count-word", "last.py", "--input", "near.txt").returncode == 0
