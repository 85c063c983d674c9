"""Nothing typed is lost, and no file is damaged."""

import re
from pathlib import Path

import pytest
from helpers import posix, wait_until, write
from pages import click, put, ready
from playwright.sync_api import expect

from ojsuite.web import drafts

pytestmark = posix
slow = pytest.mark.slow
PATH, FILE = "/problem/knapsack?code=cpp", Path("practice/knapsack.cpp")


def holds(text):
    wait_until(lambda: FILE.exists() and FILE.read_bytes() == text.encode())


def kept():
    return {file.read_bytes() for file in Path("practice/.attempts").rglob("*.cpp")}


@slow
def test_the_text_outlasts_a_reload_a_closed_tab_and_a_killed_server(visit, serve):
    page = ready(visit(PATH))
    assert not FILE.exists()
    put(page, "// 一")
    page.keyboard.type("23")
    holds("// 一23")
    page.reload()
    expect(page.locator(".cm-content")).to_have_text("// 一23")
    visit.server.process.kill()
    visit.server.process.wait()
    put(page, "// typed with no server")
    expect(page.locator(".obstacle")).to_contain_text("not saved")
    page.close()
    page = visit(PATH, serve("--port", visit.server.port))
    expect(page.locator(".cm-content")).to_have_text("// typed with no server")
    holds("// typed with no server")


@slow
def test_a_save_from_outside_shows_up_and_keeps_its_line_ends(visit):
    page, other = ready(visit(PATH)), visit(PATH)
    write({FILE: "\ufeff// a\r\n// b\r\n"})
    expect(page.locator(".cm-line")).to_have_text(["// a", "// b", ""])
    page.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.type("int c;")
    holds("\ufeff// a\r\n// b\r\nint c;")
    expect(other.locator(".cm-line").last).to_have_text("int c;")
    assert not kept()


@slow
@pytest.mark.parametrize(
    ("choice", "text"), [("on this page", "// mine"), ("in the file", "// theirs")]
)
def test_when_both_sides_change_it_both_texts_are_kept_and_the_user_chooses(visit, choice, text):
    page = ready(visit(PATH))
    page.route("**/draft/**", lambda route: route.abort("connectionfailed"))
    put(page, "// mine")
    write({FILE: "// theirs"})
    page.unroute("**/draft/**")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert FILE.read_text() == "// theirs" and kept() == {b"// mine", b"// theirs"}
    click(page, f"The one {choice}")
    expect(page.locator(".cm-content")).to_have_text(text)
    holds(text)


@slow
def test_a_file_in_gbk_is_shown_but_not_edited_and_a_huge_text_is_refused(visit):
    write({FILE: (data := "// 采药".encode("gbk"))})
    page = visit(PATH)
    put(page, "x")
    expect(page.locator(".obstacle")).to_contain_text("UTF-8")
    assert FILE.read_bytes() == data
    write({FILE: "// small"})
    expect(page.locator(".obstacle")).to_be_hidden()
    page.evaluate("text => navigator.clipboard.writeText(text.repeat(11000))", "x" * 99 + "\n")
    page.keyboard.press("Control+V")
    expect(page.locator(".obstacle")).to_contain_text("1 MB")
    page.keyboard.press("F9")
    expect(page.locator(".result")).to_contain_text(re.compile("1 MB"))
    holds("// small")


def test_what_could_not_be_read_is_never_written_over_unasked():
    write({FILE: (data := "// 采药".encode("gbk"))})
    with pytest.raises(drafts.Conflict):
        drafts.save(FILE, "// ??", drafts.read(FILE).version, Path("practice/.attempts"))
    assert FILE.read_bytes() == data and data in kept()


def test_a_save_goes_through_a_link_and_keeps_the_mode():
    write({"real.cpp": "a"})
    Path("real.cpp").chmod(0o600)
    (link := Path("link.cpp")).symlink_to("real.cpp")
    drafts.save(link, "b", drafts.read(link).version, Path("kept"))
    assert link.is_symlink() and link.read_text() == "b" and link.stat().st_mode & 0o777 == 0o600
