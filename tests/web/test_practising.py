"""Reading, solving and failing, in a browser."""

import json
import os
import re
import sys
from pathlib import Path

import pytest
from helpers import ADD, ROOT, judge, needs, pairs, posix, processes_naming, wait_until, write
from pages import click, judged, put, ready
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, posix]
APPLES = (ROOT / "problems/pick-apples/solution.py").read_text("utf-8")
ROAD = (ROOT / "problems/road-trees/solution.py").read_text("utf-8")
CROSS = (ROOT / "problems/cross-emblem/solution.py").read_text("utf-8")


def test_from_the_course_through_a_lesson_to_a_solved_problem(visit):
    page = visit("/?code=python")
    click(page, "Read: First loops", "link")
    expect(page.locator(".figure img")).to_have_count(4)
    assert page.locator(".figure img").first.evaluate("image => image.naturalWidth") > 100
    expect(page.locator("details[open]").first).to_contain_text("streak = 0")
    page.locator("a.problem").first.click()
    expect(page.locator(".prose .figure img")).to_be_visible()
    expect(judged(page, APPLES, "F8")).to_contain_text("1 of 1 passed")
    result = judged(page, APPLES)
    expect(result.locator(".headline")).to_contain_text(re.compile("AC.*11"))
    assert result.locator(".chip.AC").count() == result.locator(".chip").count() > 9
    assert Path("practice/pick-apples.py").read_text("utf-8") == APPLES
    assert sorted(os.listdir("practice")) == [".attempts", "pick-apples.py"]
    assert json.loads(judge("list", "--json").stdout)["next"] == "gold-coins"
    click(page, "Course", "link")
    expect(page.locator("a.solved")).to_have_text(re.compile("Picking Apples"))
    click(page, "Next problem: Gold Coins", "link")
    expect(page.locator("h1")).to_have_text("Gold Coins")


def test_each_kind_of_failure(visit):
    write(
        pairs("samples/1")
        | {"problem.toml": "time_limit = 0.3\nmemory_limit = 48\noutput_limit = 1"},
        "practice/sums",
    )
    page = visit("/problem/practice/sums?code=python")
    for verdict, source, said, line in [
        ("WA", "print(7)", "expected '2', got '7'", None),
        ("PE", "print(' 2')", "␣", None),
        ("RE", "x = 1\nprint(x // 0)", "ZeroDivisionError", "print(x // 0)"),
        ("CE", "x = 1\nprint(x))", "SyntaxError", "print(x))"),
        ("TLE", "x = 1\nwhile x: pass", "endless", "while x: pass"),
        ("MLE", "x = b'x' * 10**8", "48 MB", None),
        # Not `print`, which may or may not raise its error before it is stopped.
        ("OLE", "open(1, 'wb', 0).write(b'x' * 10**7)", "1 MB", None),
    ]:
        result = judged(page, source)
        expect(result.locator(".headline")).to_contain_text(verdict)
        expect(result).to_contain_text(said)
        expect(page.locator(".at-fault")).to_have_text([line] if line else [])
        assert len(result.inner_text()) < 9999
    assert judge("run", "practice/sums", "--json").stdout.count('"OLE"')


def test_one_wrong_dot_is_the_only_one_marked(visit):
    wrong = CROSS.replace('print("\\n".join(emblem(n)))', 'print("$" + "\\n".join(emblem(n))[1:])')
    result = judged(visit("/problem/cross-emblem?code=python"), wrong, "F8")
    expect(result.locator(".actual mark")).to_have_text(["$"])
    expect(result.locator(".expected mark")).to_have_text(["."])


@needs("g++")
def test_a_cause_a_small_input_with_its_picture_and_the_next_step(visit):
    source = "#include <iostream>\nint main() { int n, x, p = 0, s = 0; std::cin >> n;\nwhile (std::cin >> x) { s += x > p ? x - p : 0; p = x; }\nstd::cout << s + (n > 6 && s > 20) << '\\n'; }"
    page = visit("/problem/pave-road")
    assert "What is new" not in page.content() and "fewest_days" not in page.content()
    result = judged(page, source)
    expect(result.locator(".picture img").first).to_be_visible()
    result.get_by_role("button", name="Hint").click()
    expect(page.locator(".help")).to_contain_text("?")
    click(page, "Solution")
    expect(page.locator(".help")).to_contain_text("int main")
    judged(page, "int a[3];\nint main() { for (volatile int i = 0;; i++)\na[i] = i; }", "F8")
    expect(page.locator(".at-fault")).to_have_attribute("data-cause", re.compile("index 3"))


def test_an_input_of_ones_own_and_one_that_is_refused(visit):
    page = visit("/problem/road-trees?code=python")
    page.locator(".own-input summary").click()
    for given, said in [("6 1\n1 3\n", "4"), ("6 1\n9 9\n", "not a legal input")]:
        page.locator("textarea").fill(given)
        expect(judged(page, ROAD, "Control+Enter")).to_contain_text(said)
    page.locator("textarea").evaluate(
        "box => { box.hidden = true; box.value = '1'.repeat(17 << 20) }"
    )
    expect(judged(page, ROAD, "F8")).to_contain_text("16 MB")


def test_stop_ends_the_program_and_so_does_closing_the_tab(visit, tmp_path):
    write(pairs("samples/1") | {"problem.toml": "time_limit = 999"}, "practice/sums")
    for leave in (lambda page: click(page, "Stop (F4)"), lambda page: page.close()):
        page = visit("/problem/practice/sums?code=python")
        put(page, f"open({str(tmp_path / 'runs')!r}, 'w')\nwhile True: pass")
        page.keyboard.press("F9")
        wait_until(Path("runs").exists)
        assert processes_naming(tmp_path)
        leave(page)
        wait_until(lambda: not processes_naming(tmp_path))
        Path("runs").unlink()


def test_copy_for_the_site(visit):
    write(pairs("samples/1") | {"problem.toml": ""}, "practice/sums")
    page = visit("/problem/practice/sums?code=python")
    for source, kind in [(ADD, "good"), ("print(0)", "error")]:
        put(page, source)
        click(page, "Copy for the site")
        expect(page.locator(f".result .notice.{kind}")).to_be_visible()
        assert page.evaluate("navigator.clipboard.readText()") == ADD


def test_a_refused_clipboard_is_not_called_copied_and_a_button_copies(visit):
    write(pairs("samples/1") | {"problem.toml": ""}, "practice/sums")
    page = visit("/problem/practice/sums?code=python")
    put(page, ADD)
    page.evaluate("navigator.clipboard.writeText('old')")
    page.context.clear_permissions()
    page.context.grant_permissions(["clipboard-read"])  # Chromium then denies all the rest.
    click(page, "Copy for the site")
    expect(page.locator(".result .offer.cause")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "old"
    assert not page.locator(".result .good").count()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    click(page, "Copy")
    expect(page.locator(".result .good")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == ADD


def test_a_wide_picture_opens_at_its_mark_on_both_sides(visit):
    write({"1.in": "", "1.out": "." * 300 + "\n", "problem.toml": ""}, "practice/wide")
    page = visit("/problem/practice/wide?code=python")
    result = judged(page, "print('.' * 190 + 'x' + '.' * 109)")
    for side in (".expected", ".actual"):
        expect(result.locator(f"{side} mark")).to_be_in_viewport()


def test_the_keyboard_reaches_a_problem_and_the_reading_position_is_kept(visit):
    def top(selector):
        return page.locator(selector).evaluate("one => one.scrollTop")

    def read_on(selector):
        page.keyboard.press("PageDown")
        wait_until(lambda: top(selector) > 300)
        page.wait_for_timeout(500)
        return top(selector)

    page = visit("/lesson/dynamic-programming")
    place = read_on("main.scrolls")
    page.keyboard.press("/")
    expect(page.locator(".find input")).to_be_focused()
    page.go_back()
    wait_until(lambda: top("main.scrolls") == place)
    page.keyboard.press("/")
    expect(page.locator(".find input")).to_be_focused()
    page.keyboard.type("1048\n")
    expect(page.locator("h1")).to_have_text("Knapsack")
    click(ready(page), "Help", "tab")
    click(page, "Lesson")
    expect(code := page.locator(".help pre:visible").first).to_be_visible()
    assert code.evaluate("one => one.scrollWidth <= one.clientWidth")
    place = read_on(panel := ".panels > :has(.help)")
    for tab in ("Statement", "Help"):
        click(page, tab, "tab")
    expect(page.locator(".help")).to_be_visible()
    assert top(panel) == place
    click(page, "Course", "link")
    page.go_back()
    expect(page.locator(".help pre:visible").first).to_be_visible()
    assert top(panel) == place


def test_enter_opens_what_is_in_the_box_before_the_search_has_caught_up(visit):
    page = visit("/")
    box = page.locator(".find input")
    box.focus()
    box.evaluate("one => one.value = '1048'")  # The server is not told of this.
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Knapsack")


def test_the_panes_keep_their_new_sizes_and_the_editor_completes_words(visit):
    page = ready(visit("/problem/knapsack?code=cpp"))
    page.mouse.move(641, 300)
    page.mouse.down()
    page.mouse.move(400, 300, steps=4)
    page.mouse.up()
    wait_until(lambda: "ojsuite-split" in page.evaluate("document.cookie"))
    page.reload()
    assert 380 < ready(page).locator(".reading").bounding_box()["width"] < 410
    put(page, "int budget;\n")
    page.keyboard.type("bud")
    page.get_by_role("option", name="budget").click()
    expect(page.locator(".cm-line").last).to_have_text("budget")


def test_a_lost_connection_is_told_in_the_readers_language(visit, serve):
    page = visit("/", serve("--lang", "zh"))
    visit.server.process.kill()
    expect(page.locator("#popup")).to_have_attribute("aria-hidden", "false")
    assert not re.search("[a-z]", page.locator("#popup").text_content())


def test_the_browser_is_sent_by_a_private_file_that_a_snap_can_see(browser, serve, tmp_path):
    write({"opener": f'#!/bin/sh\necho "$@" > {tmp_path}/new; mv {tmp_path}/new {tmp_path}/asked'})
    Path("opener").chmod(0o700)
    (home := tmp_path / "home").mkdir()
    serve(opens=True, env=os.environ | {"BROWSER": str(tmp_path / "opener"), "HOME": str(home)})
    wait_until(Path("asked").exists)
    (file,) = home.glob("[!.]*")
    assert Path("asked").read_text().strip() == file.as_uri() and not file.stat().st_mode & 0o77
    (page := browser.new_page()).goto(file.as_uri(), wait_until="commit")
    expect(page.locator("a.problem").first).to_be_visible()
    wait_until(lambda: not file.exists())


def test_an_attempt_comes_back_and_what_it_replaces_is_kept(visit):
    write(pairs("samples/1") | {"problem.toml": ""}, "practice/sums")
    write({"practice/sums/.attempts/2026-01-02-030405-000006_TLE_0-of-1_1004ms.py": "# old"})
    page = visit("/problem/practice/sums?code=python")
    judged(page, ADD)
    put(page, "# never judged")
    click(page, "Attempts", "tab")
    expect(page.locator(".attempt .verdict")).to_have_text(["AC", "TLE"])
    page.get_by_role("button", name="Bring back").last.click()
    expect(page.locator(".cm-content")).to_have_text("# old")
    expect(page.locator(".attempt .verdict")).to_have_text(["kept", "AC", "TLE"])
    page.get_by_role("button", name="Look").first.click()
    expect(page.locator(".attempts .code")).to_have_text("# never judged")


def test_a_suite_of_ones_own_in_chinese_and_without_a_compiler(visit, serve):
    write(pairs("samples/1") | {"problem.toml": 'title_zh = "求和"'}, "problems/sums")
    write({"problems/sums/statement.zh.md": r"求 $\frac{a}{2} \le b$。"})
    server = serve(env=os.environ | {"PATH": str(Path(sys.executable).parent)})
    page = visit("/?lang=zh&theme=dark", server)
    page.locator("a.problem", has_text="求和").click()
    expect(page.locator("math mfrac")).to_be_visible()
    expect(page.locator("body")).to_have_class(re.compile("body--dark"))
    expect(judged(ready(page), "int main() {}").locator(".notice.error")).to_contain_text(
        re.compile(r"g\+\+.*[一-龥]|[一-龥].*g\+\+")
    )


def test_a_pupil_steps_through_the_small_input_with_keys_and_clicks(visit):
    page = visit("/problem/count-digit?code=python")
    source = "n, x = map(int, input().split())\ncount = 0\nfor i in range(1, n + 1):\n    if i % 10 == x:\n        count += 1\nprint(count)\n"
    judged(page, source).locator(".offer .primary").click()
    expect(page.locator(".steps .stream").first).to_have_text("10 1\n")
    page.keyboard.press("w")
    expect(page.locator(".cm-line.lit")).to_have_text("print(count)")
    page.locator(".deeds [data-step]").click()
    expect(page.locator(".cm-line.lit")).to_contain_text("count += 1")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".cm-line.lit")).to_contain_text("if i % 10")
    put(page, "\n" + source)
    expect(page.locator(".cm-line.lit")).to_have_count(0)
