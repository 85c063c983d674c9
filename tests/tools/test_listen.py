import os
import socket
import tomllib
from pathlib import Path

import psutil
import pytest
from fixtures.listener import PROBLEM, Listener
from helpers import ADD, judge, posix, refusal, result, snapshot, words_of, write

FOLDER = Path("practice/1001-A-B-问题")


@pytest.fixture
def listener():
    started = Listener()
    yield started
    started.process.kill()


def test_a_problem_is_saved_and_its_printed_command_judges_it(listener):
    assert listener.post(headers={"Origin": "chrome-extension://abc"}) == 200
    settings = tomllib.loads((FOLDER / "problem.toml").read_text("utf-8"))
    assert (settings["time_limit"], settings["memory_limit"], settings["site"]["name"]) == (
        1.5,
        64,
        PROBLEM["group"],
    )
    write({"solution.py": ADD}, FOLDER)
    assert result(*words_of(listener.stop().splitlines()[-1]))["verdict"] == "AC"
    shown = judge("show", FOLDER).stdout
    assert PROBLEM["name"] in shown and "\n1 2\n" in shown


def test_the_printed_command_judges_a_copy_of_the_template():
    write({"mine.py": ADD})
    listener = Listener("--template", "mine.py")
    listener.post()
    assert result(*words_of(listener.stop().splitlines()[-1]))["verdict"] == "AC"
    assert (FOLDER / "solution.py").read_text() == ADD
    assert "gone.cpp" in refusal("listen", "--port", 0, "--template", "gone.cpp")


def test_a_file_problem_arrives_ready(listener):
    listener.post(
        input={"type": "file", "fileName": "a.in"}, output={"type": "file", "fileName": "a.out"}
    )
    write({"s.py": "import sys\nsys.stdin, sys.stdout = open('a.in'), open('a.out', 'w')\n" + ADD})
    assert result(FOLDER, "s.py")["verdict"] == "AC"


@pytest.mark.slow
def test_an_interactive_problem_is_not_judged_without_an_interactor(listener):
    listener.post(interactive=True)
    write({"s.py": ADD, "i.py": "print(1, 2, flush=True); exit(input() != '3')"})
    assert "interactor" in refusal("run", FOLDER, "s.py")
    assert result(FOLDER, "s.py", "--interactor", "i.py")["verdict"] == "AC"


def test_the_site_and_a_tiny_memory_limit_are_recorded(listener):
    listener.post(url="https://www.luogu.com.cn/problem/P1001", memoryLimit=10)
    settings = tomllib.loads((FOLDER / "problem.toml").read_text("utf-8"))
    assert settings["memory_limit"] == 12 and "10 MB" in listener.stop()
    assert {"cpp": "c++14", "java_class": "Main", "compare": "lines"}.items() <= settings[
        "site"
    ].items()


def test_two_problems_are_never_taken_for_one(listener):
    listener.post(tests=PROBLEM["tests"] * 2)
    listener.post()
    listener.post(url="https://example.org/1002")
    assert len(os.listdir("practice")) == 3


def test_a_name_that_windows_reserves_is_not_used(listener):
    assert [listener.post(name=name) for name in ("CON", "nul", "COM1")] == [200] * 3
    assert {name.lower() for name in os.listdir("practice")}.isdisjoint({"con", "nul", "com1"})


def test_once_waits_for_the_whole_contest():
    listener = Listener("--once", "--dir", "contest")
    try:
        assert [listener.post(name=name, batch={"id": "x", "size": 3}) for name in "ABC"] == [
            200
        ] * 3
        assert listener.process.wait(20) == 0 and sorted(os.listdir("contest")) == ["A", "B", "C"]
    finally:
        listener.process.kill()


def test_nothing_is_overwritten(listener):
    listener.post()
    listener.post()
    assert os.listdir("practice") == [FOLDER.name]
    write({"samples/1.in": "edited"}, FOLDER)
    before = snapshot(FOLDER)
    listener.post()
    assert snapshot(FOLDER) == before and Path(f"{FOLDER}-2/problem.toml").exists()


def test_any_name_stays_inside_the_folder(listener):
    names = ["../../up", "/etc/x", "..", "", "a\0b\n\x1b[2J", "长" * 500, "-rf", "$(x)", "a\\b"]
    assert [listener.post(name=name) for name in names] == [200] * len(names)
    assert os.listdir() == ["practice"] and "\x1b" not in listener.stop()
    titles = [
        tomllib.loads(path.read_text("utf-8"))["title"]
        for path in Path("practice").glob("*/problem.toml")
    ]
    assert sorted(titles) == sorted(names)


def test_bad_requests_are_refused_and_survived(listener):
    for origin in ("https://example.org", "http://localhost:8000", "null"):
        assert listener.post(headers={"Origin": origin}) == 403
    assert listener.post(headers={"Content-Type": "text/plain"}) == 415
    assert listener.post("", {"Content-Length": str(17 << 20)}) == 413
    assert listener.post("", {"Content-Length": "-1"}) == 411
    for body in ("{", "[]", "{}", b"\xff", "[" * 99999):
        assert listener.post(body) == 400
    for changes in ({"tests": [{}]}, {"tests": [1]}, {"name": 1}, {"name": "\ud800"}, {"batch": 1}):
        assert listener.post(**changes) == 400
    assert not os.path.exists("practice")
    with socket.create_connection(("127.0.0.1", listener.port)) as stalled:
        stalled.sendall(b"POST / HTTP/1.1\r\n")
        assert listener.post() == 200
    assert "web page" in listener.stop()


def test_a_folder_that_cannot_be_written_is_survived(listener):
    write({"practice": ""})
    assert listener.post() == 500
    assert "not a folder" in refusal("listen", "--port", 0)
    os.unlink("practice")
    assert listener.post() == 200


def test_warnings_are_given_and_kept(listener):
    listener.post(input={"type": "file"}, memoryLimit=None)
    write({"s.py": ADD})
    for said in (listener.stop(), judge("run", FOLDER, "s.py").stdout):
        assert "a file for input" in said and "no usable memory" in said


@posix
def test_it_binds_to_loopback_only(listener):
    (bound,) = psutil.Process(listener.process.pid).net_connections()
    assert bound.laddr == ("127.0.0.1", listener.port)


def test_a_busy_port_is_named(listener):
    assert f"port {listener.port}" in refusal("listen", "--port", listener.port)


def test_a_contest_gets_its_own_folder_and_the_template_of_the_settings_is_filled_in():
    write(
        {"settings.toml": 'template = "t.py"', "t.py": "# {{title}} {{url}} {{contest}} {{1}}"},
        "config/ojsuite",
    )
    listener = Listener("--dir", "cf/{{contest}}")
    listener.post(name="A\nexit()", group="../Round 1")
    assert "settings.toml" in listener.stop()
    filled = Path("cf/Round-1/A-exit/solution.py").read_text()
    assert filled == "# A\\nexit() https://example.org/1001 ../Round 1 {{1}}"
    assert "{{contest}}" in refusal("listen", "--port", 0, "--dir", "{{round}}")
