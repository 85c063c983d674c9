"""Recording C++ and C. Each program has one thing to show on each of its lines."""

import pytest
from helpers import Trace, judge, needs, posix

pytestmark = [needs("g++"), pytest.mark.slow]


def check(file, rows, given="", *words):
    """Each row is a line, with the changes that its steps must show, if any."""
    trace = Trace(file, "".join(f"{row[0]}\n" for row in rows), given, *words)
    assert trace.end and trace.end["is_whole"], trace.notes
    for number, (code, *wanted) in enumerate(rows, 1):
        if wanted:
            assert trace.on(number) == wanted[0], code
    return trace


def test_each_kind_of_write_is_shown_under_the_programs_own_name():
    rows = [
        ("#include <bits/stdc++.h>",),
        ("#define rep(i, n) for (int i = 0; i < (n); ++i)",),
        ("#define int long long",),
        ("using namespace std;",),
        ("struct P { int x, y; string name; } p[100005];",),
        ("int f[1005][1005], n; char s[1000005]; vector<int> g[100005];",),
        ("signed main() {",),
        ("cin >> n;", {"n": "3"}),
        ("string line = \"old\";",),
        ("getline(cin, line);", {"line": '""'}),
        ("int a[n];", {"a": "(not set)"}),
        ("rep(i, n) cin >> a[i];", {"i": "3", "a[0]": "5", "a[1]": "1", "a[2]": "3"}),
        ('scanf("%s", s + 1);', {"s": r'"\0word"'}),
        ("sort(a, a + n);", {"a[0]": "1", "a[1]": "3", "a[2]": "5"}),
        ("f[3][4] = 1LL << 40;", {"f[3][4]": "1099511627776"}),
        ("memset(f, -1, sizeof f);", {"f": "[all [all -1]]"}),
        ("p[2].x = 7;", {"p[2].x": "7"}),
        ("swap(p[1], p[2]);", {"p[1].x": "7", "p[2].x": "0"}),
        ("g[5000].push_back(2);", {"g[5000]": "[2]"}),
        ("g[5000][0]++;", {"g[5000][0]": "3"}),
        ("map<string, int> seen; set<int> kept; queue<pair<int, int>> line_up; vector<bool> is(3);",),
        ('seen["ab"] += 2;', {'seen["ab"]': "2"}),
        ("kept.insert(4);", {"kept": "{4}"}),
        ("line_up.push({1, 2});", {"line_up": "[{first: 1, second: 2}]"}),
        ("is[1] = true;", {"is[1]": "true"}),
        ("line += 'x';", {"line": '"x"'}),
        ("double half = n / 2, tenths = 0.1 + 0.2;", {"half": "1.0", "tenths": "0.30000000000000004"}),
        ("n = (a[0] = 9, 4);", {"a[0]": "9", "n": "4"}),
        ("array<int, 2> two;", {"two": "(not set)"}),
        ("::n = 6;", {"::n": "6"}),
        ("cout << f[3][4] << endl; }", {}),
    ]  # fmt: skip
    trace = check("a.cpp", rows, "3\n5 1 3\nword\n")
    assert trace.on(len(rows), "read") == {"f[3][4]": "-1"} and trace.printed == "-1\n"


def test_calls_have_their_arguments_depth_and_the_result_as_the_caller_gets_it():
    source = "int half(int k) {\nif (k < 2) return 0.5;\nreturn half(k / 2) + 1;\n}\nint main() {\nint x = half(2);\n}"
    steps = Trace("a.cpp", source).steps
    assert [(one["line"], one["function"], one["depth"]) for one in steps] == [
        (5, "main", 0), (6, "main", 0), (1, "half", 1), (2, "half", 1), (3, "half", 1),
        (1, "half", 2), (2, "half", 2), (2, "half", 2), (3, "half", 1), (6, "main", 0),
    ]  # fmt: skip
    assert [one["changed"] for one in steps if "changed" in one] == [
        {"k": "2"},
        {"k": "1"},
        {"x": "1"},
    ]
    assert [one["returned"] for one in steps if "returned" in one] == ["0", "1"]
    assert [one["conditions"] for one in steps if "conditions" in one] == [[False], [True]]


def test_a_write_through_a_pointer_or_a_reference_reaches_its_variable():
    rows = [
        ("#include <cstring>",),
        ("int all[9]; char word[9];",),
        ("void put(int a[], int& c, char* s) {",),
        ("a[1] = 7;", {"a[1]": "7", "all[3]": "7"}),
        ("c++;", {"c": "1"}),
        ('strcpy(s, "hi");', {"word": '"hi"'}),
        ("return all[0] += 5, void(); }", {"all[0]": "5"}),
        ("int main() { int count = 0;",),
        ("put(all + 2, count, word);", {}),
        ("int copy = count; }", {"copy": "1"}),
    ]
    check("a.cpp", rows)


def test_what_was_never_set_is_not_shown_as_a_number():
    rows = [
        ("struct Big { int a[3], n; Big() { a[0] = 1; } };",),
        ("int main() {",),
        ("int x, y, row[3];", {"x": "(not set)", "y": "(not set)", "row": "(not set)"}),
        ("row[1] = 0;", {"row[1]": "0"}),
        ("y = x * x;", {"y": "0"}),
        ("y = x + row[0] + row[1];",),
        ("Big big;", {"big": "{a: [1, (not set), (not set)], n: (not set)}"}),
        ("int* heap = new int[2];", {"heap": "@1"}),
        ("y = heap[1];",),
        ("y = row[y + 3]; }",),
    ]
    trace = check("a.cpp", rows)
    assert trace.on(6, "read") == {"x": "(not set)", "row[0]": "(not set)", "row[1]": "0"}
    assert trace.on(9, "read") == {"heap[1]": "(not set)"}
    assert trace.on(10, "read")["row[3]"] == "(outside the array)"


@posix  # Wine writes its own account of a crash to the output.
def test_a_crash_ends_the_record_at_its_line_with_the_values_that_caused_it():
    source = '#include <cstdio>\nint main() { int n; scanf("%d", &n); puts("a");\nint q = 7 / n;\nprintf("%d", q); }'
    trace = Trace("a.cpp", source, "0\n")
    assert trace.steps[-1]["line"] == 3 and trace.steps[-1]["read"] == {"n": "0"}
    assert trace.printed == "a\n" and trace.end["is_whole"]


def test_an_endless_loop_is_cut():
    trace = Trace(
        "a.cpp",
        "volatile int n;\nvoid f() { n = 1; }\nint main() { for (;;) f(), n = 2; }",
        "",
        "--time-limit",
        "0.1",
    )
    assert trace.end == {"event": "traced", "steps": 100_000, "is_whole": False}


def test_a_large_container_is_never_shown_with_stale_cells():
    rows = [
        ("#include <algorithm>",),
        ("int a[500];",),
        ("int main() { for (int i = 0; i < 500; i++) a[i] = i;",),
        ("std::reverse(a + 100, a + 400);",),
        ("int x = a[100]; }", {"x": "399"}),
    ]
    check("a.cpp", rows)


def test_files_and_the_users_flags_and_header_work_as_in_the_judged_run(tmp_path):
    (tmp_path / "mine.h").write_text("inline int twice(int x) { return 2 * x; }\n")
    source = """#include <cstdio>
#include "mine.h"
int main() {
#ifdef ONLINE_JUDGE
    freopen("t.in", "r", stdin); freopen("t.out", "w", stdout);
#endif
    int n; scanf("%d", &n);
    printf("%d\\n", twice(n)); }"""
    trace = Trace("a.cpp", source, "4\n", "--file-io", "t")
    assert [step["line"] for step in trace.steps if "printed" in step] == [8]
    assert trace.printed == "8\n"


def test_a_source_in_gbk_with_a_bom_or_crlf_keeps_its_lines():
    source = "#include <cstdio>\r\n/* 读\r\n入 */ #define N \\\r\n 3\r\nint main() {\r\nint n = N; // 模\r\n}\r\n"
    for data in (source.encode("gbk"), source.encode("utf-8-sig")):
        assert Trace("a.cpp", data).on(6) == {"n": "3"}


def test_c_may_do_what_cpp_forbids():
    rows = [
        ("#include <stdio.h>",),
        ("#include <stdlib.h>",),
        ("typedef struct { int x; } Point;",),
        ("int forget(int new) {", {"new": "1"}),
        ("}",),
        ("int main() { Point p = {.x = 2}; int* cells = malloc(8); forget(1);",),
        ("switch (p.x) { case 1: ; int skipped; case 2 ... 5:",),
        ("p.x = cells[0] = 4; }", {"p.x": "4", "cells[0]": "4"}),
        ("return 0; }",),
    ]
    check("a.c", rows)


@pytest.mark.parametrize(
    "source",
    [
        '#include <cstdio>\nint main() { int x; printf("%p", &x); }',
        '#include <cstdlib>\nint main() { return getenv("OJSUITE_LOG") != 0; }',
    ],
)
def test_a_run_that_prints_or_ends_otherwise_shows_no_steps(source):
    trace = Trace("a.cpp", source)
    assert not trace.steps and not trace.end and len(trace.notes) == 1


@pytest.mark.parametrize(
    "source", ["struct S { int bits : 3; };\nint main() { S s; s.bits = 1; }", "int main() <% %>"]
)
def test_a_program_that_the_recorder_cannot_follow_keeps_its_verdict_and_says_so(source):
    trace = Trace("a.cpp", source)
    assert not trace.steps and "recorder" in trace.notes[0] and trace.events[-1]["exit"] == 0


def test_output_belongs_to_its_step_even_with_fast_streams():
    source = "#include <iostream>\nint main() { std::ios::sync_with_stdio(false);\nstd::cout << 1;\nstd::cout << 2; }"
    printing = [step for step in Trace("a.cpp", source).steps if "printed" in step]
    assert [(step["line"], step["printed"]) for step in printing] == [(3, "1"), (4, "2")]


def test_the_table_says_when_a_read_finds_nothing():
    Trace(
        "a.cpp",
        '#include <cstdio>\nint main() { int n;\nfor (int i = 0; i < 3; i++)\nscanf("%d", &n); }',
        "7\n",
    )
    drawn = judge("run", "a.cpp", "--input", "given.txt", "--trace").stdout
    assert ["end of the input" in row for row in drawn.splitlines() if "scanf" in row] == [
        False,
        True,
        True,
    ]
