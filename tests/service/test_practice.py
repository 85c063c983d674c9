"""`list`, `show`, naming a problem, and `run --watch`."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from helpers import (
    ADD,
    JUDGE,
    ROOT,
    in_terminal,
    judge,
    posix,
    refusal,
    result,
    wait_until,
    write,
)


@pytest.mark.parametrize(("lang", "heading"), [("en", "Input"), ("zh", "输入格式")])
@pytest.mark.parametrize("slug", ["cross-emblem", "magic-square-uva"])
def test_show_keeps_samples_intact_and_spoils_nothing(slug, lang, heading):
    page = judge("show", slug, "--lang", lang).stdout
    assert heading in page and "why it works" not in page.lower() and "\x1b" not in page
    for sample in (ROOT / "problems" / slug / "samples").iterdir():
        assert f"\n{sample.read_text()}" in page


@pytest.mark.slow
def test_show_follows_lang_and_has_editorials():
    assert "输入格式" in judge("show", "knapsack", LANG="zh_CN.UTF-8").stdout
    assert "Input" in judge("show", "knapsack", "--lang", "en", LANG="zh_CN.UTF-8").stdout
    assert "题解" in judge("show", "knapsack", "--editorial", LANG="zh_CN.UTF-8").stdout
    assert "Hint" in judge("show", "knapsack", "--editorial").stdout
    write({"p/statement.md": ""})
    assert "no editorial" in refusal("show", "p", "--editorial")


def test_show_leaves_formulas_whole():
    write({"p/statement.md": "Add $a_i*b_i$ to $c_i*d_i$ for *each* $\\{i\\}$."})
    assert judge("show", "p").stdout.strip() == "Add $a_i*b_i$ to $c_i*d_i$ for each $\\{i\\}$."


def test_show_finds_a_packages_statement_and_prefers_out_to_ans():
    files = {
        "problem.yaml": "",
        "statement/problem.en.md": "Add them.",
        "data/sample/1.out": "shown",
    }
    write(files | {"data/sample/1.in": "1 2", "data/sample/1.ans": "judged"}, "p")
    page = judge("show", "p").stdout
    assert "Add them." in page and "shown" in page and "judged" not in page


@pytest.mark.parametrize("name", ["P2615", "p2615", "神奇的幻方", "odd magic square"])
def test_a_problem_is_found_by_its_id_or_title(name):
    assert result(name, "--case", 3)["problem"] == "magic-square-odd"


def test_an_ambiguous_name_lists_its_matches():
    write({f"problems/{slug}/problem.toml": 'title = "Twins"' for slug in ("one", "two")})
    assert "one, two" in refusal("show", "twins")


def test_show_on_a_users_statement():
    wide = "ab " * 99
    write({"p/statement.md": f"\ufeff# T\r\n\r\n[red]x\x1b[2J\r\n\r\n```\r\n{wide}\r\n```\r\n"})
    page = judge("show", "p", "--lang", "zh").stdout
    assert "statement.zh.md" in page and "[red]x\\x1b[2J" in page and f"\n{wide}\n" in page


def test_show_fills_chinese_lines_and_starts_none_with_punctuation():
    write({"p/statement.md": "第 1 行有五个汉字，后面（括号）还有很多字。\n"})
    page = in_terminal("show", "p", columns=18, NO_COLOR="1")
    lines = [line.rstrip(" ") for line in page.removesuffix("\r\n").split("\r\n")]
    assert lines == ["第 1 行有五个汉", "字，后面（括号）还", "有很多字。"]


def test_show_prints_an_untidy_sample_like_a_clean_one():
    write({"p/samples/1.in": "\ufeff1 2\r\n", "p/samples/1.out": "3"})
    assert judge("show", "p").stdout.endswith("input:\n1 2\n\nsample-1 output:\n3\n")


@pytest.mark.slow
@posix
def test_watch_survives_errors_and_saves_by_rename(sums):
    write({"s.py": "print(0)"})
    log = Path("t/log")
    with log.open("w") as file:
        watcher = subprocess.Popen(
            [*JUDGE, "run", "t", "s.py", "--watch"], stdout=file, stderr=file
        )

    def wait_for(verdict):
        wait_until(
            lambda: (
                "watching"
                in log.read_text().rpartition(f"\n{verdict}" if verdict != "WA" else verdict)[2]
                and verdict in log.read_text()
            )
        )

    try:
        wait_for("WA")
        write({"s.py": "print("})
        wait_for("CE")
        os.unlink("s.py")
        wait_for("error")
        write({"new": ADD})
        os.rename("new", "s.py")
        wait_for("AC")
        write({"t/2.in": "2 2\n"})
        wait_for("JE")
        write({"t/2.out": "4 \n"})
        wait_for("PE")
        watcher.send_signal(signal.SIGTERM)
        assert watcher.wait(20) in (130, 143) and "Traceback" not in log.read_text()
    finally:
        watcher.kill()


def test_watch_refuses_at_once_what_could_never_work(sums):
    write({"s.py": ADD})
    assert "no such file" in refusal("run", "t", "gone.py", "--watch")
    assert "no problem or folder" in refusal("run", "gone", "s.py", "--watch")
