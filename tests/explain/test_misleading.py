"""What is said under a failure is about that failure, or says that it is not."""

import json
import os
import re

import pytest
from helpers import ADD, judge, needs, pairs, posix, result, write

pytestmark = pytest.mark.usefixtures("sums")


def with_compiler(test):
    return needs("g++")(posix(test))


def kinds(*words):
    return [cause["kind"] for cause in result(*words).get("causes", [])]


@pytest.mark.slow
@with_compiler
def test_a_loop_that_runs_off_its_array_is_not_also_called_endless():
    source = """#include <cstdio>
int t[105], v[105], f[1005];
int main() { int T, n; scanf("%d %d", &T, &n);
  for (int i = 1; i <= n; i++) scanf("%d %d", &t[i], &v[i]);
  for (int i = 1; i <= n; i++)
    for (int j = T; j >= t[i]; i--)
      if (f[j] < f[j - t[i]] + v[i]) f[j] = f[j - t[i]] + v[i];
  printf("%d\\n", f[T]); }"""
    # Whether the overrun then loops or crashes is up to the compiler, so this one is sure to loop.
    sure = "int t[5];\nint main() { volatile int i = -1, n = 0;\nwhile (n == 0) n = t[i] & 0; }"
    for text in (source, sure.replace("t[i] & 0", "(t[i] == 12345)")):
        write({"t/1.in": "70 2\n3 4\n5 6\n", "a.cpp": text})
        found = kinds("t", "a.cpp", "--time-limit", 0.3)
        assert found[0] == "crash" and "endless" not in found


@pytest.mark.slow
def test_the_end_of_input_that_follows_an_interactors_rejection_is_no_cause():
    write({"a.py": "while True:\n    print(1, flush=True)\n    input()\n"})
    for _ in range(3):  # The program may be stopped before it sees the end.
        found = result("guess-number", "a.py")
        assert found["verdict"] == "WA" and "causes" not in found
        assert "EOFError" not in json.dumps(found)


@pytest.mark.slow
def test_a_crash_that_leaves_the_interactor_waiting_is_still_a_cause():
    write({"a.py": "print(1 // 0)"})
    assert kinds("guess-number", "a.py", "--case", "small-1") == ["crash"]


@posix
def test_the_error_of_a_write_past_the_output_limit_is_no_cause():
    write({"a.py": "import sys\nsys.stderr.write('mine')\nwhile True:\n    print('x' * 999)\n"})
    found = result("t", "a.py", "--output-limit", 1, "--no-debug")
    assert found["verdict"] == "OLE" and "causes" not in found
    assert found["cases"][0]["stderr"] == "mine"


@pytest.mark.slow
@with_compiler
def test_the_cause_of_the_case_shown_comes_before_a_fault_on_another_case():
    write({"t/1.in": "3\n1 2\n3 4\n5 6\n", "t/1.out": "3\n7\n11\n"})
    write({"t/big.in": "1\n2000000000 2000000000\n", "t/big.out": "4000000000\n"})
    source = """#include <cstdio>
int main() { int t, a, b, sum = 0; scanf("%d", &t);
  while (t--) { scanf("%d %d", &a, &b);
    sum += a + b; printf("%d\\n", sum); } }"""
    write({"a.cpp": source})
    own, other = result("t", "a.cpp")["causes"]
    assert (own["kind"], other["kind"], other["line"]) == ("left-over", "crash", 4)
    assert re.search(r"\bbig\b.*\b1\b.*2000000000", other["message"])


@with_compiler
@pytest.mark.slow
def test_the_mistake_of_a_slow_solution_is_told_in_chinese():
    recursion = "def f(i, j):\n    return 1 if i * j == 0 else f(i - 1, j) + f(i, j - 1)\n"
    write({"a.py": recursion + "f(*map(int, input().split()[:2]))"})
    report = judge("run", "pawn-paths", "a.py", "--case", "far-corner", "--lang", "zh").stdout
    assert "一条一条地数路径" in report and "counting the routes" not in report


@needs("gcc")
def test_a_class_is_told_the_cause_that_one_program_alone_is_told():
    write({"data/a/1.in": "\n", "data/a/1.out": "无解\n"})
    source = '#include <stdio.h>\nint main() { puts("无解"); }'.encode("gbk")
    write({"class/x/a.c": source, "class/y/a.c": source})
    people = json.loads(judge("contest", "data", "class", "--stdio", "--json").stdout)["people"]
    assert [one["results"][0]["causes"][0]["kind"] for one in people] == ["encoding"] * 2


MIXED = """#include <cstdio>
#include <iostream>
int main() {
  std::ios::sync_with_stdio(false); std::cin.tie(0);
  int a = 0, b = 0; %s }"""


@pytest.mark.slow
@with_compiler
@pytest.mark.parametrize(
    ("body", "is_named"),
    [
        ('std::cin >> a; scanf("%d", &b); std::cout << a + b << "\\n";', True),
        ('std::cin >> a >> b; printf("%d", a + b); std::cout << std::endl;', True),
        ('std::cin >> a >> b; printf("%d\\n", a * b);', False),
        ('std::cin >> a >> b; if (!a) puts("none"); std::cout << a * b << "\\n";', False),
    ],
    ids=["input", "output", "one for each", "never both"],
)
def test_mixed_streams_are_blamed_only_if_the_case_passes_without_them(body, is_named):
    write({"a.cpp": MIXED % body})
    causes = result("t", "a.cpp").get("causes", [])
    assert [(one["kind"], one["line"]) for one in causes] == ([("mixed-io", 4)] if is_named else [])


@with_compiler
@pytest.mark.parametrize(("condition", "is_named"), [("1", True), ("defined WIN32", False)])
def test_the_format_of_windows_is_blamed_only_if_it_is_used(condition, is_named):
    source = f'#if {condition}\n#define LL "%I64d"\n#else\n#define LL "x%lld"\n#endif\n'
    write({"a.c": source + '#include <stdio.h>\nint main() { printf(LL "\\n", 3LL); }'})
    causes = result("t", "a.c").get("causes", [])
    assert [(one["kind"], one["line"]) for one in causes] == ([("format", 2)] if is_named else [])


@with_compiler
@pytest.mark.parametrize(
    ("line", "is_told"),
    [
        ("if (f = 0) f = 5;", True),
        ("if (f > 1); f = 5;", True),
        ("if (f > 1)\n      f++;\n      f++;", True),
        ("int n = f; f = n;", True),
        ("for (int n = 0; n < 2; n++) f++;", False),
        ("f = f > 1 && f < 3 || f > 9;", False),
        ("{ int f = 1; n = f; }", False),
    ],
)
def test_a_warning_that_right_programs_seldom_get_is_worth_a_look(line, is_told):
    source = f'#include <stdio.h>\nint n; int twice(int n) {{ return 2 * n; }}\nint main() {{ int f = 0;\n  {line}\n  puts("4"); }}'
    write({"a.c": source})
    found = result("t", "a.c")
    assert [one["line"] for one in found.get("worth_a_look", [])] == ([4] if is_told else [])
    assert "causes" not in found and "diagnosis" not in found


@pytest.mark.slow
@with_compiler
def test_such_a_warning_is_in_each_report_of_a_failure_and_never_changes_a_verdict():
    write({"a.c": '#include <stdio.h>\nint main() { int f;\nif (f = 0) puts("0"); puts("3"); }'})
    found = result("t", "a.c", CFLAGS="-Werror")
    assert found["verdict"] == "AC" and "worth_a_look" not in found
    write({"t/1.out": "4\n"})
    assert "a.c:3: " in judge("run", "t", "a.c", "--junit", "r.xml", CFLAGS="-Werror").stdout
    with open("r.xml", encoding="utf-8") as report:
        assert "a.c:3: " in report.read()
    events = map(json.loads, judge("run", "t", "a.c", "--events").stdout.splitlines())
    assert [one["line"] for one in events if one["event"] == "worth_a_look"] == [3]
    assert "worth_a_look" not in result("t", "a.c", "--no-debug")


@pytest.mark.slow
@with_compiler
def test_such_a_warning_needs_no_sanitizers(tmp_path):
    write({"cc": '#!/bin/sh\ncase "$*" in *sanitize*) exit 1;; esac\nexec gcc "$@"'})
    write({"a.c": '#include <stdio.h>\nint main() { int f;\nif (f = 0) puts("0"); puts("4"); }'})
    os.chmod("cc", 0o755)
    assert result("t", "a.c", CC=str(tmp_path / "cc"))["worth_a_look"][0]["line"] == 3


def test_all_runs_every_case_whichever_grader_judges():
    write(pairs(1, 2, 3, 4, 5), "t")
    write({"a.py": "while True: pass\n" + ADD})
    flags = "--time-limit", 0.1, "--no-debug", "--as-contest"
    assert "SKIP" in {case["verdict"] for case in result("t", "a.py", *flags)["cases"]}
    assert {case["verdict"] for case in result("t", "a.py", *flags, "--all")["cases"]} == {"TLE"}
