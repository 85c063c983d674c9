"""Any settings file or archive gives a result or a clear error: seeded damage to sound ones."""

import cProfile
import random
import re
import tracemalloc
from pathlib import Path

import pytest
from fixtures import downloads, scoring
from helpers import ADD, pairs, write

from ojsuite.core.messages import JudgeError
from ojsuite.core.model import CaseResult, Finding, Verdict
from ojsuite.judging.scores import score
from ojsuite.locate.reading import read_package, read_submissions
from ojsuite.problem.making import make_problem
from ojsuite.runtime.programs.languages import fill, languages

ROUNDS = 150
WORDS = (
    "", "-1", "0", "1e999", "nan", "inf", "9" * 5000, "true", "null", "[]", "{}", "[[1]]", "{a: b}", "{a = 1}",
    '"\\u0000"', '""', "'x'", "../..", "/", "%s", "*a", "&a", "!!binary a", "!!set {a}", "2001-01-01", "题",
    "[" * 40, "\0", "\n", "unbounded",
)  # fmt: skip
KATTIS = pairs("data/sample/1", "data/secret/g1/1", "data/secret/g2/1", answer=".ans") | {
    "submissions/accepted/a.py": ADD
}
SETTINGS = 'time_limit = 2\ncompare = "tokens"\ntolerance = 0.1\nignore_case = true\ninput_file = "a"\ndifficulty = 2\ntopics = ["a"]\nchecker = "c.py"\n'
FOLDERS = {
    "toml": (pairs("a-1", "b-1", "c-1"), {"problem.toml": SETTINGS + scoring.SUBTASKS + '[site]\ncpp = "c++14"'}),
    "hydro": (pairs(*"1234"), {"config.yaml": downloads.HYDRO + "checker_type: testlib\nchecker: wcmp\nfilename: a"}),
    "luogu": (pairs(*"12"), {"config.yml": downloads.LUOGU}),
    "polygon": (downloads.POLYGON_FILES, {"problem.xml": downloads.POLYGON}),
    "legacy": (KATTIS, scoring.LEGACY | {"problem.yaml": "type: scoring\nname: a\nlimits: {memory: 64, time_multiplier: 2}\nvalidator_flags: float_tolerance 1"}),
    "2025-09": (KATTIS, scoring.GROUPS | {
        "problem.yaml": scoring.NEW + "constants: {k: 1}\nname: {en: a}\nlimits: {time_limit: 1}",
        "data/sample/1.yaml": "args: [a]\ninput_validator_args: {v: [b]}",
        "submissions/submissions.yaml": "accepted/{a,b}*: {score: [1, 2], secret/g1: {permitted: [AC]}}",
    }),
}  # fmt: skip


def damaged(text, rng):
    """The text with a word or two replaced, which mostly keeps it past the parser."""
    for _ in range(rng.randint(1, 2)):
        word = rng.choice([*re.finditer(r'"[^"]*"|[\w./%-]+|\[[^\[\]]*\]|\{[^{}]*\}|$', text)])
        text = text[: word.start()] + rng.choice(WORDS) + text[word.end() :]
    return text


def is_read(place, scratch):
    try:
        problem = make_problem(read_package(Path(place).absolute(), scratch))
        if problem.scoring:
            score(
                problem.scoring, [CaseResult(case, Finding(Verdict.AC)) for case in problem.cases]
            )
        if Path(place, "submissions").exists():
            read_submissions(problem.folder, problem.solutions)
    except JudgeError:
        return False
    assert problem.cases
    return True


@pytest.mark.slow
@pytest.mark.parametrize("kind", FOLDERS)
def test_settings_files(kind, tmp_path):
    rng, (tests, settings) = random.Random(1), FOLDERS[kind]
    write(tests | settings, "p")
    assert is_read("p", tmp_path)
    outcomes = set()
    for _ in range(ROUNDS):
        name = rng.choice(list(settings))
        write(settings | {name: damaged(settings[name], rng)}, "p")
        outcomes.add(is_read("p", tmp_path))
    assert outcomes == {True, False}


@pytest.mark.slow
def test_zips(tmp_path_factory):
    downloads.pack(pairs("a/1", "a/2"))
    rng, sound, outcomes = random.Random(1), Path("d.zip").read_bytes(), set()
    for _ in range(3 * ROUNDS):
        data = bytearray(sound)
        for _ in range(rng.randint(1, 3)):
            data[rng.randrange(len(data))] = rng.choice([0, 1, 46, 47, 255, rng.randrange(256)])
        write({"d.zip": bytes(data)})
        outcomes.add(is_read("d.zip", tmp_path_factory.mktemp("unpacked")))
    assert outcomes == {True, False}


def test_languages_toml():
    sound = '[ruby]\nname = "Ruby"\nsuffixes = [".rb"]\nrun = ["ruby", "-{memory*3/4+1}", "{main}"]\n[cpp]\nflags = ["-O1"]'
    rng, outcomes = random.Random(1), set()
    for _ in range(ROUNDS):
        write({"config/ojsuite/languages.toml": damaged(sound, rng)})
        try:
            commands = [fill(row.run, {"memory": 8}) for row in languages.__wrapped__()]
            outcomes.add(all(commands))
        except JudgeError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def doubling(first, step):
    return f"k0: &k0 {first}\n" + "".join(
        f"k{n + 1}: &k{n + 1} {step.replace('#', f'*k{n}')}\n" for n in range(40)
    )


@pytest.mark.parametrize(
    "text",
    [
        doubling("[a]", "[#, #]") + "time: *k40",
        doubling("[a]", "[#, #]") + "subtasks: [{if: *k40, cases: *k40}]",
        "".join(f"k{n}: 1\n" for n in range(10_001)),
        "#" * (5 << 20),
        "- " * 9999,
    ],
    ids=["aliases", "aliases in lists", "keys", "large", "deep"],
)
@pytest.mark.slow
def test_yaml_that_would_blow_up_is_refused_in_little_memory(text, tmp_path):
    write(pairs("1") | {"config.yaml": text}, "p")
    tracemalloc.start()
    try:
        assert not is_read("p", tmp_path) and tracemalloc.get_traced_memory()[1] < 30 << 20
    finally:
        tracemalloc.stop()


def subtasks(count, line):
    tables = [
        f'[[subtask]]\nname = "{n}"\npoints = 1\ncases = ["{n}-*"]\n{line(n)}' for n in range(count)
    ]
    write(
        pairs(*(f"{n}-1" for n in range(count))) | {"problem.toml": "\n".join(tables)}, f"p{count}"
    )
    return Path(f"p{count}").absolute()


@pytest.mark.slow
@pytest.mark.parametrize("step", [1, -1])
def test_a_long_chain_of_depends(step, tmp_path):
    folder = subtasks(1200, lambda n: f'depends = ["{n + step}"]' if 0 <= n + step < 1200 else "")
    problem = read_package(folder, tmp_path)
    verdicts = {case: Verdict.WA if case.name == "600-1" else Verdict.AC for case in problem.cases}
    results = [CaseResult(case, Finding(verdict)) for case, verdict in verdicts.items()]
    assert score(problem.scoring, results).points == (599 if step == 1 else 600)


@pytest.mark.slow
def test_the_work_of_loading_grows_no_faster_than_the_subtasks(tmp_path):
    def calls(count):
        folder = subtasks(count, lambda n: "")
        re.purge()
        with cProfile.Profile() as profile:
            read_package(folder, tmp_path)
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(400) < 5 * calls(100)
