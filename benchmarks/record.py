"""A judging and the screens, for a pupil with no attempts and for one with very many."""

import json
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from urllib.request import urlopen

from timing import JUDGE, ROOT, medians, seconds

ATTEMPTS, PROBLEM = 10_000, "gold-coins"
SCREENS = "", f"problem/{PROBLEM}", "history"


def fill(folder: Path) -> None:
    """They are all at one problem, which is the worst case. Half are from the page."""
    homes = folder / "practice", folder / "state/ojsuite/progress/ojsuite"
    cause = {"kind": "crash", "gist": "overflow", "message": "1 * 2 overflows int", "line": 3}
    for number in range(ATTEMPTS):
        (store := homes[number % 2] / ".attempts" / PROBLEM).mkdir(parents=True, exist_ok=True)
        stamp = f"{datetime.now() - timedelta(hours=number):%Y-%m-%d-%H%M%S-%f}"
        (store / f"{stamp}_WA_3-of-16_9ms.py").write_text(f"print({number})\n")
        (store / f"{stamp}.json").write_text(json.dumps({"causes": [cause]}))


def fetching(address: str) -> Callable[[], float]:
    def fetch() -> float:
        began = time.perf_counter()
        urlopen(address).read()
        return time.perf_counter() - began

    return fetch


def list_trials(folder: Path, servers: ExitStack) -> dict[str, Callable[[], float]]:
    (folder / "a.py").write_bytes((ROOT / "problems" / PROBLEM / "solution.py").read_bytes())
    judge = ["env", f"XDG_STATE_HOME={folder / 'state'}", *JUDGE]
    command = [*judge, "serve", "--port", "0", "--no-browser"]
    server = servers.enter_context(Popen(command, cwd=folder, stdout=PIPE, stderr=DEVNULL))
    servers.callback(server.terminate)
    assert server.stdout
    home = server.stdout.readline().decode().strip()
    commands = f"run {PROBLEM} a.py", "list", "history"
    trials = {words: seconds([*judge, *words.split()], folder) for words in commands}
    return trials | {f"/{path}": fetching(home.replace("/?", f"/{path}?")) for path in SCREENS}


def record(work: Path) -> None:
    (new := work / "new-pupil").mkdir()
    fill(old := work / "old-pupil")
    with ExitStack() as servers:
        few, many = list_trials(new, servers), list_trials(old, servers)
        for name in few:
            empty, full = medians(few[name], many[name], repeats=15)
            print(f"{name}: {empty:.3f} s; with the attempts {full:.3f} s, {full / empty:.2f}")
