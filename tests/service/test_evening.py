"""Practising as on a site: its comparison, one's own tests, --play, and places for an editor."""

import re
import subprocess
from pathlib import Path

import pytest
from helpers import (
    ADD,
    ADD_C,
    ROOT,
    failing,
    first_case,
    judge,
    needs,
    pairs,
    posix,
    refusal,
    result,
    verdicts,
    write,
)

pytestmark = pytest.mark.usefixtures("sums")
LUOGU = '[site]\nurl = "https://www.luogu.com.cn/problem/P1001"'
SETTINGS = "config/ojsuite/settings.toml"


def test_the_sites_comparison_applies_only_when_asked_and_the_report_says_so():
    write({"t/problem.toml": LUOGU, "a.py": "print(3, end=' ')"})
    hint = first_case("t", "a.py")["hint"]
    assert "--compare site" in hint and str(Path(SETTINGS).absolute()) in hint
    assert result("t", "a.py", "--compare", "site")["verdict"] == "AC"
    write({SETTINGS: '\ufeffcompare = "Site"\r\n'})
    done = judge("run", "t", "a.py")
    assert done.returncode == 0 and "settings.toml" in done.stdout
    for flags in (["--compare", "exact"], ["--no-settings"]):
        assert result("t", "a.py", *flags)["verdict"] == "PE"


@pytest.mark.parametrize(
    ("settings", "printed", "verdict"),
    [
        ("", "3 ", "PE"),
        ('compare = "tokens"', " 3", "AC"),
        (f"tolerance = 0.1\n{LUOGU}", "3.01", "AC"),
    ],
)
def test_a_problem_keeps_its_own_way_if_the_sites_is_unknown_or_coarser(settings, printed, verdict):
    write({"t/problem.toml": settings, "a.py": f"print({printed!r})"})
    assert result("t", "a.py", "--compare", "site")["verdict"] == verdict


@pytest.mark.parametrize("text", ['compare = "lines"', 'compar = "site"', "compare = site"])
def test_bad_settings_are_named(text):
    write({SETTINGS: text, "a.py": ADD})
    assert "settings.toml" in refusal("run", "t", "a.py")


@pytest.mark.slow
@posix
def test_make_judge_and_verify_do_not_read_the_settings():
    write({SETTINGS: "broken"})
    made = subprocess.run(["make", "-sC", ROOT, "judge", "P=pave-road"], capture_output=True)
    assert made.returncode == 0
    assert "settings" not in refusal("verify", "t") + refusal("generate", "t")


@pytest.mark.slow
@pytest.mark.parametrize(("given", "answer"), [("2.in", "2.out"), ("input2.txt", "output2.txt")])
def test_an_input_with_no_answer_is_run_and_shown_and_the_rest_is_judged(given, answer):
    write({f"t/{given}": "40 2\n", "a.py": ADD})
    done = judge("run", "t", "a.py")
    assert done.returncode == 2 and "| 42" in done.stdout and answer in done.stdout
    assert verdicts("t", "a.py") == {"1": "AC", "2": "JE"}
    assert result("t", "a.py", "--case", 1)["verdict"] == "AC"
    write({"a.py": failing(1)})
    done = judge("run", "t", "a.py")
    assert done.returncode == 2 and done.stdout.startswith("WA") and "| 42" in done.stdout
    write({"a.py": failing(40, how="exit(1)")})
    assert judge("run", "t", "a.py").returncode == 2
    assert given in refusal("presubmit", "t", "a.py")


def test_what_freopen_leaves_beside_the_samples_is_no_test():
    write({"input.txt": "1 2\n", "output.txt": "wrong\n", "a.py": ADD}, "p")
    assert verdicts("p/a.py") == {"input": "WA"}
    write(pairs(1), "p/samples")
    assert verdicts("p/a.py") == {"sample-1": "AC"}
    assert "output.txt" in judge("run", "p/a.py").stdout


def test_play_connects_the_program_to_the_user():
    write({"t/problem.toml": 'interactor = "interactor.cpp"\ntime_limit = 0.001', "t/a.py": ADD})
    assert "--play" in refusal("run", "t/a.py")
    done = judge("run", "t/a.py", "--play", stdin="40 2\n")
    assert (done.returncode, done.stdout) == (0, "42\n")
    write({"t/a.py": "exit(3)", "t/b.py": "("})
    assert [judge("run", f"t/{name}.py", "--play").returncode for name in "ab"] == [1, 1]
    assert "--play" in refusal("run", "t/a.py", "--play", "--json")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "\nprint(1 +)"),
        ("a.py", "\nprint(1 // 0)"),
        pytest.param("a.c", "int main() {\nreturn x; }", marks=needs("gcc")),
        pytest.param("a.c", ADD_C.replace("%d\\n", "%s\\n"), marks=needs("gcc")),
        pytest.param("a.js", "\nlet = = 1", marks=needs("node")),
        pytest.param("a.rs", "fn main() {\n x }", marks=needs("rustc")),
    ],
)
def test_a_place_starts_its_line_for_an_editor(name, source):
    write({name: source})
    report = judge("run", "t", name).stdout
    assert re.search(rf"(?m)^(\S*[/\\])?{name}:2:(\d+:)? \S", report), report
    assert not re.search(rf"(?m)^ .*{name}:\d", report)


def test_a_bare_run_names_the_file_that_it_judged(monkeypatch):
    write({"problem.toml": "", "solution.py": "", "b.py": ADD}, "t")
    monkeypatch.chdir("t")
    assert "solution.py" in judge("run").stdout.splitlines()[0]


def without_last_newline(slug):
    source = f"""import io, runpy, sys
sys.stdout = io.StringIO()
runpy.run_path({str(ROOT / "problems" / slug / "solution.py")!r}, run_name="__main__")
sys.__stdout__.write(sys.stdout.getvalue()[:-1])"""
    write({"a.py": source})


@pytest.mark.slow
@pytest.mark.parametrize("slug", ["road-trees", "range-sum"])
def test_a_learners_program_is_compared_as_the_site_compares(slug):
    without_last_newline(slug)
    done = judge("run", slug, "a.py", "--case", "sample-1")
    assert done.returncode == 0 and "note: " not in done.stdout
    assert result(slug, "a.py", "--case", "sample-1", "--compare", "exact")["verdict"] == "PE"
    assert judge("stress", slug, "a.py", "--runs", 5).returncode == 0


@pytest.mark.parametrize("slug", ["magic-square-odd", "black-white-pieces", "cross-emblem"])
def test_the_problems_about_exact_output_stay_exact(slug):
    without_last_newline(slug)
    assert result(slug, "a.py", "--case", "sample-1")["verdict"] == "PE"


@pytest.mark.slow
def test_a_suites_own_solutions_stay_exact():
    course = 'compare = "site"\n[[chapter]]\nslug = "c"\nproblems = ["p"]'
    write({"course.toml": course, "p/problem.toml": LUOGU, **pairs("p/samples/1")}, "problems")
    own = "problems/p/solution.py", "solutions/p/accepted/a.py"
    write(dict.fromkeys([*own, "mine.py"], "print(2, end='')"))
    found = [result("p", *words)["verdict"] for words in ([], own[:1], own[1:], ["mine.py"])]
    assert found == ["PE", "PE", "PE", "AC"]
    write({"problems/course.toml": f'exact = ["q"]\n{course}'})
    assert "course.toml" in refusal("list")
