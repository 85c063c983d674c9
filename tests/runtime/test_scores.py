"""Subtasks and points: ours, testlib's and Kattis's."""

import pytest
from fixtures.scoring import GROUPS, LEGACY, NEW, SUBTASKS
from helpers import ADD, ROOT, failing, judge, pairs, refusal, result, write

WRITES = "import sys\nopen(sys.argv[3] + %r, 'w').write(%r)\nexit(42)"


def scored(solution, *flags):
    write({"s.py": solution})
    return result("p", "s.py", *flags)


def points(found):
    return found["score"], found["max_score"]


@pytest.mark.parametrize(
    ("wrong", "score", "verdicts"),
    [
        ((), 100, "AC AC AC"),
        ((3,), 85, "AC WA AC"),
        ((5,), 50, "AC AC WA"),
        ((1,), 30, "WA AC SKIP"),
    ],
)
def test_subtasks_add_up(wrong, score, verdicts):
    write(pairs("a-1", "a-2", "b-1", "b-2", "c-1") | {"problem.toml": SUBTASKS}, "p")
    found = scored(failing(*wrong))
    assert points(found) == (score, 100)
    assert [subtask["verdict"] for subtask in found["subtasks"]] == verdicts.split()
    assert found["subtasks"][0].keys() == {"name", "score", "max_score", "verdict"}
    assert f"{score}/100" in judge("run", "p", "s.py").stdout


def test_a_compile_error_scores_nothing():
    write(pairs("a-1", "b-1", "c-1") | {"problem.toml": SUBTASKS}, "p")
    assert points(scored("(")) == (0, 100)


@pytest.mark.slow
def test_time_outs_in_one_subtask_do_not_skip_another():
    write(pairs("a-1", "a-2", "a-3", "a-4", "b-1", "c-1") | {"problem.toml": SUBTASKS}, "p")
    found = scored(failing(1, 2, 3, 4, how="while True: pass"), "--time-limit", 0.3)
    assert [case["verdict"] for case in found["cases"]][2:5] == ["TLE", "SKIP", "AC"]
    assert found["score"] == 30


@pytest.mark.parametrize(
    ("said", "code", "score"),
    [
        ("points 0.5 half", 7, 50),
        ("points 1", 7, 100),
        ("points 25", 7, 25),
        ("partially correct (40)", 40, 40),
    ],
)
def test_testlibs_partial_points(said, code, score):
    write(pairs("a-1", "b-1", "c-1") | {"problem.toml": SUBTASKS.replace('["a"]', "[]")}, "p")
    write({"c.py": f"import sys; print({said!r}, file=sys.stderr); exit({code})"})
    found = scored(ADD, "--checker", "c.py")
    assert found["score"] == score and (found["verdict"] == "AC") == (score == 100)


@pytest.mark.parametrize("said", ["points 101", "points -1", "points nan", "nothing"])
def test_points_that_cannot_be_are_a_judge_error(said):
    write(pairs("1"), "p")
    write({"c.py": f"import sys; print({said!r}, file=sys.stderr); exit(7)"})
    assert scored(ADD, "--checker", "c.py")["verdict"] == "JE"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('["a"]', '["z"]', "'z'"),
        ('["a"]', '["c"]', "depend on one another"),
        ('"b-*"', '"x*"', "no case matches"),
        ('name = "b"', 'name = "a"', "name of its own"),
        ("points = 20", "points = -1", "points must be"),
        ("points = 20", "pionts = 20", "did you mean 'points'"),
        ('"sum"', '"avg"', "min or sum"),
        ('["a-*"]', '"a-*"', "lists"),
    ],
)
def test_bad_subtasks_are_refused(old, new, said):
    write(
        pairs("a-1", "b-1", "c-1")
        | {"problem.toml": SUBTASKS.replace(old, new), "solution.py": ADD},
        "p",
    )
    assert said in refusal("run", "p")


def test_a_case_in_no_subtask_still_counts_for_the_verdict():
    write(pairs("a-1", "b-1", "c-1", "stray") | {"problem.toml": SUBTASKS}, "p")
    found = scored(failing(4))
    assert (found["verdict"], found["score"]) == ("WA", 100)


def package(settings, files):
    """Cases 1 and 2 are the group g1, 3 and 4 are g2, and 5 is the sample."""
    names = "secret/g1/1", "secret/g1/2", "secret/g2/1", "secret/g2/2", "sample/1"
    write(pairs(*names, answer=".ans"), "p/data")
    write({"problem.yaml": settings, ".timelimit": "2"} | files, "p")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "files", "scores"),
    [
        ("type: scoring", LEGACY, [100, 60, 70]),
        (NEW, GROUPS, [100, 0, 70]),
        (NEW, {}, [100, 75, 75]),
    ],
    ids=["legacy", "groups", "no groups"],
)
def test_kattis_scoring(settings, files, scores):
    package(settings, files)
    found = [points(scored(failing(*wrong))) for wrong in ((), (2,), (3,))]
    assert found == [(score, 100) for score in scores]


def test_a_legacy_group_stops_at_its_first_failure():
    package(
        "type: scoring",
        LEGACY
        | {"data/secret/g2/testdata.yaml": "accept_score: 30\ngrader_flags: sum\non_reject: break"},
    )
    assert scored(failing(3))["score"] == 40


@pytest.mark.parametrize(
    ("file", "text", "expected"),
    [
        ("score.txt", "10", ("WA", 40)),
        ("score_multiplier.txt", "0.5", ("WA", 50)),
        ("score_multiplier.txt", "1", ("AC", 100)),
        ("score.txt", "26", ("JE", 0)),
        ("score.txt", "many", ("JE", 0)),
    ],
)
def test_a_validators_score(file, text, expected):
    validator = "import sys\nif 'sample' in sys.argv[1][-12:]: exit(42)\n" + WRITES % (file, text)
    package(NEW, {"output_validator/v.py": validator})
    found = scored(ADD)
    assert (found["verdict"], found["score"]) == expected


@pytest.mark.parametrize(("wrong", "code"), [((3, 4), 0), ((1,), 1), ((), 1)])
def test_partially_accepted_may_fail_a_group_in_2025_09(wrong, code):
    package(NEW, GROUPS)
    write({"accepted/a.py": ADD, "partially_accepted/b.py": failing(*wrong)}, "p/submissions")
    assert judge("verify", "p").returncode == code


def test_a_legacy_validators_score():
    files = {
        "output_validators/v.py": WRITES % ("score.txt", "2.5"),
        "data/testdata.yaml": "range: 0 20",
    }
    package("type: scoring\nvalidation: custom score", files)
    assert points(scored(ADD)) == (12.5, 20)


@pytest.mark.parametrize(
    ("label", "code"),
    [("score: 70", 0), ("score: [60, 80]", 0), ("score: 100", 1), ("secret/g2: {score: 60}", 1)],
)
def test_verify_checks_a_labelled_score(label, code):
    solutions = {
        "accepted/a.py": ADD,
        "rejected/b.py": failing(3),
        "submissions.yaml": f"rejected/b.py: {{{label}}}",
    }
    package(NEW, GROUPS)
    write(solutions, "p/submissions")
    assert judge("verify", "p").returncode == code


@pytest.mark.parametrize(("wrong", "code"), [((2,), 0), ((), 1)])
def test_partially_accepted_must_be_short_of_full_marks(wrong, code):
    package("type: scoring", LEGACY)
    write({"accepted/a.py": ADD, "partially_accepted/b.py": failing(*wrong)}, "p/submissions")
    assert judge("verify", "p").returncode == code


@pytest.mark.slow
def test_a_group_that_takes_its_best_case_goes_on_after_time_outs():
    cases = ", ".join(f"{{input: {n}.in, output: {n}.out}}" for n in range(1, 6))
    config = f"time: 200ms\nsubtasks: [{{type: max, score: 100, cases: [{cases}]}}]"
    write(pairs(*"12345") | {"config.yaml": config}, "p")
    assert scored(failing(1, 2, 3, 4, how="while True: pass"), "--no-debug")["score"] == 100


def test_a_problem_from_noip_is_scored_test_by_test():
    right = ROOT / "problems/knapsack/solution.py"
    spoilt = f"if os.fstat(0).st_size % 4: runpy.run_path({str(right)!r}, run_name='__main__')"
    write({"s.py": f"import os, runpy\n{spoilt}"})
    found = result("knapsack", "s.py", "--no-debug")
    wanted = 0
    for name, worth in (("small", 30), ("full", 70)):
        own = [case["verdict"] for case in found["cases"] if case["name"].startswith(name)]
        wanted += worth * own.count("AC") / len(own)
    assert found["score"] == pytest.approx(wanted) and found["score"] not in (0, 30, 70, 100)


@pytest.mark.slow
def test_a_case_with_no_answer_earns_no_points():
    settings = 'limits_only = ["*-big"]\n' + SUBTASKS
    write(pairs("a-1", "b-1", "b-2") | {"b-big.in": "9 9", "c-big.in": "9 9"}, "p")
    write({"p/problem.toml": settings})
    assert points(scored(failing(2, 3, 9))) == (20, 50)
    assert points(scored(failing(2))) == (35, 50)
