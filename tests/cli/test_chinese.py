"""Messages in Chinese: the catalogue, the choice of language, and the layout."""

import io
import json
import re
import string
import sys
from pathlib import Path

import catalogue
import pytest
from babel.messages.mofile import read_mo
from helpers import ADD, in_terminal, judge, needs, posix, write

from ojsuite.cli.arguments import COMMANDS
from ojsuite.report.layout import cells

pytestmark = pytest.mark.usefixtures("sums")
ZH = {"LANG": "zh_CN.UTF-8", "PYTHONUTF8": "1"}
SETTINGS = "config/ojsuite/settings.toml"


def is_chinese(text):
    return bool(re.search("[\u4e00-\u9fff]", text))


def english_in(text):
    """Three words in a row, outside commands."""
    return re.findall(
        r"(?<![\w/.-])[a-z]+ [a-z]+ [a-z]+(?![\w/.-])",
        re.sub(r"\S*python.*|\S*judge.py.*", "", text),
    )


def fields(text):
    braces = {(name, form, how) for _, name, form, how in string.Formatter().parse(text) if name}
    return braces, sorted(re.findall(r"%(?:\(\w+\))?[sr]", text))


def entries_of(compiled):
    return {
        m.id[0] if m.pluralizable else m.id: m.string for m in read_mo(io.BytesIO(compiled)) if m.id
    }


@pytest.mark.slow
def test_the_catalogue_has_each_message_and_no_other_with_the_same_fields():
    """If this fails, run `make messages` and translate what is new."""
    translations = catalogue.translations()
    assert {(m.id, m.context) for m in translations} == {
        (m.id, m.context) for m in catalogue.extracted()
    }
    for message in (message for message in translations if message.id):
        original, text = (v[0] if message.pluralizable else v for v in (message.id, message.string))
        assert text and not message.fuzzy and fields(text) == fields(original), original
    kept, fresh = catalogue.PO.with_suffix(".mo").read_bytes(), catalogue.compiled(translations)
    assert entries_of(kept) == entries_of(fresh)


@pytest.mark.parametrize(
    ("flags", "setting", "environment", "expected"),
    [
        ([], "", {}, False),
        ([], "", ZH, True),
        ([], "", ZH | {"LC_ALL": "C.UTF-8"}, False),
        ([], 'lang = "zh"', {}, True),
        ([], 'lang = "en"', ZH, False),
        (["--no-settings"], 'lang = "zh"', {}, False),
        (["--lang", "en"], 'lang = "zh"', ZH, False),
        (["--lang=ZH"], 'lang = "en"', {}, True),
        pytest.param(["--lang", "zh"], "", {"PYTHONIOENCODING": "latin-1"}, False, marks=posix),
    ],
)
def test_the_flag_then_the_settings_then_the_locale_choose(flags, setting, environment, expected):
    write({SETTINGS: setting, "a.py": "print(4)"})
    report = judge("run", "t", "a.py", *flags, **environment).stdout
    assert report.startswith("WA") and is_chinese(report) == expected and "\\u" not in report


@pytest.mark.slow
def test_what_a_script_reads_is_untouched():
    write({"a.py": "print(1 // 0)", "b.py": ADD})
    report = json.loads(judge("run", "t", "a.py", "--json", "--lang", "zh").stdout)
    assert not is_chinese(str(report))
    assert not is_chinese(
        str(json.loads(judge("run", "magic-square-any", "a.py", "--json", **ZH).stdout))
    )
    for words, printed in ((["presubmit"], ADD), (["run", "--input", "t/1.in"], "3\n")):
        done = judge(*words, "t", "b.py", **ZH)
        assert done.stdout == printed and is_chinese(done.stderr)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_help_is_chinese_and_fits(command):
    text = judge("--lang", "zh", *command.split(), "--help", COLUMNS="80").stdout
    assert "judge.py" in text.splitlines()[0] and Path(sys.executable).name in text.splitlines()[0]
    text = text.partition("\n\n")[2].replace("--lang zh", "")
    assert is_chinese(text) and not english_in(text)
    assert all(cells(line) <= 80 for line in text.splitlines() if "judge.py" not in line)


@pytest.mark.parametrize(
    "words",
    ["rnu", "run t gone.py", "run knapsak", "run t --case 9 a.py", "run --bogus", "run -j x", "contest t", "run t a.py --input gone", "show greedy --hint", "run t a.py --time-limit 0"],
)  # fmt: skip
def test_everyday_errors(words):
    write({"a.py": ADD})
    done = judge(*words.split(), **ZH)
    assert done.returncode == 2 and is_chinese(done.stderr) and not english_in(done.stderr)


@pytest.mark.parametrize(
    "words",
    ["run t a.py", "run t loop.py --time-limit 0.3", "stress a.py b.py gen.py", "stress b.py b.py gen.py --runs 9", "presubmit t a.py", "contest . me", "run cross-emblem a.py", "run magic-square-any b.py --case 3", "run guess-number one.py", "run knapsack b.py --input t/1.in", "list"],
)  # fmt: skip
def test_reports(words):
    write(
        {
            "a.py": "print(9, end=' ')",
            "b.py": "print(sum(map(int, input().split())))",
            "me/x.py": "",
            "one.py": "print(1)",
        }
    )
    write({"loop.py": "while True: pass", "gen.py": "import sys\nprint(sys.argv[1], 1)"})
    done = judge(*words.split(), **ZH)
    text = done.stdout + done.stderr
    assert is_chinese(text) and not english_in(text), text


@needs("g++")
@posix
@pytest.mark.slow
def test_causes_and_known_mistakes():
    source = catalogue.ROOT / "solutions/range-sum/wrong_answer/sums_in_32_bits.cpp"
    report = judge("run", "range-sum", source, **ZH).stdout
    assert "溢出" in report and "32 位" in report and not english_in(report), report


@posix
def test_carets_and_gutters_line_up_and_lines_break_without_spaces():
    write(
        {
            "t/1.out": "一二三\n",
            "a.py": "print('一二四')",
            "t/problem.toml": f"note = '{'很长的话，' * 30}'",
        }
    )
    screen = in_terminal("run", "t", "a.py", "--lang", "zh", NO_COLOR="1")
    lines = re.sub(r"[^\n]*\x1b\[K", "", screen).splitlines()
    assert all(
        cells(line) <= 80 and not line.strip().startswith("，")
        for line in lines
        if "judge.py" not in line
    )
    (actual,), (caret,) = ([line for line in lines if mark in line] for mark in ("| 一二四", "^"))
    assert cells(actual.partition("四")[0]) == caret.index("^")
    assert len({cells(line.partition("|")[0]) for line in lines if "| 一二" in line}) == 1
