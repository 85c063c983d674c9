"""`presubmit`."""

import pytest
from fixtures.sites import ATCODER, LUOGU, PRINTS, hand_in
from helpers import ADD, ADD_C, judge, needs, posix, refusal, write


def presubmit(source, python="3.8", name="s.py"):
    write(
        {
            name: source,
            "t/problem.toml": f'[site]\nurl = "https://example.org/1"\npython = "{python}"',
        }
    )
    return judge("presubmit", "t", name)


@pytest.mark.parametrize(
    ("source", "python"),
    [
        ("# 求和\nimport sys, collections.abc\n", "3.5.1"),
        ("x = f'{1}'\nif y := 1: pass\n", "3.8"),
        ("from __future__ import annotations\ndef f(x: list[int] | None): pass\n", "3.8"),
        ("def f(x: list[int]): pass\n", "3.13"),
        ("def f(a, b):\n    x: list[int] = [a | b]\n    long = cmp = 1\n", "3.8"),
    ],
)
def test_presubmit_prints_only_the_source(sums, source, python):
    done = presubmit("\ufeff" + source + ADD, python)
    assert (done.returncode, done.stdout) == (0, source + ADD), done.stderr
    assert "https://example.org/1" in done.stderr


@pytest.mark.parametrize(
    ("source", "python", "said"),
    [
        ("print(0)\n", "3.8", "WA"),
        ("(", "3.8", "CE"),
        ("def f(x: list[int]): pass\n", "3.8", "needs Python 3.9"),
        ("x: list[int] = []\n", "3.8", "needs Python 3.9"),
        ("def f(x: int | None): pass\n", "3.9", "needs Python 3.10"),
        ("x = f'{1}'\n", "3.5.1", "needs Python 3.6"),
        ("import math\nmath.lcm(1, 2)\n", "3.8", "math.lcm"),
        ("match 1:\n    case _: pass\n", "3.8", "needs Python 3.10"),
        ("def f():\n    import numpy\n", "3.13", "line 2: numpy is not from the standard library"),
        ("import neighbour\n", "3.13", "neighbour is not from"),
        ("def f():\n    import cgi\n", "3.13", "cgi is no longer in Python 3.13"),
    ],
)
def test_presubmit_prints_no_source_if_the_site_would_fail(sums, source, python, said):
    write({"neighbour.py": ""})
    done = presubmit(source + ADD, python)
    assert (done.returncode, done.stdout) == (1, "") and said in done.stderr


def test_presubmit_takes_one_source_file(sums):
    write({"d/main.py": ADD})
    assert "not one source file" in refusal("presubmit", "t", "d")


@needs("g++")
def test_local_headers_come_once_and_in_order(sums):
    write({
        "lib/one.h": "\ufeff#pragma once\r\nconst int ONE = 1;\r\n",
        "lib/two.h": '#ifndef TWO_H\n#define TWO_H\n#include "one.h"\nconst int TWO = ONE + ONE;\n#endif',
        "far/three.h": "const int THREE = ONE + TWO;",
    })  # fmt: skip
    includes = (
        '#include "lib/two.h"\n#include "lib/one.h"\n#include "lib/two.h"\n#include <three.h>'
    )
    done = hand_in("s.cpp", PRINTS % includes, CXXFLAGS="-Ifar")
    assert done.returncode == 0, done.stderr
    assert [line.split()[2] for line in done.stdout.splitlines() if "const" in line] == [
        "ONE",
        "TWO",
        "THREE",
    ]
    assert done.stdout.count("#include") == 1 and "pragma" not in done.stdout


@needs("g++")
def test_an_include_that_the_site_will_not_obey_is_left_alone(sums):
    write({"debug.h": "#error only at home"})
    source = (
        PRINTS
        % '#ifdef LOCAL\n#include "debug.h"\n#endif\n/*\n#include "gone.h"\n*/\n#define THREE 3'
    )
    done = hand_in("s.cpp", source, CXXFLAGS="-DLOCAL")
    assert (done.returncode, done.stdout) == (0, source)


@needs("g++")
def test_what_is_judged_is_the_printed_text_alone(sums):
    done = hand_in("s.cpp", PRINTS % "", CXXFLAGS="-DTHREE=3")
    assert (done.returncode, done.stdout) == (1, "") and "s.cpp" in done.stderr
    write({"three.txt": "3"})
    done = hand_in("s.py", "print(open(__file__[:-4] + 'three.txt').read())")
    assert (done.returncode, done.stdout) == (1, "")


@posix
@needs("g++")
@pytest.mark.parametrize(("site", "is_inlined"), [(LUOGU, True), (ATCODER, False)])
def test_atcoder_library_is_inlined_where_the_site_lacks_it(sums, site, is_inlined):
    write(
        {
            "acl/atcoder/dsu": "#include <atcoder/dsu.hpp>\n",
            "acl/atcoder/dsu.hpp": "#define THREE 3\n",
        }
    )
    done = hand_in("s.cpp", PRINTS % "#include <atcoder/dsu>", site, CPLUS_INCLUDE_PATH="acl")
    assert done.returncode == 0, done.stderr
    assert ("#define THREE" in done.stdout, "atcoder" in done.stdout) == (
        is_inlined,
        not is_inlined,
    )


@posix
@needs("g++")
@pytest.mark.parametrize(("site", "code"), [("https://www.lanqiao.cn/problems/1", 1), (ATCODER, 0)])
def test_the_sites_standard_is_used(sums, site, code):
    source = PRINTS % "consteval int three() { return 3; }\n#define THREE three()"
    assert hand_in("s.cpp", source, site).returncode == code


@needs("javac")
@pytest.mark.parametrize(("name", "code"), [("Foo", 1), ("Main", 0)])
@pytest.mark.slow
def test_the_sites_java_class_is_wanted(sums, name, code):
    source = f"public class {name} {{ public static void main(String[] a) {{ System.out.println(3); }} }}"
    assert hand_in("s.java", source, settings="time_limit = 5").returncode == code


@pytest.mark.slow
def test_the_sites_comparison_is_used(sums):
    assert hand_in("s.py", "print('3 ')").returncode == 0
    assert hand_in("s.py", "print(' 3')", settings='compare = "tokens"').returncode == 1
    write({"t/problem.toml": '[site]\ncompare = "tokens"'})
    assert judge("presubmit", "t", "s.py").returncode == 0
    done = judge("run", "t", "s.py")
    assert done.stdout.startswith("PE") and "site would accept" in done.stdout


@pytest.mark.slow
@needs("gcc")
def test_freopen_is_wanted_only_for_a_file_problem(sums):
    opens = ADD_C.replace(
        "int a,", 'if (getchar() < 0) freopen("a.in", "r", stdin); else ungetc(49, stdin); int a,'
    )
    assert "freopen" in hand_in("s.c", opens).stderr
    assert (
        "freopen"
        not in hand_in("s.c", f"#ifndef ONLINE_JUDGE\n{opens}#else\n{ADD_C}#endif\n").stderr
    )
    assert "freopen" in hand_in("s.c", ADD_C, settings='input_file = "a.in"').stderr
