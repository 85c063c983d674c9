"""What a user does on the page."""

from playwright.sync_api import expect


def ready(page):
    page.wait_for_function("window.draft")
    page.evaluate("window.draft.then(() => true)")
    return page


def put(page, text):
    """Replace all that the editor holds."""
    ready(page).locator(".cm-content").click()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(text)


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def judged(page, text, key="F9"):
    """The pane of the result, once the run is over."""
    put(page, text)
    page.evaluate("document.querySelector('.headline')?.classList.add('old')")
    page.keyboard.press(key)
    expect(page.locator(".headline:not(.old)")).to_be_attached()
    expect(page.locator(".result :is(.headline:not(:empty), .notice)").first).to_be_visible()
    expect(page.locator("[data-key=F4]")).to_be_disabled()
    return page.locator(".result")
