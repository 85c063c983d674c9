"""Nothing typed is lost, and no file is damaged."""

import hashlib
import json
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from helpers import ADD, ROOT, needs, pairs, posix, wait_until, write
from pages import click, judged, put, ready
from playwright.sync_api import Error, expect

from ojsuite.core.messages import JudgeError
from ojsuite.web import drafts

pytestmark = posix
slow = pytest.mark.slow
PATH, FILE = "/problem/knapsack?code=cpp", Path("practice/knapsack.cpp")
ATTEMPTS = Path("practice/.attempts/knapsack")
SUMS, SUMS_FILE = "/problem/practice/sums?code=python", Path("practice/sums/solution.py")


@pytest.fixture
def sums():
    write(pairs("samples/1", "2") | {"problem.toml": "time_limit = 60"}, "practice/sums")


def holds(text, file=FILE, encoding="utf-8"):
    wait_until(lambda: file.exists() and file.read_bytes() == text.encode(encoding))


def kept():
    return {file.read_bytes() for file in ATTEMPTS.glob("*_*.cpp")}


def shows(page, text):
    expect(page.locator(".cm-content")).to_have_text(text)


def kill(server):
    server.process.kill()
    server.process.wait()


@slow
def test_the_text_outlasts_a_reload_a_closed_tab_and_a_killed_server(visit, serve):
    page = ready(visit(PATH))
    assert not FILE.exists()
    put(page, "// 一")
    page.keyboard.type("23")
    holds("// 一23")
    page.reload()
    shows(page, "// 一23")
    kill(visit.server)
    put(page, "// typed with no server")
    expect(page.locator(".obstacle")).to_contain_text(str(visit.server.port))
    page.close()
    page = visit(PATH, serve("--port", visit.server.port))
    shows(page, "// typed with no server")
    holds("// typed with no server")
    assert not kept()


@slow
def test_what_a_save_from_outside_replaces_comes_back_in_one_click(visit):
    page, other = visit(PATH), ready(visit(PATH))
    put(page, "// typed here")
    holds("// typed here")
    shows(other, "// typed here")
    assert not kept()
    write({FILE: "// older"})
    for tab in (page, other):
        shows(tab, "// older")
        expect(tab.locator(".replaced")).to_be_visible()
    page.reload()
    for text in ("// typed here", "// older"):
        click(ready(page), "Bring it back")
        shows(page, text)
        holds(text)
    click(page, "Close")
    expect(page.locator(".replaced")).to_be_hidden()


@slow
def test_when_both_sides_change_it_the_file_stays_and_the_typed_text_is_offered(visit):
    page = ready(visit(PATH))
    page.route("**/draft/**", lambda route: route.abort("connectionfailed"))
    put(page, "// mine")
    write({FILE: "// theirs"})
    page.unroute("**/draft/**")
    shows(page, "// theirs")
    assert FILE.read_text() == "// theirs" and kept() == {b"// mine"}
    click(page, "Bring it back")
    holds("// mine")
    assert kept() == {b"// mine", b"// theirs"}


@slow
def test_two_tabs_that_type_with_no_server_both_keep_their_texts(visit, serve):
    tabs = [ready(visit(PATH)), ready(visit(PATH))]
    kill(visit.server)
    for tab, text in zip(tabs, ("// one", "// two"), strict=True):
        put(tab, text)
    for tab in tabs:
        tab.close()
    page = visit(PATH, serve("--port", visit.server.port))
    expect(page.locator(".replaced")).to_be_visible()
    assert {FILE.read_bytes(), *kept()} == {b"// one", b"// two"}


@slow
def test_a_page_on_another_port_points_to_the_tab_that_holds_the_text(visit, serve):
    old, port = ready(visit(PATH)), visit.server.port
    other = serve()
    kill(visit.server)
    put(old, "// stranded")
    expect(old.locator(".obstacle")).to_be_visible()
    old.close()
    expect((new := visit("/", other)).locator(".notice")).to_contain_text(str(port))
    visit(PATH, serve("--port", port))
    holds("// stranded")
    wait_until(lambda: new.reload() and not new.locator(".notice").count())


@slow
def test_an_unsaved_text_that_the_last_release_left_in_the_browser_is_saved(visit):
    write({FILE: "// a"})
    page, left = visit("/"), json.dumps([hashlib.sha256(b"// a").hexdigest(), "// ab"])
    page.evaluate("([key, left]) => localStorage[key] = left", [str(FILE.absolute()), left])
    shows(visit(PATH), "// ab")
    holds("// ab")


@slow
def test_a_file_that_is_moved_away_is_judged_as_shown_and_outlasts_a_reload(visit, sums):
    page = visit(SUMS)
    put(page, ADD)
    holds(ADD, SUMS_FILE)
    SUMS_FILE.rename("moved.py")
    page.keyboard.press("F9")
    expect(page.locator(".headline")).to_contain_text("AC")
    holds(ADD, SUMS_FILE)
    expect(page.locator("[data-key=F4]")).to_be_disabled()
    put(page, "# never judged")
    holds("# never judged", SUMS_FILE)
    SUMS_FILE.unlink()
    page.reload()
    click(ready(page), "Bring it back")
    shows(page, "# never judged")


@slow
def test_what_is_typed_during_a_run_is_saved_after_it_and_changes_no_verdict(visit, sums, tmp_path):
    waits = f"import os\nopen({str(tmp_path / 'runs')!r}, 'w')\nwhile not os.path.exists({str(tmp_path / 'go')!r}): pass\n"
    page = visit(SUMS)
    put(page, waits + ADD)
    page.keyboard.press("F9")
    wait_until(Path("runs").exists)
    with page.expect_response(lambda reply: reply.request.post_data == "print(0)"):
        put(page, "print(0)")
    write({"go": ""})
    expect(page.locator(".headline")).to_contain_text("AC")
    holds("print(0)", SUMS_FILE)


@slow
def test_line_ends_and_a_bom_outlast_an_empty_editor_and_count_towards_the_limit(visit):
    write({FILE: (text := "\ufeff// a\r\n// b\r\n")})
    page = ready(visit(PATH))
    page.locator(".cm-content").click()
    page.keyboard.press("Control+A")
    page.keyboard.press("Delete")
    holds("\ufeff")
    page.keyboard.press("Control+Z")
    holds(text)
    page.evaluate("navigator.clipboard.writeText('abc\\n'.repeat(230_000))")
    page.keyboard.press("Control+V")
    expect(page.locator(".obstacle")).to_contain_text("1 MB")
    page.keyboard.press("F9")
    expect(page.locator(".result")).to_contain_text("1 MB")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator(".obstacle")).to_contain_text("1 MB")
    expect(page.locator(".cm-line").first).to_have_text("abc")
    holds(text)
    put(page, "// c\n")
    holds("\ufeff// c\r\n")


@slow
@pytest.mark.parametrize("blank", ["\t", "    "])
def test_a_new_line_is_indented_as_the_one_before(visit, sums, blank):
    page = visit(SUMS)
    put(page, f"if 1:\n{blank}if 2:")
    page.keyboard.type("\nx = 1\ny = 2")
    holds(f"if 1:\n{blank}if 2:\n{blank * 2}x = 1\n{blank * 2}y = 2", SUMS_FILE)


@slow
def test_a_block_is_indented_on_a_busy_computer_too(visit, sums):
    page = ready(visit(SUMS))
    # Each look at the clock finds that 30 ms have gone by, and the browser is never idle.
    page.evaluate("""() => {
        let time = Date.now();
        Date.now = () => (time += 30);
        window.requestIdleCallback = () => 0;
    }""")
    put(page, "if 1:\n    if 2:")
    page.keyboard.type("\nx = 1")
    holds("if 1:\n    if 2:\n        x = 1", SUMS_FILE)


@slow
def test_a_reload_a_language_and_a_theme_take_nothing_away(visit, sums):
    write({SUMS_FILE: ADD})
    page = ready(visit("/problem/practice/sums"))
    page.locator(".own-input summary").click()
    page.locator("textarea").fill("20 22")
    write({"practice/sums/solution.cpp": "// newer"})
    for leave in (page.reload, lambda: click(page, "中文", "link")):
        with page.expect_navigation(wait_until="load", url=re.compile("code=python")):
            leave()
        expect(ready(page).locator(".cm-content")).to_contain_text("input()")
        expect(page.locator("textarea")).to_have_value("20 22")
    expect(page.locator(".by-day")).to_have_text("深色")
    expect(result := judged(page, ADD, "F8")).to_contain_text("42")
    page.locator(".by-day").click()
    expect(page.locator("body")).to_have_class(re.compile("body--dark"))
    expect(result).to_contain_text("42")
    page.reload()
    expect(page.locator("body")).to_have_class(re.compile("body--dark"))


@slow
def test_each_tab_keeps_its_own_input_and_a_new_one_gets_the_latest(visit):
    tabs = [ready(visit(PATH)), ready(visit(PATH))]
    for tab, text in zip(tabs, ("first", "second"), strict=True):
        tab.locator(".own-input summary").click()
        tab.locator("textarea").fill(text)
    tabs[0].reload()
    expect(ready(tabs[0]).locator("textarea")).to_have_value("first")
    expect(ready(visit(PATH)).locator("textarea")).to_have_value("second")


@slow
def test_an_input_that_is_typed_before_the_editor_has_loaded_stays(visit):
    page, waiting = visit("/"), []
    page.route("**/draft.js", lambda route: waiting.append(route), times=1)
    page.goto(visit.server.root + PATH)
    page.locator(".own-input summary").click()
    page.locator("textarea").fill("early")
    wait_until(lambda: page.title() and waiting)
    waiting[0].continue_()
    expect(ready(page).locator("textarea")).to_be_visible()
    page.reload()
    expect(ready(page).locator("textarea")).to_have_value("early")


@slow
@needs("g++")
def test_a_file_in_gbk_is_shown_edited_judged_and_copied(visit, sums):
    file = SUMS_FILE.with_suffix(".cpp")
    text = "#include <iostream>\r\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b << '\\n'; } // 求和"
    write({file: text.encode("gbk")})
    page = ready(visit("/problem/practice/sums"))
    page.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text("，输出")
    holds(text := text + "，输出", file, "gbk")
    click(page, "Copy for the site")
    expect(page.locator(".result .good")).to_be_visible()
    expect(page.locator(".headline")).to_contain_text("AC")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == text.splitlines()
    assert "\\r" not in page.locator(".result").inner_text()
    page.locator(".convert").click()
    holds(text, file)


APPEND = """async token => {
    const {EditorView} = await import("nicegui-codemirror");
    const view = EditorView.findFromDOM(document.querySelector(".cm-editor"));
    if (view.state.readOnly) throw new Error("no key would reach it yet");
    view.dispatch({changes: {from: view.state.doc.length, insert: token}});
}"""


@slow
@pytest.mark.parametrize("seed", [1, 2])
def test_no_order_of_typing_saves_reloads_and_restarts_loses_a_text(visit, serve, seed):
    chance, wanted = random.Random(seed), set()
    tabs = [ready(visit(PATH)), ready(visit(PATH))]
    port, acts = visit.server.port, ["type"] * 6 + ["save", "save", "move", "reload", "switch"]
    for tab in tabs:
        tab.on("dialog", lambda dialog: dialog.accept())
    for step in range(70):
        act, tab, is_up = chance.choice(acts), chance.choice(tabs), not visit.server.process.poll()
        tab.wait_for_timeout(chance.choice([30, 30, 200, 600]))
        if act in ("save", "move") and FILE.exists():  # Another editor may drop its own words.
            wanted -= set(re.findall(r"<save\d+>", FILE.read_text()))
        if act == "save":
            write({FILE: f"<save{step}>"})
            wanted.add(f"<save{step}>")
        elif act == "move":
            FILE.unlink(missing_ok=True)
        elif act == "switch" and is_up:
            kill(visit.server)
        elif act == "switch":
            visit("/", serve("--port", port)).close()
        with suppress(Error):  # With no server, a tab that is loaded again shows no editor.
            if act == "reload":
                tab.goto(visit.server.root + PATH)
            elif act == "type":
                tab.evaluate(APPEND, f"<type{step}>")
                wanted.add(f"<type{step}>")
    for tab in tabs:
        tab.wait_for_timeout(500)  # Playwright hangs if it closes a tab that is failing to load.
        tab.close()
    ready(visit(PATH, serve("--port", port) if visit.server.process.poll() else None))
    stored = b"".join([FILE.read_bytes() if FILE.exists() else b"", *kept()]).decode()
    assert {token for token in wanted if token not in stored} == set()
    assert len(wanted) > 5


def test_a_text_that_is_replaced_while_no_page_is_open_is_kept_and_offered():
    drafts.save(FILE, ATTEMPTS, b"// typed", drafts.ABSENT)
    write({FILE: "// older"})
    assert (ATTEMPTS / drafts.read(FILE, ATTEMPTS).kept).read_bytes() == b"// typed"
    assert drafts.read(FILE, ATTEMPTS).kept == ""


@pytest.mark.parametrize("data", ["// é".encode("utf-16"), b"x" * (2 << 20)], ids=["utf-16", "2MB"])
def test_what_could_not_be_read_is_never_written_over(data):
    write({FILE: data})
    assert (now := drafts.read(FILE, ATTEMPTS)).obstacle
    drafts.save(FILE, ATTEMPTS, b"// typed", now.version)
    assert FILE.read_bytes() == data and b"// typed" in kept()


def test_gbk_that_is_also_valid_utf8_is_kept_as_it_was():
    write({FILE: (data := "// 取模".encode("gbk"))})
    now = drafts.read(FILE, ATTEMPTS)
    drafts.save(FILE, ATTEMPTS, b"// gone", now.version)
    assert now.text.encode(now.encoding) == data and kept() == {data}


def test_utf8_that_is_also_valid_gbk_is_read_as_utf8():
    text = (ROOT / "solutions/union-find/accepted/trees.cpp").read_text("utf-8") + "// 延伸阅读\n"
    assert drafts.decode_source(text.encode()).text == text


def test_a_save_over_the_limit_is_refused():
    with pytest.raises(JudgeError):
        drafts.save(FILE, ATTEMPTS, b"x" * (drafts.MOST_BYTES + 1), drafts.ABSENT)
    assert not FILE.exists()


def test_a_save_goes_through_a_link_and_keeps_the_mode():
    write({"real.cpp": "a"})
    Path("real.cpp").chmod(0o600)
    (link := Path("link.cpp")).symlink_to("real.cpp")
    drafts.save(link, ATTEMPTS, b"b", drafts.read(link, ATTEMPTS).version)
    assert link.is_symlink() and link.read_text() == "b" and link.stat().st_mode & 0o777 == 0o600
