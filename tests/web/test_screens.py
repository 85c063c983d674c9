"""The screens with no browser: NiceGUI plays the user, and the real service judges."""

import re
import sys
from pathlib import Path

import pytest
from helpers import ADD, ROOT, needs, write
from nicegui import ui
from simulated import until

from ojsuite.web.markup import as_html

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("words", ["p1048", "采药", "luogu 1048", "１０４８"])
async def test_a_title_or_a_number_finds_a_problem_and_enter_opens_it(pupil, words):
    await pupil.open("/")
    pupil.find(ui.input).type(words)
    assert len(pupil.having("problem")) == 1 and "P1048" in pupil.text("problem")
    pupil.find(ui.input).trigger("keydown.enter", words)
    await until(lambda: pupil.back_history[-1] == "/problem/knapsack")


async def test_a_topic_finds_its_problems_in_either_language(pupil):
    found = []
    for query in ("find=INTERACTIVE", "find=交互&lang=zh", "find=interactive+P1048"):
        await pupil.open(f"/?{query}")
        found.append([link.props["href"] for link in pupil.having("problem")])
    assert found == [["/problem/guess-number"], ["/problem/guess-number"], []]


async def test_a_number_opens_its_problem_whose_source_is_a_link(pupil):
    await pupil.open("/problem/P1048?lang=zh")
    assert 'href="https://www.luogu.com.cn/problem/P1048"' in pupil.text("prose")
    assert "practice/knapsack.cpp" in pupil.text("status")


def test_an_address_is_a_link_once_and_without_the_stop_after_it():
    assert as_html("<https://a.org> https://b.org/1。https://c.org.", None).count("<a ") == 3
    assert re.findall('href="(.*?)"', as_html("https://b.org/1。https://c.org.", None)) == [
        "https://b.org/1",
        "https://c.org",
    ]


@pytest.mark.parametrize(
    ("wish", "query", "word"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", "", "课程"),
        ("fr,zh;q=0.9", "", "课程"),
        ("en-GB,zh;q=0.5", "", "Course"),
        ("zh-CN", "?lang=en", "Course"),
    ],
)
async def test_the_browsers_language_is_spoken_until_another_is_chosen(pupil, wish, query, word):
    pupil.http_client.headers["accept-language"] = wish
    await pupil.open(f"/{query}")
    assert pupil.text("crumb") == word


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "source", "way"),
    [
        ("2\n", "print('2 ')", "ends of lines"),
        ("2\n", "print(' 2')", "all spacing"),
        ("YES\n", "print('yes')", "letter case"),
        ("0.5000001\n", "print(0.5)", "1e-6"),
        ("2\n", "open('a.out', 'w').write('2\\n')", "a.in"),
    ],
)
async def test_advice_is_a_button_and_what_it_passes_is_no_attempt(pupil, answer, source, way):
    write({"samples/1.out": answer, "2.out": answer}, "practice/sums")
    said = await pupil.attempt(source)
    assert "--" not in said and "0 of 2" in said
    assert "2 of 2" in await pupil.press(way)
    assert "0 of 2" in await pupil.press("Judge (F9)")
    assert not list(Path("practice").rglob("*_AC_*"))


@pytest.mark.slow
async def test_a_run_by_other_rules_solves_nothing(pupil):
    source = (ROOT / "problems/gold-coins/solution.py").read_text("utf-8")
    to_file = (
        f"import sys; sys.stdout = open('a.out', 'w'); sys.stdin = open('a.in')\nexec({source!r})"
    )
    await pupil.attempt(to_file, "gold-coins")
    await pupil.press("a.in")
    assert pupil.having("headline", "AC")
    await pupil.open("/")
    assert pupil.having("tried") and not pupil.having("solved")


@pytest.mark.slow
async def test_the_sites_comparison_is_a_button_and_also_a_preference(pupil):
    write({"practice/sums/problem.toml": "[site]\ncompare = 'lines'"})
    assert "PE" in await pupil.attempt(ADD.replace("a + b", "a + b, ''"))
    assert "2 of 2" in await pupil.press("as the site does")
    write({"config/ojsuite/settings.toml": "compare = 'site'"})
    assert "2 of 2" in await pupil.press("Judge (F9)")


@pytest.mark.slow
@needs("g++")
async def test_an_older_standard_is_a_button(pupil):
    source = "#include <cstdio>\nint main() { int concept, b; scanf(\"%d%d\", &concept, &b); printf(\"%d\\n\", concept + b); }"  # fmt: skip
    assert "--std" not in await pupil.attempt(source, suffix=".cpp")
    assert "2 of 2" in await pupil.press("c++17")


@pytest.mark.slow
async def test_a_source_that_fails_is_copied_only_when_the_pupil_insists(pupil):
    said = await pupil.attempt("print(0)", words="Copy for the site")
    assert "--force" not in said and "print(0)" not in said and pupil.having("notice", "error")
    assert "print(0)" in await pupil.press("all the same")
    await until(lambda: pupil.having("good"))
    assert "nothing was copied" not in pupil.text()


@pytest.mark.slow
@needs("g++")
async def test_an_error_in_a_template_is_marked_at_the_pupils_line_with_its_own_words(pupil):
    source = "#include <algorithm>\nstruct P {} p[9];\nint main() {\nstd::sort(p, p + 9); }"
    await pupil.attempt(source, suffix=".cpp")
    compilers, ours = pupil.marks
    assert re.fullmatch(r'\[4, "no match for .*operator<.*"\]', compilers)
    assert re.fullmatch(r'\[4, ".*sort\(a, a \+ n, cmp\)"\]', ours)


@needs("g++")
async def test_the_compiler_quotes_a_line_in_gbk_readably(pupil):
    assert "// 输入数据" in await pupil.attempt(
        "int n = m; // 输入数据".encode("gbk"), suffix=".cpp"
    )


async def test_a_judge_that_dies_is_reported_with_its_last_words(pupil, monkeypatch):
    dying = [sys.executable, "-c", "exit('last words')"]
    monkeypatch.setattr("ojsuite.web.child.make_command", lambda: dying)
    assert "last words" in await pupil.attempt(ADD) and not pupil.text("headline")


@pytest.mark.slow
async def test_a_passing_case_shows_its_input_output_and_stderr(pupil):
    await pupil.attempt(ADD + "import sys; print('seen', a, file=sys.stderr)")
    assert pupil.text("verbatim").splitlines()[-3:] == ["1 1", "2", "seen 1"]


@pytest.mark.slow
async def test_a_passing_interaction_shows_its_conversation(pupil):
    source = (ROOT / "problems/guess-number/solution.py").read_text("utf-8")
    said = await pupil.attempt(source, "guess-number", words="Run (F8)")
    assert re.search(r"solution: \d+\ninteractor: -?\d", said)


@pytest.mark.slow
async def test_at_a_chapters_end_the_next_lesson_comes_first(pupil):
    source = (ROOT / "problems/count-digit/solution.py").read_text("utf-8")
    assert "`list`" not in await pupil.attempt(source, "count-digit")
    await until(lambda: pupil.having("action"))
    links = [link.props["href"] for link in pupil.having("action")]
    assert links == ["/lesson/first-steps", "/problem/road-trees"]


async def test_a_file_that_changes_under_the_judge_gets_no_verdict(pupil):
    await pupil.attempt(ADD + "open(__file__, 'a').write('#')")
    assert not pupil.text("headline") and pupil.having("notice", "error")
    assert not list(Path("practice").rglob("*_AC_*"))


async def test_attempts_stays_current_and_shows_the_earlier_ones_on_request(pupil):
    await pupil.open("/problem/practice/sums?open=attempts")
    names = (f"2026-01-02-030405-{number:06}_kept.cpp" for number in range(60))
    write(dict.fromkeys(names, "// 采药".encode("gbk")), "practice/sums/.attempts")
    await until(lambda: len(pupil.having("attempt")) == 50)
    pupil.find("Show earlier").click()
    assert len(pupil.having("attempt")) == 60
    pupil.find("Look").click()
    assert "采药" in pupil.text("attempts")


@pytest.mark.slow
async def test_without_pygraphviz_only_graphs_go_undrawn(pupil, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    await pupil.attempt("print(0)", "two-prisons", words="Run (F8)")
    await until(lambda: "pygraphviz" in pupil.text("picture"))
    await pupil.attempt("print(0)", "pave-road", words="Run (F8)")
    await until(lambda: [one.tag for one in pupil.having("picture")[0].descendants()] == ["img"])


GRID = """n = int(input().split()[0])
f = [[0] * 3 for _ in range(2)]
def put(i):
    f[1][i] = 7
for i in range(2):
    put(i)
text = "<b>"
print(f[1][0])
"""


async def step_through(pupil, words="Step through it"):
    await pupil.press(words)
    assert "step" in pupil.text("count"), pupil.text("steps")


def move(pupil, words):
    pupil.find(kind=ui.button, content=words).click()
    return int(re.search(r"line (\d+)</div>", pupil.text("steps"))[1])


async def test_a_failure_is_stepped_through_forwards_back_and_over_a_call(pupil):
    await pupil.attempt(GRID)
    await step_through(pupil)
    assert [move(pupil, "Next →") for _ in range(7)] == [1, 2, 5, 6, 3, 4, 5]
    assert move(pupil, "Back over a call") == 6 and move(pupil, "Over a call") == 5
    assert move(pupil, "← Back") == 4
    assert re.findall(r'<td class="value changed"[^>]*>(\d)', pupil.text("steps")) == ["7"]
    assert pupil.text("steps").count(">7</td>") == 1
    assert move(pupil, "This line again") == 4 and pupil.text("steps").count(">7</td>") == 2


async def test_it_opens_at_the_wrong_character_and_a_value_leads_to_the_step_that_wrote_it(pupil):
    await pupil.attempt(GRID)
    await step_through(pupil, "Go to the first wrong character")
    shown = pupil.text("steps")
    assert "line 8</div>" in shown and "<b>" not in shown and "&lt;b&gt;" in shown
    first, second = re.findall(r'<td class="value" data-step="(\d+)">7', shown)
    assert f'data-step="{first}">f[1][0] = 7' in shown and (first, second) == ("6", "10")


async def test_a_case_that_passes_can_be_stepped_through_and_the_result_stays(pupil):
    await pupil.attempt(ADD, words="Run (F8)")
    await step_through(pupil)
    assert "No fault so far" in pupil.text()


async def test_a_run_that_cannot_be_recorded_says_why(pupil):
    await pupil.attempt("import os\nprint(os.urandom(9))\n")
    await pupil.press("Step through it")
    assert "no steps are shown" in pupil.text("steps")


async def test_a_lessons_template_is_stepped_through_on_its_own_input(pupil):
    await pupil.open("/lesson/before-you-start")
    assert 'href="/template/add_files.py"' in pupil.text("prose")
    await pupil.open("/template/add_files.py")
    await until(lambda: pupil.having("count"))
    move(pupil, "Next →")
    move(pupil, "Next →")
    assert re.search(r"a = -?\d+", pupil.text("steps"))
    for name in ("nothing.py", "add_files.in", "..%5Cadd_files.py"):
        await pupil.open(f"/template/{name}")
        assert "no such file" in pupil.text("notice")


async def test_going_back_takes_away_what_the_later_step_added(pupil):
    await pupil.attempt("d = {'old': 1}\nd['old'] = 2\nd['new'] = 3\n")
    await step_through(pupil)
    shown = []
    for words in ["Next →"] * 3 + ["← Back"] * 2:
        move(pupil, words)
        shown.append(re.findall(r"<td[^>]*>(.*?)</td>", pupil.text("steps")))
    assert shown == [["1"], ["2"], ["2", "3"], ["2"], ["1"]]


async def test_a_past_paper_has_its_problems_and_hides_their_topics_until_help_is_read(pupil):
    async def search(words):
        await pupil.open(f"/?find={words}")
        return [link.props["href"].removeprefix("/problem/") for link in pupil.having("problem")]

    assert await search("csp-s-2023") == [
        "dial-lock",
        "cancel-pairs",
        "struct-layout",
        "plant-trees",
    ]
    assert "plant-trees" not in await search("binary+search")
    await pupil.open("/problem/plant-trees?open=lesson")
    assert 'href="/lesson/binary-search"' in pupil.text("help")
    assert "CSP-S 2023" in pupil.text("crumb")
    assert "plant-trees" in await search("binary+search")


async def test_a_search_leads_to_the_section_that_teaches_a_tool(pupil):
    await pupil.open("/")
    assert not pupil.having("tool")
    await pupil.open("/?find=cartesian")
    assert [link.props["href"] for link in pupil.having("tool")] == ["/lesson/monotonic?section=3"]


async def test_a_rung_of_the_ladder_opens_its_program_and_no_other_file_opens(pupil):
    await pupil.open("/problem/plant-trees?open=editorial")
    await pupil.open(re.search('href="(/program/.*?)"', pupil.text("help"))[1])
    assert "Score 10" in pupil.text("lesson") and "plant-trees" not in pupil.text("crumb")
    for path in ("plant-trees/accepted/none.cpp", "%2E%2E/tests/helpers.py"):
        await pupil.open(f"/program/{path}")
        assert "no such file" in pupil.text("notice")


async def test_the_papers_lead_to_the_lesson_on_sitting_them(pupil):
    await pupil.open("/papers")
    assert [link.props["href"] for link in pupil.having("onward")] == ["/lesson/sitting-the-exam"]
