"""Problems whose programs read and write files."""

import pytest
from helpers import ADD, first_case, judge, pairs, refusal, result, verdicts, write

FILES = "import sys\nsys.stdin, sys.stdout = open('add.in'), open('add.out', 'w')\n"


@pytest.fixture(autouse=True)
def problem():
    write(pairs(*"123456"), "t")
    write({"s.py": FILES + ADD})


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 4])
def test_each_case_has_its_own_files(jobs):
    write({"once.py": "if open('add.in').read()[0] == '1': open('add.out', 'w').write('2\\n')"})
    write({"t/2.out": "2\n"})
    assert list(verdicts("t", "once.py", "--file-io", "add", "-j", jobs).values()) == [
        "AC",
        *["WA"] * 5,
    ]
    write({"t/2.out": "3\n"})
    assert result("t", "s.py", "--file-io", "add", "-j", jobs)["verdict"] == "AC"


def test_either_file_may_be_set_alone():
    write(
        {
            "t/problem.toml": 'input_file = "a.txt"',
            "s.py": "print(eval(open('a.txt').read().replace(' ', '+')))",
        }
    )
    assert result("t", "s.py")["verdict"] == "AC"
    write(
        {
            "t/problem.toml": 'output_file = "b.txt"',
            "s.py": "import sys; sys.stdout = open('b.txt', 'w')\n" + ADD,
        }
    )
    assert result("t", "s.py")["verdict"] == "AC"


@pytest.mark.slow
def test_stdin_is_empty_and_stdout_does_not_count():
    write({"a.py": ADD, "b.py": "import sys; sys.stdin = open('add.in')\n" + ADD})
    assert first_case("t", "a.py", "--file-io", "add")["verdict"] == "RE"
    found = first_case("t", "b.py", "--file-io", "add")
    assert (
        found["verdict"] == "WA" and "add.out" in found["message"] and "stdout" in found["message"]
    )


def test_the_file_that_was_written_instead_is_named():
    write({"s.py": FILES.replace("add.out", "add.ans") + ADD})
    found = first_case("t", "s.py", "--file-io", "add")
    assert (
        found["verdict"] == "WA" and "add.out" in found["message"] and "add.ans" in found["message"]
    )


def test_a_program_that_writes_a_file_is_told_the_flag():
    write({"a.py": "open('add.out', 'w').write('2')"})
    assert "--file-io add" in first_case("t", "a.py")["hint"]


def test_a_program_that_crashes_for_want_of_its_file_is_told_the_flag():
    write({"a.py": "open('add.out', 'w')\nopen('add.in')"})
    assert "--file-io add" in first_case("t", "a.py")["hint"]


def test_the_output_limit_covers_the_file():
    write({"a.py": FILES + "while True: print('x' * 9999)"})
    assert first_case("t", "a.py", "--file-io", "add", "--output-limit", 1)["verdict"] == "OLE"


@pytest.mark.parametrize("name", ["../add", "a/b", "nul", "a:b"])
def test_a_name_that_is_no_plain_file_is_refused(name):
    assert "plain name" in refusal("run", "t", "s.py", "--file-io", name)


def test_own_input_honours_it():
    assert judge("run", "s.py", "--input", "-", "--file-io", "add", stdin="4 5").stdout == "9\n"


@pytest.mark.slow
@pytest.mark.parametrize("reference", [ADD, FILES + ADD], ids=["stdin", "files"])
def test_stress_honours_it(reference):
    write(
        {
            "ref.py": reference,
            "bad.py": FILES + "print(2)",
            "gen.py": "import random; print(random.randint(1, 9), 1)",
        }
    )
    flags = "ref.py", "gen.py", "--file-io", "add", "--runs", 12, "--save", "kept"
    assert judge("stress", "s.py", *flags).returncode == 0
    assert "| 2 1" in judge("stress", "bad.py", *flags).stdout
