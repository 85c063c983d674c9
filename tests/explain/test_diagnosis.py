"""What a failure tells: the user's own line, the program's words, and the usual slips."""

import os
from pathlib import Path

import pytest
from helpers import ADD, ADD_C, JAVA_MARKS, first_case, judge, needs, posix, result, write

pytestmark = pytest.mark.usefixtures("sums")
# One program with many bugs, so that it is built once. The input chooses the line that runs.
HEAD = """#include <cstdio>
#include <stack>
#include <string>
#include <vector>
int zero, big = 100000, table[5], *nowhere;
int main() { int bug; scanf("%d", &bug); long r = 0; switch (bug) {
"""
BUGS = {
    "r = big * big;": "100000 * 100000 overflows int",
    "r = 1 << (zero + 40);": "shift by 40",
    "r = table[zero + 5];": "index 5",
    "r = std::vector<int>(3)[3];": "outside the vector",
    'r = std::string("ab")[zero + 9];': "outside the string",
    "r = std::stack<int>().top();": "empty stack",
    "r = std::vector<int>().back();": "empty vector",
    "r = big / zero;": "division by zero",
    "r = *nowhere;": "null pointer",
    "{ struct F { static int f(int n) { volatile int k = f(n + 1); return k; } }; r = F::f(0); }": "recursion",
    "r = std::vector<int>(3).at(7);": "out_of_range",
    "{ int* p = new int[3](); r = p[zero + 3]; }": "an array",
}
BUGGY = HEAD + "".join(f"case {n}: {code} break;\n" for n, code in enumerate(BUGS))
BUGGY += '} printf("%ld\\n", r); }\n'
LUCKY = '#include <stdio.h>\nint a[2], i = 2;\nint main() { volatile int x = a[i]; puts("3"); }\n'


@posix
@needs("g++")
@pytest.mark.slow
def test_each_kind_of_bug_is_traced_to_the_users_line():
    write({"a.cpp": BUGGY})
    for number, said in enumerate(BUGS.values()):
        write({"t/1.in": f"{number}\n", "t/1.out": "never\n"})
        found = result("t", "a.cpp", "--memory-limit", 64).get("diagnosis", {})
        assert said in found.pop("message", ""), said
        assert found == {"case": "1", "file": "a.cpp", "line": HEAD.count("\n") + 1 + number}
    report = judge("run", "t", "a.cpp", "--memory-limit", 64).stdout
    assert f"a.cpp:{found['line']}: " in report and "p[zero + 3]" in report
    assert "Sanitizer" not in report and len(report.splitlines()) < 24


@pytest.mark.slow
@posix
@needs("gcc")
def test_a_bug_in_the_users_header_is_traced_there():
    write({"h.h": "\nint twice(int x) { return 2 * x; }"})
    write({"a.c": '#include "h.h"\nint main(int n) { return twice(2000000000 + n); }'})
    found = result("t", "a.c")["diagnosis"]
    assert (found["file"], found["line"]) == ("h.h", 2)


@pytest.mark.slow
@posix
@needs("gcc")
def test_debug_finds_a_program_that_passes_by_luck_and_no_debug_looks_for_nothing():
    write({"a.c": LUCKY})
    assert result("t", "a.c")["verdict"] == "AC"
    found = result("t", "a.c", "--debug")
    assert (found["verdict"], found["diagnosis"]["line"]) == ("RE", 3)
    write({"t/1.out": "4\n"})
    found = result("t", "a.c")
    assert (found["verdict"], found["diagnosis"]["line"]) == ("WA", 3)
    assert "diagnosis" not in result("t", "a.c", "--no-debug")


@needs("gcc")
def test_a_plain_wrong_answer_gets_no_diagnosis():
    write({"a.c": ADD_C.replace("a + b", "a - b")})
    assert not {"diagnosis", "warnings"} & result("t", "a.c").keys()


@posix
@needs("gcc")
def test_without_sanitizers_the_verdict_stands_with_a_note(tmp_path):
    write({"cc": '#!/bin/sh\ncase "$*" in *sanitize*) exit 1;; esac\nexec gcc "$@"'})
    write({"a.c": LUCKY, "t/1.out": "4\n"})
    os.chmod("cc", 0o755)
    done = judge("run", "t", "a.c", CC=str(tmp_path / "cc"))
    assert done.returncode == 1 and done.stdout.startswith("WA") and "sanitizers" in done.stdout
    assert judge("run", "t", "a.c", "--debug", CC=str(tmp_path / "cc")).returncode == 2


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("a.py", "def f():\n    return [][0]\nf()", "IndexError"),
        ("a.py", "import json\njson.loads('{')", "JSONDecodeError"),
        ("a.py", "def f(n):\n    return f(n + 1)\nf(0)", "recursion"),
        pytest.param(
            "a.java",
            "public class Main { public static void main(String[] a) {\n java.util.List.of().get(1); } }",
            "IndexOutOfBounds",
            marks=JAVA_MARKS,
        ),
    ],
)
def test_a_traceback_gives_the_users_line(name, source, said):
    write({name: source})
    found = result("t", name, "--time-limit", 5)["diagnosis"]
    assert (found["file"], found["line"]) == (name, 2) and said in found["message"]


@pytest.mark.slow
@needs("g++")
def test_warnings_come_with_a_failure_from_the_cache_too_and_with_ac_if_they_are_grave():
    source = '#include <cstdio>\nint f() {}\nint main() { int x; long long y = 3; printf("%d\\n", y); if (y < 0) return 1; fprintf(stderr, "%d", x); }'
    write({"a.cpp": source})
    assert "a.cpp:2" in judge("run", "t", "a.cpp").stdout
    write({"b.cpp": '#include <cstdio>\n#warning mild\nint main() { puts("3"); }'})
    assert len(judge("run", "t", "b.cpp").stdout.splitlines()) == 1
    write({"t/1.out": "4\n"})
    warnings = result("t", "a.cpp", "--no-debug")["warnings"]
    assert all(word in warnings for word in ("return", "format", "uninitialized"))
    assert "a.cpp:2" in judge("run", "t", "a.cpp", "--no-debug").stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ending", "verdict"), [("", "WA"), ("while True: pass", "TLE"), ("exit(3)", "RE")]
)
def test_both_ends_of_stderr_and_the_output_so_far_are_shown(ending, verdict):
    talk = "import sys\nsys.stderr.write('first' + '\\nmore' * 99999 + '\\nlast')\n"
    write({"s.py": talk + "print('so far', flush=True)\n" + ending})
    flags = "t", "s.py", "--time-limit", 0.9
    report, found = judge("run", *flags).stdout, first_case(*flags)
    assert report.startswith(verdict) and len(report.splitlines()) < 24
    assert all(word in report for word in ("first", "last", "so far", "| 1 2"))
    assert found["stderr"].startswith("first") and found["stderr"].endswith("last")


def test_stderr_of_a_pass_is_given_only_for_a_named_case():
    write({"s.py": "import sys; sys.stderr.write('aside')\n" + ADD})
    assert "stderr" not in first_case("t", "s.py")
    assert first_case("t", "s.py", "--case", 1)["stderr"] == "aside"


def test_a_long_input_is_given_by_its_path():
    write({"t/1.in": "1 2\n" * 99, "s.py": "import sys; sys.stderr.write('the cause')"})
    report = judge("run", "t", "s.py").stdout
    assert str(Path("t/1.in")) in report and "the cause" in report and report.count("1 2") < 5


@pytest.mark.parametrize(
    ("answer", "output", "flags"),
    [("YES", "Yes", ["--ignore-case"]), ("0.333333333", "0.3333333", ["--tolerance", "1e-6"])],
)
def test_a_slip_is_named_with_the_flag_that_settles_it(answer, output, flags):
    write({"t/1.out": answer + "\n", "s.py": f"print({output!r})"})
    assert " ".join(flags) in first_case("t", "s.py")["hint"]
    assert result("t", "s.py", *flags)["verdict"] == "AC"


def test_close_integers_are_no_slip():
    write({"t/1.out": "1000000000001\n", "s.py": "print(10**12)"})
    assert "hint" not in first_case("t", "s.py")


def test_ignore_case_as_a_setting_forgives_nothing_else():
    write({"t/1.out": "YES\n", "t/problem.toml": "ignore_case = true"})
    write({"a.py": "print('yes')", "b.py": "print('yes ')"})
    assert [result("t", name)["verdict"] for name in ("a.py", "b.py")] == ["AC", "PE"]


@pytest.mark.slow
@posix  # the Windows compiler that we test with knows no newer standard
@needs("g++")
def test_code_for_an_older_standard_is_told_the_flag():
    write(
        {
            "a.cpp": '#include <iostream>\nchar s[9];\nint main() { std::cin >> (s + 1); std::cout << "3\\n"; }'
        }
    )
    found = result("t", "a.cpp")
    assert found["verdict"] == "CE"
    assert result("t", "a.cpp", *found["hint"].split()[-2:])["verdict"] == "AC"


@pytest.mark.slow
@posix
@needs("gcc")
@pytest.mark.parametrize(
    ("place", "ending"),
    [("b + 10", "array b"), ("a + 10", "array a"), ("b + 17", "an array or container")],
)
def test_an_overrun_is_not_blamed_on_the_neighbouring_array(place, ending):
    write(
        {
            "s.c": f'#include <stdio.h>\nint a[10], b[10];\nint main() {{ scanf("%d", {place}); return a[0] + b[0]; }}'
        }
    )
    assert result("t", "s.c")["diagnosis"]["message"].endswith(ending)
