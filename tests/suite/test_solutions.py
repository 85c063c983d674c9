"""Each solution as a site or a reader would run it. `make verify` has judged the large tests."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from fixtures.sizes import SIZES
from helpers import IS_WINDOWS, ROOT, SLUGS, judge, needs, working_python


@pytest.mark.slow
@pytest.mark.parametrize("slug", sorted(set(SLUGS) - {"guess-number"}))
def test_untidy_input_gives_the_same_answer(output_of, slug):
    for path in (ROOT / "problems" / slug).glob("samples/*.in"):
        data = path.read_bytes()
        for untidy in (data.strip(), data + b"\n\n", data.replace(b"\n", b" \t\r\n")):
            assert output_of(slug, untidy) == output_of(slug, data) != ""


@pytest.mark.parametrize("slug", SIZES)
def test_an_illegal_n_gives_one_line_and_no_figure(output_of, slug, capsys):
    sizes = SIZES[slug]
    numbers = {sizes[0] - 1, sizes[-1] + sizes.step, sizes[0] + 1} - set(sizes)
    for data in [b"%d\n" % n for n in numbers] + [b"", b"x", b"\xff", b"1_1", b"9" * 5000]:
        with pytest.raises(SystemExit, match="must be"):
            output_of(slug, data)
        assert not capsys.readouterr().out


@pytest.fixture
def small(slug):
    """A copy of the problem with only its stored tests, and so with no subtasks."""
    shutil.copytree(ROOT / "problems" / slug, "small")
    shutil.copytree(
        ROOT / "testdata" / slug, "small/tests", ignore=shutil.ignore_patterns("*.sha256")
    )
    settings = Path("small/problem.toml")
    text = re.sub(r"(?ms)^\[\[subtask\]\]$.*?(?=^\[|\Z)", "", settings.read_text("utf-8"))
    settings.write_text(text, "utf-8")
    return "./small"


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_every_solution_passes_on_pypy(slug, small):
    # PyPy itself takes about 50 MB, which is all that some problems allow.
    done = judge("run", small, "--python", working_python("pypy3"), "--memory-limit", 256)
    assert done.returncode == 0, done.stdout


def test_the_uva_solution_passes_on_python_3_5():
    assert judge("run", "magic-square-uva", "--python", working_python("python3.5")).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_every_solution_is_fit_for_its_site_and_passes_on_python_3_8(slug, small):
    folder = ROOT / "problems" / slug
    has_factor = "[time_factor]" in (folder / "problem.toml").read_text("utf-8")
    done = judge("presubmit", small, "--python", working_python("python3.8"))
    assert done.returncode == 0 and done.stderr.count("warning") == has_factor, done.stderr
    assert done.stdout == (folder / "solution.py").read_text("utf-8")


@pytest.mark.slow
@needs("g++")
@pytest.mark.parametrize("slug", SLUGS)
def test_every_problem_has_a_solution_in_plain_cpp14_that_is_fit_for_its_site(slug, small):
    sources = list((ROOT / "solutions" / slug / "accepted").glob("*.cpp"))
    flags = "-std=c++14", "-fsyntax-only", "-pedantic", "-Wall", "-Werror"
    assert sources
    for source in sources:
        subprocess.run(["g++", *flags, source], check=True)
        done = judge("presubmit", small, source)
        assert done.returncode == 0 and (IS_WINDOWS or "warning" not in done.stderr), done.stderr
