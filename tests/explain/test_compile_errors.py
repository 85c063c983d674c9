"""A compile error gets the line that has to change, and a sentence that says what to write."""

import re

import pytest
from helpers import judge, needs, posix, result, write

# The Windows compiler that we test with is too old to word its errors so.
pytestmark = [pytest.mark.usefixtures("sums"), needs("g++"), posix]
STD = "#include <algorithm>\n#include <cstdio>\n#include <cstring>\nusing namespace std;\n"
STREAMS = "#include <iostream>\nusing namespace std;\n"


def main(body):
    return f"int main() {{\n{body}\n}}\n"


def explain(source, name="a.cpp"):
    """Return the cause, and the line that the source marks with //!."""
    write({name: source})
    found = result("t", name, "--no-debug")
    assert found["verdict"] == "CE"
    text = source.decode("latin-1") if isinstance(source, bytes) else source
    (cause,) = found["causes"]
    return cause, text.partition("//!")[0].count("\n") + 1


# Each has something that the pupil is told to write, or to look at.
IN_BOTH = [
    ("#include <stdio.hh> //!\n", "stdio.hh"),
    ("include <stdio.h> //!\n" + main(""), "#include"),
    ("#inclde <stdio.h> //!\n" + main(""), "#include"),
    (main("char s[9];\nitoa(5, s, 10); //!"), "sprintf"),
    (main("__int64 n; //!"), "long long"),
    (main("int n = INT_MAX; //!"), "<limits.h>"),
    ("int f() {}\nint mian() { //!\n}", "spelling"),
    ("int f() {\n} //!\n\n", "int main()"),
    (main("int n;\nsapce(n); //!"), "sapce"),
    ("int f(int n); //!\n" + main("f(1);"), "body"),
    (main("int n;\nmax = n; //!"), "max is not declared"),
    (main("Node n; //!"), "Node"),
    (main("int n;\nint n; //!"), "n is already"),
    ("void f(int n) {\nint n; //!\n}", "n is already"),
    (main("int n;\n}\nreturn 0; //!"), "outside"),
    ("struct P { int x; } p;\n" + main("p.y = 1; //!"), "member y"),
    ("void f(int n) {}\n" + main("f(); //!"), "number of values"),
    (main("int n = 1;\nif (n % 2 = 0) n = 2; //!"), "=="),
    (main("double x = 1;\nx = x % 2; //!"), "whole numbers"),
    (main("int a = 1;\na[0] = 1; //!"), "more [ ]"),
    (main("int a[9]; double x = 1;\na[x] = 1; //!"), "index"),
    (main("int a[9], b[9];\na = b; //!"), "one by one"),
    ("int n;\nint a[n]; //!\n" + main(""), "constant"),
    (main("int a[]; //!"), "a[1005]"),
    ("<<<<<<< HEAD //!\n" + main(""), "merge"),
    (main("char c = '\\'; //!"), "twice"),
    (main('const char *s = "a; //!'), "not closed"),
    (main("int n = 1;\nif ((n > 0) && (n < 9) { //!\n}"), "add the )"),
    (main("int n = 1;\nif (n > 0) || (n < 9) { } //!"), "one pair"),
    (main("int n = 1;\nif (n) {\nn = 2;\nelse { n = 3; } //!"), "before this else"),
    (main("int n; 输入人数 //!\nn = 1;"), "//"),
    (main("int n;\nfor (int i = 0; i < 9; i++); //!\nn = i;"), "only inside this for"),
    (main("for (int i = 0; i < 9; i++) {}\nfor (i = 0; i < 9; i++) {} //!"), "i is not declared"),
    (main("int total = 0;\ntotl = 1; //!"), "meant total"),
    ("int a[1e5 + 5]; //!\n" + main(""), "100005"),
    (main("int a = 1;\na = 2(a + 1); //!"), "write *"),
    ("int f(int n); //!\n{ return n; }\n" + main(""), "from its body"),
    (main("/* //!"), "*/"),
    (main("int n; @ //!"), "@"),
    ("#define N 100; //!\nint a[N];\n" + main(""), "#define N 100"),
    (main("    int n = 9;\n    while (n) { //!\n        n--;\n    return n;"), "}"),
    ("void f() {\n    if (1) { //!\n        f();\n}\n" + main("    f();"), "}"),
    (main("int i;\nfor (i = 0, i < 9, i++) {} //!"), "three parts"),
    (main("int i;\nfor (i = 0; i < 9; i++; i++) {} //!"), "three parts"),
    (main("int n = 1;\nif (n) n = 2;\nelse (n == 0) { //!\n}"), "else if"),
    (main("int n = 1;\nif (n); { n = 2; }\nelse n = 3; //!"), "follows no if"),
    ("#include <stdio.h>\n" + main('int n;\nscanf("%d", %n); //!'), "needs &"),
    (main("int n = 1;\nn = 2n; //!"), "2 * n"),
    (main("break; //!"), "loop"),
    (main("int n = 1;\nif n > 0 { } //!"), "if (a > b)"),
    (main("int n;\nn = (1 + 2)); //!"), "too many"),
    (main("int n;\nn = (1 + 2; //!"), "add the )"),
    (main("int n;\nn = 1 + ; //!"), "value is missing"),
    (main("int n, m = 1;\nn = m m; //!"), "before 'm'"),
    (main("int n;\nn = 1 2; //!"), "before a number"),
    (main("int n //!\n\n// Now read it.\nn = 1;"), "; is missing"),
    (main("int n = 1 //!\nreturn n;"), "; is missing"),
    (main("int n;\nn = 1 //!\nreturn n;"), "; is missing"),
    (main("return 0 //!"), "; is missing"),
    ("struct P {\nint x;\n} //!\nint main() {}", "; is missing"),
    (main("int n； //!\nn = 1;"), "';'"),
    (main("int a，b; //!\n\n\na = 1;"), "','"),
    (main('// 读入\nconst char *s = "好；";\nint n； //!\nn = 1;').encode("gbk"), "';'"),
    (main("\u00a0\u00a0int n; //!"), "U+00A0"),
]
IN_CPP = [
    (STD + main("char s[9];\ngets(s); //!"), "fgets"),
    (STD + main("char s[9];\nstrrev(s); //!"), "reverse"),
    (STD + main('int n;\nscanf_s("%d", &n); //!'), "use scanf"),
    (
        "#include <cstdio>\nusing namespace std;\n" + main("int a[9];\nsort(a, a + 9); //!"),
        "<algorithm>",
    ),
    (STD + "queue<int> q; //!\n", "<queue>"),
    (main('printf("3"); //!'), "<stdio.h>"),
    ("#include <iostream>\n" + main("cout << 3; //!"), "using namespace std;"),
    ("#include <iostream>\n" + main("std::cout << 3 << endl; //!"), "using namespace std;"),
    ("#include <iostream>\n" + main("int n;\nstd::cin << n; //!"), "cin >> x"),
    (STD + main("long long n = 1;\nn = max(n, 0); //!"), "0LL"),
    (main('f("；"); //! （'), "function f"),
    ("void f();\nint f; //!\n" + main(""), "f is already declared"),
    ("struct P {\nint x;\n} //!\nP a[9];\n" + main(""), "; is missing"),
    ("#define int long long //!\n" + main(""), "signed main"),
    (STREAMS + "int main() {}\ncout << 3; //!", "outside"),
    (STREAMS + main("int n;\ncin >> n >> endl; //!"), "takes no endl"),
    (STREAMS + main("string s;\nint n = 0 < s.size; //!"), "s.size()"),
    (main('auto s = R"(好，\n好，)", t = "好，\\\n好，";\nlost = 1; //!'), "lost"),
    ("void main() {} //!\n", "int main()"),
    (main('char c;\nc = "a"; //!'), "'a'"),
    (main("    int f() { //!\n        return 1;\n    }"), "inside another"),
]
IN_C = [
    (main("int n = 1;\nif (n > 0 and n < 9) n = 2; //!"), "&&"),
    ("#include <iostream> //!\n", ".cpp"),
    (main("f(1);") + "void f(int n) {} \nvoid f(long n) {} //!", "other types"),
    (main("") + "void f //!\n", "ends in the middle"),
]


@pytest.mark.parametrize(
    ("name", "source", "advice"),
    [("a.cpp", *row) for row in IN_BOTH + IN_CPP] + [("a.c", *row) for row in IN_BOTH + IN_C],
    ids=lambda value: ascii(value)[:40],
)
def test_the_line_and_what_to_write(name, source, advice):
    cause, line = explain(source, name)
    assert (cause["kind"], cause["line"]) == ("compile", line) and advice in cause["message"]


def test_a_sort_with_no_comparison_shows_the_pupils_line_and_none_of_the_librarys():
    source = STD + "struct P { int x; } p[9];\n" + main("sort(p, p + 9); //!")
    cause, line = explain(source)
    assert cause["line"] == line and "operator<" in cause["message"]
    report = judge("run", "t", "a.cpp", "--no-debug").stdout
    assert "/include/" not in report and "sort(p, p + 9);" in report
    assert len(report.splitlines()) < 12


def test_only_the_first_error_is_shown_but_the_json_has_all():
    write({"a.cpp": main("first = 1;\nsecond = 2;")})
    report = judge("run", "t", "a.cpp").stdout
    assert "first" in report and "second" not in report
    assert "second" in result("t", "a.cpp")["message"]


def test_an_error_in_a_header_is_shown_there_and_not_put_on_a_line_of_the_source():
    write({"h.h": "\nint f() { return lost; }", "a.cpp": '#include "h.h"\n' + main("")})
    assert "h.h:2" in judge("run", "t", "a.cpp").stdout
    assert "causes" not in result("t", "a.cpp")


def test_the_sentence_is_in_the_pupils_language():
    write({"a.cpp": main("return 0")})
    report = judge("run", "t", "a.cpp", "--lang", "zh").stdout
    assert re.search(r"a\.cpp:2: [\u4e00-\u9fff]", report)


@needs("javac")
@pytest.mark.slow
def test_our_advice_on_the_encoding_is_not_cut_with_the_later_errors():
    write({"a.java": 'class Main { String s = "无解"; }'.encode("gbk")})
    assert "GBK" in judge("run", "t", "a.java").stdout
