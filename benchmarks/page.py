"""The page, in chromium: how soon it is up, and how soon screens, verdicts and steps come."""

import shutil
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from course import choose_problems, find_source
from playwright.sync_api import Page, sync_playwright
from saves import BUILD_AND_TEST, SORTING, after_a_save
from timing import JUDGE, edited, medians, tiny_cases, wait_for_headers

PAUSE_SECONDS = 3


def time_until_new(page: Page, selector: str, act: Callable[[], object]) -> float:
    page.evaluate(f"document.querySelector('{selector}')?.classList.add('old')")
    began = time.perf_counter()
    act()
    page.wait_for_function(f"document.querySelector('{selector}:not(.old)')", timeout=120_000)
    return time.perf_counter() - began


def open_screen(page: Page, address: str, selector: str) -> float:
    began = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function(f"document.querySelector('{selector}')")
    return time.perf_counter() - began


def type_in(page: Page, source: str) -> None:
    page.wait_for_function("document.querySelector('[data-key=F4]').disabled")
    page.evaluate("window.draft.then(() => null)")
    page.locator(".cm-content").click()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(source)


def judge(page: Page, source: str, pause: float, suffix: str = ".cpp") -> float:
    type_in(page, edited(source, suffix))
    time.sleep(pause)
    return time_until_new(page, ".headline.AC", partial(page.keyboard.press, "F9"))


def compare_with_oj(page: Page, address: str, folder: Path) -> None:
    open_screen(page, f"{address}&code=cpp", ".cm-content")
    for _ in range(2):
        judge(page, SORTING, 0)
        wait_for_headers(folder.parents[1])
    paused, hurried, oj = medians(
        partial(judge, page, SORTING, PAUSE_SECONDS),
        partial(judge, page, SORTING, 0),
        partial(after_a_save, folder, SORTING, BUILD_AND_TEST),
    )
    print(
        f"Judge to verdict: g++ and oj {oj:.2f} s; after a pause {paused:.2f} s,"
        f" {paused / oj:.2f} of it; with no pause {hurried:.2f} s, {hurried / oj:.2f} of it"
    )


def practise(page: Page, home: str, problem: str) -> Iterator[tuple[str, float]]:
    yield "the course's screen", open_screen(page, home, ".problem")
    for code, suffix in (("cpp", ".cpp"), ("python", ".py")):
        address = home.replace("/?", f"/problem/{problem}?code={code}&")
        yield "a problem's screen", open_screen(page, address, ".cm-content")
        source = find_source(problem, "accepted", suffix)
        yield f"{code}, the first verdict", judge(page, source, PAUSE_SECONDS, suffix)
        yield f"{code}, a later verdict", judge(page, source, PAUSE_SECONDS, suffix)
        step = page.get_by_role("button", name="Step through it").click
        yield f"{code}, the first step", time_until_new(page, ".deeds", step)
        onward = partial(page.keyboard.press, "ArrowRight")
        yield "the next step", time_until_new(page, ".deeds", onward)


def time_page(work: Path) -> None:
    folder = work / "practice" / "add"
    shutil.copytree(tiny_cases(work, 3), folder)
    (folder / "problem.toml").touch()
    began = time.perf_counter()
    command = [*JUDGE, "serve", "--port", "0", "--no-browser"]
    rows: dict[str, list[tuple[float, str]]] = defaultdict(list)
    with subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            urlopen(home := server.stdout.readline().strip()).read()
            print(f"the first screen is served after {time.perf_counter() - began:.2f} s")
            with sync_playwright() as playwright:
                tab = playwright.chromium.launch(
                    executable_path=shutil.which("chromium")
                ).new_page()
                compare_with_oj(tab, home.replace("/?", "/problem/practice/add?"), folder)
                for problem in choose_problems():
                    for name, wait in practise(tab, home, problem):
                        rows[name].append((wait, problem))
        finally:
            server.terminate()
    for name, row in rows.items():
        middle, (worst, problem) = median(wait for wait, _ in row), max(row)
        print(f"{name}: median {middle:.2f} s; worst {worst:.2f} s, on {problem}")
