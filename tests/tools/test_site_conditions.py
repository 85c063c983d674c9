"""`presubmit` sees what would go wrong only on the site, and is quiet about all else."""

import os
import shutil
import sys

import pytest
from fixtures.sites import ATCODER, LUOGU, PRINTS, hand_in
from helpers import ADD, ADD_C, judge, needs, posix, write

pytestmark = [pytest.mark.usefixtures("sums"), posix, needs("g++")]
slow = pytest.mark.slow
CODEFORCES = "https://codeforces.com/contest/1/problem/A"


def adding(body, top=""):
    """A right program with more code on its third line."""
    return f'#include <stdio.h>\n{top}\nint main() {{ int a, b; scanf("%d %d", &a, &b); {body}\nprintf("%d\\n", a + b); }}\n'


def outcome(done):
    """`refused`, `warned` or `quiet`, for a program that passes every case."""
    assert done.stderr.startswith("AC"), done.stderr
    assert bool(done.stdout) == (done.returncode == 0)
    return "refused" if done.returncode else "warned" if "warning" in done.stderr else "quiet"


@slow
@pytest.mark.parametrize(
    ("body", "top", "expected", "said"),
    [
        ("int s; for (int i = 0; i < b; i++) s += a; if (s < -9999 && s > -99999999) a++;", "", "refused", "s.cpp:3"),
        ('long long c = a; fprintf(stderr, "%d", c);', "", "refused", "s.cpp:3"),
        ("a = f(a);", "int f(int x) { if (x) return x; }", "refused", "s.cpp:2"),
        ('int v[3] = {}, i = 0; a += v[i++] + v[i++];', "", "refused", "s.cpp:3"),
        ("std::vector<int> v(2); v[b] = 1;", "#include <vector>", "refused", "s.cpp:3"),
        ("grid[a][b] = a; a = grid[a][a + 1];", "int grid[20000][20000];", "warned", "`grid`"),
        ("grid[a][b] = a; a = grid[a][a + 1];", "int grid[2000][2000];", "quiet", ""),
        ('char s[9]; sscanf("x", "%s", &s); int64_t c = a; fprintf(stderr, "%lld", c);', "#include <stdint.h>", "quiet", ""),
        ("while (getchar() != '\\n');", "", "warned", "final newline"),
        ("if (getchar() == '\\r') a++;", "", "warned", "CRLF"),
    ],
    ids=range(10),
)  # fmt: skip
def test_what_passes_here_only_by_luck(body, top, expected, said):
    done = hand_in("s.cpp", adding(body, top))
    assert outcome(done) == expected and said in done.stderr, done.stderr


def test_a_python_program_that_keeps_the_cr_is_warned():
    assert outcome(hand_in("s.py", "print(len(input()))")) == "warned"
    assert outcome(hand_in("s.py", "print(len(input().strip()))")) == "quiet"


@slow
@pytest.mark.parametrize(
    ("top", "site", "expected"),
    [
        ('#pragma GCC optimize("O3")', LUOGU, "refused"),
        ('__attribute__((optimize("O3"))) void f() {}', LUOGU, "refused"),
        ('#pragma GCC optimize("O3")', CODEFORCES, "quiet"),
        ('// #pragma GCC optimize("O3")', LUOGU, "quiet"),
        ("long total;", CODEFORCES, "warned"),
        ("long total;", LUOGU, "quiet"),
        ('long long total; long double mean; const char* word = "long";', CODEFORCES, "quiet"),
    ],
)
def test_a_sites_own_compiler(top, site, expected):
    assert outcome(hand_in("s.cpp", adding("", top), site)) == expected


@pytest.mark.parametrize(("site", "code"), [(LUOGU, 1), (CODEFORCES, 0)])
def test_luogus_c_is_c99(site, code):
    assert hand_in("s.c", adding("a += M_PI < 0;", "#include <math.h>"), site).returncode == code


@slow
@needs("javac")
@pytest.mark.parametrize(
    ("site", "expected"), [(LUOGU, "warned"), (CODEFORCES, "quiet"), (ATCODER, "quiet")]
)
def test_deep_recursion_in_java(site, expected):
    source = """public class Main { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }
    public static void main(String[] a) { System.out.println(f(300000) / 100000); } }"""
    assert outcome(hand_in("s.java", source, site, "time_limit = 5")) == expected


@pytest.mark.parametrize(("site", "expected"), [(LUOGU, "warned"), (ATCODER, "quiet")])
def test_a_source_of_150_kb(site, expected):
    assert outcome(hand_in("s.py", "# filler.\n" * 15000 + ADD, site)) == expected


@pytest.mark.parametrize(
    ("source", "site", "expected"),
    [
        ("def f():\n    import numpy\n", LUOGU, "quiet"),
        ("def f():\n    import scipy\n", "https://judge.yosupo.jp/problem/aplusb", "quiet"),
        ("", "https://example.org/whose-python-is-not-known", "warned"),
        ("def f():\n    import sortedcontainers\n", LUOGU, "refused"),
        ("def f():\n    import sortedcontainers\n", ATCODER, "quiet"),
        ("def f():\n    import sortedcontainers\n", f'{LUOGU}"\nlibraries = ["sortedcontainers"]\nname = "x', "quiet"),
        ("def f():\n    import numpy\n", f'{LUOGU}"\nlibraries = []\nname = "x', "refused"),
        ("try:\n    import mine\nexcept ImportError:\n    pass\n", LUOGU, "quiet"),
        ("def f():\n    try:\n        import mine\n    except KeyError:\n        pass\n", LUOGU, "refused"),
    ],
)  # fmt: skip
def test_libraries_that_the_site_has_or_that_the_program_can_do_without(source, site, expected):
    assert outcome(hand_in("s.py", source + ADD, site)) == expected


def test_force_prints_the_source_and_the_exit_code_still_tells():
    assert "--force" in hand_in("s.py", "print(4)\n").stderr
    done = judge("presubmit", "t", "s.py", "--force")
    assert (done.returncode, done.stdout) == (1, "print(4)\n")


def test_a_compiled_program_is_not_taken_for_a_header():
    shutil.copy(sys.executable, "queue")
    write({"mine.h": '#include "more.h"\n', "more.h": "#define THREE 3\n"})
    done = hand_in("s.cpp", PRINTS % "#include <queue>\n#include <mine.h>")
    assert done.stdout == PRINTS % "#include <queue>\n#define THREE 3", done.stderr


@pytest.mark.parametrize("name", ['"debug.h"', "<atcoder/all>"])
def test_a_header_under_has_include_is_pasted_under_a_true_condition(name):
    write({name[1:-1]: "#define THREE 3\n"})
    done = hand_in("s.cpp", PRINTS % f"#if __has_include({name})\n#include {name}\n#endif")
    assert done.returncode == 0 and "#define THREE" in done.stdout, done.stderr


@slow
@needs("rustc")
def test_a_rust_module_is_said_not_to_be_bundled():
    write({"mylib.rs": "pub const THREE: i32 = 3;"})
    done = hand_in("s.rs", 'mod mylib;\nfn main() { println!("{}", mylib::THREE); }')
    assert done.returncode == 1 and "bundled" in done.stderr and "lanes" not in done.stderr


@slow
def test_a_failure_gets_its_cause_in_the_users_own_header():
    write({"h.h": "\nint twice(int x) { return 2 * x; }"})
    done = hand_in("s.c", '#include "h.h"\n' + ADD_C.replace("a + b", "twice(2000000000 + a)"))
    assert done.returncode == 1 and "\nh.h:2: " in done.stderr


@slow
def test_the_flags_of_the_users_own_table_do_not_reach_the_site():
    table = '[cpp]\nflags = ["-DLOCAL", "-Ilib"]\nbuild = ["g++", "-DHOME", "{flags}", "-o", "{binary}", "{sources}"]'
    write({"config/ojsuite/languages.toml": table, "lib/three.h": "#define THREE 3\n"})
    for macro in ("LOCAL", "HOME"):
        source = PRINTS % f"#ifdef {macro}\n#define THREE 3\n#endif"
        done = hand_in("s.cpp", source)
        assert (done.returncode, done.stdout) == (1, "")
        assert judge("run", "t", "s.cpp").returncode == 0
    assert "#define THREE" in hand_in("s.cpp", PRINTS % "#include <three.h>").stdout


@slow
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("s.cpp", PRINTS % '#include \\\n"HERE/lib/three.h"'),
        pytest.param("s.js", "console.log(require('three'))", marks=needs("node")),
        pytest.param("s.js", "console.log(require('HERE/lib/three.js'))", marks=needs("node")),
        pytest.param("s.rs", '#[path = "HERE/lib/three.rs"] mod three;\nfn main() { println!("{}", three::THREE); }', marks=[needs("rustc"), slow]),
    ],
)  # fmt: skip
def test_a_source_that_still_needs_a_local_file_is_not_printed(name, source, tmp_path):
    library = {"three.h": "#define THREE 3\n", "three.js": "module.exports = 3"}
    write(library | {"three.rs": "pub const THREE: i32 = 3;"}, "lib")
    done = hand_in(name, source.replace("HERE", str(tmp_path)), NODE_PATH=str(tmp_path / "lib"))
    assert (done.returncode, done.stdout) == (1, "") and "three" in done.stderr
    assert judge("run", "t", name, NODE_PATH=str(tmp_path / "lib")).returncode == 0


@needs("node")
def test_nodes_own_modules_are_on_the_site():
    source = "require('fs'); require('node:os'); try { require('mine') } catch {}\nconsole.log(3)"
    assert outcome(hand_in("s.js", source)) == "quiet"


def test_a_comment_inside_an_include_does_not_keep_it_from_being_pasted(tmp_path):
    write({"three.h": "#define THREE 3\n"})
    done = hand_in("s.cpp", PRINTS % f'# /* a */ include /* mine */ "{tmp_path}/three.h"')
    assert done.stdout == PRINTS % "#define THREE 3", done.stderr


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("s.c", adding('system("pause");', "#include <stdlib.h>"), "refused"),
        ("s.c", adding('\n#ifdef LOCAL\nsystem("pause");\n#endif'), "quiet"),
        ("s.py", ADD + "import os\nos.system('pause')\n", "refused"),
    ],
)
def test_a_pause_at_the_end(name, source, expected):
    assert outcome(hand_in(name, source)) == expected


LIBRARY_CHECKER = "https://judge.yosupo.jp/problem/aplusb"


@pytest.mark.parametrize(
    ("name", "source", "passes", "fails"),
    [
        ("s.cpp", PRINTS % "#if defined ATCODER && !defined __STRICT_ANSI__\n#define THREE 3\n#endif", ATCODER, LUOGU),
        ("s.cpp", PRINTS % "#if __cplusplus > 202002\n#define THREE 3\n#endif", LIBRARY_CHECKER, LUOGU),
        ("s.py", "import os\nprint(3 * (os.getenv('ONLINE_JUDGE') == 'luogu'))", LUOGU, ATCODER),
        ("s.py", "def f():\n    import pandas, z3, cppyy\n" + ADD, ATCODER, LUOGU),
        pytest.param("s.rs", 'fn main() { let gen = 3; println!("{}", gen); }', CODEFORCES, LUOGU, marks=[needs("rustc"), slow]),
    ],
    ids=range(5),
)  # fmt: skip
def test_each_site_builds_and_runs_in_its_own_way(name, source, passes, fails):
    assert hand_in(name, source, passes).returncode == 0
    assert hand_in(name, source, fails).returncode != 0


def test_a_library_that_this_machine_lacks_is_no_compile_error():
    write({"cc": "#!/bin/sh\necho 'ld: cannot find -lc' >&2; exit 1", "s.c": ADD_C})
    os.chmod("cc", 0o755)
    assert judge("run", "t", "s.c", CC="./cc").returncode == 2
