"""testlib's protocol, the hooks of spec.py, and our own problems' checkers and hints."""

import json

import pytest
from fixtures.sizes import SIZES
from helpers import ADD, ROOT, first_case, judge, needs, posix, refusal, result, write

PICKY = "import sys\nif open(sys.argv[2]).read() != '3\\n': exit(1)\n"


@pytest.fixture
def checked(sums):
    def run(source, name="check.py"):
        write({"s.py": ADD, name: source})
        return first_case("t", "s.py", "--checker", name)

    return run


@pytest.mark.parametrize(
    ("code", "verdict"),
    [(0, "AC"), (1, "WA"), (2, "PE"), (3, "JE"), (4, "WA"), (8, "WA"), (7, "JE"), (42, "JE")],
)
def test_testlib_exit_codes(checked, code, verdict):
    found = checked(f"{PICKY}print('because', file=sys.stderr); sys.exit({code})")
    assert found["verdict"] == verdict and "because" in found["message"] and "line" not in found


def test_testlib_arguments_are_input_output_answer_and_clean(checked):
    write({"t/1.out": "\ufeffanswer\r\n"})
    found = checked("import sys; sys.exit(ascii([open(p, 'rb').read() for p in sys.argv[1:]]))")
    assert (found["verdict"], found["message"]) == ("WA", r"[b'1 2\n', b'3\n', b'answer\n']")


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("1 / 0", "ZeroDivisionError"),
        pytest.param("import os; os.abort()", "SIGABRT", marks=posix),
        ("while 1: print('x' * 99999)", "output over"),
    ],
)
def test_a_checker_that_crashes_is_a_judge_error(checked, source, said):
    found = checked(source)
    assert found["verdict"] == "JE" and said in found["message"] and "check.py" in found["message"]


@pytest.mark.slow
@needs("g++")
def test_cpp_checkers(checked):
    wants_nine = "#include <fstream>\nint main(int, char** v) { int n = 0; std::ifstream(v[2]) >> n; return n != 9; }"
    assert checked("int main(int n, char**) { return n == 4 ? 1 : 3; }", "c.cpp")["verdict"] == "WA"
    write({"c.cpp": '#include "testlib.h"\n' + wants_nine, "d.cpp": "oops"})
    assert "needs testlib.h" in refusal("run", "t", "s.py", "--checker", "c.cpp")
    assert "does not compile" in refusal("run", "t", "s.py", "--checker", "d.cpp")
    write({"testlib.h": "", "t/problem.toml": 'checker = "../c.cpp"', "s.py": "print(9)"})
    assert result("t", "s.py")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("body", "verdict", "said"),
    [
        ("print('noise')", "AC", ""),
        ("return None if output == answer else f'{given!r} {output!r}'", "WA", r"'1 2\n' '9\n'"),
        ("return 1 / 0", "JE", "ZeroDivisionError"),
        ("return False", "JE", "a reason or None"),
        ("return 'never right'", "JE", "rejects the answer file"),
    ],
)
def test_the_check_hook(sums, body, verdict, said):
    write({"t/spec.py": f"def check(given, output, answer): {body}", "s.py": "print(9)"})
    found = first_case("t", "s.py")
    assert found["verdict"] == verdict and said in found["message"]


@pytest.mark.slow
def test_one_output_on_a_large_case_is_checked_once(tmp_path):
    noting = f"open({str(tmp_path / 'checks')!r}, 'a').write(output)"
    spec = f"def check(given, output, answer):\n  {noting}\n  return 'no' if output != answer else None"
    write({"t/spec.py": spec, "t/1.in": "1 2\n" * 99_999, "t/1.out": "3\n"})
    write({"a.py": ADD, "b.py": "print(3)", "c.py": "print(4)"})
    found = json.loads(judge("run", "t", "a.py", "b.py", "c.py", "--json").stdout)["results"]
    assert [one["verdict"] for one in found] == ["AC", "AC", "WA"]
    assert (tmp_path / "checks").read_text().split() == ["3", "3", "4"]


def test_a_broken_hint_leaves_the_verdict_alone(sums):
    write({"t/spec.py": "def hint(given, output, answer): 1 / 0", "s.py": "print(9)"})
    found = first_case("t", "s.py")
    assert found["verdict"] == "WA" and "ZeroDivisionError" in found["hint"]


@pytest.mark.slow
def test_other_right_answers_are_accepted():
    mirrored = f"""
for row in open({str(ROOT / "testdata/magic-square-any")!r} + f"/{{input()}}.out"): print(*row.split()[::-1])
"""
    published = (ROOT / "problems/baggage/samples/2.out").read_text()
    assert published != (ROOT / "testdata/baggage/8.out").read_text()
    write({"mirror.py": mirrored, "eight.py": f"print({published!r}, end='')"})
    each_kind = "--case", 5, "--case", 6, "--case", 8
    assert result("magic-square-any", "mirror.py", *each_kind)["verdict"] == "AC"
    assert result("baggage", "eight.py", "--case", 8)["verdict"] == "AC"
    assert result("baggage", "eight.py", "--case", 8, "--compare", "exact")["verdict"] == "AC"
    text = judge("run", "baggage", "eight.py", "--case", 9).stdout
    assert "has 9 moves, not 8" in text and "^" not in text
    text = judge("run", "magic-square-odd", "mirror.py", "--case", 5).stdout
    assert "^" in text and "hint: a magic square, but not the one the statement builds" in text


@pytest.mark.parametrize("slug", ["baggage", "magic-square-any"])
@pytest.mark.slow
def test_junk_is_a_wrong_answer(slug):
    junk = ["b''", r"b'\xff\0' * 9", "'٨ ١ ٦\\n٣ ٥ ٧\\n٤ ٩ ٢'.encode()", "'² to -１'.encode()"]
    junk += [r"(b'9' * 9999 + b' to 1\n') * 3", r"b'1 ' * 9_000_000", r"b'1 1 1\n' * 3_000_000"]
    for data in junk:
        write({"s.py": f"import sys; sys.stdout.buffer.write({data})"})
        found = first_case(slug, "s.py", "--case", 3)
        assert found["verdict"] == "WA" and len(found["message"]) < 200


START = "oooo****--\n"


@pytest.mark.parametrize(
    ("slug", "n", "output", "said"),
    [
        ("baggage", 3, "2 to -1\n2 to -3\n", "move 2: cell 2 is empty"),
        ("baggage", 3, "2 to 0\n", "move 1: cell 1 is not empty"),
        ("baggage", 3, "2 to -6\n", "move 1: there is no cell -6"),
        ("baggage", 3, "6 to -1\n", "move 1: there is no cell 7"),
        ("baggage", 3, "2 to -1\n", "has 3 moves, not 1"),
        ("baggage", 3, "2 to -1\n5 to 2\n3 to -3\n2 to 4\n", "has 3 moves, not more"),
        ("baggage", 3, "2 to -1\n5 to 2\n3 to -4\n", "the bins end as AA_ABBB"),
        ("magic-square-any", 3, "1 6 8\n5 7 3\n9 2 4\n", "the main diagonal sums to 12, not 15"),
        ("magic-square-any", 3, "1 8 6\n3 5 7\n4 9 2\n", "column 1 sums to 8, not 15"),
        ("magic-square-any", 3, "5 5 5\n" * 3, "5 appears a second time"),
        ("magic-square-any", 3, "8 1 6 3 5 7 4 9 2\n", "expected 3 rows, got 1"),
        ("magic-square-any", 3, "8 1 6\n3 5\n4 9 2\n", "row 2 has 2, not 3, entries"),
        ("magic-square-any", 3, "-1\n", "does have a magic square"),
        ("magic-square-any", 2, "1 2\n3 4\n", "print -1"),
        (
            "magic-square-4n",
            4,
            "16 2 3 13\n5 11 7 8\n9 10 6 12\n4 14 15 1\n",
            "row 2 sums to 31, not 34",
        ),
        (
            "magic-square-uva",
            3,
            "n=3, sum=15\n 6 1 8\n 7 5 3\n 2 9 4\n",
            "n=3: a magic square, but",
        ),
        ("magic-square-uva", 3, " 8 1 6\n", "must start with a line"),
        ("black-white-pieces", 4, START + "ooo--****o\n", "move 1 swaps its two pieces"),
        ("black-white-pieces", 4, START + "oooo**--**\n", "move 1 jumps over no piece"),
        ("black-white-pieces", 4, START + "oo*--**oo*\n", "move 1 changes more than"),
        ("black-white-pieces", 4, START + "oo-o-***o*\n", "move 1 splits the gap"),
        ("black-white-pieces", 4, START + "ooo--***o\n", "move 1 changes the number"),
        ("black-white-pieces", 4, START, "the last row is not"),
        ("black-white-pieces", 4, "ooo--***o*\n", "the first row must be"),
        ("black-white-pieces", 4, "ooooxxxx--\n", "has 'x'"),
        ("black-white-pieces-steps", 4, "step0:" + START, "must start with 'step 0:'"),
        ("cross-emblem", 1, "$\n", "9 rows of 9"),
        ("cross-emblem", 1, "$$$$$$$$$\n" * 9, "2x2 block"),
        ("cross-emblem", 1, "$........\n" * 9, "left half"),
    ],
)
def test_reasons_are_in_the_problems_terms(spec, slug, n, output, said):
    hooks, answer = spec(slug), (ROOT / f"testdata/{slug}/{n}.out").read_text()
    assert said in (hooks.get("check") or hooks["hint"])(f"{n}\n", output, answer)


@pytest.mark.parametrize("slug", SIZES)
def test_validators_refuse_illegal_inputs(spec, slug):
    hooks = spec(slug)
    n, last = hooks["SIZES"][0], hooks["SIZES"][-1]
    assert hooks["validate"](f"{n}\n") is None
    for text in (
        "",
        f"{n}",
        f" {n}\n",
        f"0{n}\n",
        f"{n}\n\n",
        f"{n - 1}\n",
        f"{last + 1}\n",
        "x\n",
    ):
        assert hooks["validate"](text), text


@pytest.mark.parametrize("points", [0, 1, 3, 50])
def test_partially_correct_is_never_accepted(checked, points):
    """testlib's _pc(n) exits with n, whatever that code would otherwise mean."""
    found = checked(
        f"import sys; print('partially correct ({points}) so so', file=sys.stderr); exit({points})"
    )
    assert found["verdict"] == "WA"


@pytest.mark.parametrize(
    "source",
    [
        "print(0.0); print('translate:wrong', file=sys.stderr)",
        "print(100)",
        "print('1/2', end='')",
        "print('WRONG'); print('line 1 differs')",
        "print('Wrong answer', file=sys.stderr)",
        "a, b = (int(open(p).read()) for p in sys.argv[2:]); print(ascii('答案错误') * (a != b))",
        "[open(path, 'w').write('0') for path in sys.argv[5:7]]",
        "want, got = (open(p).read().split() for p in sys.argv[2:]); exit(want != got[: len(want)])",
    ],
)
def test_a_checker_that_was_written_for_another_judge_is_refused(checked, source):
    found = checked(f"import sys; {source}")
    assert found["verdict"] == "JE" and "check.py" in found["message"]


@pytest.mark.parametrize(
    ("answer", "rule"),
    [("7\n", "int(text) > 0"), ("7\n", "int(text) % 2"), ("", "text.strip() in ('', '3')")],
)
def test_a_checker_may_accept_many_outputs(checked, answer, rule):
    write({"t/1.out": answer})
    source = (
        f"import sys; text = open(sys.argv[2]).read() or '{'0' * len(answer)}'; exit(not ({rule}))"
    )
    assert checked(source)["verdict"] == "AC"


def test_a_checker_is_tried_once_and_not_for_each_case(sums, tmp_path):
    counts = f"open({str(tmp_path / 'calls')!r}, 'a').write('x')\n{PICKY}"
    write({f"t/{n}.{end}": text for n in range(9) for end, text in (("in", "1 2"), ("out", "3"))})
    write({"s.py": ADD, "c.py": counts})
    assert result("t", "s.py", "--checker", "c.py", "-j", 1)["verdict"] == "AC"
    assert len((tmp_path / "calls").read_text()) <= 9 + 3


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("print('3 numbers match')", "AC"),
        ("print(7); print('ok 1 number', file=sys.stderr)", "AC"),
        ("print('wrong'); exit(1)", "WA"),
    ],
)
def test_a_checker_that_answers_by_its_exit_code_may_print(checked, source, verdict):
    assert checked(PICKY + source)["verdict"] == verdict


def test_a_judge_error_after_a_wrong_answer_is_exit_2(sums):
    checker = "import sys; exit(1 if open(sys.argv[1]).read() == '1 2\\n' else 3)"
    write({"t/2.in": "2 2\n", "t/2.out": "4\n", "s.py": ADD, "check.py": checker})
    done = judge("run", "t", "s.py", "--checker", "check.py")
    assert done.returncode == 2 and done.stdout.startswith("WA") and "JE" in done.stdout


def test_a_right_checker_passes_its_trial_where_any_two_equal_numbers_are_right():
    write({"t/1.in": "0\n", "t/1.out": "1 1\n", "s.py": "print(5, 5)", "bad.py": "print(5, 4)"})
    read = "n, got = ([int(w) for w in open(path).read().split()] for path in sys.argv[1:3])"
    write({"c.py": f"import sys\n{read}\nexit(len(got) != 2 or got[0] - got[1] != n[0])"})
    assert result("t", "s.py", "--checker", "c.py")["verdict"] == "AC"
    assert result("t", "bad.py", "--checker", "c.py")["verdict"] == "WA"


def test_a_checker_that_only_crashes_in_its_trial_is_not_trusted(sums):
    # CMS gives the jury's file second, where testlib gives the output.
    read = "jury, got = (int(open(path).read()) for path in sys.argv[2:])"
    write({"c.py": f"import sys\n{read}\nassert 0 <= jury <= 9\nprint(float(jury == got))"})
    write({"s.py": "print(0)"})
    found = first_case("t", "s.py", "--checker", "c.py")
    assert found["verdict"] == "JE" and "checker_protocol" in found["message"]


def test_a_checker_that_crashes_on_large_numbers_passes_its_trial_on_small_ones(checked):
    source = "import sys\nexit([1, 1, 1, 0][int(open(sys.argv[2]).read() or 0)])"
    assert checked(source)["verdict"] == "AC"


@needs("node")
def test_a_crash_of_a_checker_in_javascript_is_no_wrong_answer(checked):
    assert checked("null.x", "check.js")["verdict"] == "JE"


@pytest.mark.slow
def test_a_problem_may_vouch_for_its_own_checker_and_for_no_other(sums):
    lenient = "import sys\nexit(open(sys.argv[2]).read() not in ('', '3\\n'))"
    write({"t/check.py": lenient, "t/problem.toml": 'checker = "check.py"', "s.py": ADD})
    assert "checker_protocol" in first_case("t", "s.py")["message"]
    write({"t/problem.toml": 'checker = "check.py"\nchecker_protocol = "testlib"'})
    write({"bad.py": "print(4)", "other.py": "print(100)"})
    assert result("t", "s.py")["verdict"] == "AC" and result("t", "bad.py")["verdict"] == "WA"
    assert result("t", "bad.py", "--checker", "other.py")["verdict"] == "JE"
    write({"t/problem.toml": 'checker = "check.py"\nchecker_protocol = "cms"'})
    assert "testlib" in refusal("run", "t", "s.py")
