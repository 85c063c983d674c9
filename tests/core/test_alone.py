"""The core, with nothing else of ours beside it."""

import ast
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ADD, ROOT, failing, pairs, posix, write

from ojsuite.core.cases import cases_in
from ojsuite.core.judge import judge
from ojsuite.core.messages import JudgeError, short_path, speaking, tr
from ojsuite.core.model import Finding, Verdict
from ojsuite.core.process.launch import Limits, Program
from ojsuite.core.process.pool import Pool

pytestmark = posix
SEEDS = "magic-square-odd magic-square-uva magic-square-4n black-white-pieces black-white-pieces-steps cross-emblem"
SCRIPT = """
import json, sys
from pathlib import Path
from ojsuite.core.cases import cases_in
from ojsuite.core.judge import judge
from ojsuite.core.process.launch import Program
from ojsuite.core.process.pool import Pool

with Pool(2) as pool:
    for file in sys.argv[2:]:
        results = judge(pool, Program((sys.executable, file)), cases_in(Path(sys.argv[1])))
        print(json.dumps([(one.verdict, bool(one.finding.difference)) for one in results]))
"""


@pytest.fixture
def alone():
    shutil.copytree(ROOT / "ojsuite/core", "ojsuite/core")
    write({"ojsuite/__init__.py": ""})


def printed(script, *arguments):
    command = [sys.executable, "-S", "-c", script, *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


@pytest.mark.slow
@pytest.mark.parametrize("slug", SEEDS.split())
def test_the_first_problems_are_judged_right_and_wrong(alone, slug):
    wrong = min(ROOT.glob(f"solutions/{slug}/wrong_answer/*.py"))
    lines = printed(
        SCRIPT, ROOT / "testdata" / slug, ROOT / "problems" / slug / "solution.py", wrong
    )
    right, wrong = map(json.loads, lines.splitlines())
    assert right == [["AC", False]] * len(list(ROOT.glob(f"testdata/{slug}/*.in")))
    assert ["WA", True] in wrong or ["PE", True] in wrong


def test_the_example_on_the_architecture_page(alone):
    for part in ("problems", "testdata"):
        shutil.copytree(ROOT / part / "cross-emblem", f"{part}/cross-emblem")
    example = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text())[1]
    assert {line.split()[1] for line in printed(example).splitlines()} == {"AC"}


def test_it_imports_only_itself_and_the_standard_library():
    for file in ROOT.glob("ojsuite/core/**/*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
                assert (
                    name.startswith("ojsuite.core") or name.split(".")[0] in sys.stdlib_module_names
                )


def adder():
    write(pairs("t/1", "t/2") | {"a.py": ADD})
    return Program((sys.executable, str(Path("a.py").absolute()))), cases_in(Path("t"))


def test_a_verifier_of_ones_own_decides():
    class Even:
        def check(self, lane, case, output):
            return Finding(Verdict.WA if int(output.read_text()) % 2 else Verdict.AC)

    program, cases = adder()
    with Pool(1) as pool:
        results = judge(pool, program, [case._replace(verifier=Even()) for case in cases])
        assert [one.verdict for one in results] == ["AC", "WA"]


@pytest.mark.parametrize("name", ["3.in", "3.out"])
def test_half_a_test_is_an_error(name):
    write(pairs("t/1") | {f"t/{name}": ""})
    with pytest.raises(JudgeError, match=name):
        cases_in(Path("t"))


def test_closing_one_pool_leaves_another_at_work():
    program, cases = adder()
    with Pool(1) as first:
        list(judge(first, program, cases))
        with Pool(1) as second:
            list(judge(second, program, cases))
        assert [one.verdict for one in judge(first, program, cases)] == ["AC", "AC"]


def test_a_language_and_a_folder_hold_only_within_their_block():
    def said():
        return tr("exit code {code}", code=1).isascii(), short_path(Path("/a/b/c"))

    with speaking("zh", Path("/a")), Pool(1) as pool:
        assert list(pool.each(lambda lane, _: said(), [0])) == [(False, "b/c")]
        with speaking("en", Path("/a/b")):
            assert said() == (True, "c")
        assert said() == (False, "b/c")
    assert said() == (True, "/a/b/c")


def under_limits(source, *seconds, lanes):
    write(pairs(*(f"t/{n}" for n in range(1, len(seconds) + 1))) | {"s.py": source})
    limited = zip(cases_in(Path("t")), seconds, strict=True)
    cases = [case._replace(limits=Limits(limit)) for case, limit in limited]
    program = Program((sys.executable, str(Path("s.py").resolve())))
    with Pool(lanes) as pool:
        return [one.verdict for one in judge(pool, program, cases)]


@pytest.mark.slow
def test_a_case_that_will_be_skipped_is_not_waited_for():
    """To wait for the second case would outlast the time that pytest allows."""
    source = "import time\nfirst = input()[0] == '1'\nwhile first: pass\ntime.sleep(9999)"
    assert under_limits(source, 3, 9999, lanes=2) == ["TLE", "SKIP"]


@pytest.mark.parametrize("lanes", [1, 3])
def test_only_the_time_that_was_lost_counts_against_a_later_case(lanes):
    source = failing(1, how="while True: pass")
    assert under_limits(source, 0.2, 9, 1, lanes=lanes) == ["TLE", "AC", "AC"]
