"""A paper on the page, from its start to its marks; and the screen of the record."""

import json
import os
import time
from pathlib import Path

import pytest
from fixtures.contests import RIGHT_FILES, with_files
from helpers import ADD, judge, needs, pairs, write
from nicegui import ui
from pages import click, judged, put, ready
from playwright.sync_api import expect
from simulated import until

COURSE = """
[[chapter]]
slug = "secret-method"
problems = ["sums", "others"]
[[paper]]
slug = "mock"
minutes = 60
problems = [{ slug = "sums", name = "a" }, { slug = "others", name = "b" }]
"""
TESTS = {"1": (1, 2), "2": (-3, 4), "3": (2 * 10**9, 2 * 10**9), "4": (-(2 * 10**9), -(2 * 10**9))}
NARROW = """#include <bits/stdc++.h>
using namespace std;
int main() {{ {opens}
    int a, b, d = 1; scanf("%d %d", &a, &b);
    printf("%d\\n", {answer} + max(0, a%d));
}}
"""


@pytest.fixture(autouse=True)
def suite():
    for slug in ("sums", "others"):
        statement = f"# The {slug}\n\nAdd them.\n\n## Source\n\nSome site\n"
        files = {"problem.toml": "", "solution.py": ADD, "statement.md": statement}
        write(files | pairs("samples/1"), f"problems/{slug}")
        for name, (a, b) in TESTS.items():
            write({f"{name}.in": f"{a} {b}\n", f"{name}.out": f"{a + b}\n"}, f"testdata/{slug}")
    write({"problems/course.toml": COURSE})


async def start(pupil, words="Start"):
    await pupil.open("/papers")
    pupil.find(kind=ui.button, content=words).click()
    await until(lambda: pupil.having("clock"))
    return max(Path("practice/sittings").iterdir())


def let_pass(folder, seconds):
    """Move the start of the sitting, and each file's last save, so far back."""
    table = json.loads((folder / "sitting.json").read_text())
    write({"sitting.json": json.dumps(table | {"began": table["began"] - seconds})}, folder)
    for file in folder.rglob("*"):
        os.utime(file, (file.stat().st_mtime - seconds,) * 2)


async def marks(pupil, folder):
    await pupil.open(f"/sitting/{folder.name}")
    await until(lambda: pupil.having("title") or pupil.having("error"))
    return pupil.text("marks")


async def sit(pupil, files):
    write(files, folder := await start(pupil))
    let_pass(folder, 3601)
    return await marks(pupil, folder)


@pytest.mark.anyio
async def test_a_paper_gives_its_files_and_no_help(pupil):
    write({"practice/sums.py": ADD})
    folder = await start(pupil)
    said = pupil.text("nicegui-content")
    assert "a.in" in said and "Add them" in said and "practice/sums.py" not in said
    for words in ("secret-method", "Some site", "Help", "Judge (F9)", "Attempts", "History"):
        await pupil.should_not_see(words, retries=1)
    draft = await pupil.http_client.get(f"/draft/python/sitting/{folder.name}/a?base=")
    assert draft.json()["text"] == ""


@pytest.mark.anyio
async def test_only_the_samples_run_and_by_the_contests_rules(pupil):
    folder = await start(pupil)
    for source, outcome in ((ADD, "0 of 1"), (with_files("a"), "1 of 1")):
        write({"a.py": source}, folder)
        await pupil.open(f"/sitting/{folder.name}/a?code=python")
        assert outcome in await pupil.press("Run (F8)")
        assert not pupil.having("cause") and "Step through" not in pupil.text()
    assert json.loads(judge("history", "--json").stdout)["marks"] == []


@pytest.mark.anyio
async def test_to_start_again_goes_on_with_the_clock_that_runs(pupil):
    let_pass(folder := await start(pupil), 20 * 60 + 30)
    assert await start(pupil) == folder and pupil.text("clock").startswith("0:39:")
    await pupil.open("/")
    assert pupil.having("action")[0].props["href"] == f"/sitting/{folder.name}"


@pytest.mark.anyio
async def test_what_is_saved_after_the_time_is_up_does_not_count(pupil):
    folder = await start(pupil)
    address = f"/draft/python/sitting/{folder.name}/a?base=absent"
    assert (await pupil.http_client.put(address, content=with_files("a"))).status_code == 200
    let_pass(folder, 4000)
    assert (await pupil.http_client.put(address, content="late")).status_code == 400
    write({"a.py": "print('late')", "b.py": with_files("b")}, folder)
    assert "100 of 200" in await marks(pupil, folder)
    assert [one.text[-7:] for one in pupil.having("heading")] == ["100/100", "  0/100"]
    assert (folder / "a.py").read_text() == "print('late')"


@pytest.mark.anyio
async def test_the_marks_are_kept_and_each_problem_is_one_attempt(pupil):
    starter = "#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n}\n"
    half = with_files("b", ADD.replace("a + b", "abs(a) + b"))
    said = await sit(pupil, {"a.py": with_files("a"), "a.cpp": starter, "b.py": half})
    assert "150 of 200" in said and "2 −25" in said and "4 −25" in said and "Slips" not in said
    assert "/problem/others" in pupil.having("action")[1].props["href"]
    assert await marks(pupil, *Path("practice/sittings").iterdir()) == said
    attempts = json.loads(judge("history", "--json").stdout)["attempts"]
    assert [(one["problem"], one["score"]) for one in attempts] == [("others", 50), ("sums", 100)]
    await pupil.open("/papers")
    await pupil.should_see("150 of 200")


@pytest.mark.slow
@pytest.mark.anyio
@needs("g++")
@pytest.mark.parametrize(
    ("opens", "answer", "losses"),
    [
        (RIGHT_FILES, "a + b", ["long long cost 50"]),
        ("", "a + b", ["freopen cost 50", "long long cost 50"]),
        (RIGHT_FILES.replace("a.in", "A.in"), "a + b", ["freopen cost 50", "long long cost 50"]),
        ("", "abs(a) + b", ["freopen cost 25", "long long cost 25", "a: 50 lost"]),
        ("", "a * b", ["a: 100 lost"]),
        (RIGHT_FILES, "(int) (0LL + a + b)", ["long long cost 50"]),
        (RIGHT_FILES, "std::max(0, a) + min(0, a) + b", ["up to 50 lost"]),
        (RIGHT_FILES, "a b", ["up to 100 lost"]),
    ],
)
async def test_a_slip_cost_only_what_its_fix_would_gain(pupil, opens, answer, losses):
    source = NARROW.format(opens=opens, answer=answer)
    await sit(pupil, {"a.cpp": source, "b.py": with_files("b")})
    lines = [line for line in pupil.text("notice").splitlines() if line.strip().startswith("a:")]
    assert len(lines) == len(losses) and all(map(str.__contains__, lines, losses)), lines


@pytest.mark.anyio
async def test_a_fault_of_the_judge_gives_no_marks_until_it_is_mended(pupil):
    write({"problems/sums/problem.toml": 'checker = "c.py"', "problems/sums/c.py": "exit(3)"})
    assert await sit(pupil, {"a.py": with_files("a")}) == ""
    write({"problems/sums/problem.toml": ""})
    assert "100 of 200" in await marks(pupil, *Path("practice/sittings").iterdir())


@pytest.mark.anyio
async def test_a_damaged_sitting_is_named_and_hides_no_other(pupil):
    folder = await start(pupil)
    write({"practice/sittings/0/sitting.json": "{"})
    await pupil.open("/papers")
    assert "sitting.json" in pupil.text("error")
    assert pupil.having("action")[-1].props["href"].endswith(folder.name)
    await pupil.open("/")
    assert pupil.having("problem") and pupil.having("action")[0].props["href"].endswith(folder.name)
    assert await start(pupil) == folder


@pytest.mark.anyio
async def test_a_drawn_problem_is_unsolved_and_nameless(pupil):
    write({"right.py": ADD})
    judge("run", "sums", "right.py")
    folder = await start(pupil, "Draw one")
    assert "others" not in pupil.text("nicegui-content") + pupil.back_history[-1]
    let_pass(folder, 3601)
    assert "others" in await marks(pupil, folder)
    judge("run", "others", "right.py")
    await pupil.open("/papers")
    pupil.find(kind=ui.button, content="Draw one").click()
    assert pupil.having("error")


@pytest.mark.anyio
async def test_the_print_view_has_a_sheet_for_each_problem(pupil):
    await pupil.open("/paper/mock")
    assert len(pupil.having("sheet")) == 3 and "b.out" in pupil.text("sheet")


@pytest.mark.anyio
async def test_the_page_and_the_terminal_keep_one_record(pupil):
    write({"crash.py": "print(1 // 0)  # from the terminal"})
    judge("run", "sums", "crash.py")
    await pupil.attempt("print([][0])", "sums")
    attempts = json.loads(judge("history", "--json").stdout)["attempts"]
    assert [one["causes"][0]["kind"] for one in attempts] == ["crash", "crash"]
    await pupil.open("/history")
    assert len(pupil.having("verdict", "RE")) == 2 and "2 times" in pupil.text("history")
    await pupil.open("/problem/sums?open=attempts")
    assert len(pupil.having("verdict", "RE")) == 2
    await pupil.http_client.post(f"/attempt/sums?attempt={Path(attempts[1]['source']).name}")
    assert "from the terminal" in Path("practice/sums.py").read_text()


@pytest.mark.slow
def test_history_finds_the_pages_folder_from_anywhere(serve):
    write({"mine/.attempts/sums/2026-01-02-030405-000006_TLE_0-of-1_1004ms.py": "# old"})
    assert json.loads(judge("history", "--json").stdout)["attempts"] == []
    serve("--dir", "mine")
    assert len(json.loads(judge("history", "--json").stdout)["attempts"]) == 1


@pytest.mark.slow
def test_a_paper_in_the_browser_outlasts_a_restart_and_ends_by_itself(visit, serve):
    page = visit("/papers?code=python&lang=zh")
    click(page, "开始考试")
    put(page, with_files("a"))
    page.locator(".own-input summary").click()
    page.locator(".own-input textarea").fill("20 22")
    off_by_one = with_files("a", ADD.replace("a + b", "a + b + 1"))
    said = judged(page, off_by_one, "F8").locator(".verbatim").all_inner_texts()
    assert said == ["20 22", "43"]
    judged(page, with_files("a"), "F8")
    page.close()
    visit.server.process.kill()

    (folder,) = Path("practice/sittings").iterdir()
    page = visit("/", serve())
    click(page, "继续答题", "link")
    expect(ready(page).locator(".cm-content")).to_contain_text("a.out")
    began = json.loads((folder / "sitting.json").read_text())["began"]
    let_pass(folder, 3600 - 15 - (time.time() - began))
    click(page, "2. b", "link")
    page.wait_for_url("**/b?*")
    put(page, with_files("b"))
    expect(page.locator(".marks .title")).to_have_text("得 200 分，满分 200 分")


@pytest.mark.slow
def test_handing_in_takes_the_last_keystroke_and_ends_the_other_tabs(visit):
    page = visit("/papers?code=python")
    click(page, "Start")
    other = ready(visit(f"/sitting/{ready(page).url.split('/')[-1].partition('?')[0]}/b"))
    put(page, with_files("a"))
    click(page, "Hand in")
    click(page, "Hand in now")
    for tab in (page, other):
        expect(tab.locator(".marks .title")).to_have_text("100 of 200 points")
