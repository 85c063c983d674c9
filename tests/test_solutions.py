"""Each solution.py as a site or a reader would run it."""

import subprocess
import sys

import pytest
from helpers import ROOT, SLUGS, judge, needs, working_python
from test_answers import SIZES


def run(slug, data):
    solution = ROOT / "problems" / slug / "solution.py"
    return subprocess.run([sys.executable, solution], input=data, capture_output=True)


@pytest.mark.parametrize("slug", SIZES)
def test_untidy_input_gives_the_same_answer(slug):
    n = SIZES[slug][1]
    for form in (b"%d", b"  %d \t\n", b"\n\n%d\n\n", b"%d\r\n"):
        assert run(slug, form % n).stdout == (ROOT / f"testdata/{slug}/{n}.out").read_bytes()


@pytest.mark.parametrize("slug", SIZES)
def test_an_illegal_n_gives_one_line_and_no_figure(slug):
    sizes = SIZES[slug]
    numbers = {sizes[0] - 1, sizes[-1] + sizes.step, sizes[0] + 1} - set(sizes)
    for data in [b"%d\n" % n for n in numbers] + [b"", b"x", b"\xff", b"1_1", b"9" * 5000]:
        done = run(slug, data)
        assert done.returncode and not done.stdout and done.stderr.count(b"\n") == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["python3.8", "pypy3"])
def test_every_solution_passes_on_other_pythons(name):
    done = judge("run", "--python", working_python(name))
    assert done.returncode == 0 and done.stdout.count("AC ") == len(SLUGS)


def test_the_uva_solution_passes_on_python_3_5():
    assert judge("run", "magic-square-uva", "--python", working_python("python3.5")).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_every_solution_is_fit_for_its_site(slug):
    done = judge("presubmit", slug)
    assert done.returncode == 0, done.stderr
    assert done.stdout == (ROOT / "problems" / slug / "solution.py").read_text("utf-8")


@pytest.mark.slow
@needs("g++")
@pytest.mark.parametrize("slug", SLUGS)
def test_every_problem_has_a_solution_in_plain_cpp14(slug):
    (source,) = (ROOT / "solutions" / slug / "accepted").glob("*.cpp")
    flags = "-std=c++14", "-fsyntax-only", "-pedantic", "-Wall", "-Werror"
    subprocess.run(["g++", *flags, source], check=True)
