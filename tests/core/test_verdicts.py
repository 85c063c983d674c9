"""Buggy programs, through the command line, at 1 s and 256 MB."""

import json
import sys
import textwrap
from pathlib import Path

import pytest
from helpers import (
    ADD,
    ADD_C,
    CAT_C,
    JAVA_MARKS,
    JUDGE,
    Trace,
    failing,
    first_case,
    judge,
    needs,
    pairs,
    posix,
    refusal,
    result,
    under,
    verdicts,
    working_python,
    write,
)

pytestmark = pytest.mark.usefixtures("sums")
GROW = "x = [b'x' * 10**7 for _ in range(60)]\n"
CHILD = "import subprocess, sys\nchild = subprocess.Popen([sys.executable, '-c', %r])\n"
LOOP = "while True: pass\n"
NO_THREADS = """import threading
def refuse(thread): raise RuntimeError("can't start new thread")
threading.Thread.start = refuse"""


def case(source, *flags, name="s.py"):
    write({name: textwrap.dedent(source)})
    return first_case("t", name, "--time-limit", 1, "--memory-limit", 256, "--no-debug", *flags)


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        LOOP,
        pytest.param(
            "import signal\nfor s in signal.SIGTERM, signal.SIGXCPU: signal.signal(s, signal.SIG_IGN)\n"
            + LOOP,
            marks=posix,
        ),
        pytest.param(CHILD % LOOP + "child.wait()", marks=posix),
    ],
)
def test_a_loop_is_stopped_at_the_cpu_limit(source):
    found = case(source)
    assert found["verdict"] == "TLE" and "CPU time" in found["message"]
    assert 1000 <= found["cpu_ms"] < 1500


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", ["import time; time.sleep(99)", "import os; os.read(os.pipe()[0], 1)"]
)
def test_sleeping_or_blocking_is_wall_time(source):
    found = case(source, "--time-limit", 0.3)
    assert found["verdict"] == "TLE" and "wall time" in found["message"]


BURNER = """import os, time
def burn():
    while time.process_time() < 0.1: pass
    os._exit(0)
for _ in range(30):
"""


@pytest.mark.slow
@posix
def test_the_cpu_time_of_orphans_that_have_ended_counts():
    orphan = """    done, held = os.pipe()
    if not os.fork():
        if not os.fork(): burn()
        os._exit(0)
    os.wait(); os.close(held); os.read(done, 1)
"""
    found = case(BURNER + orphan + ADD)
    assert found["verdict"] == "TLE" and "CPU time" in found["message"]


@pytest.mark.slow
@posix
def test_the_cpu_time_of_children_that_were_waited_for_counts_at_once():
    found = case(BURNER + "    if not os.fork(): burn()\n    os.wait()\n" + ADD)
    assert found["verdict"] == "TLE" and 1000 <= found["cpu_ms"] < 1500


def test_a_nap_longer_than_the_cpu_limit_is_allowed():
    assert case("import time; time.sleep(0.5)\n" + ADD, "--time-limit", 0.3)["verdict"] == "AC"


@pytest.mark.parametrize(
    "source",
    [
        "while True: print('x' * 9999)",
        "import os\nwhile True:\n try: os.write(1, b'x' * 99999)\n except OSError: pass",
    ],
)
def test_endless_printing(source):
    assert case(source)["verdict"] == "OLE"


@needs("gcc")
def test_endless_printing_in_c():
    assert (
        case(
            '#include <stdio.h>\nint main() { for (;;) puts("xxxxxxxxxxxxxxxxxxxxxxxx"); }',
            name="s.c",
        )["verdict"]
        == "OLE"
    )


@pytest.mark.parametrize(("size", "verdict"), [(2**20, "WA"), (2**20 + 1, "OLE")])
def test_the_output_limit_is_exact(size, verdict):
    assert case(f"print('x' * {size}, end='')", "--output-limit", 1)["verdict"] == verdict


@pytest.mark.parametrize(
    "source",
    [GROW + ADD, GROW + LOOP, CHILD % GROW + "child.wait()\n" + ADD, CHILD % (GROW + LOOP) + LOOP],
)
def test_growing_is_killed_near_the_limit(source):
    found = case(source, "--time-limit", 5)
    assert found["verdict"] == "MLE" and 256 * 1024 < found["memory_kb"] < 450 * 1024


@posix
def test_memory_is_summed_over_processes():
    source = "import os, time\nos.fork()\nx = b'x' * (150 << 20)\ntime.sleep(2)\n"
    assert case(source, "--time-limit", 5)["verdict"] == "MLE"


@pytest.mark.parametrize(
    "source",
    [
        "import sys\nfor _ in range(100): sys.stderr.write('e' * 2**20)\n",
        "x = b'x' * (200 << 20)\n",
        pytest.param(
            "import os, time\nx = b'x' * (200 << 20)\nif not os.fork(): time.sleep(.2); os._exit(0)\nos.wait()\n",
            marks=posix,
        ),
        pytest.param(
            "import threading\nthreading.stack_size(256 << 20)\nthreading.Thread(target=int).start()\n",
            marks=posix,
        ),
        CHILD % LOOP,
        "import os\nassert not os.listdir()\nopen('litter', 'w')\nos.mkdir('d', 0)\n",
        pytest.param("import os\nos.rmdir(os.getcwd())\n", marks=posix),
    ],
    ids=["stderr", "200 MB", "shared by a fork", "stack", "leftover", "litter", "no folder"],
)
def test_what_sites_allow_is_accepted(source):
    write({"s.py": source + ADD, "t/2.in": "2 2\n", "t/2.out": "4\n"})
    assert result("t", "s.py", "-j", 1, "--time-limit", 2)["verdict"] == "AC"


@needs("g++")
def test_deep_recursion():
    source = """
        #include <cstdio>
        int down(int n) { volatile char pad[64] = {}; return n ? down(n - 1) + pad[n % 64] : 3; }
        int main() { printf("%d\\n", down(1000000)); }
    """
    assert case(source, name="s.cpp")["verdict"] == "AC"


@pytest.mark.slow
@needs("g++")
def test_threads_start_under_a_huge_memory_limit():
    source = '#include <cstdio>\n#include <thread>\nint main() { std::thread(puts, "3").join(); }'
    assert case(source, "--memory-limit", 1_000_000, name="s.cpp")["verdict"] == "AC"


def test_an_input_that_is_never_read():
    write({"t/1.in": b"1 2\n" * 5_000_000})
    assert case("print(3)")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        pytest.param("import ctypes; ctypes.string_at(0)", "SIGSEGV", marks=posix),
        pytest.param("import os; os.abort()", "SIGABRT", marks=posix),
        ("import sys; print('noise\\n' * 99999, file=sys.stderr); {}['key']", "KeyError: 'key'"),
        ("print(3); exit(1)", "exit code 1"),
        pytest.param("import os; os.kill(0, 15)", "SIGTERM", marks=posix),
    ],
)
def test_crashes(source, said):
    assert case(source)["verdict"] == "RE"
    assert said in judge("run", "t", "s.py").stdout


@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        (r"b'\xff\xfe\n'", r"\xff\xfe"),
        (r"b'3\0\n'", r"3\x00"),
        (r"b'\x1b[2J\x1b]0;x\x07\xc2\x9b\xe2\x80\xae'", r"\x1b[2J\x1b]0;x\x07\x9b\u202e"),
        ("b'x' * 50_000_000", "xxx⋯"),
        (r"b'x\n' * 25_000_000", "25,000,000 lines"),
    ],
)
def test_junk_output_is_escaped_and_brief(printed, shown):
    write({"s.py": f"import sys; sys.stdout.buffer.write({printed})"})
    report = judge("run", "t", "s.py").stdout
    assert report.startswith("WA") and shown in report and len(report) < 1000
    assert report.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("s.py", "print(", "SyntaxError"),
        ("s.py", "return", "outside function"),
        ("s.py", "\n\n# 你好\nprint(3)".encode("gbk"), "utf-8"),
        ("s.py", "print(3)".encode("utf-16"), "UTF-16"),
        pytest.param("s.cpp", "int main() { oops; }", "oops", marks=needs("g++")),
        pytest.param("s.java", "public class Main { oops }", "s.java:1", marks=JAVA_MARKS),
        pytest.param("s.java", "class Main {}", "no class has", marks=JAVA_MARKS),
    ],
)
def test_compile_errors(name, source, said):
    write({name: source})
    found = result("t", name)
    assert found["verdict"] == "CE" and said in found["message"]
    assert said in judge("run", "t", name).stdout


@pytest.mark.parametrize(
    "top", ["# coding: gbk 张三\n", "#!python\r\n# -*- coding: utf-8 -*-\r\n# 求和\r\n"]
)
def test_python_takes_any_comment_once_an_encoding_is_declared(top):
    write({"s.py": (top + ADD).encode("gbk")})
    assert result("t", "s.py")["verdict"] == "AC"
    assert Trace("a.py", (top + "n = 3\n").encode("gbk")).on(top.count("\n") + 1) == {"n": "3"}


def test_the_reason_for_a_kill_comes_before_the_exit_code():
    assert case(GROW + "exit(1)", "--time-limit", 5)["verdict"] == "MLE"


@pytest.mark.parametrize(
    ("variable", "value", "crash"),
    [
        ("PYTHONOPTIMIZE", "1", "assert False"),
        ("PYTHONINTMAXSTRDIGITS", "0", "str(10**5000)"),
        ("PYTHONHASHSEED", "0", "assert not __import__('sys').flags.hash_randomization"),
        ("PYTHONBREAKPOINT", "0", "breakpoint()"),
        ("PYTHONIOENCODING", "ascii:ignore", "print(end='\\ud800')"),
        ("JAVA_TOOL_OPTIONS", "-ea", "__import__('os').environ['JAVA_TOOL_OPTIONS']"),
        ("NODE_OPTIONS", "--no-warnings", "__import__('os').environ['NODE_OPTIONS']"),
    ],
)
def test_the_shell_does_not_change_how_a_program_runs(variable, value, crash):
    write({"s.py": f"{crash}\n{ADD}"})
    assert result("t", "s.py", **{variable: value})["verdict"] == "RE"


@pytest.mark.slow
def test_pypys_garbage_does_not_grow_with_the_processors_cache():
    garbage = "for n in range(10**5): last = [n] * 500"
    write({"s.py": f"{garbage}\n{ADD}", "bare.py": ADD})
    flags = "--python", working_python("pypy3"), "--time-limit", 5
    bare, littering = (result("t", name, *flags)["cases"][0] for name in ("bare.py", "s.py"))
    assert littering["memory_kb"] - bare["memory_kb"] < 16 * 2**10


def test_the_shell_may_say_where_libraries_are(tmp_path):
    write({"s.py": "import three", "lib/three.py": "print(3)"})
    assert result("t", "s.py", PYTHONPATH=str(tmp_path / "lib"))["verdict"] == "AC"


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 8])
def test_what_is_skipped_does_not_depend_on_j(jobs):
    write({f"t/{i}.{end}": f"{i}\n" for i in range(1, 8) for end in ("in", "out")})
    write({"s.py": "n = int(input())\nwhile n in (2, 3, 5, 6): pass\nprint(n)"})
    flags = "t", "s.py", "--time-limit", 0.2, "-j", jobs
    verdicts = [found["verdict"] for found in result(*flags)["cases"]]
    assert verdicts == ["AC", "TLE", "TLE", "AC", "TLE", "SKIP", "SKIP"]
    assert [found["verdict"] for found in result(*flags, "--all")["cases"]][-2:] == ["TLE", "AC"]


@pytest.mark.slow
@posix
def test_waiting_for_a_core_is_not_a_time_out():
    """Sixteen of these on one core each wait far longer than the wall limit."""
    write({f"t/{i}.{end}": text for i in range(16) for end, text in (("in", "1 2"), ("out", "3"))})
    write({"s.py": "import time\nwhile time.process_time() < 0.15: pass\n" + ADD})
    one_core = "import os, sys; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); os.execv(sys.argv[1], sys.argv[1:])"
    flags = "t", "s.py", "--time-limit", 0.4, "-j", 16
    assert result(*flags, python=[sys.executable, "-c", one_core, *JUDGE])["verdict"] == "AC"


@needs("gcc")
def test_the_judges_memory_is_not_the_solutions():
    write({"s.c": ADD_C})
    assert first_case("t", "s.c", python=under("x = b'x' * (200 << 20)"))["memory_kb"] < 12 * 1024


@needs("gcc")
@posix
@pytest.mark.slow
@pytest.mark.parametrize("mode", ["exact", "lines", "tokens"])
@pytest.mark.parametrize("unit", [b"x", b" ", b"123456 89\n"], ids=["token", "blank", "lines"])
def test_the_judge_stays_small_on_50_mb(mode, unit):
    body = unit * (50_000_000 // len(unit))
    write({"s.c": CAT_C, "t/1.in": b" " + body + b"a\n", "t/1.out": body + b"b\n"})
    peak = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read(), file=sys.stderr))"
    done = judge("run", "t", "s.c", "--compare", mode, "--json", "--no-debug", python=under(peak))
    assert json.loads(done.stdout)["results"][0]["verdict"] == "WA"
    assert int(done.stderr.split("VmHWM:")[1].split()[0]) < 30 * 1024
    for path in Path("t").iterdir():
        path.unlink()


@posix
def test_output_through_dev_stdout_keeps_its_place():
    write({"t/1.out": "1\n2\n3\n"})
    source = "print(1, flush=True)\nwith open('/dev/stdout', 'a') as f: f.write('2\\n')\nprint(3)"
    assert case(source)["verdict"] == "AC"


@posix
def test_a_solution_that_removes_its_own_output_gets_a_verdict():
    found = case("import os\nos.unlink(os.path.realpath('/dev/stdout'))\n" + ADD)
    assert found["verdict"] == "WA" and "removed" in found["message"]


@posix
def test_a_solution_cannot_write_over_its_test():
    case("open('/dev/stdin', 'w').write('gone')")
    assert Path("t/1.in").read_text() == "1 2\n"


def test_a_file_of_its_own_past_the_output_limit():
    assert (
        case("open('log', 'w').write('x' * 2**21)\n" + ADD, "--output-limit", 1)["verdict"] == "OLE"
    )


@posix
@pytest.mark.parametrize(
    ("limit", "source"),
    [
        ("-f 1000", "print('x' * 2**21)"),
        ("-t 1", LOOP),
        ("-v 400000", "x = bytearray(500 << 20)"),
        (
            "-s 1000",
            "import sys; sys.setrecursionlimit(10**6); f = lambda n: n and sum(map(f, [n - 1])); f(10**5)",
        ),
    ],
)
def test_a_hard_ulimit_is_not_the_solutions_fault(limit, source):
    write({"s.py": source})
    shell = ["sh", "-c", f'ulimit {limit}; exec "$@"', "sh", *JUDGE]
    found = first_case("t", "s.py", "--time-limit", 5, "--memory-limit", 999, "-j", 1, python=shell)
    assert found["verdict"] == "JE" and "ulimit" in found["message"]


def test_a_thread_that_cannot_start_is_an_error():
    write({"s.py": ADD})
    assert "thread" in refusal("run", "t", "s.py", python=under(NO_THREADS))


@posix
def test_an_input_past_a_hard_ulimit_is_an_error():
    write({"s.py": ADD, "t/1.in": b"1 2\n" * 2**20})
    shell = ["sh", "-c", 'ulimit -f 1000; exec "$@"', "sh", *JUDGE]
    assert "ulimit" in refusal("run", "t", "s.py", python=shell)


@posix
@needs("gcc")
@pytest.mark.parametrize(("megabytes", "is_bound"), [(1, True), (40, False)])
def test_the_workers_size_is_not_shown_as_the_programs(sums, megabytes, is_bound):
    source = '#include <stdio.h>\n#include <string.h>\nchar a[%d << 20];\nint main() { memset(a, getchar(), sizeof a); puts(a[getchar()] ? "3" : ""); }'
    write({"s.c": source % megabytes})
    assert first_case("t", "s.c").get("memory_is_upper_bound", False) == is_bound
    assert ("<" in judge("run", "t", "s.c").stdout) == is_bound


@pytest.mark.slow
@posix
def test_time_in_children_that_have_ended_stops_a_program_that_goes_on(sums):
    """Each is an orphan, so it is the worker that reaps it, and no living process has its time."""
    source = """import os, time
for _ in range(40):
    if not os.fork():
        if not os.fork():
            while time.process_time() < 0.05: pass
        os._exit(0)
    os.wait()
    time.sleep(0.07)"""
    write({"s.py": source})
    found = first_case("t", "s.py", "--time-limit", 0.6, "--no-debug")
    assert found["verdict"] == "TLE" and found["cpu_ms"] < 1000


@pytest.mark.slow
def test_under_a_long_limit_one_time_out_is_enough():
    write(pairs("t/1", "t/2", "t/3") | {"s.py": failing(1, how="while True: pass")})
    assert list(verdicts("t", "s.py", "--time-limit", 3, "--no-debug").values()) == [
        "TLE",
        "SKIP",
        "SKIP",
    ]


@pytest.mark.slow
def test_a_program_may_sleep_for_three_times_its_limit():
    assert case("import time; time.sleep(1.5)\n" + ADD)["verdict"] == "AC"
