"""Each kind of cause is found, and is not claimed of a program that fails for another reason."""

import os
import re
import sys
from pathlib import Path

import pytest
from helpers import (
    ADD,
    IS_WINDOWS,
    ROOT,
    UNHURRIED,
    failing,
    in_terminal,
    judge,
    needs,
    pairs,
    posix,
    result,
    write,
)

pytestmark = pytest.mark.usefixtures("sums")
compiled = posix if IS_WINDOWS else needs("g++")
slow = pytest.mark.slow
HEAD = "#include <algorithm>\n#include <cstdio>\n#include <cstring>\n#include <vector>\n"
LONG = "1 2\n" * 99


def cpp(body, top=""):
    """A program that has read a and b. Its body starts on line 7, and `top` is line 5."""
    return f'{HEAD}{top}\nint main() {{ int a, b; scanf("%d %d", &a, &b);\n{body}\n}}\n'


def causes(name, source, *flags, problem="t"):
    write({name: source})
    found = result(problem, name, *flags)
    assert found["verdict"] != "AC"
    return [(cause["kind"], cause.get("line")) for cause in found.get("causes", [])]


@compiled
@slow
@pytest.mark.parametrize("name", ["a.cpp", "a.c"])
def test_time_in_the_library_is_charged_to_the_line_that_calls_it(name):
    write({"t/1.in": LONG})
    source = """#include <stdio.h>
#include <string.h>
char s[4000001];
int main() { memset(s, 'a', 4000000);
  for (unsigned i = 0; i < strlen(s); i++)
    s[i] = 'b' + i % 2;
  puts(s); }"""
    assert causes(name, source, "--time-limit", 0.4) == [("slow", 5)]
    assert re.search(
        r"\b(9\d|100)%", result("t", name, "--time-limit", 0.4)["diagnosis"]["message"]
    )


@slow
@posix
@pytest.mark.parametrize("name", ["a.py", "慢.py"])
def test_python_is_charged_for_the_slow_operator_and_not_the_line_after_it(name):
    write({"t/1.in": LONG})
    source = (
        "seen = list(range(10**5))\nfor i in range(10**9):\n    found = -1 in seen\n    i += 1\n"
    )
    assert causes(name, source, "--time-limit", 0.5) == [("slow", 3)]


@needs("g++")
@slow
@pytest.mark.parametrize(
    ("body", "top", "is_blamed"),
    [
        ("memset(f, a, sizeof f - 1); puts(f[b]);", "char f[9999][9999];", True),
        ("std::vector<char> v(1e8, a); puts(&v[b]); puts(f[b]);", "char f[99][99];", False),
        ('puts(f[b]);', "char f[9999][9999];", False),
        pytest.param("down(a);", "char f[9999][9999]; void down(int n) { char s[99]; f[0][0] = snprintf(s, 99, \"%d\", n); down(n + 1); puts(s); }", False, marks=posix),
    ],
    ids=["filled", "a vector", "no MLE", "a recursion"],
)  # fmt: skip
def test_global_arrays_are_blamed_only_for_memory_that_they_can_explain(body, top, is_blamed):
    found = causes("a.cpp", cpp(body, top), "--memory-limit", 32)
    assert (("memory", None) in found) == is_blamed


@slow
@posix
def test_slow_work_that_ends_in_time_is_not_blamed():
    write({"t/1.in": LONG})
    source = "import time\nwhile time.process_time() < 0.55: pass\nwhile True: pass\n"
    assert causes("a.py", source) == [("slow", 3)]


@compiled
@slow
@pytest.mark.parametrize("items", ["int p[14];", "std::vector<int> v(99999); int* p = &v[0];"])
def test_a_loop_over_every_permutation_is_not_called_endless(items):
    body = 'for (int i = 0; i < 14; i++) p[i] = i;\nwhile (std::next_permutation(p, p + 14));\nprintf("%d", p[a]);'
    assert causes("a.cpp", cpp(body, items), "--time-limit", 0.5) == [("slow", 8)]


@compiled
@slow
def test_a_binary_search_that_sticks_is_called_endless():
    body = "volatile int lo = a, hi = b;\nwhile (lo < hi) { int m = (lo + hi) / 2; if (m < b) lo = m; else hi = m; }"
    assert causes("a.cpp", cpp(body), "--time-limit", 0.3) == [("endless", 8)]


@slow
@posix
@pytest.mark.parametrize(
    ("given", "source", "found"),
    [
        ("1 2\n", "n = 1\nwhile n: n = 1", [("endless", 2)]),
        (
            "1 2\n",
            "def f():\n    return 1 in [2] * 9\ndef g():\n    while not f(): pass\ng()",
            [("endless", 4)],
        ),
        ("40\n", "\ndef f(n): return n < 2 or f(n - 1) + f(n - 2)\nf(99)", [("recursion", 2)]),
        ("1000000000000\n", "\nfor i in range(int(input())): pass", [("slow", 2)]),
        ("1 2\n", "import time\ntime.sleep(99)", []),
        ("1 2\n", "\nfor i in range(10**9): pass", [("slow", 2)]),
        ("1 2\n", "n = 0\nwhile n < 10**9: n += 1", [("slow", 2)]),
        (
            "14\n",
            "import itertools\nfor p in itertools.permutations(range(14)): pass",
            [("slow", 2)],
        ),
    ],
)
def test_only_a_loop_that_changes_nothing_is_called_endless(given, source, found):
    write({"t/1.in": given})
    assert causes("a.py", source, "--time-limit", 0.4) == found


@slow
@pytest.mark.parametrize(("how", "is_said"), [("pass", True), ("b += a == 5000", False)])
def test_the_subtasks_that_pass_say_how_far_it_is_right(how, is_said):
    subtasks = "".join(
        f'[[subtask]]\nname = "{n}"\npoints = 50\ncases = ["{n}*"]\n' for n in ("s", "x")
    )
    write({"u/problem.toml": subtasks, "u/s.in": "1000 1\n", "u/s.out": "1001\n"})
    write(
        {
            "u/x1.in": "100000 1\n",
            "u/x1.out": "100001\n",
            "u/x2.in": "5000 1\n",
            "u/x2.out": "5001\n",
        }
    )
    write({"a.py": ADD.replace("print", f"{how}\nwhile a > 9999: pass\nprint")})
    found = result("u", "a.py", "--time-limit", 0.4)
    messages = [cause["message"] for cause in found.get("causes", [])]
    assert messages or IS_WINDOWS  # which cannot find the slow line
    assert any("1000 1" in one and "100000 1" in one for one in messages) == is_said


STRETCH = """n, a = int(input()), list(map(int, input().split()))
best, here = %s, 0
for x in a:
    here = max(here, 0) + x
    best = max(best, here)
print(%s, end=%r)
"""


@slow
@pytest.mark.parametrize("end", ["\n", " "])
def test_a_program_with_a_known_mistake_is_told_it(end):
    write({"a.py": STRETCH % (0, "best", end)})
    (cause,) = result("max-subarray", "a.py")["causes"]
    twin = (ROOT / "solutions/max-subarray/wrong_answer/allows_empty.py").read_text()
    assert cause["kind"] == "known-mistake" and cause["message"][-40:] in twin


@slow
@pytest.mark.parametrize(
    "parts", [(0, "0"), (0, "best + (n > 99)"), ("a[0]", "best if best > 0 else 1")]
)
def test_other_failures_or_other_outputs_match_no_known_mistake(parts):
    assert causes("a.py", STRETCH % (*parts, "\n"), problem="max-subarray") == []


@slow
def test_one_output_for_every_input_matches_not_even_a_twin_that_does_the_same():
    write({"problem.toml": "", "solution.py": ADD}, "problems/p")
    write(pairs(1, 2), "testdata/p")
    for name, shown in (("zero", "0"), ("echo", "input()")):
        write({f"{name}.py": f'"""Mistake: {name}."""\nprint({shown})'}, "solutions/p/wrong_answer")
    assert causes("a.py", "print(1 - 1)", problem="p") == []
    assert causes("a.py", "print(*input().split())", problem="p") == [("known-mistake", None)]
    assert causes("a.py", "print(*input().split())", "--case", 1, problem="p") == []


@slow
@pytest.mark.parametrize("bug", ["a + b + (a > 6)", "(a + b) // (a <= 6)"])
def test_a_failure_gets_a_smaller_input_and_one_near_it_that_passes(bug):
    hook = "def random_input(rng):\n    return f'{rng.randint(1, 99)} {rng.randint(1, 99)}\\n'\n"
    write({"problem.toml": "", "solution.py": ADD, "spec.py": hook}, "problems/p")
    write({"testdata/p/1.in": "50 50\n" * 99, "testdata/p/1.out": "100\n"})
    write({"a.py": ADD.replace("a + b", bug)})
    found = result("p", "a.py", python=UNHURRIED)["counterexample"]
    actual = "" if "//" in bug else "9\n"
    assert found == {
        "input": "7 1\n",
        "expected": "8\n",
        "actual": actual,
        "passing_input": "6 1\n",
    }
    report = judge("run", "p", "a.py", python=UNHURRIED).stdout
    assert "a small input" in report and "| 7 1" in report and "| 6 1" in report
    assert "counterexample" not in result("p", "a.py", "--no-debug")
    write({"testdata/p/1.in": "50 50\n"})
    assert result("p", "a.py", python=UNHURRIED)["counterexample"]["input"] == "7 1\n"
    write({"testdata/p/1.in": "7 0\n", "testdata/p/1.out": "7\n"})  # None is so small.
    assert "counterexample" not in result("p", "a.py")


def test_the_shortest_failure_is_shown_and_shown_whole():
    eleven = "".join(f"{n} {n}\n" for n in range(11))
    write({"t/1.in": LONG, "t/2.in": eleven, "t/2.out": "x\n", "a.py": "print(9)"})
    report = judge("run", "t", "a.py").stdout
    assert "| 10 10" in report and report.rstrip().endswith("--case 2")


def test_the_rows_of_a_grid_are_not_taken_for_tests():
    write({"t/1.in": "3\n0 0\n0 1\n1 1\n", "t/1.out": "1\n2\n3\n", "a.py": "print('1\\n9\\n3')"})
    assert "2 of 3" not in judge("run", "t", "a.py").stdout


DIRTY = "__attribute__((noinline)) void dirty() { volatile int x[3000]; for (auto& y : x) y = 2000000000; }"


@compiled
@slow
@pytest.mark.parametrize(
    ("body", "found"),
    [
        ('dirty(); [&]() __attribute__((noinline)) { int f[1005]; f[b] = 3; printf("%d\\n", f[b] + f[a] + f[a + 9]); }();', [("unset", None)]),
        ('int* p = new int[999]; for (int i = 0; i < 999; i++) p[i] = a; fprintf(stderr, "%p", p); delete[] p; p = new int[999]; p[b] = 3; printf("%d\\n", p[b] + p[a + 9]);', [("unset", None)]),
        ('int f[1005]; f[a] = 5; printf("%d\\n", f[a * a]);', []),
        ('printf("%p\\n", &a);', []),
        ('int f[4] = {}, g[4]; g[a] = 1; printf("%d\\n", f[b + 3] + g[a * a]);', [("crash", 7)]),
    ],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_an_unset_variable_is_told_from_chance_and_from_an_overrun(body, found):
    assert causes("a.cpp", cpp(body, DIRTY)) == found


@compiled
@slow
@pytest.mark.parametrize(("sign", "found"), [("<=", [("comparator", 8)]), ("<", [])])
def test_a_comparison_that_allows_equals_is_named_at_its_sort(sign, found):
    top = f"bool less(int x, int y) {{ return x {sign} y; }} bool fits(int x) {{ return x <= 9; }}"
    assert (
        causes(
            "a.cpp", cpp("std::vector<int> v(99, a);\nstd::sort(v.begin(), v.end(), less);", top)
        )
        == found
    )


ITEMS = (
    """struct Item { int x; bool operator<(const Item& other) const { return x <= other.x; } };"""
)


@compiled
@slow
@pytest.mark.parametrize(
    ("call", "found"),
    [
        ("std::stable_sort(v.begin(), v.end());", [("comparator", 8)]),
        ("std::nth_element(v.begin(), v.begin() + 1, v.end());", [("comparator", 8)]),
        ("std::sort(v.begin(), v.begin());", []),
        ("std::max_element(v.begin(), v.end()); std::is_sorted(v.begin(), v.end());", []),
    ],
)
def test_equals_are_a_fault_only_where_they_can_break_a_sort(call, found):
    body = f"std::vector<Item> v = {{{{b}}, {{a}}, {{7}}}};\n{call}"
    assert causes("a.cpp", cpp(body, ITEMS)) == found


@compiled
@slow
@pytest.mark.parametrize("standard", ["c++98", "c++20"])
def test_the_check_of_comparisons_changes_no_verdict_of_the_checked_build(standard):
    top = "int calls; bool less(int x, int y) { calls++; return x < y; }"
    body = """int v[] = {a}; std::sort(v, v + 1, less); printf("%d\\n", a + b + calls);
#if __cplusplus > 201703
static_assert([] { int w[] = {2, 1}; std::sort(w, w + 2); return w[0]; }() == 1);
#endif"""
    write({"a.cpp": cpp(body, top)})
    assert result("t", "a.cpp", "--debug", "--std", standard)["verdict"] == "AC"


def opening(*lines, answer="a + b"):
    read = 'int a = 0, b = 0; scanf("%d %d", &a, &b);'
    return "\n".join(
        ["#include <stdio.h>", "int main() {", *lines, read, f'printf("%d\\n", {answer}); }}']
    )


IN, OUT = 'freopen("game.in", "r", stdin);', 'freopen("game.out", "w", stdout);'
IN_3, OUT_3 = IN.replace("game", "game3"), OUT.replace("game", "game3")
FILES = ["--file-io", "game"]


@needs("gcc")
@pytest.mark.parametrize(
    ("source", "flags", "line"),
    [
        (opening(IN_3, OUT), FILES, 3),
        (opening(IN_3, OUT, answer="a * b"), FILES, 3),
        (opening(IN, OUT, IN_3), FILES, 5),
        (opening(IN, OUT_3), FILES, 4),
        (opening(IN_3), [], 3),
        (opening(IN, OUT, f"// {IN_3}", answer="a * b"), FILES, None),
        (opening("#ifdef LOCAL", IN_3, OUT_3, "#endif", answer="a * b"), [], None),
        (opening(f'if (fopen("game.in", "r")) {{ {IN} {OUT} }}', answer="a * b"), [], None),
    ],
    ids=range(8),
)
def test_a_wrong_file_is_named_only_if_the_program_really_opens_it(source, flags, line):
    assert causes("a.c", source, *flags) == ([("wrong-file", line)] if line else [])


@pytest.mark.parametrize(
    ("name", "source", "line"),
    [
        ("a.py", "x = 1\nprint（x)", 2),
        ("a.py", "x = 7 // 2， 3", 1),
        ("a.py", "print('好；' # （\n", None),
        pytest.param("a.cpp", "int main() {\n  int x = 1；\n}", 2, marks=needs("g++")),
        pytest.param("a.cpp", "#include <cmath>\nint x1, y1;\nint main() {}", 2, marks=compiled),
        pytest.param("a.c", "#include <time.h>\nint time[9];\nint main() {}", 2, marks=compiled),
        pytest.param("a.cpp", "#include <iterator>\nusing namespace std;\nint next[9];\nint main() { next[0] = 1; }", 3, marks=compiled),
    ],
)  # fmt: skip
def test_a_wide_character_or_a_name_of_the_library_is_put_in_plain_words(name, source, line):
    assert causes(name, source) == ([("compile", line)] if line else [])


@slow
@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        pytest.param("a.js", "let a;\nconsole.log(a.size);", "TypeError", marks=needs("node")),
        pytest.param("a.js", "\nfunction f() { return f() + 1; }\nf();", "recursion", marks=needs("node")),
        pytest.param("a.rs", "fn main() { let v = vec![1];\n println!(\"{}\", v[std::env::args().count()]); }", "out of bounds", marks=needs("rustc")),
        pytest.param("a.rs", "fn main() { let n = 99999 * std::env::args().count() as i32;\n println!(\"{}\", n * n); }", "overflow", marks=needs("rustc")),
    ],
)  # fmt: skip
def test_javascript_and_rust_name_the_line(name, source, said):
    write({name: source})
    found = result("t", name, "--time-limit", 5)["diagnosis"]
    assert (found["file"], found["line"]) == (name, 2) and said in found["message"]


@slow
def test_a_wrong_answer_leads_though_every_case_lacks_its_newline():
    write(pairs(1, 2, 3), "t")
    write({"a.py": failing(3).replace("a + b)", "a + b, end='')"), "ref.py": ADD})
    write({"gen.py": "import sys\nprint(sys.argv[1], 1)"})
    assert result("t", "a.py")["verdict"] == "WA"
    for words in (["run", "t", "a.py"], ["stress", "a.py", "ref.py", "gen.py", "--runs", 9]):
        report = judge(*words).stdout
        assert re.search("(?m)^WA ", report) and "| 3 1" in report and "PE" in report
    assert judge("stress", "a.py", "ref.py", "gen.py", "--runs", 2).stdout.startswith("PE")


@slow
def test_stress_points_to_the_large_tests_and_claims_no_shrinking_that_it_did_not_do():
    write({"a.py": STRETCH % ("a[0]", "best", "\n")})
    assert " run max-subarray a.py" in judge("stress", "max-subarray", "a.py", "--runs", 9).stdout
    write(
        {
            "gen.py": "import random\nprint(random.randint(1, 9), 1)",
            "ref.py": ADD,
            "a.py": "print(0)",
        }
    )
    assert "shrunk from" not in judge("stress", "a.py", "ref.py", "gen.py").stdout


def test_no_debug_runs_a_failure_only_once(tmp_path):
    write({"a.py": f"open({str(tmp_path / 'runs')!r}, 'a').write('x')\nwhile True: pass"})
    assert "causes" not in result("t", "a.py", "--time-limit", 0.3, "--no-debug")
    assert (tmp_path / "runs").read_text() == "x"


@posix
def test_a_terminal_gets_no_line_that_it_would_break_in_a_word():
    words = " ".join(f"word{n}" for n in range(40))
    write({"a.py": f"raise ValueError({words!r})", "t/problem.toml": f"note = {words!r}"})
    screen = re.sub(r"\x1b\[\d[\d;]*m|[^\n]*\x1b\[K", "", in_terminal("run", "t", "a.py"))
    assert all(len(line) <= 80 for line in screen.splitlines() if "/" not in line)
    assert set(words.split()) <= set(screen.split())


TREES = """#include <iostream>
using namespace std;
int tree[10001];
int main() { int l, m; cin >> l >> m;
  while (m--) { int u, v; cin >> u >> v; for (int i = u; i <= v; i++) tree[i] = 1; }
  cout << l + m; }"""


@pytest.mark.parametrize(
    ("name", "source", "flags"),
    [
        pytest.param("a.cpp", TREES, [], marks=needs("g++")),
        ("a.py", ADD, []),
        ("a.py", "open('game.out', 'w').write('3 ')", []),
        ("a.py", "open('game.out', 'w').write('3 ')", ["--no-debug"]),
    ],
    ids=range(4),
)
def test_a_program_that_never_read_the_input_file_is_told_that_first(name, source, flags):
    write({name: source})
    if (flags or "input" not in source) and not keeps_access_times():
        pytest.skip("this disk does not note when a file is read")
    first, *rest = result("t", name, *FILES, "--time-limit", 0.3, *flags)["causes"]
    assert first["kind"] == "wrong-file" and "game.in" in first["message"]
    assert not (rest and name == "a.cpp")


def keeps_access_times():
    os.utime("t/1.in", (1, 2))
    before = os.stat("t/1.in").st_atime  # Wine does not let it be set.
    Path("t/1.in").read_bytes()
    return before == 1 != os.stat("t/1.in").st_atime


def test_a_file_that_is_read_under_a_made_up_name_is_not_said_to_be_unread():
    source = "open('ga' + 'me.in').read(); open('game.out', 'w').write('9')"
    assert causes("a.py", source, *FILES) == []


@needs("gcc")
@pytest.mark.parametrize(
    ("lines", "line"),
    [
        ((IN, OUT.replace('"w"', '"r"')), 4),
        ((IN, OUT.replace("game.out", "game.in")), 4),
        ((IN.replace('"r"', '"w"'), OUT), 3),
    ],
)
def test_a_freopen_with_the_wrong_mode_or_stream_is_named(lines, line):
    assert causes("a.c", opening(*lines), *FILES) == [("wrong-file", line)]


@needs("g++")
@slow
@pytest.mark.parametrize(("end", "found"), [('"\\n"', [("wrong-file", 5)]), ("9 << std::endl", [])])
def test_closing_stdout_under_an_unsynced_cout(end, found):
    source = f"""#include <iostream>
#include <cstdio>
int main() {{ {IN} {OUT} std::ios::sync_with_stdio(false);
  int a, b; std::cin >> a >> b; std::cout << a + b << {end};
  fclose(stdout); }}"""
    assert causes("a.cpp", source, *FILES) == found


@slow
@needs("gcc")
@pytest.mark.parametrize(("encoding", "found"), [("gbk", [("encoding", 3)]), ("utf-8", [])])
def test_a_source_in_gbk_that_prints_chinese(encoding, found):
    write({"t/1.out": "无解\n"})
    source = '#include <stdio.h>\n// 输出\nint main() { puts("无解。"); }'
    assert causes("a.c", source.encode(encoding)) == found


@slow
@compiled
def test_an_array_larger_than_the_machine_is_named():
    write({"a.cpp": cpp('t[a][b] = 3; printf("%d\\n", t[a][a + 1]);', "int t[1000005][1000005];")})
    found = result("t", "a.cpp")
    assert found["verdict"] == "MLE" and "`t`" in found["causes"][0]["message"]
    write({"a.cpp": cpp("t[a][b] = u[b][a]++;", "int t[99999][99999], u[99999][99999];")})
    assert result("t", "a.cpp")["causes"][0]["kind"] in ("compile", "memory")


@compiled
@slow
def test_an_overrun_is_told_though_the_case_shown_fails_for_another_bug():
    write({"t/2.in": "1 200\n", "t/2.out": "201\n"})
    write(
        {
            "a.cpp": cpp(
                'f[a][b] = a * b; printf("%d\\n", f[a][b] + f[b % 2][a]);', "int f[105][105];"
            )
        }
    )
    found = result("t", "a.cpp")["diagnosis"]
    assert (found["case"], found["line"]) == ("2", 7) and "105" in found["message"]


@compiled
def test_a_compiler_that_nests_its_notes_is_asked_not_to():
    nested = "a.cpp:4:14: error: reference to 'count' is ambiguous\n  • there are 3 candidates"
    script = f"""#!{sys.executable}
import os, sys
if "-fno-diagnostics-show-nesting" not in sys.argv: sys.exit({nested!r})
os.execvp("g++", ["g++", *(word for word in sys.argv[1:] if "nesting" not in word)])"""
    write(
        {
            "gcc16": script,
            "a.cpp": "#include <algorithm>\nusing namespace std;\nint count;\nint main() { count = 1; }",
        }
    )
    os.chmod("gcc16", 0o755)
    assert result("t", "a.cpp", CXX="./gcc16")["causes"][0]["line"] == 3


@pytest.mark.parametrize(
    ("printed", "is_named"),
    [(100, True), (-94, True), (3 + 97 * 10**20, True), (4, False), ("x", False)],
)
def test_an_output_that_is_the_answer_but_for_the_modulus(printed, is_named):
    write({"t/problem.toml": "modulus = 97"})
    assert causes("a.py", f"print({printed!r})") == [("modulus", None)] * is_named


@compiled
@pytest.mark.parametrize("header", ["windows.h", "Windows.h", "conio.h"])
@posix
def test_a_header_of_windows(header):
    assert causes("a.cpp", cpp("", f"#include <{header}>")) == [("compile", 5)]
    assert "Windows" in result("t", "a.cpp")["causes"][0]["message"]
    write({"a.cpp": cpp("", "#include <window.h>")})
    assert "Windows" not in result("t", "a.cpp")["causes"][0]["message"]


@compiled
@slow
@pytest.mark.parametrize(
    ("body", "found"),
    [
        ("std::queue<int> q; for (;;) { std::vector<int> near(9, a); b += near[b % 9];\nq.push(b); }", [("growth", 8)]),
        ("std::vector<long> v;\nfor (;;) v.push_back(a);", [("growth", 8)]),
        ("std::vector<char> v(1e8, a);\nstd::vector<char> w(1e6, a); fwrite(&v[b], 1, 1, stdout); fwrite(&w[b], 1, 1, stdout);", [("growth", 7)]),
        ("std::vector<char> v(1e6, a); char *p = (char *)malloc(1e8); memset(p, v[b], 1e8 - 1); puts(p);", []),
    ],
    ids=["a queue", "a vector", "at once", "not by new"],
)  # fmt: skip
def test_the_line_that_holds_the_memory(body, found):
    source = cpp(body, "#include <queue>")
    assert causes("a.cpp", source, "--memory-limit", 32, "--time-limit", 5) == found


@slow
@posix
@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("q = []\nwhile True:\n    near = [0] * 99\n    q.append((len(q), 1))", [("growth", 4)]),
        ("a = b'x' * 10**8\nq = []\nfor i in range(10**6):\n    q.append((i, 1))", []),
    ],
)
def test_the_line_on_which_python_passes_the_limit(source, found):
    assert causes("a.py", source, "--memory-limit", 48, "--time-limit", 5) == found


FIB = "int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }"
PYTHON_FIB = "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\n"


@compiled
@slow
@pytest.mark.parametrize(
    ("name", "source", "is_named"),
    [
        ("a.cpp", cpp("return f(a + 80);", FIB), True),
        ("a.cpp", cpp("for (;;) { volatile int n = 9; n = f(n); }", FIB), False),
        ("a.py", "\n" * 4 + PYTHON_FIB + "f(80)", True),
        ("a.py", PYTHON_FIB + "while True: f(9)", False),
        ("a.py", "def f(n):\n    sum(range(10**4))\n    return n < 2 or f(n - 1) + f(n - 2)\nf(80)", False),
    ],
    ids=["C++", "C++ in a loop", "Python", "Python in a loop", "slow inside"],
)  # fmt: skip
def test_a_recursion_is_blamed_only_when_it_is_the_number_of_calls(name, source, is_named):
    found = causes(name, source, "--time-limit", 0.5)
    assert [one for one in found if one[0] == "recursion"] == [("recursion", 5)] * is_named


@compiled
@slow
def test_a_slow_twin_is_named_only_for_the_same_fault():
    source = "def f(i, j):\n    return 1 if i * j == 0 else f(i - 1, j) + f(i, j - 1)\nn, m, x, y = map(int, input().split())\n"
    large = "far-corner"
    kinds = causes("a.py", source + "f(n, m)", "--case", large, problem="pawn-paths")
    assert kinds == [("recursion", 1), ("known-mistake", None)]
    assert causes(
        "a.py", "for i in range(10**9): i += 1", "--case", large, problem="pawn-paths"
    ) == [("slow", 1)]


@compiled
@slow
@pytest.mark.parametrize(
    ("body", "reads_on"), [('int c; scanf("%d", &c);', True), ("int c;", False)]
)
def test_a_variable_that_the_input_did_not_reach_is_told_as_that(body, reads_on):
    write({"a.cpp": cpp(body + ' volatile int *p = &c; printf("%d\\n", *p + 7);')})
    (cause,) = result("t", "a.cpp")["causes"]
    assert cause["kind"] == "unset" and ("input" in cause["message"]) == reads_on


@pytest.mark.parametrize(
    "source",
    [
        "print(len(sys.stdin.read()) - 1)",
        "print(sys.stdin.read().index('\\n'))",
        "n = 0\nwhile sys.stdin.read(1) != '\\n': n += 1\nprint(n)",
    ],
    ids=["WA", "RE", "TLE"],
)
def test_a_program_that_needs_a_final_newline_is_told_so(source):
    write({"t/1.in": "abc"})
    assert causes("a.py", f"import sys\n{source}", "--time-limit", 0.5) == [("final-newline", None)]


def test_a_missing_newline_is_not_blamed_for_another_fault_or_for_chance(tmp_path):
    write({"t/1.in": "1 2"})
    assert causes("a.py", failing(1)) == []
    flag = repr(str(tmp_path / "ran"))
    fails_once = f"import os\nprint(3 * os.path.exists({flag}))\nopen({flag}, 'w')"
    assert causes("a.py", fails_once) == []


@posix
@pytest.mark.parametrize(("line", "found"), [("int 和;", [("compile", 2)]), ("int n; // 和", [])])
def test_a_chinese_name_that_an_old_compiler_refuses_is_named(line, found, tmp_path, monkeypatch):
    said = r"a.cpp:2:5: error: stray '\\345' in program"
    write({"gcc9": f'#!/bin/sh\nprintf "%s\\n" "{said}" >&2\nexit 1\n'})
    os.chmod("gcc9", 0o755)
    monkeypatch.setenv("CXX", str(tmp_path / "gcc9"))
    assert causes("a.cpp", f"\n{line}\nint main() {{}}", "--no-debug") == found
