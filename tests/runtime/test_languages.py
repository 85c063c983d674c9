"""The languages that are only rows of the table, on their real toolchains; and the user's own."""

import sys

import pytest
from helpers import ADD, ADD_C, needs, refusal, result, verdicts, write

# Each prints 3, or by its input crashes (1) or hoards memory (2).
PROGRAMS = {
    "a b.rs": """fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let mut kept = vec![];
    while line.trim() == "2" { kept.push(std::hint::black_box(vec![1u8; 1 << 20])); }
    assert!(line.trim() != "1");
    println!("3");
}""",
    "a b.go": """package main
import ("bytes"; "fmt")
var kept [][]byte
func main() {
    var n int
    fmt.Scan(&n)
    for n == 2 { kept = append(kept, bytes.Repeat([]byte{1}, 1<<20)) }
    fmt.Println(3 / (1 - n))
}""",
    "a b.kt": """fun main() {
    val n = readLine()!!.trim().toInt()
    val kept = ArrayList<ByteArray>()
    while (n == 2) kept.add(ByteArray(1 shl 20) { 1 })
    println(3 / (1 - n))
}""",
    "a b.js": """const n = +require("fs").readFileSync(0, "utf8"), kept = [];
while (n === 2) kept.push(new Array(1 << 17).fill(1.5));
if (n === 1) throw new Error("no");
const down = (depth) => depth ? down(depth - 1) + 0 : 3;
console.log(down(100000));""",
}


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("a b.rs", marks=needs("rustc")),
        pytest.param("a b.go", marks=needs("go")),
        pytest.param("a b.kt", marks=needs("kotlinc")),
        pytest.param("a b.js", marks=needs("node")),
    ],
)
@pytest.mark.slow
def test_each_verdict(name):
    write({f"t/{n}.{end}": text for n in "012" for end, text in (("in", n), ("out", "3"))})
    write({name: PROGRAMS[name]})
    assert verdicts("t", name, "--time-limit", 10) == {"0": "AC", "1": "RE", "2": "MLE"}
    write({name: PROGRAMS[name] + "}"})
    assert result("t", name)["verdict"] == "CE"


def configure(text):
    write(
        {
            "config/ojsuite/languages.toml": text.replace(
                "PYTHON", repr(sys.executable).replace("\\\\", "/")
            )
        }
    )


@pytest.mark.slow
def test_a_language_of_the_users_own(sums):
    configure("""[backwards]
suffixes = [".yp"]
build = [PYTHON, "-c", "import sys; text = open(sys.argv[1]).read()[::-1]; compile(text, '', 'exec'); open(sys.argv[2], 'w').write(text)", "{main}", "{binary}"]
run = [PYTHON, "{binary}"]""")
    for source, verdict in ((ADD, "AC"), ("print(0)", "WA"), ("(", "CE")):
        write({"s.yp": source[::-1]})
        assert result("t", "s.yp")["verdict"] == verdict


def test_one_key_of_a_built_in_language_can_be_changed(sums):
    write({"s.py": "assert False\n" + ADD})
    configure('\ufeff[python]\r\nrun = ["{python}", "-O", "{main}"]\r\n')
    assert result("t", "s.py")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[x", "languages.toml"),
        ("x = 1", "must be a table"),
        ('[x]\nsufixes = [".x"]', "did you mean 'suffixes'"),
        ('[x]\nsuffixes = [".x"]', "needs suffixes and run"),
        ('[x]\nsuffixes = ["x"]\nrun = ["x"]', "start with a dot"),
        ('[python]\nrun = "python"', "a list"),
        ('[python]\nrun = ["{mian}"]', "{mian}"),
    ],
)
def test_a_bad_table_is_refused(sums, text, said):
    write({"s.py": ADD})
    configure(text)
    assert said in refusal("run", "t", "s.py")


@needs("g++")
@pytest.mark.parametrize("flags", ["[]", '["-fuse-ld=no-such-linker"]'])
def test_a_stored_quick_link_is_accepted(sums, flags):
    configure(f"[cpp]\nquick_link = {flags}")
    write({"s.cpp": ADD_C})
    assert result("t", "s.cpp")["verdict"] == "AC"
