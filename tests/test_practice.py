"""`list`, `show`, `run --watch` and `presubmit`."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from helpers import ADD, JUDGE, ROOT, SLUGS, in_terminal, judge, refusal, wait_until, write


def test_list():
    lines = judge("list").stdout.splitlines()
    assert [line.split()[0] for line in lines[1:]] == SLUGS
    emblem = lines[1 + SLUGS.index("cross-emblem")]
    assert all(fact in emblem for fact in ("Cross Emblem", "打印十字图", "Lanqiao", "1 s, 256 MB"))
    assert max(map(len, in_terminal("list", NO_COLOR="1").splitlines())) <= 80


@pytest.mark.parametrize(("lang", "heading"), [("en", "Input"), ("zh", "输入格式")])
@pytest.mark.parametrize("slug", SLUGS)
def test_show_keeps_samples_intact_and_spoils_nothing(slug, lang, heading):
    page = judge("show", slug, "--lang", lang).stdout
    assert heading in page and "why it works" not in page.lower() and "\x1b" not in page
    for sample in (ROOT / "problems" / slug / "samples").iterdir():
        assert f"\n{sample.read_text()}" in page


def test_show_on_a_users_statement():
    wide = "ab " * 99
    write({"p/statement.md": f"\ufeff# T\r\n\r\n[red]x\x1b[2J\r\n\r\n```\r\n{wide}\r\n```\r\n"})
    page = judge("show", "p", "--lang", "zh").stdout
    assert "no statement.zh.md" in page and "[red]x\\x1b[2J" in page and f"\n{wide}\n" in page


def test_show_fills_chinese_lines_and_starts_none_with_punctuation():
    write({"p/statement.md": "第 1 行有五个汉字，后面（括号）还有很多字。\n"})
    page = in_terminal("show", "p", columns=18, NO_COLOR="1")
    lines = [line.rstrip(" ") for line in page.removesuffix("\r\n").split("\r\n")]
    assert lines == ["第 1 行有五个汉", "字，后面（括号）还", "有很多字。"]


def test_show_prints_an_untidy_sample_like_a_clean_one():
    write({"p/samples/1.in": "\ufeff1 2\r\n", "p/samples/1.out": "3"})
    assert judge("show", "p").stdout.endswith("input:\n1 2\n\nsample-1 output:\n3\n")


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
        watcher.send_signal(signal.SIGTERM)
        assert watcher.wait(20) in (130, 143) and "Traceback" not in log.read_text()
    finally:
        watcher.kill()


def test_watch_refuses_at_once_what_could_never_work(sums):
    write({"s.py": ADD})
    assert "no such file" in refusal("run", "t", "gone.py", "--watch")
    assert "no problem or folder" in refusal("run", "gone", "s.py", "--watch")


def presubmit(source, python="3.8", name="s.py"):
    write(
        {
            name: source,
            "t/problem.toml": f'[site]\nurl = "https://example.org/1"\npython = "{python}"',
        }
    )
    return judge("presubmit", "t", name)


@pytest.mark.parametrize(
    ("source", "python"),
    [
        ("# 求和\nimport sys, collections.abc\n", "3.5.1"),
        ("x = f'{1}'\nif y := 1: pass\n", "3.8"),
        ("from __future__ import annotations\ndef f(x: list[int] | None): pass\n", "3.8"),
        ("def f(x: list[int]): pass\n", "3.13"),
        ("def f(a, b):\n    x: list[int] = [a | b]\n    long = cmp = 1\n", "3.8"),
    ],
)
def test_presubmit_prints_only_the_source(sums, source, python):
    done = presubmit("\ufeff" + source + ADD, python)
    assert (done.returncode, done.stdout) == (0, source + ADD), done.stderr
    assert "https://example.org/1" in done.stderr


@pytest.mark.parametrize(
    ("source", "python", "said"),
    [
        ("print(0)\n", "3.8", "WA"),
        ("(", "3.8", "CE"),
        ("def f(x: list[int]): pass\n", "3.8", "needs Python 3.9"),
        ("x: list[int] = []\n", "3.8", "needs Python 3.9"),
        ("def f(x: int | None): pass\n", "3.9", "needs Python 3.10"),
        ("x = f'{1}'\n", "3.5.1", "needs Python 3.6"),
        ("import math\nmath.lcm(1, 2)\n", "3.8", "math.lcm"),
        ("match 1:\n    case _: pass\n", "3.8", "needs Python 3.10"),
        ("def f():\n    import numpy\n", "3.13", "line 2: numpy is not from the standard library"),
        ("import neighbour\n", "3.13", "neighbour is not from"),
        ("def f():\n    import cgi\n", "3.13", "cgi is no longer in Python 3.13"),
    ],
)
def test_presubmit_prints_no_source_if_the_site_would_fail(sums, source, python, said):
    write({"neighbour.py": ""})
    done = presubmit(source + ADD, python)
    assert (done.returncode, done.stdout) == (1, "") and said in done.stderr


def test_presubmit_takes_one_source_file(sums):
    write({"d/main.py": ADD})
    assert "not one source file" in refusal("presubmit", "t", "d")
