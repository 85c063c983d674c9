"""How soon the page is up, and what it adds to the wait for a verdict, and how soon steps come.

It needs the test tools and chromium: .venv/bin/python benchmarks/page.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
JUDGE = sys.executable, str(ROOT / "judge.py")
SOURCE = next(ROOT.glob("solutions/knapsack/accepted/*.cpp")).read_text()
ROUNDS = 7


def edited() -> str:
    return f"{SOURCE}int edit{time.time_ns()};\n"


def in_the_terminal() -> float:
    Path("mine.cpp").write_text(edited())
    began = time.perf_counter()
    subprocess.run([*JUDGE, "run", "knapsack", "mine.cpp"], capture_output=True, check=True)
    return time.perf_counter() - began


def edit(page: Page) -> None:
    page.locator(".cm-content").click()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(edited())


def on_the_page(page: Page) -> float:
    edit(page)
    page.evaluate("document.querySelector('.headline')?.classList.add('old')")
    began = time.perf_counter()
    page.keyboard.press("F9")
    page.wait_for_function("document.querySelector('.headline.AC:not(.old)')")
    seconds = time.perf_counter() - began
    page.wait_for_function("document.querySelector('[data-key=F4]').disabled")
    return seconds


def to_the_first_step(page: Page) -> float:
    """The file is edited again first, so neither of its builds is in the cache."""
    edit(page)
    page.evaluate("document.querySelector('.deeds')?.classList.add('old')")
    began = time.perf_counter()
    page.get_by_role("button", name="Step through it").click()
    page.wait_for_function("document.querySelector('.deeds:not(.old)')")
    return time.perf_counter() - began


def to_the_next_step(page: Page) -> float:
    page.evaluate("document.querySelector('.deeds').classList.add('old')")
    began = time.perf_counter()
    page.keyboard.press("ArrowRight")
    page.wait_for_function("document.querySelector('.deeds:not(.old)')")
    return time.perf_counter() - began


def main() -> None:
    began = time.perf_counter()
    command = [*JUDGE, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            urlopen(address := server.stdout.readline().strip()).read()
            print(f"the first screen is served after {time.perf_counter() - began:.2f} s")
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(
                    executable_path=shutil.which("chromium")
                ).new_page()
                page.goto(address.replace("/?", "/problem/knapsack?"))
                page.wait_for_function("window.draft")
                trials = on_the_page, to_the_first_step, to_the_next_step
                rounds = [
                    (in_the_terminal(), *(one(page) for one in trials)) for _ in range(ROUNDS)
                ]
        finally:
            server.terminate()
    terminal, browser, first, onward = map(median, zip(*rounds, strict=True))
    print(f"to the verdict: {terminal:.2f} s in the terminal, {browser:.2f} s on the page")
    print(f"the page adds {browser - terminal:.2f} s: {browser / terminal:.2f} times as long")
    print(f"to the first step: {first:.2f} s, {first / browser:.2f} times the wait for a verdict")
    print(f"to the next step: {1000 * onward:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_STATE_HOME"] = folder
        main()
