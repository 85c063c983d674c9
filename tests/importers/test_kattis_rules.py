"""The finer points of the Kattis format: what it ignores, substitutes, adds and validates."""

import os

import pytest
from fixtures.kattis import CUSTOM, NEW, package, verdicts
from helpers import ADD, first_case, judge, refusal, result, working_python, write

SAYS_ARGUMENTS = "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write(' '.join(sys.argv[4:]))\nexit(43)"
RIGHT = {"submissions/accepted/a.py": ADD, ".timelimit": "2"}


def test_a_package_without_problem_yaml_keeps_its_validator():
    package("", {"output_validators/v.py": "exit(43)"})
    os.unlink("p/problem.yaml")
    assert verdicts() == ["WA", "WA"]


def test_the_draft_version_is_read():
    package("problem_format_version: draft")
    assert verdicts() == ["AC", "AC"]


def test_arguments_stay_as_they_were_written():
    group = {"data/sample/test_group.yaml": "output_validator_args: [yes, 010, 1.10, 1e3]"}
    package(NEW, group | {"output_validator/v.py": SAYS_ARGUMENTS})
    assert first_case("p", "s.py")["message"] == "yes 010 1.10 1e3"


@pytest.mark.slow
def test_constants_reach_arguments_validators_and_submissions():
    files = {
        "data/sample/test_group.yaml": "output_validator_args: ['{{k.value}}', '{{m}}', '{{m.tex}}']",
        "output_validator/v.py": SAYS_ARGUMENTS.replace("43", "{{code}}"),
        "submissions/accepted/a.py": "print({{k}})",
    }
    package(NEW + "constants: {k: 7, m: {value: 8, tex: eight}, code: 42}", files)
    assert first_case("p", "s.py")["message"] == "7 8 eight"
    assert judge("verify", "p").returncode == 0


def test_flags_that_name_a_validator_run_only_that_one():
    files = {"output_validators/a.py": "exit(42)", "output_validators/b.py": "exit(43)"}
    package(CUSTOM, files | {"data/sample/testdata.yaml": "output_validator_flags: {name: a}"})
    assert verdicts() == ["AC", "WA"]


def test_a_validator_that_is_a_python_package():
    files = {"__init__.py": "", "__main__.py": "from . import rules", "rules.py": "exit(42)"}
    package(NEW, {f"output_validator/{name}": text for name, text in files.items()})
    assert verdicts() == ["AC", "AC"]


def test_a_python_2_validator_runs_under_python_2():
    working_python("python2")
    package(CUSTOM, {"output_validators/v.py": "#!/usr/bin/env python2\nexit(42 + (1 / 2 > 0))"})
    assert verdicts() == ["AC", "AC"]


def test_a_validator_in_an_unknown_language_is_the_packages_fault():
    package(CUSTOM, RIGHT | {"output_validators/v.hs": ""})
    done = judge("verify", "p")
    assert done.returncode == 2 and "v.hs" in done.stderr and "skipped" not in done.stdout


def test_a_folder_submission_opens_its_own_files():
    files = {"main.py": "print(open('three.txt').read())", "three.txt": "3"}
    package("", {f"submissions/accepted/d/{name}": text for name, text in files.items()})
    assert judge("verify", "p").returncode == 0


def test_a_name_that_starts_with_a_dash_is_ignored_aloud():
    package("", {"data/secret/-old.in": "1 2\n", "data/secret/-old.ans": "9\n"})
    assert verdicts() == ["AC", "AC"] and "-old.in" in judge("run", "p", "s.py").stdout


@pytest.mark.slow
def test_a_message_is_found_however_late_it_comes():
    validator = "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('x' * 999 + 'late')\nexit(42 + (input() != '3'))"
    files = {
        "output_validator/v.py": validator,
        "submissions/rejected/b.py": "print(0)",
        "submissions/submissions.yaml": "rejected/b.py: {message: late}",
    }
    package(NEW, RIGHT | files)
    assert judge("verify", "p").returncode == 0


def test_the_glob_star_covers_every_test():
    listed = "rejected/b.py: {'*': {permitted: [RTE]}}"
    package(
        NEW,
        RIGHT | {"submissions/rejected/b.py": "print(0)", "submissions/submissions.yaml": listed},
    )
    assert judge("verify", "p").returncode == 1


def test_nothing_is_verified_unless_an_accepted_submission_ran():
    package("", {"submissions/accepted/a.hs": "", "submissions/wrong_answer/b.py": "print(0)"})
    assert "nothing is proved" in refusal("verify", "p")


@pytest.mark.slow
def test_a_flag_does_not_change_the_derived_limit_of_later_runs():
    package("", {"submissions/accepted/a.py": "print(' 3')"})
    judge("run", "p", "s.py", "--compare", "exact")
    assert "derived" in judge("run", "p", "s.py").stdout
    package("validator_flags: space_change_sensitive", {})
    judge("run", "p", "s.py", "--compare", "tokens")
    assert "derived" not in judge("run", "p", "s.py").stdout


@pytest.mark.parametrize("folder", ["python3", "default"])
def test_included_code_is_laid_over_the_solution(folder):
    files = {"main.py": "from s import add\nprint(add(*map(int, input().split())))"}
    package(
        NEW,
        {f"include/{folder}/{name}": text for name, text in files.items()},
        "def add(a, b): return a + b",
    )
    assert verdicts() == ["AC", "AC"]


def test_a_cases_arguments_and_files_reach_the_solution():
    files = {
        "data/sample/1.yaml": "args: [x.in]",
        "data/sample/1.files/x.in": "3",
        "data/secret/test_group.yaml": "args: [x.in]",
    }
    package(NEW, files, "import sys; print(open(sys.argv[1]).read())")
    assert verdicts("-j", 1) == ["AC", "RE"]


def test_the_message_for_the_team_is_shown():
    validator = "import sys\nfor who in 'judge', 'team': open(sys.argv[3] + who + 'message.txt', 'w').write('for the ' + who)\nexit(43)"
    package(NEW, {"output_validator/v.py": validator})
    report = judge("run", "p", "s.py").stdout
    assert "for the team" in report and "for the judge" in report


@pytest.mark.slow
def test_verify_runs_the_input_validators_with_their_flags():
    validator = "import sys; exit(42 if int(input()[0]) <= int((sys.argv + [9])[1]) else 43)"
    package("", RIGHT | {"input_validators/v.py": validator, "input_validators/w.ctd": ""})
    done = judge("verify", "p")
    assert done.returncode == 0 and "w.ctd" in done.stdout
    write({"p/data/secret/testdata.yaml": "input_validator_flags: 0"})
    done = judge("verify", "p")
    assert done.returncode == 1 and "2.in" in done.stdout and "1.in" not in done.stdout
    assert result("p", "s.py")["verdict"] == "AC"
