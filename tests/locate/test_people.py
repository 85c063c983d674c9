"""The plan of a contest: its data, its people and their entries."""

import json
import os
import shutil

import pytest
from fixtures.contests import with_files
from helpers import ADD, failing, judge, pairs, posix, refusal, write

FLAGS = "--stdio", "--no-debug"


@pytest.fixture
def data():
    write(pairs("road/road1", "road/road2") | pairs("game/game1"), "data")


def contest(*flags):
    done = judge("contest", "data", "class", "--json", *(flags or FLAGS))
    assert done.stdout, done.stderr
    return json.loads(done.stdout), done.stderr.replace(os.sep, "/")


def scores():
    return {one["name"]: one["score"] for one in contest()[0]["people"]}


def cases():
    results = contest()[0]["results"]
    return {one["problem"]: sorted(case["name"] for case in one["cases"]) for one in results}


@pytest.mark.usefixtures("data")
@pytest.mark.parametrize(
    "layout",
    ["day{n}/{who}/{name}", "{who}/day{n}/{name}", "第{n}天/{who}", "0{n}-July/{who}", "{who}/part{n}", "{name}/{who}"],
)  # fmt: skip
def test_two_days_make_one_ranking(layout):
    for n, name in enumerate(["road", "game"], 1):
        for who, source in {"li": ADD, "wang": failing(2)}.items():
            write({f"{layout.format(n=n, who=who, name=name)}/{name}.py": source}, "class")
    assert scores() == {"li": 200, "wang": 150}


@pytest.mark.usefixtures("data")
def test_people_are_not_merged_for_their_names_or_their_problems():
    write({"li/road.py": ADD, "wang/game.py": ADD}, "class")
    assert scores() == {"li": 100, "wang": 100}
    shutil.rmtree("class")
    write({f"{who}/road.py": ADD for who in ("1/li", "1/wang", "2/li", "2/zhao")}, "class")
    assert set(scores()) == {"1/li", "wang", "2/li", "zhao"}


@pytest.mark.usefixtures("data")
def test_namesakes_in_two_rooms_do_not_add_up_their_points():
    write({"east/li/road.py": ADD, "west/li/game.py": ADD}, "class")
    for desk in ("east/wang", "east/wu", "west/sun", "west/zhao"):
        write({"road.py": ADD, "game.py": ADD}, f"class/{desk}")
    others = dict.fromkeys(["wang", "wu", "sun", "zhao"], 200)
    assert scores() == {"east/li": 100, "west/li": 100, **others}


@pytest.mark.usefixtures("data")
def test_one_file_left_from_the_first_day_does_not_split_the_others():
    for who in ("li", "wang", "wu"):
        write({f"monday/{who}/road.py": ADD, f"tuesday/{who}/game.py": ADD}, "class")
    write({"tuesday/li/road.py": ADD}, "class")
    assert scores().items() >= {"wang": 200, "wu": 200}.items()


@pytest.mark.usefixtures("data")
@pytest.mark.parametrize(
    ("desks", "people"),
    [
        ("1/li 1/wang 2/wu 2/sun zhao", "1/li 1/wang 2/wu 2/sun zhao"),
        ("1/li 1/wang late/wu std", "1/li 1/wang late/wu std"),
        ("1/li 2/wang 3/wu 3/sun", "li wang wu sun"),
        ("all all/li all/wang", "li wang"),
        ("li/src li/old wang", "li wang"),
    ],
)
def test_no_pupil_is_lost_in_a_room(desks, people):
    for desk in desks.split():
        write({"road.py": ADD, "game.py": ADD}, f"class/{desk}")
    assert scores() == dict.fromkeys(people.split(), 200)


@pytest.mark.usefixtures("data")
def test_one_pupils_scratch_changes_nothing_for_the_class():
    write(pairs("data/day2/tree/1"))
    for who in ("li", "wang"):
        write({"road.py": ADD, "game.py": ADD, "tree.py": ADD}, f"class/{who}")
    write({"day2.py": "", "v1/road.py": "", "v2/road.py": ""}, "class/li")
    assert scores() == {"li": 300, "wang": 300}


@pytest.mark.usefixtures("data")
def test_a_folder_does_not_hide_the_zip_of_its_name():
    write({"class/li/road.py": ADD, "packed/road.py": "", "packed/game.py": ADD})
    shutil.make_archive("class/li", "zip", "packed")
    assert scores() == {"li": 200}


@posix
@pytest.mark.usefixtures("data")
def test_a_link_to_itself_stops_no_class_but_is_told_in_the_data():
    write({"li/road.py": ADD, "wang/road.py": ADD}, "class")
    os.symlink("game", "class/li/game")
    os.symlink("game.py", "class/wang/game.py")
    assert scores() == {"li": 100, "wang": 100}
    os.symlink("tree", "data/tree")
    assert "data/tree" in refusal("contest", "data", "class")


@pytest.mark.usefixtures("data")
def test_each_source_is_accounted_for():
    write({"road.py": "", "li/road.py": ADD, "li/gen.py": "", "zhao/road.pas": ""}, "class")
    write({"wang/src/road.py": ADD, "wang/backup/road.py": "", "wu/mine.rar": "Rar!"}, "class")
    write({"packed/road/road.py": ADD, "class/sun/notes.txt": ""})
    shutil.make_archive("class/sun/mine", "zip", "packed")
    report, said = contest()
    people = {one["name"]: one for one in report["people"]}
    points = {name: one["score"] for name, one in people.items()}
    assert points == {"li": 100, "wang": 100, "sun": 100, "zhao": 0, "wu": 0}
    assert "road.pas" in people["zhao"]["faults"]["road"]
    assert "mine.rar" in people["wu"]["results"][0]["message"]
    assert "class/road.py" in said and "li/gen.py" in said and "zhao/road.pas" in said
    assert 0 < said.index("wang/src/road.py") < said.index("wang/backup/road.py")


@pytest.mark.usefixtures("data")
@pytest.mark.parametrize("folders", [["", ""], ["day1/", "day2/"]])
def test_one_persons_backups_make_no_class(folders):
    write({f"{folders[0]}road.py": ADD, f"{folders[1]}game.py": ADD}, "class")
    write({"backup/road.py": "", "old/road.py": "", "notes/a.txt": ""}, "class")
    assert contest()[0]["score"] == 200


@pytest.mark.usefixtures("data")
def test_a_source_in_another_problems_folder_scores_nothing():
    write({"class/game/road.py": ADD})
    report, _ = contest()
    assert report["score"] == 0 and "road.py" in report["results"][1]["message"]


def test_flat_data_loses_no_test():
    write(pairs("set1", "set2", "road/road1", "road3", "road_hack", "ex_road1", "T1_1"), "data")
    write(dict.fromkeys(["set.py", "road.py", "T1.py", "road3.py", "hack.py"], ADD), "class")
    assert cases() == {
        "road": ["ex_road1", "road1", "road3", "road_hack"],
        "set": ["set1", "set2"],
        "T1": ["T1_1"],
    }
    write(pairs("data/9"))
    assert "data/9.in" in refusal("contest", "data", "class")
    write({"data/ojsuite.toml": "ignore = ['9.*']"})
    assert len(cases()) == 3


@pytest.mark.usefixtures("data")
def test_no_problem_hides_in_an_archive_or_in_another():
    write({"class/road.py": ADD} | {"tree/1.in": "7 7\n", "tree/1.out": "14\n"})
    write(pairs(1) | {"problem.toml": ""}, "data/road/hard")
    assert set(cases()) == {"road", "game", "hard"}
    shutil.make_archive("data/tree", "zip", "tree")
    assert "tree.zip" in refusal("contest", "data", "class")
    write({"class/tree.py": ADD, "data/题面.rar": "Rar!"})
    assert cases()["tree"] == ["1"]
    os.remove("data/tree.zip")
    write({"data/tree.rar": "Rar!"})
    assert "tree.rar" in refusal("contest", "data", "class")


@pytest.mark.parametrize("takers", [[], ["li"]])
def test_a_problems_name_may_be_anothers_with_a_number(takers):
    write(pairs("seq/seq1", "seq2/seq21"), "data")
    write({f"class/{who}/seq.py": ADD for who in ("li", "wang", "wu")})
    write({f"class/{who}/seq2.py": ADD for who in takers})
    assert scores() == {"li": 100 + 100 * len(takers), "wang": 100, "wu": 100}


def test_data_in_capitals_takes_either_spelling():
    write({"STACK.IN1": "1 2\n", "STACK.OU1": "3\n"}, "data/STACK")
    for who, name in {"li": "stack", "wang": "STACK", "wu": "Stack"}.items():
        write({f"class/{who}/{name}.py": with_files(name)})
    people = contest("--no-debug")[0]["people"]
    assert {one["name"]: one["score"] for one in people} == {"li": 100, "wang": 100, "wu": 0}


def test_a_contest_starts_with_its_plan_which_names_a_test_that_does_not_fit():
    write(pairs(*(f"count{n}" for n in range(1, 4)), "testdata"), "data/count")
    write({f"class/pupil{n}/count.py": f"open({os.path.abspath('ran')!r}, 'w')" for n in range(7)})
    flags = "--time-limit", 2.5, *FLAGS
    plan = judge("contest", "data", "class", *flags, "--dry-run")
    assert plan.returncode == 0 and "count2" in plan.stdout and "pupil6" in plan.stdout
    assert not os.path.exists("ran")
    start = judge("contest", "data", "class", *flags).stdout.partition("\n\n")[0]
    assert all(said in start for said in ("4 cases", "2.5 s", "testdata", "7 people"))
    assert "--json" in refusal("contest", "data", "class", "--dry-run", "--json")


@pytest.mark.usefixtures("data")
@pytest.mark.parametrize("name", ["mock.cdf", "data/mock.cdf"])
def test_lemonlimes_file_is_refused_until_the_limits_are_stated(name):
    write({name: "{}", "class/road.py": ADD, "class/game.py": ADD})
    for flags in ([], ["--time-limit", 2]):
        assert name in refusal("contest", "data", "class", *flags)
    assert contest("--time-limit", 2, "--memory-limit", 128, *FLAGS)[0]["score"] == 200
