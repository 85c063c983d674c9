"""Folders of tests as people have them, and the command line's refusals."""

import json
import os
import sys

import pytest
from helpers import (
    ADD,
    ECHO,
    JUDGE,
    judge,
    pairs,
    posix,
    refusal,
    result,
    snapshot,
    verdicts,
    working_python,
    write,
)


@pytest.fixture(autouse=True)
def solution():
    write({"s.py": ADD})


@pytest.mark.parametrize(
    ("given", "answer", "name"),
    [
        ("1.in", "1.out", "1"),
        ("a b.in", "a b.ans", "a b"),
        ("题1.IN", "题1.OUT", "题1"),
        ("Sum1.in", "sum1.Ans", "Sum1"),
        ("1.in.txt", "1.out.txt", "1"),
        ("test/sample-1.in", "test/sample-1.out", "sample-1"),
        ("data/sub1/1.in", "data/sub1/1.ans", "sub1/1"),
        ("Samples/1.in", "Samples/1.out", "sample-1"),
        ("input1.txt", "output1.txt", "1"),
        ("input.txt", "output.txt", "input"),
        ("input/input00.txt", "output/output00.txt", "00"),
        ("in/big_01.txt", "out/big_01.txt", "big_01"),
        ("test/in/a", "test/out/a", "a"),
    ],
)
def test_layouts(given, answer, name):
    litter = [".DS_Store", "._1.in", "__MACOSX/9.in", "info.txt", "README.md", "out/Main.class"]
    write({given: "1 2\n", answer: "3\n"} | dict.fromkeys(litter, ""), "t")
    found = result("t", "s.py")
    assert (found["verdict"], [case["name"] for case in found["cases"]]) == ("AC", [name])


@pytest.mark.parametrize(
    "names",
    [
        "02 02.a",
        "task.in.2 task.out.2",
        "task.in.2a task.out.2a",
        "task.in2 task.ou2",
        "in2.txt out2.txt",
        "I.2 O.2",
        "a2.txt a2.ans",
        "A_input2.txt A_output2.txt",
        "test_input.txt test_output.txt",
        "subtask2/1.in subtask2/1.out",
        "a/b/c/2.in a/b/c/2.ans",
    ],
)
def test_no_test_is_dropped_for_its_name_or_depth(sums, names):
    given, answer = names.split()
    write({given: "1 2\n", answer: "4\n"}, "t")
    assert sorted(verdicts("t", "s.py").values()) == ["AC", "WA"]


@pytest.mark.parametrize(
    "name",
    ["02.a", "task.in.2", "in2.txt", "O.2", "A_input2.txt", "part/2.in", "tests/2.in", "in/2.txt"],
)
def test_a_test_with_no_partner_is_named(sums, name):
    write({name: "1 2\n"} | pairs("part/1"), "t")
    assert f"t/{name}" in refusal("run", "t", "s.py")


def test_a_subtask_with_no_answers_is_refused():
    write(pairs("subtask1/1") | {"subtask2/1.in": "1 2\n"}, "t")
    assert "t/subtask2/1.in" in refusal("run", "t", "s.py")


@pytest.mark.parametrize("name", ["extra/5.in", "old/runs/5.out", "my_input.txt", "my_output.txt"])
def test_a_stored_folder_with_scratch_files_opens_and_says_so(sums, name):
    write({name: ""}, "t")
    assert verdicts("t", "s.py") == {"1": "AC"}
    assert os.path.join("t", name.split("/")[0]) in judge("run", "t", "s.py").stdout


def test_scratch_outputs_may_differ(sums):
    write({"my_out.txt": "4\n", "my_ans.txt": "3\n"}, "t")
    assert verdicts("t", "s.py") == {"1": "AC"}


def test_other_problems_and_solutions_inside_are_not_tests(sums):
    wrong = {"1.in": "1 2\n", "1.out": "4\n"}
    write(wrong | {"problem.toml": ""}, "t/other")
    write(wrong, "t/solutions/accepted")
    assert verdicts("t", "s.py") == {"1": "AC"} and "other" in judge("run", "t", "s.py").stdout


def test_cpboosters_out_file_is_not_the_answer():
    write({"A.in1": "1 2\n", "A.ans1": "3\n", "A.out1": "4\n"}, "t")
    assert result("t", "s.py")["verdict"] == "AC"


def test_a_problem_toml_that_notepad_renamed_is_applied(sums):
    write({"t/problem.toml.txt": "tolerance = 0.5", "s.py": "print(3.1)"})
    done = judge("run", "t", "s.py")
    assert done.returncode == 0 and "problem.toml.txt" in done.stdout


def test_a_huge_tolerance_gets_a_warning(sums):
    assert "1e-6" in judge("run", "t", "s.py", "--tolerance", "1e6").stdout
    assert "warning" not in judge("run", "t", "s.py", "--tolerance", "0.9").stdout


def test_a_file_that_cannot_be_run_does_not_stop_the_others(sums):
    write({"notes.docx": "PK", "b.py": "print(0)"})
    done = judge("run", "t", "s.py", "notes.docx", "b.py", "--json")
    found = [entry["verdict"] for entry in json.loads(done.stdout)["results"]]
    assert (done.returncode, found) == (2, ["AC", "JE", "WA"]) and "notes.docx" in done.stderr


def test_a_solution_alone_is_judged_against_its_folder(sums, monkeypatch):
    write({"t/a.py": ADD, "t/b.py": "print(0)"})
    assert result("t/a.py")["problem"] == "t"
    monkeypatch.chdir("t")
    rerun = judge("run", "b.py").stdout.splitlines()[-1].partition("judge.py run")[2]
    assert verdicts(*rerun.split()) == {"1": "WA"}


def test_a_bare_run_judges_the_problem_or_the_suite_that_it_is_in(sums, monkeypatch):
    write({"t/problem.toml": "", "t/solution.py": "print(0)"})
    for slug in "ab":
        write(pairs("1") | {"problem.toml": "", "solution.py": ADD}, f"suite/problems/{slug}")
    monkeypatch.chdir("t")
    assert verdicts() == {"1": "WA"}
    monkeypatch.chdir("../suite/problems/a")
    assert len(json.loads(judge("run", "--json").stdout)["results"]) == 2


@posix
def test_order_is_natural_with_samples_first_and_no_name_is_lost():
    for stem in ("10", "2", "samples/3", "test/2", "a", "A"):
        write({f"{stem}.in": "1 2\n", f"{stem}.out": "3\n"}, "t")
    names = [case["name"] for case in result("t", "s.py")["cases"]]
    assert names == ["sample-3", "2", "10", "A", "a", "test/2"]
    chosen = result("t", "s.py", "--case", "10", "--case", "3")["cases"]
    assert [case["name"] for case in chosen] == ["sample-3", "10"]


@pytest.mark.parametrize("mode", ["exact", "lines", "tokens"])
@pytest.mark.parametrize("data", [b"\xef\xbb\xbfa\nb\n", b"a\r\nb\r\n", b"a\rb\r"])
def test_accidents_of_saving_change_nothing(mode, data):
    write({"1.in": data, "1.out": b"a\nb\n", "2.in": b"a\nb\n", "2.out": data}, "t")
    write({"3.in": b"a\nb\n", "3.out": data.rstrip()}, "t")
    write({"s.py": ECHO})
    before = snapshot("t")
    assert result("t", "s.py", "--compare", mode)["verdict"] == "AC"
    assert snapshot("t") == before


@pytest.mark.parametrize(
    ("data", "length"),
    [(b"ab", 2), (b"\xef\xbb\xbfab", 2), (b"a\r\nb", 3), (b"a\rb", 3), (b"a\r", 2)],
)
def test_nothing_is_added_to_the_end_of_an_input(data, length):
    write({"t/1.in": data, "t/1.out": f"{length}\n"})
    write({"s.py": "import sys\nprint(len(sys.stdin.buffer.read()))"})
    write({"f.py": "print(len(open('a.in', 'rb').read()), file=open('a.out', 'w'))"})
    assert result("t", "s.py")["verdict"] == "AC"
    assert result("t", "f.py", "--file-io", "a")["verdict"] == "AC"
    assert judge("run", "t", "s.py", "--input", "t/1.in").stdout == f"{length}\n"


def test_output_identical_to_an_untidy_answer_is_accepted():
    write({"t/1.in": "", "t/1.out": b"3\r\n4", "s.py": r"print('3\r\n4', end='')"})
    assert result("t", "s.py")["verdict"] == "AC"


def test_gbk_is_compared_as_bytes():
    write({"t/1.in": "你好\n".encode("gbk"), "t/1.out": "你好\n".encode("gbk"), "s.py": ECHO})
    assert result("t", "s.py")["verdict"] == "AC"
    write({"t/1.in": "你好\n"})
    assert "answer file is not UTF-8" in judge("run", "t", "s.py").stdout


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["1.in", "1.out"])
def test_utf16_is_named(sums, name, encoding):
    write({name: "\ufeff3\r\n".encode(encoding)}, "t")
    assert f"t/{name} is saved as UTF-16" in refusal("run", "t", "s.py")


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"2.in": ""}, "t/2.in is an input with no answer"),
        ({"2.ans": ""}, "t/2.ans is an answer with no input"),
        ({"1.ans": "4\n"}, "t/1.ans and t/1.out differ"),
        ({"input1.txt": "4\n"}, "either could be the input"),
        ({"problem.toml": "time_limt = 1"}, "unknown key 'time_limt'; did you mean 'time_limit'"),
        ({"problem.toml": "[site]\ntime_limit = 1"}, "move it above [site]"),
        ({"problem.toml": "time_limit = "}, "t/problem.toml: Invalid value"),
        ({"problem.toml": "time_limit = '1s'"}, "time_limit must be a number"),
        ({"problem.toml": "memory_limit = true"}, "memory_limit must be a number"),
        ({"problem.toml": "compare = 'fuzzy'"}, "not 'fuzzy'"),
        ({"problem.toml": "site = 'x'"}, "site must be a table"),
        ({"problem.toml": "[site]\npython = 3.8"}, "in quotes"),
        ({"problem.toml": "[site]\npython = 'new'"}, "version of Python 3"),
        ({"problem.toml": 'checker = "a\\u0000"'}, "no such file"),
        ({"problem.toml": "title = '题'".encode("gbk")}, "not UTF-8"),
        ({"spec.py": "def ("}, "t/spec.py"),
    ],
)
def test_a_broken_folder_is_refused(sums, files, said):
    write(files, "t")
    assert said in refusal("run", "t", "s.py")


@posix
def test_a_dangling_link_and_a_link_loop(sums):
    write({"t/data/2.in": "1 2\n", "t/data/2.out": "3\n"})
    os.symlink(".", "t/data/again")
    assert len(result("t", "s.py")["cases"]) == 2
    os.unlink("t/1.out")
    os.symlink("gone", "t/1.out")
    assert "1.out: No such file" in refusal("run", "t", "s.py")


def test_a_compiled_a_out_is_not_an_answer(sums):
    write({"t/a.out": b"\x7fELF\2\1\1\0\0"})
    os.chmod("t/a.out", 0o755)
    assert result("t", "s.py")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("run cross-emblm", "did you mean 'cross-emblem'"),
        ("show s.py", "s.py is a file"),
        ("run t", "has no solution.py"),
        ("run empty s.py", "no test cases"),
        ("run t s.py --case 7", "no case '7'"),
        ("run t s.py --time-limit 0", "--time-limit must be"),
        ("run t s.py --time-limit nan", "--time-limit must be"),
        ("run t s.py --time-limit soon", "--time-limit"),
        ("run t s.py --memory-limit -1", "--memory-limit must be"),
        ("run t s.py --output-limit inf", "--output-limit must be"),
        ("run t s.py --tolerance -1", "--tolerance must be"),
        ("run t s.py --tolerance 1 --compare exact", "needs the comparison tokens"),
        ("run t s.py -j 0", "from 1 to"),
        ("run t s.py --junit s.py", "not a JUnit report"),
        ("verfy", "did you mean 'verify'"),
    ],
)
def test_a_bad_command_is_refused(sums, words, said):
    os.mkdir("empty")
    assert said in refusal(*words.split())


def test_what_is_not_applied_is_said(sums):
    write(
        {
            "t/config.yaml": "colour: red",
            "t/checker.cpp": "",
            "t/.cph/a.prob": "",
            "t/task.yaml": "",
        }
    )
    report = judge("run", "t", "s.py").stdout
    assert all(name in report for name in ("config.yaml", "checker.cpp", ".cph", "task.yaml"))
    os.mkdir("magic-square-odd")
    assert "write ./magic-square-odd" in judge("run", "magic-square-odd", "--case", "1").stdout


@pytest.mark.slow
def test_a_stored_problem_toml_with_every_key(sums):
    """Users keep such files, so this one must go on loading unchanged."""
    settings = """\ufefftitle = "Sum"
title_zh = "求和"
note = "a remark"
time_limit = 0.2
memory_limit = 64
output_limit = 1
compare = "Tokens"
tolerance = 0.5

[site]
name = "Somewhere 1"
url = "https://example.org/1"
python = "3.8"
"""
    write({"t/problem.toml": settings.replace("\n", "\r\n"), "t/solution.py": "print(3.4)"})
    assert "a remark" in judge("run", "t").stdout and result("t")["verdict"] == "AC"
    assert result("t", "--tolerance", "0.01")["verdict"] == "WA"
    assert result("t", "--compare", "exact")["verdict"] == "WA"
    write({"s.py": "while True: pass"})
    assert "limit of 0.2 s" in judge("run", "t", "s.py").stdout


@pytest.mark.slow
def test_run_needs_no_library_and_others_say_how_to_get_theirs(sums):
    script = (
        "import sys; sys.path[0] = sys.argv.pop(1); from ojsuite.cli import main; sys.exit(main())"
    )
    bare = [sys.executable, "-S", "-c", script, os.path.dirname(JUDGE[1])]
    assert judge("run", "t", "s.py", "--junit", "r.xml", python=bare).returncode == 0
    assert judge("verify", "magic-square-uva", python=bare).returncode == 0
    assert "make setup" in refusal("show", "baggage", python=bare)
    assert "watchfiles" in refusal("run", "t", "s.py", "--watch", python=bare)
    write({"t/config.yaml": "time: 1ms"})
    assert "PyYAML" in refusal("run", "t", "s.py", python=bare)


def test_an_old_python_is_told_what_it_needs():
    assert "needs Python 3.11" in refusal(python=[working_python("python3.8"), JUDGE[1]])


def test_every_help_has_an_example():
    overview = judge("--help").stdout
    commands = [
        line.split()[0] for line in overview.split("commands:\n")[1].split("\n\n")[0].splitlines()
    ]
    assert len(commands) == 12 and "example:" in overview
    for command in commands:
        assert f"judge.py {command}" in judge(command, "--help").stdout.split("example:")[1]
    assert judge("--version").stdout.startswith("ojsuite 0.")


def test_a_passing_run_loads_only_the_core(sums):
    judge("run", "t", "s.py")
    done = judge("run", "t", "s.py", python=[sys.executable, "-X", "importtime", JUDGE[1]])
    loaded = {line.split()[-1].rpartition(".")[2] for line in done.stderr.splitlines()}
    features = "archive hydro luogu polygon kattis stress presubmit yaml rich zipfile trace"
    assert (
        done.returncode == 0
        and "case" in loaded
        and loaded.isdisjoint([*features.split(), "ElementTree"])
    )


def test_a_test_may_hold_null_bytes():
    write({"t/1.in": b"a\0b\0\n\0c\n", "t/1.out": b"a\0b\0\n\0c\n", "s.py": ECHO})
    write({"t/2.in": b"a\0b\0" * 9 + b"\n", "t/2.out": b"a\0b\0" * 9 + b"\n"})
    assert result("t", "s.py")["verdict"] == "AC"


@posix
def test_the_parent_of_a_link_is_where_the_system_says(sums):
    write({"far/t/1.in": "1 2\n", "far/t/1.out": "4\n", "far/inner/x": ""})
    os.symlink("far/inner", "link")
    assert result("link/../t", "s.py")["verdict"] == "WA"


@pytest.mark.slow
def test_each_of_a_problems_own_solutions_is_judged(sums):
    write({"solution.py": ADD, "solution.js": "console.log(9)", "1.txt": ""}, "t")
    done = judge("run", "t", "--json")
    judged = [os.path.basename(one["solution"]) for one in json.loads(done.stdout)["results"]]
    assert done.returncode != 0 and judged == ["solution.py", "solution.js"]
    for words in (["presubmit", "t"], ["run", "t", "--play"], ["run", "t", "--input", "t/1.in"]):
        assert "t/solution.js" in refusal(*words)
    write({"t/solution.py": "# Write your solution here.\n"})
    assert result("t")["solution"].endswith("solution.js")


@pytest.mark.slow
def test_each_file_is_judged_on_the_problem_that_it_lies_in():
    write(pairs(1) | {"solution.py": ADD}, "a")
    write({"1.in": "2 5\n", "1.out": "10\n", "problem.toml": "", "solution.py": "print(10)"}, "b")
    write({"b/old/first.py": "print(10)"})
    done = judge("run", "a/solution.py", "b/solution.py", "b/old/first.py", "s.py", "--json")
    judged = [one["problem"] for one in json.loads(done.stdout)["results"]]
    assert (done.returncode, judged) == (0, ["a", "a", "b", "b"])
    assert result("b/old/first.py")["problem"] == "b"


@posix
def test_an_input_with_no_suffix_may_be_marked_executable():
    write({"t/a1": "1 2\n", "t/a1.out": "3\n"})
    os.chmod("t/a1", 0o755)
    assert verdicts("t", "s.py") == {"a1": "AC"}


def test_inputs_that_differ_in_letter_case_keep_their_own_answers():
    write({"t/a.in": "1 2\n", "t/a.out": "3\n"})
    if os.path.exists("t/A.in"):
        pytest.skip("this disk does not tell them apart")
    write({"t/A.in": "2 2\n", "t/A.out": "4\n"})
    assert verdicts("t", "s.py") == {"a": "AC", "A": "AC"}
