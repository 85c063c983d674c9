"""`contest`."""

import json
import os
import shutil

import pytest
from fixtures.contests import RIGHT_FILES, entry, with_files
from helpers import ADD, ROOT, failing, judge, needs, pairs, posix, refusal, result, words_of, write


def contest(*flags):
    done = judge("contest", "tests", "me", "--json", *flags)
    report = json.loads(done.stdout)
    assert report["score"] == sum(one["score"] for one in report["results"])
    assert done.returncode == (report["score"] < report["max_score"])
    return {one["problem"]: one for one in report["results"]}


def scores(*flags):
    return {name: one["score"] for name, one in contest(*flags).items()}


@pytest.mark.slow
def test_each_problem_gets_its_points_under_the_contests_rules():
    for name in ("road", "game", "tree", "seq", "lost"):
        write(pairs(1, 2, 3, 4, answer=".ans"), f"tests/{name}")
    write({
        "road/road.py": with_files("road", ADD.replace("a + b)", "a + b, end=' ')")),
        "game.py": with_files("game", failing(2)),
        "tree.py": ADD,
        "Seq.py": with_files("seq"),
    }, "me")  # fmt: skip
    assert scores() == {"game": 75, "lost": 0, "road": 100, "seq": 0, "tree": 0}
    assert "Seq.py" in contest()["seq"]["message"] and "lost.cpp" in contest()["lost"]["message"]
    assert scores("--stdio")["tree"] == 100
    report = judge("contest", "tests", "me").stdout
    table = report.split("\n\n")[1]
    assert table.split()[:3] == ["game", "75/100", "AWAA"] and "175/500" in report
    rerun = next(line for line in report.splitlines() if "rerun" in line)
    assert "3/4" in judge("run", *words_of(rerun)).stdout


def test_what_a_problem_states_stands_and_the_limit_flags_apply():
    subtask = '[[subtask]]\npoints = 30\ncases = ["*"]'
    write(
        {**pairs(1, 2), "problem.toml": f'input_file = ""\ncompare = "exact"\n{subtask}'}, "tests/a"
    )
    write({"me/a.py": ADD})
    assert scores() == {"a": 30}
    assert scores("--time-limit", 0.001, "--no-debug") == {"a": 0}
    write({"me/a.py": ADD.replace("a + b)", "a + b, end='')")})
    assert scores() == {"a": 0}


@needs("g++")
def test_the_standard_is_cpp14_and_a_wrong_file_is_named():
    write(pairs(1), "tests/a")
    source = '#include <cstdio>\nint main() { freopen("%s", "w", stdout); printf("%%d", __cplusplus / 100 - 2012); }'
    write(
        {
            "me/a.cpp": source.replace("__cplusplus / 100 - 2012", "int(__cplusplus / 100 - 2012)")
            % "a.out"
        }
    )
    assert scores() == {"a": 100}
    write({"me/a.cpp": source % "a2.out"})
    assert contest()["a"]["causes"][0]["kind"] == "wrong-file"


def test_a_folder_in_the_wrong_letter_case_scores_nothing_and_a_second_source_is_named():
    write({**pairs("a/1"), **pairs("b/1")}, "tests")
    write({"A/a.py": ADD, "b/b.py": ADD, "b.py": ""}, "me")
    assert scores("--stdio") == {"a": 0, "b": 100}
    assert "b.py" in judge("contest", "tests", "me", "--json").stderr


@pytest.mark.parametrize(
    "files", [{"me/a.py": ""}, {"me/a.py": "", **pairs("tests/1")}, pairs("tests/a/1")]
)
def test_a_wrong_layout_is_refused(files):
    write(files)
    assert "folder" in refusal("contest", "tests", "me")


@needs("g++")
@pytest.mark.parametrize(
    ("source", "score", "verdict"),
    [
        (entry(opens=f"#ifndef ONLINE_JUDGE\n{RIGHT_FILES}\n#endif"), 100, "AC"),
        (entry(opens=f'{RIGHT_FILES}\n#ifndef ONLINE_JUDGE\nfreopen("my.txt", "r", stdin);\n#endif'), 0, "WA"),
        (entry('#include "mine.h"'), 0, "CE"),
        (entry('#include "HERE/me/mine.h"'), 0, "CE"),
        (entry('#if __has_include("mine.h")\n#include "mine.h"\n#endif'), 100, "AC"),
        (entry(opens=f"#ifdef LOCAL\n{RIGHT_FILES}\n#endif"), 0, "WA"),
        (entry("int f[200000000];", body="f[a] = b; b = f[b];"), 0, "MLE"),
        (entry("int f[20000000];", body="f[a] = b; b = f[b];"), 100, "AC"),
        pytest.param(entry("int* f = new int[200000000];", body="f[a] = b; b = f[b];"), 0, "MLE", marks=posix),
        (entry("// filler\n" * 11000), 0, "CE"),
        (entry('#pragma GCC optimize("O3")'), 0, "CE"),
        (entry('#pragma GCC target("popcnt")'), 0, "CE"),
        (entry('__attribute__((target("popcnt"))) int f() { return 1; }'), 0, "CE"),
        (entry(body='asm volatile("");'), 0, "CE"),
        (entry('#pragma GCC diagnostic ignored "-Wall"\nint plasma; // asm', body='"asm";'), 100, "AC"),
        (entry("int f[100000000];", body="f[a] = b; b = f[b];"), 100, "AC"),
    ],
    ids=range(16),
)  # fmt: skip
def test_a_source_scores_what_it_would_in_noip(source, score, verdict, tmp_path, monkeypatch):
    monkeypatch.setenv("CXXFLAGS", "-DLOCAL")
    write(
        pairs("tests/a/1")
        | {"me/a.cpp": source.replace("HERE", tmp_path.as_posix()), "me/mine.h": ""}
    )
    found = contest("--no-debug")["a"]
    assert (found["score"], found["verdict"]) == (score, verdict)
    if not score:
        rerun = judge("contest", "tests", "me", "--no-debug").stdout.splitlines()[-1]
        assert result(*words_of(rerun), "--no-debug")["verdict"] == verdict


@needs("g++")
def test_undefined_behaviour_is_shown_beside_full_marks():
    write(
        pairs("tests/a/1")
        | {"me/a.cpp": entry("int f(int x) { if (x) return x; }", body="a = f(a);")}
    )
    done = judge("contest", "tests", "me")
    assert done.returncode == 0 and "a.cpp:2" in done.stdout


def test_a_long_total_stands_apart():
    write(pairs(*range(7)), "tests/a")
    write(pairs(1), "tests/b")
    write({"a.py": failing(1), "b.py": ADD}, "me")
    report = judge("contest", "tests", "me", "--stdio", "--no-debug").stdout
    lines = report.split("\n\n")[1].splitlines()
    assert lines[2].split()[:2] == ["total", "185.71/200"]


@pytest.mark.slow
def test_a_stated_memory_limit_stands_and_the_usual_one_is_512_mb():
    write({**pairs("a/1"), **pairs("b/1"), "b/problem.toml": "memory_limit = 256"}, "tests")
    write({f"me/{name}.py": "f = b'x' * (300 << 20)\n" + ADD for name in "ab"})
    assert scores("--stdio", "--no-debug") == {"a": 100, "b": 0}
    assert result("tests/a", "me/a.py", "--as-contest")["verdict"] == "AC"


def test_only_hidden_cases_with_answers_share_the_points():
    write(pairs("down/1", "样例/1", 3, 4) | {"big.in": "9 9"}, "tests/a")
    write({"tests/a/problem.toml": 'limits_only = ["big"]', "me/a.py": failing(3, 9)})
    assert scores("--stdio") == {"a": 50}


def test_a_problem_of_the_course_is_compared_as_its_site_compares():
    for part in ("problems", "testdata"):
        shutil.copytree(ROOT / part / "word-cache", f"suite/{part}/word-cache")
    right = (ROOT / "problems/word-cache/solution.py").read_text("utf-8")
    bare = "import builtins\nprint = lambda *words: builtins.print(*words, end='')\n"
    write({"me/word-cache.py": f"{bare}exec({right!r})"})
    report = json.loads(judge("contest", "suite/problems", "me", "--stdio", "--json").stdout)
    assert report["score"] == 100


@posix
@needs("g++")
def test_the_contests_compiler_is_used_if_it_is_here_and_another_is_named_once(tmp_path):
    write(pairs("tests/a/1") | {f"class/{name}/a.cpp": entry(body="a += NINE;") for name in "xy"})
    real = f'exec {shutil.which("g++")} "$@"'
    for name, version, flag in (("g++", "12.1.0", "1"), ("g++-9", "9.3.0", "0")):
        script = f'#!/bin/sh\n[ "$1" = --version ] && echo "g++ (GCC) {version}" && exit\n'
        write({f"bin/{name}": f"{script}{real} -DNINE={flag}\n"})
        os.chmod(f"bin/{name}", 0o755)
    path = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"
    done = judge("contest", "tests", "class", "--no-debug", PATH=path)
    assert done.returncode == 0 and "9.3" not in done.stdout + done.stderr
    done = judge("contest", "tests", "class", "--no-debug", PATH=path, CXX="g++")
    assert done.returncode == 1 and (done.stdout + done.stderr).count("12.1.0") == 1
