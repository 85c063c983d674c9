import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import (
    ADD,
    ADD_C,
    JAVA_MARKS,
    JUDGE,
    needs,
    posix,
    processes_naming,
    refusal,
    result,
    snapshot,
    wait_until,
    write,
)

from ojsuite.runtime.programs import cache

pytestmark = pytest.mark.usefixtures("sums")
JAVA = """%s
// public class Decoy
public class Main {
    public class Inner {}
    static int down(int n) { return n == 0 ? 0 : down(n - 1) * 2; }
    public static void main(String[] args) { %s }
}"""
LIVE = "var a = new int[%d][]; for (int i = 0; i < 1500; i++) a[i %% %d] = new int[1 << 18]; System.out.println(3);"
PRINT_X = '#include <stdio.h>\n%s\nint main() { printf("%%d\\n", X); }'


def verdict(name, **environment):
    return result("t", name, "--time-limit", 5, "--no-debug", **environment)["verdict"]


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """How many times the C compiler has run."""
    write(
        {"cc": f'#!/bin/sh\necho >> {tmp_path}/log\nexec {shutil.which("gcc")} "$@"\n', "log": ""}
    )
    os.chmod("cc", 0o755)
    monkeypatch.setenv("CC", str(tmp_path / "cc"))
    return lambda: len(Path("log").read_text())


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a b.py", "\ufeff" + ADD.replace("\n", "\r\n")),
        ("A.PY", ADD),
        pytest.param("a b.c", ADD_C, marks=needs("gcc")),
        pytest.param("$(a);'b.CPP", "\ufeff" + ADD_C, marks=needs("g++")),
        pytest.param("我的.java", JAVA % ("\ufeff", "System.out.println(3);"), marks=JAVA_MARKS),
        pytest.param("p.java", JAVA % ("package a.b;", "System.out.println(3);"), marks=JAVA_MARKS),
    ],
)
def test_languages_and_odd_paths(name, source):
    write({f"我的 题/{name}": source})
    before = snapshot(".")
    assert verdict(f"我的 题/{name}") == "AC"
    assert snapshot(".") == before


@needs("javac")
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("System.out.println(3 + down(1000000));", "AC"),
        ("var a = new byte[180 << 20]; System.out.println(3 + a[9]);", "AC"),
        (
            "var a = new int[9][]; for (int i = 0; i < 2000; i++) a[i % 9] = new int[1 << 18]; System.out.println(3);",
            "AC",
        ),
        (LIVE % (120, 120), "AC"),
        (LIVE % (999, 999), "MLE"),
        ('System.out.println(System.getProperty("ONLINE_JUDGE") == null ? 0 : 3);', "AC"),
        ("var a = new byte[600 << 20]; System.out.println(3 + a[9]);", "MLE"),
        ('var s = "x".repeat(9999); while (true) System.out.println(s);', "OLE"),
    ],
    ids=[
        "recursion",
        "large",
        "garbage",
        "live and garbage",
        "hoarder",
        "property",
        "too large",
        "endless",
    ],
)
@pytest.mark.slow
def test_java_under_limits(body, expected):
    write({"Main.java": JAVA % ("", body)})
    assert verdict("Main.java") == expected


def test_python_may_import_a_neighbour_and_writes_no_bytecode(monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    write({"p/s.py": "import three; exit()", "p/three.py": "print(3)"})
    assert verdict("p/s.py") == "AC" and sorted(os.listdir("p")) == ["s.py", "three.py"]


def test_the_syntax_check_ignores_files_in_the_current_folder():
    write({"p/s.py": ADD + "# unique", "re.py": "1 / 0", "tokenize.py": "1 / 0"})
    assert verdict("p/s.py") == "AC"


@posix
def test_an_executable_is_run_as_it_is():
    write({"s": "#!/bin/sh\necho 3\n", "broken": "#!/no/such/shell\n"})
    os.chmod("s", 0o755)
    os.chmod("broken", 0o755)
    assert verdict("s") == "AC"
    assert "cannot start" in refusal("run", "t", "broken")


@pytest.mark.slow
@needs("gcc")
@posix
def test_a_build_is_reused_until_something_in_it_changes(builds):
    write({"s.c": PRINT_X % '#include "h/a.h"', "h/a.h": '#include "b.h"', "h/b.h": "#define X 3"})
    assert (verdict("s.c"), verdict("s.c"), builds()) == ("AC", "AC", 1)
    write({"h/b.h": "#define X 4"})
    assert (verdict("s.c"), builds()) == ("WA", 2)
    assert (verdict("s.c", CFLAGS="-O0"), builds()) == ("WA", 3)
    os.utime("cc", (1, 1))
    assert (verdict("s.c"), builds()) == ("WA", 4)


@needs("gcc")
@pytest.mark.parametrize(
    ("include", "environment"),
    [
        ('#define H "h/x.h"\n#include H', {}),
        ("#include <x.h>", {"CFLAGS": "-Ih"}),
        ("#include <x.h>", {"CPATH": "h"}),
        ("#include <x.h>", {"CC": "gcc -Ih"}),
        ("#include <x.h>", {"CFLAGS": "-isystemh"}),
    ],
)
def test_no_stale_build_however_a_header_is_named(include, environment):
    write({"s.c": PRINT_X % include, "h/x.h": "#define X 3"})
    assert verdict("s.c", **environment) == "AC"
    write({"h/x.h": "#define X 4"})
    assert verdict("s.c", **environment) == "WA"


@needs("gcc")
@posix
def test_a_source_saved_during_its_build_is_not_cached(builds):
    right, wrong = (PRINT_X % f"#define X {x}" for x in (3, 4))
    write({"s.c": right, "next": wrong})
    write({"cc": Path("cc").read_text().replace("exec", "[ -f next ] && mv next s.c\nexec")})
    assert verdict("s.c") == "WA"
    write({"s.c": right})
    assert verdict("s.c") == "AC"


@needs("gcc")
def test_several_judges_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    write({"s.c": ADD_C})
    judges = [subprocess.Popen([*JUDGE, "run", "t", "s.c"]) for _ in range(4)]
    assert [judge.wait() for judge in judges] == [0] * 4
    # Windows cannot remove a staging folder while another judge looks at it; it is evicted later.
    assert len(list(Path("cache/ojsuite").glob("[!t]*/program*"))) == 1


@posix
def test_python_flag_sees_through_a_shim():
    write({"shim": f'#!/bin/sh\necho >> {Path.cwd()}/log\nexec {sys.executable} "$@"', "s.py": ADD})
    os.chmod("shim", 0o755)
    assert result("t", "s.py", "--python", "./shim")["verdict"] == "AC"
    assert Path("log").read_text() == "\n"


def test_what_cannot_be_built_is_named():
    write({"s.cpp": ADD_C, "s.java": "", "s.rb": "", "s.py": ADD})
    assert "needs g++" in refusal("run", "t", "s.cpp", PATH="/nowhere")
    assert "needs javac" in refusal("run", "t", "s.java", PATH="/nowhere")
    assert "CXXFLAGS" in refusal("run", "t", "s.cpp", CXXFLAGS="'")
    assert "s.rb: not in a language" in refusal("run", "t", "s.rb")
    assert "gone.py: no such file" in refusal("run", "t", "gone.py")
    assert "pypy9 was not found" in refusal("run", "t", "s.py", "--python", "pypy9")
    if shutil.which("false"):
        assert "not a working Python" in refusal("run", "t", "s.py", "--python", "false")


@needs("javac")
@pytest.mark.slow
def test_java_starts_the_class_that_has_the_real_main():
    decoy = (
        "class A { static int main = 1; static void main(int x) {} static void go(String[] a) {} }"
    )
    write(
        {
            "s.java": decoy
            + "class B { public static void main(String[] a) { System.out.println(3); } }"
        }
    )
    assert verdict("s.java") == "AC"


@needs("javac")
@pytest.mark.slow
def test_no_stale_build_after_an_edit_to_a_java_class_beside_it():
    write({"Main.java": JAVA % ("", "System.out.println(Other.X);")})
    for value, expected in ((3, "AC"), (4, "WA")):
        write({"Other.java": f"class Other {{ static final int X = {value}; }}"})
        assert verdict("Main.java") == expected


@needs("javac")
@pytest.mark.slow
def test_java_saved_as_gbk_is_told_so():
    write({"Main.java": (JAVA % ("// 求和", "System.out.println(3);")).encode("gbk")})
    assert "GBK" in result("t", "Main.java")["message"]


@needs("gcc")
def test_a_new_header_that_hides_another_is_seen():
    write({"s.c": PRINT_X % '#include "x.h"', "h/x.h": "#define X 3"})
    assert verdict("s.c", CFLAGS="-Ih") == "AC"
    write({"x.h": "#define X 4"})
    assert verdict("s.c", CFLAGS="-Ih") == "WA"


@needs("gcc")
@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: b"#!/bin/sh\necho 4\n"])
def test_a_damaged_cache_is_not_run(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    write({"s.c": PRINT_X % "#define X 3"})
    assert verdict("s.c") == "AC"
    (program,) = [file for file in Path("cache").rglob("*") if file.stat().st_size > 9999]
    program.write_bytes(damage(program.read_bytes())[:9999])
    assert verdict("s.c") == "AC"


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data.replace(b"}", b"]")])
def test_damage_to_every_file_of_the_cache_changes_nothing(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    write({"s.py": ADD})
    assert verdict("s.py") == "AC"
    for file in Path("cache").glob("*/*/*"):
        file.write_bytes(damage(file.read_bytes()))
    assert verdict("s.py") == "AC"


@posix
@needs("gcc")
def test_the_cache_drops_what_was_used_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    write({"a.py": ADD, "large.c": ADD_C + "char large[17 << 20] = {1};"})
    verdict("a.py")
    used = set(os.listdir("cache/ojsuite"))
    for name in used:
        os.utime(f"cache/ojsuite/{name}", (1, 1))
    for age, name in enumerate(["old", "older", "oldest"]):
        write({name + "/sparse": ""}, "cache/ojsuite")
        os.truncate(f"cache/ojsuite/{name}/sparse", 400 << 20)
        os.utime(f"cache/ojsuite/{name}", (9 - age, 9 - age))
    assert verdict("a.py") == verdict("large.c") == "AC"
    kept = set(os.listdir("cache/ojsuite"))
    assert {*used, "old", "older"} <= kept and "oldest" not in kept


@pytest.mark.slow
@posix
@needs("g++")
def test_the_precompiled_header_changes_no_meaning(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    # A small stand-in for the real header, found in the same way, keeps this quick.
    write({"lib/bits/stdc++.h": "#include <cassert>\n#include <cstdio>\n"})
    write({"cxx": f'#!/bin/sh\nexec g++ "$@" -isystem {tmp_path}/lib -H 2>>{tmp_path}/log\n'})
    os.chmod("cxx", 0o755)
    monkeypatch.setenv("CXX", str(tmp_path / "cxx"))

    def judged(head, body=""):
        write({"s.cpp": f'{head}\nint main() {{ {body}; puts("3"); }}', "log": ""})
        return verdict("s.cpp"), ".gch" in Path("log").read_text()

    assert judged("#include <bits/stdc++.h>") == ("AC", False)
    wait_until(lambda: list(Path("cache").rglob("*.gch")) and not processes_naming(tmp_path))
    assert judged("#include <bits/stdc++.h>", "assert(false)") == ("RE", True)
    assert judged("#define NDEBUG\n#include <bits/stdc++.h>", "assert(false)")[0] == "AC"
    assert judged("// bits/stdc++.h")[0] == "CE"
    (compiled,) = Path("cache").rglob("*.gch")
    os.truncate(compiled, 9999)
    assert judged("#include <bits/stdc++.h>", "// again\n")[0] == "AC"
    wait_until(lambda: not processes_naming(tmp_path))


@needs("g++")
@pytest.mark.skipif(sys.platform != "linux", reason="about Linux")
def test_cpp_is_linked_as_plain_gpp_links_it():
    source = """#include <fstream>
        #include <iostream>
        int main() {
            std::ifstream maps("/proc/self/maps");
            for (std::string word; maps >> word;)
                if (word.find("libstdc++") != word.npos) return !(std::cout << "3\\n");
        }"""
    write({"s.cpp": source})
    assert verdict("s.cpp") == "AC"


@needs("gcc")
@posix
@pytest.mark.parametrize(
    ("include", "flags"), [('#include "ds/seg.h"', ""), ("#include <m.h>", "-Ids/../math")]
)
def test_no_stale_build_through_a_link_and_its_parent(include, flags):
    write({"ds/seg.h": '#include "../math/m.h"', "math/m.h": "#define X 3"}, "library")
    write({"s.c": PRINT_X % include, "math/m.h": "a decoy"})
    os.symlink("library/ds", "ds")
    assert verdict("s.c", CFLAGS=flags) == "AC"
    write({"library/math/m.h": "#define X 4"})
    assert verdict("s.c", CFLAGS=flags) == "WA"


@needs("gcc")
@posix
def test_no_stale_build_after_a_link_is_pointed_elsewhere():
    write({"s.c": PRINT_X % '#include "h/x.h"', "a/x.h": "#define X 3", "b/x.h": "#define X 4"})
    for target, expected in (("a", "AC"), ("b", "WA")):
        os.symlink(target, "h")
        assert verdict("s.c") == expected
        os.unlink("h")


@needs("gcc")
@posix
def test_a_header_saved_during_its_build_is_not_cached(builds):
    write({"s.c": PRINT_X % '#include "x.h"', "x.h": "#define X 3", "next": "#define X 4"})
    write({"cc": Path("cc").read_text().replace("exec ", "") + "[ ! -f next ] || mv next x.h\n"})
    assert verdict("s.c") == "AC"
    assert verdict("s.c") == "WA"


@needs("g++")
@pytest.mark.parametrize("name", ["debug.cpp", "lib/debug", "../debug.inc"])
@pytest.mark.parametrize(
    "asks", ['#if __has_include("%s")', '#define F "%s"\n#if __has_include(F)']
)
def test_no_stale_build_once_has_include_would_find_its_file(name, asks):
    source = f"#include <cstdio>\n{asks % name}\n#define N 4\n#else\n#define N 3\n#endif\n"
    write({"src/s.cpp": source + 'int main() { printf("%d\\n", N); }', "src/lib/other": ""})
    assert result("t", "src/s.cpp")["verdict"] == "AC"
    write({name: ""}, "src")
    assert result("t", "src/s.cpp", "--no-debug")["verdict"] == "WA"


@needs("g++")
def test_no_stale_build_under_another_standard():
    write({"s.cpp": '#include <cstdio>\nint main() { puts(__cplusplus == 201402 ? "3" : "4"); }'})
    found = [
        result("t", "s.cpp", "--no-debug", "--std", std)["verdict"] for std in ("c++17", "c++14")
    ]
    assert found == ["WA", "AC"]


@pytest.mark.slow
@posix
@needs("g++")
def test_a_header_is_precompiled_only_for_flags_that_come_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("CXXFLAGS", "-isystem lib")
    write({"lib/bits/stdc++.h": "#include <cstdio>\n"})
    for count in range(2):
        write({"s.cpp": f'#include <bits/stdc++.h>\nint main() {{ puts("3"); }} // {count}'})
        assert verdict("s.cpp") == "AC"
        wait_until(lambda: not processes_naming(tmp_path))
        assert len(list(Path("cache").rglob("*.gch"))) == count


def test_small_entries_have_the_cache_measured_now_and_then(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "random", random.Random(1))
    monkeypatch.setattr(cache, "evict", lambda kept, capacity: measured.append(kept))
    write({"small/file": ""})
    measured = []
    for number in range(300):
        cache.store(Path("small"), cache.entry([number]))
    assert 1 <= len(measured) <= 15


@posix
@needs("gcc")
def test_a_save_that_is_undone_during_the_build_is_not_cached():
    swaps = """#!/bin/sh
[ -e wrong.c ] || exec gcc "$@"
cp a.c right.c; cat wrong.c > a.c; gcc "$@"; cat right.c > a.c; rm wrong.c
"""
    write({"a.c": ADD_C, "wrong.c": "int main() {}", "swaps": swaps})
    os.chmod("swaps", 0o755)
    found = [result("t", "a.c", "--no-debug", CC="./swaps")["verdict"] for _ in range(2)]
    assert found == ["WA", "AC"]
