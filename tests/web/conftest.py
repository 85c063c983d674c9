"""A real server with a real browser to use it, and a simulated user who needs neither."""

import os
import re
import shutil
import subprocess
from urllib.parse import urlsplit

import httpx2
import pytest
from helpers import JUDGE, pairs, write
from nicegui import Client, app
from nicegui.testing import user_simulation
from simulated import Pupil

from ojsuite.core.messages import speaking
from ojsuite.course.workspace import Workspace
from ojsuite.web.guard import Guard
from ojsuite.web.server import SCREENS

EXPECTED_REFUSALS = (
    "400 (Bad Request)",
    "409 (Conflict)",
    "net::ERR_",
    "WebSocket",
    "403",
    "Failed to fetch",
)


class Server:
    def __init__(self, *flags, opens=False, **options):
        judge = os.environ.get("INSTALLED_JUDGE", "").split() or JUDGE
        command = [*judge, "serve", "--port", "0", *map(str, flags)]
        command += [] if opens else ["--no-browser"]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
        )
        self.address = self.process.stdout.readline().strip()
        parts = urlsplit(self.address)
        self.port, self.key, self.root = parts.port, parts.query, f"http://{parts.netloc}"

    def stop(self):
        self.process.terminate()
        said = self.process.communicate()[1]
        assert len(said.splitlines()) == 1, said


@pytest.fixture
def serve():
    servers = []
    yield lambda *flags, **options: servers.append(Server(*flags, **options)) or servers[-1]
    for server in servers:
        server.stop()


@pytest.fixture(scope="module")
def browser():
    """While it is open, its thread can run no other event loop."""
    from playwright.sync_api import expect, sync_playwright

    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def visit(browser, serve):
    """Opens a page in a new tab. None may ask another host for anything, or meet an error."""
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    context.set_default_timeout(90_000)
    faults = []

    def opened(path, server=None):
        opened.server = server or getattr(opened, "server", None) or serve()
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda one: one.type == "error" and faults.append(one.text))
        page.on("request", lambda one: "//127.0.0.1:" in one.url or faults.append(one.url))
        page.goto(f"{opened.server.root}{path}{'&' if '?' in path else '?'}{opened.server.key}")
        page.wait_for_function("window.did_handshake")
        return page

    yield opened
    context.close()
    assert [one for one in faults if not any(word in str(one) for word in EXPECTED_REFUSALS)] == []


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def pupil(tmp_path):
    write(pairs("samples/1", "2") | {"problem.toml": ""}, "practice/sums")
    async with user_simulation():
        for screen in SCREENS:
            screen.add_routes(Workspace(tmp_path, tmp_path / "practice", tmp_path))
        http = httpx2.AsyncClient(
            transport=httpx2.ASGITransport(Guard(app, 1, "k", "", tmp_path)),
            base_url="http://127.0.0.1:1",
            cookies={"ojsuite-key-1": "k"},
        )
        user = Pupil(http)
        user.marks = []
        user.javascript_rules = {
            re.compile(r".*draft\.(handIn|save)"): lambda call: {},
            re.compile(r".*draft\.mark\(\.\.\.(.*)\)\)"): lambda call: user.marks.append(call[1]),
            re.compile(r"page\.copy"): lambda call: True,
        }
        with speaking("en", tmp_path):
            yield user
        Client.page_routes.clear()  # Or else NiceGUI would unload our package.
