import os
import sys

import pytest
from fixtures.kattis import CUSTOM, NEW, package, verdicts
from helpers import (
    ADD,
    ADD_C,
    ECHO,
    first_case,
    judge,
    needs,
    posix,
    refusal,
    result,
    snapshot,
    write,
)

VALIDATOR = """
import sys
given, answer, feedback, *flags = sys.argv[1:]
open(feedback + "judgemessage.txt", "w").write(f"saw {input()} for {open(answer).read().strip()} {flags}")
sys.exit(%d)
"""


@pytest.mark.slow
@posix
def test_groups_links_and_nothing_written():
    package(
        CUSTOM,
        {
            "output_validators/v/main.py": "import lib",
            "output_validators/v/lib.py": "exit(42)",
            "data/invalid_input/x.in": "",
        },
    )
    os.symlink("../sample/1.in", "p/data/secret/10.in")
    os.symlink("../sample/1.ans", "p/data/secret/10.ans")
    os.symlink("g", "p/data/secret/h")
    before = snapshot("p")
    found = result("p", "s.py", PYTHONDONTWRITEBYTECODE="")
    assert [case["name"] for case in found["cases"]] == [
        "sample/1",
        "secret/10",
        "secret/g/2",
        "secret/h/2",
    ]
    assert found["verdict"] == "AC" and snapshot("p") == before


@pytest.mark.parametrize(
    ("flags", "answer", "output", "verdict"),
    [
        ("", "Yes 1\n", " yES\n\n1", "AC"),
        ("", "É\n", "é\n", "WA"),
        ("", "1.0\n", "1\n", "WA"),
        ("", "a\n", "a b\n", "WA"),
        ("", "a b\n", "a\n", "WA"),
        ("case_sensitive", "Yes\n", "yes\n", "WA"),
        ("space_change_sensitive", "a  b\n", "A  B\n", "AC"),
        ("space_change_sensitive", "a  b\n", "a b\n", "PE"),
        ("float_tolerance 1e-2", "100 0\n", "100.9 0.009\n", "AC"),
        ("float_absolute_tolerance 1e-2", "100\n", "100.9\n", "WA"),
        ("float_relative_tolerance 1e-2", "0\n", "0.009\n", "WA"),
        ("float_tolerance 1", "10\n", "1_0\n", "WA"),
        ("float_tolerance 1 space_change_sensitive", "1 2\n", "1.25 2.5\n", "AC"),
    ],
)
def test_the_default_validator(flags, answer, output, verdict):
    package(
        f"validator_flags: {flags}", {"data/sample/1.in": output, "data/sample/1.ans": answer}, ECHO
    )
    found = first_case("p", "s.py")
    assert found["verdict"] == verdict and ("column" in found) == (verdict != "AC")


@pytest.mark.parametrize(
    ("settings", "name", "text"),
    [
        ("", "secret/testdata.yaml", "output_validator_flags: float_tolerance 0.5"),
        (
            "",
            "secret/g/testdata.yaml",
            "output_validator_flags: {name: v, flags: float_tolerance 1}",
        ),
        (NEW, "secret/test_group.yaml", "output_validator_args: [float_tolerance, 1e-1]"),
        (NEW, "secret/g/2.yaml", "\ufeffoutput_validator_args:\r\n- float_tolerance\r\n- 0.5\r\n"),
        (
            NEW + "constants: {eps: 0.5}",
            "secret/test_group.yaml",
            "output_validator_args: [float_tolerance, '{{eps}}']",
        ),
    ],
)
def test_flags_reach_only_their_group(settings, name, text):
    package(settings, {f"data/{name}": text}, "print(3.1)")
    assert verdicts() == ["WA", "AC"]
    assert verdicts("--tolerance", "0.2") == ["AC", "AC"]


@pytest.mark.parametrize(("code", "verdict"), [(42, "AC"), (43, "WA"), (0, "JE"), (1, "JE")])
def test_validator_exit_codes(code, verdict):
    package(
        CUSTOM + "validator_flags: a b", {"output_validators/v.py": VALIDATOR % code}, "print(9)"
    )
    found = first_case("p", "s.py")
    assert found["verdict"] == verdict and "saw 9 for 3 ['a', 'b']" in found["message"]


@pytest.mark.slow
@pytest.mark.parametrize("source", ["while True: pass", "import time; time.sleep(99)", "1 / 0"])
def test_a_validator_that_hangs_or_crashes(source):
    package(NEW + "limits: {validation_time: 0.2}", {"output_validator/v.py": source})
    assert verdicts() == ["JE", "JE"]


def test_new_files_count_even_if_the_version_is_not_stated():
    flags = {"data/secret/test_group.yaml": "output_validator_args: [x]"}
    package("", flags | {"output_validator/v.py": "import sys; exit(38 + len(sys.argv))"})
    assert verdicts() == ["AC", "WA"]


def test_every_legacy_validator_must_accept():
    package(CUSTOM, {"output_validators/a.py": "exit(42)", "output_validators/b.py": "exit(43)"})
    assert verdicts() == ["WA", "WA"]


@needs("g++")
@pytest.mark.parametrize(
    "files",
    [
        {
            "v.cpp": '#include "v.h"\nint main() { return code(); }',
            "v.h": "int code();",
            "w.cc": "int code() { return 42; }",
        },
        pytest.param(
            {"build": "#!/bin/sh\ng++ -o run v.txt.cc", "v.txt.cc": "int main() { return 42; }"},
            marks=posix,
        ),
        pytest.param({"run": "exit 42"}, marks=posix),
    ],
)
def test_a_validator_that_is_a_folder(files):
    package(NEW, {f"output_validator/{name}": text for name, text in files.items()}, "print(9)")
    before = snapshot("p")
    assert verdicts() == verdicts() == ["AC", "AC"] and snapshot("p") == before


SLOW = "import time\nwhile time.process_time() < 0.25: pass\n" + ADD


@pytest.mark.parametrize(
    ("settings", "files", "said"),
    [
        ("", {}, "10 s, a default"),
        (
            "",
            {"submissions/accepted/a.hs": "", "submissions/accepted/b.py": "1 / 0"},
            "10 s, a default",
        ),
        ("", {".timelimit": "2.5\r\n"}, "2.5 s, as the package states"),
        ("", {"domjudge-problem.ini": "name='x'\ntimelimit='3'\n"}, "3 s, as the package states"),
        (NEW + "limits: {time_limit: 1.5}", {}, "1.5 s, as the package states"),
        ("", {"submissions/accepted/a.py": SLOW}, "2 s, derived: 5 times"),
        ("limits: {time_multiplier: 8.1}", {"submissions/accepted/a.py": SLOW}, "3 s, derived"),
        (NEW, {"submissions/accepted/a.py": SLOW}, "1 s, derived: 2 times"),
        (
            NEW + "limits: {time_resolution: 0.4}",
            {"submissions/wrong_answer/a.py": SLOW + "print(1)"},
            "0.8 s",
        ),
    ],
)
def test_the_time_limit_and_its_source_are_printed(settings, files, said):
    package(settings, files)
    first, again = (judge("run", "p", "s.py") for _ in range(2))
    assert first.returncode == 0 and said in first.stdout
    assert again.stdout.splitlines()[0] == first.stdout.splitlines()[0]


@pytest.mark.slow
def test_submissions_are_timed_once_even_if_some_cannot_run(tmp_path):
    log = tmp_path / "log"
    counted = f"open({str(log)!r}, 'a').write('.')\n" + ADD
    package("", {"submissions/accepted/a.py": counted, "submissions/accepted/b.hs": ""})
    assert verdicts() == verdicts() == ["AC", "AC"] and log.read_text() == ".."
    result("p", "s.py", CXX=sys.executable)
    assert log.read_text() == "...."


@pytest.mark.slow
def test_the_packages_limits_apply():
    package("limits: {memory: 64, output: 1}", solution="x = b'x' * (99 << 20)")
    assert verdicts() == ["MLE", "MLE"]
    write({"s.py": "print('x' * (2 << 20))"})
    assert verdicts() == ["OLE", "OLE"]


@pytest.mark.parametrize(
    ("settings", "files", "said"),
    [
        ("validation: custom interactive", {}, "has no program"),
        (NEW + "type: [scoring, multi-pass]", {}, "multi-pass problems are not supported"),
        ("type: riddle", {}, "'riddle' is not a known"),
        ("problem_format_version: 2099-01", {}, "2099-01"),
        (CUSTOM, {}, "has no program"),
        (CUSTOM, {"output_validators/v/a.py": "", "output_validators/v/b.py": ""}, "__main__.py"),
        pytest.param(
            CUSTOM, {"output_validators/v/build": "true"}, "no file named run", marks=posix
        ),
        ("validator_flags: fuzzy", {}, "no flag 'fuzzy'"),
        ("validator_flags: float_tolerance", {}, "float_tolerance must be a number"),
        ("validator_flags: {a: b}", {}, "must be text or a list"),
        ("limits: {memory: lots}", {}, "memory must be a number"),
        ("limits: 3", {}, "limits must be a mapping"),
        ("a: [", {}, "p/problem.yaml"),
        ("- a", {}, "key: value"),
        ("a: !!python/name:os.getcwd", {}, "p/problem.yaml"),
        ("", {"data/secret/3.in": ""}, "3.in is an input with no answer"),
        ("", {"data/secret/3.ans": ""}, "3.ans is an answer with no input"),
        ("type: submit-answer", {}, "submit-answer problems are not supported"),
    ],
)
def test_what_cannot_be_judged_is_refused(settings, files, said):
    package(settings, files)
    assert said in refusal("run", "p", "s.py")


MIXED = "if input() == '1 2': print(0)\nelse:\n    %s\n"  # wrong on the sample, then this


@pytest.mark.parametrize(
    ("settings", "name", "source", "listed", "code"),
    [
        ("", "wrong_answer/a.py", "print(0)", "", 0),
        ("", "wrong_answer/a.py", ADD, "", 1),
        ("", "time_limit_exceeded/a.py", MIXED % "while 1: pass", "", 0),
        (NEW, "time_limit_exceeded/a.py", MIXED % "while 1: pass", "", 1),
        (
            NEW,
            "time_limit_exceeded/a.py",
            MIXED % "while 1: pass",
            "time_limit_exceeded: {permitted: [WA, TLE]}",
            0,
        ),
        ("", "run_time_error/a.py", MIXED % "1 / 0", "", 0),
        (NEW, "run_time_error/a.py", MIXED % "1 / 0", "", 1),
        (NEW, "rejected/a.py", MIXED % "1 / 0", "", 0),
        (NEW, "brute_force/a.py", MIXED % "1 / 0", "", 1),
        (NEW, "rejected/a.py", MIXED % "1 / 0", "'*/{a,b}.py': {secret/*: {required: [RTE]}}", 0),
        (NEW, "rejected/a.py", MIXED % "1 / 0", "'*/{a,b}.py': {sample: {permitted: [AC]}}", 1),
        (NEW, "rejected/a.py", "print(0)", "rejected/a.py: {message: unheard}", 1),
        (NEW, "rejected/a.py", "print(0)", "rejected: {required: [BAD]}", 2),
    ],
)
def test_verify_follows_the_formats_rules(settings, name, source, listed, code):
    files = {
        ".timelimit": "0.3",
        "data/secret/g/2.in": "2 1\n",
        "submissions/submissions.yaml": listed,
    }
    package(settings, files | {"submissions/accepted/ok.py": ADD, f"submissions/{name}": source})
    done = judge("verify", "p")
    assert done.returncode == code, done.stdout + done.stderr


@pytest.mark.slow
def test_verify_lists_what_it_skips():
    package()
    assert "no labelled solution" in refusal("verify", "p")
    write(
        {
            "accepted/a.hs": "",
            "accepted/b.ml": "",
            "partially_accepted/c.py": "",
        },
        "p/submissions",
    )
    assert "nothing is proved" in refusal("verify", "p")
    write({"p/submissions/accepted/d/main.py": ADD})
    done = judge("verify", "p")
    assert (
        done.returncode == 2
        and "3 solutions skipped" in done.stdout
        and "a.hs is skipped" in done.stdout
    )
    write({"p/problem.toml": "ignore = ['*.hs', '*.ml']"})
    done = judge("verify", "p")
    assert done.returncode == 0 and "c.py is skipped" in done.stdout


@pytest.mark.slow
@needs("g++")
@posix
def test_cpp_is_compiled_as_problemtools_does_unless_the_user_says_otherwise():
    source = ADD_C + "static_assert(__cplusplus > 202002L);"
    package("", {"submissions/accepted/a.cpp": source, "../s.cpp": source, ".timelimit": "2"})
    assert judge("verify", "p").returncode == 0
    assert result("p", "s.cpp")["verdict"] == "AC"
    assert result("p", "s.cpp", "--std", "c++17")["verdict"] == "CE"
    write({"config/ojsuite/languages.toml": '[cpp]\nstandards = ["c++17"]'})
    assert result("p", "s.cpp")["verdict"] == "CE"


def test_an_accepted_submission_that_fails_is_not_said_not_to_run():
    package("", {"submissions/accepted/a.py": "print(0)"})
    report = judge("run", "p", "s.py").stdout
    assert "a default" in report and "passes" in report and "runs" not in report


@pytest.mark.parametrize(
    ("settings", "files", "said"),
    [
        ("type: scoring", {"data/testdata.yaml": "grading: custom"}, "grading: custom"),
        ("", {"data/secret/g/testdata.yaml": "grading: custom"}, "grading: custom"),
        ("type: scoring\ngrading: {objective: min}", {}, "objective"),
        (NEW, {"static_validator/a.py": ""}, "static_validator"),
    ],
)
def test_a_package_that_would_be_half_judged_is_refused(settings, files, said):
    package(settings, files)
    assert said in refusal("run", "p", "s.py")
    os.mkdir("me")
    assert said in refusal("contest", ".", "me")


def test_a_problem_toml_in_a_package_is_applied():
    package("", {"problem.toml": 'checker = "no.py"', "no.py": "exit(1)"})
    assert verdicts() == ["WA", "WA"]


def test_a_tolerance_flag_does_not_undo_the_comparison_of_problem_toml():
    package("validator_flags: space_change_sensitive\nlimits: {time_limit: 1}")
    write({"p/problem.toml": 'compare = "tokens"', "s.py": ADD.replace("print(", "print('', ")})
    assert result("p", "s.py", "--tolerance", "1e-6")["verdict"] == "AC"
