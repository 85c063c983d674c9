"""The programs that the course shows have their comments in the reader's language."""

import ast
import re

import pytest
from catalogue import SHOWN_PROGRAMS
from helpers import ROOT, judge, result, write

from ojsuite.core.messages import speaking
from ojsuite.course.pages import read_program


def without_comments(source, suffix):
    if suffix == ".cpp":
        return re.sub("//.*", "", source).split()
    return ast.dump(ast.parse(re.sub(r'(?s)""".*?"""', '""', source)))


def comments_in(source, suffix):
    return re.findall("//(.*)" if suffix == ".cpp" else r'(?<!\S)# .*|"""[^"]*"""', source)


@pytest.mark.parametrize("pattern", SHOWN_PROGRAMS)
def test_in_chinese_only_the_comments_change_and_none_stays_english(pattern):
    for file in ROOT.glob(pattern):
        original = file.read_text("utf-8")
        with speaking("zh", ROOT):
            shown = read_program(file).text
        assert without_comments(shown, file.suffix) == without_comments(original, file.suffix), file
        for comment in comments_in(shown, file.suffix):
            assert re.search("[\u4e00-\u9fff]", comment), (file, comment)
        if "templates" in pattern:  # The page lights their lines by number.
            assert shown.count("\n") == original.count("\n"), file


@pytest.mark.slow
def test_a_solution_that_is_copied_in_chinese_passes():
    shown = judge("show", "pawn-paths", "--solution", "python", "--lang", "zh").stdout
    assert "过河卒" in shown and "Idea" not in shown
    write({"a.py": shown})
    assert result("pawn-paths", "a.py")["verdict"] == "AC"
    assert "Idea" in judge("show", "pawn-paths", "--solution", "python").stdout


def test_ones_own_comments_stay_as_they_are(tmp_path):
    source = "//  My own words,\n//  and more.\nint main() {}  // The end.\n"
    (tmp_path / "a.cpp").write_text(source)
    with speaking("zh", ROOT):
        assert read_program(tmp_path / "a.cpp").text == source
