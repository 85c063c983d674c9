"""A file that may be a test or a setting either counts or is named; others make no noise."""

import gzip
import os
import zipfile

import pytest
from fixtures.downloads import HYDRO, POLYGON_FILES
from fixtures.kattis import NEW, package
from helpers import ADD, ECHO, judge, pairs, refusal, write


def notes(*flags):
    write({"s.py": ADD})
    done = judge("run", "p", "s.py", *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    lines = done.stdout.replace(os.sep, "/").splitlines()
    return "\n".join(line for line in lines if line.startswith("note") and "time limit" not in line)


@pytest.mark.parametrize(
    "settings", [{}, {"config.yml": "1.in: {score: 100}"}], ids=["plain", "luogu"]
)
@pytest.mark.parametrize(
    "names",
    [
        "2.input 3.output",
        "code.zip samples/more.tar.gz 题面.rar",
        "problem.conf data.yml",
        "init.yml meta.json",
        "data/big.dat a2.txt limits.txt gen/GEN",
    ],
)
def test_what_may_be_a_test_or_a_setting_is_named(names, settings):
    write(pairs("1") | settings | dict.fromkeys(names.split(), "5 5\n"), "p")
    said = notes()
    assert [name for name in names.split() if name not in said] == []


@pytest.mark.parametrize(
    "names",
    [
        "2.input 2.output",
        "2.dat 2.sol",
        "more/2.in more/2.sol",
        "data/big.question data/big.reply",
        "q2.txt a2.txt",
        "tests/big.txt tests/big_expected.txt",
        "tests/question.txt tests/reply.txt",
        "more/2.inp more/2.ok",
        "my_input.txt my_expected_output.txt",
        "输入.txt 输出.txt",
    ],
)
def test_a_pair_that_would_not_be_judged_is_refused(names):
    write(pairs("1") | dict.fromkeys(names.split(), "5 5\n"), "p")
    write({"s.py": ADD})
    said = refusal("run", "p", "s.py")
    assert all(f"p/{name}" in said for name in names.split())


@pytest.mark.parametrize(
    "names", ["big.txt big_expected.txt", "tests/big.txt tests/big_reply.txt", "2.q 2.a1"]
)
def test_a_test_need_hold_no_number(names):
    write(dict.fromkeys(["1.in", "1.out", *names.split()], "#.#\n"), "p")
    write({"s.py": ADD})
    assert names.split()[1] in refusal("run", "p", "s.py")


@pytest.mark.parametrize(
    "names",
    ["go.mod go.sum", "statement.typ statement.adoc", "tests/1.desc tests/1.hint", "tests/1.why tests/1.tag", "config.h.in", "tests/notes.txt tests/todo.txt", "a.cbp a.depend", "in out", "tests/1.in_Zone.Identifier tests/1.out_Zone.Identifier"],
)  # fmt: skip
def test_other_files_that_come_in_twos_are_no_tests(names):
    write(dict.fromkeys(["tests/1.in", "tests/1.out", *names.split()], "Some words.\n"), "p")
    write({"p/dataconf.xml": gzip.compress(b"<cena/>"), "s.py": ECHO})
    assert judge("run", "p", "s.py").returncode == 0


def test_a_zip_of_tests_is_refused_until_it_is_unpacked():
    write(pairs("samples/1"), "p")
    write({"s.py": ADD})
    with zipfile.ZipFile("p/code.zip", "w") as archive:
        archive.writestr("a.cpp", "")
    with zipfile.ZipFile("p/data.zip", "w") as archive:
        for name, text in pairs("1", "2").items():
            archive.writestr(name, text)
    assert "p/data.zip" in refusal("run", "p", "s.py")
    with zipfile.ZipFile("p/data.zip") as archive:
        archive.extractall("p/anywhere")
    assert "data.zip" in notes()
    with zipfile.ZipFile("p/data.zip", "w") as archive:
        archive.writestr("1.in", "1 1\n")
        archive.writestr("1.out", "9\n")
    assert "p/data.zip" in refusal("run", "p", "s.py")


def test_an_archive_that_cannot_be_read_goes_by_its_name():
    write(pairs("1") | {"backup.rar": b"Rar!\x1a\x07"}, "p")
    assert "backup.rar" in notes()
    write({"p/测试数据.rar": b"Rar!\x1a\x07"})
    assert "测试数据.rar" in refusal("run", "p", "s.py")


def test_scratch_and_project_files_come_in_twos_but_are_no_tests():
    project = {
        "P1.dev": "[Project]\n",
        "P1.layout": "[Editors]\n",
        "a.cbp": "<?xml",
        "a.depend": "#",
    }
    write(pairs("samples/1") | project | {"input.txt": "1 2\n", "output.txt": "9\n"}, "p")
    assert "P1.dev" in notes()


@pytest.mark.parametrize(
    ("name", "source"),
    [("judge.cpp", "registerTestlibCmd(argc, argv);"), ("checker.py", ""), ("spj_cpp.cpp", "")],
)
def test_a_checker_that_is_not_used_is_refused_unless_the_user_has_chosen(name, source):
    write(pairs("p/1") | {f"p/{name}": source, "s.py": ADD})
    assert name in refusal("run", "p", "s.py")
    assert name in notes("--compare", "tokens")
    write({"p/chk.py": "import sys; exit(open(sys.argv[2]).read() != '2\\n')"})
    said = notes("--checker", "p/chk.py")
    assert name in said and "chk.py" not in said


def test_a_solution_may_be_named_like_a_checker():
    write(pairs("p/1") | {"p/checker.py": ADD})
    assert judge("run", "p/checker.py").returncode == 0


def test_sources_programs_and_notes_make_no_noise():
    quiet = "a.cpp 2.py check_prime.c check.cpp lib/seg.h a.exe Main.class a.cpp~ statement.md 题面.pdf problem.toml"
    prose = dict.fromkeys(["notes.txt", "思路.txt", "README", "Makefile"], "1. Sort, then add.\n")
    programs = {"P1001": b"\x7fELF\2\1", "run": "#!/bin/sh", "nohup.out": "3\n"}
    write(pairs("1", "2") | dict.fromkeys(quiet.split(), "") | prose | programs, "p")
    assert notes() == notes("--case", 1) == ""


def test_many_files_make_one_short_note():
    write(pairs("1") | {f"{n}.x{kind}": "" for n in range(9) for kind in range(30)}, "p")
    assert 0 < len(notes()) < 500


def test_a_folder_with_no_tests_says_what_it_holds():
    write({"p/tests.zip": "", "s.py": ADD})
    assert "tests.zip" in refusal("run", "p", "s.py")


def test_hydros_unknown_keys_and_unlisted_files():
    write(pairs(*"1234") | {"config.yaml": HYDRO}, "p")
    assert notes() == ""
    config = HYDRO.replace("score: 30", "score: 30, depends: [2]").replace("time: 300", "tiem: 300")
    write({"config.yaml": config, "9.in": ""}, "p")
    assert all(word in notes() for word in ("depends", "tiem", "9.in"))


def test_a_kattis_package():
    for_showing = dict.fromkeys(["data/sample/1.desc", "data/sample/1.png", "README.md"], "")
    package(
        NEW + "author: A\nlimits: {memory: 64}", for_showing | {"data/sample/1.yaml": "hint: a"}
    )
    assert notes() == ""
    files = {
        "data/invalid_input/x.in": "",
        "data/secret/3.input": "",
        "data/secret/test_group.yml": "",
        "data/sample/test_group.yaml": "output_validator_arg: [a]",
    }
    package(NEW + "langauges: [c]\nlimits: {memroy: 64}", files)
    said = notes()
    assert all(word in said for word in ("invalid_input", "3.input", "test_group.yml"))
    assert all(word in said for word in ("output_validator_arg", "langauges", "memroy"))


def test_a_polygon_package():
    write(POLYGON_FILES, "p")
    assert notes() == ""
    write({"p/tests/04": "1 1\n", "p/tests/04.a": "2\n"})
    assert "tests/04" in notes()
