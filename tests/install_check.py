"""Install the judge as users do, outside the checkout, and use it. Run by `make install-check`.

It downloads packages, so it is not part of `make test`. The git install takes what is committed.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from helpers import ROOT, snapshot

SAMPLED = (
    "cross-emblem",
    "baggage",
    "guess-number",
    "max-subarray",
)  # a hint, a checker, an interactor, large tests


def run(*command, cwd, code=0):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == code, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def files_in(folder, but=""):
    files = {path.relative_to(folder): data for path, data in snapshot(folder).items()}
    return {
        p: data
        for p, data in files.items()
        if data is not False and {but, "__pycache__"}.isdisjoint(p.parts)
    }


def cases_of(slug):
    stored = [*ROOT.glob(f"testdata/{slug}/*.in"), *ROOT.glob(f"problems/{slug}/samples/*.in")]
    pins = ROOT.glob(f"testdata/{slug}/large.sha256")
    return len(stored) + sum(file.read_text().count(".in\n") for file in pins)


def check(kind, requirement, work):
    home, venv = work / f"{kind}-home", work / f"{kind}-venv"
    home.mkdir()
    run(sys.executable, "-m", "venv", venv, cwd=home)
    run(venv / "bin/pip", "install", requirement, cwd=home)
    ojsuite, (package,) = venv / "bin/ojsuite", venv.glob("lib/*/site-packages/ojsuite")
    before = snapshot(package)

    def count(folder, *problem):
        results = json.loads(run(ojsuite, "run", *problem, "--json", cwd=folder))["results"]
        return sum(len(result["cases"]) for result in results)

    # `make judge` has judged these files. So they need only be the same, and be found.
    for part in ("problems", "solutions", "testdata", "docs/lessons"):
        assert files_in(package / "suite" / part) == files_in(ROOT / part), part
    assert files_in(package, but="suite") == files_in(ROOT / "ojsuite")
    cases = sum(count(home, slug) for slug in SAMPLED)
    assert cases == sum(map(cases_of, SAMPLED))
    assert run(ojsuite, "--version", cwd=home).startswith("ojsuite ")
    assert "幻方" in run(ojsuite, "show", "magic-square-odd", "--lang", "zh", cwd=home)
    assert "前缀和" in run(ojsuite, "show", "prefix-sums", "--lang", "zh", cwd=home)
    (home / "loop.c").write_text("int main() { for (volatile int i = 0;; i = 0); }")
    hung = run(
        ojsuite,
        "run",
        "pave-road",
        "loop.c",
        "--case",
        "sample-1",
        "--lang",
        "zh",
        cwd=home,
        code=1,
    )
    assert "死循环" in hung  # that takes the catalogue and the sampler
    assert json.loads(run(ojsuite, "list", "--json", cwd=home))["problems"][0]["chapter"]
    assert "wrong_answer" in run(ojsuite, "verify", "magic-square-uva", cwd=home)
    run(ojsuite, "generate", cwd=home, code=2)
    run(ojsuite, "new", "mine", cwd=package / "suite", code=2)
    run(ojsuite, "new", "mine", cwd=home)
    run(ojsuite, "generate", cwd=home)
    assert "template" in run(ojsuite, "verify", cwd=home, code=1)
    run(ojsuite, "stress", "knapsack", package / "suite/problems/knapsack/solution.py", cwd=home)
    assert count(home / "testdata") == 11
    if requirement.endswith("[web]"):
        tests = ROOT / "tests/web/test_practising.py", "-k", "from_the_course"
        run("env", f"INSTALLED_JUDGE={ojsuite}", sys.executable, "-m", "pytest", *tests, cwd=ROOT)
    else:
        run(ojsuite, "serve", cwd=home, code=2)
    assert snapshot(package) == before
    print(f"{kind}: {cases} cases accepted, and the installed copy is untouched")


def main():
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        os.environ["XDG_STATE_HOME"] = str(work / "state")
        os.environ["XDG_CONFIG_HOME"] = str(work / "config")
        run(sys.executable, "-m", "build", "--outdir", work, ROOT, cwd=work)  # through the sdist
        check("wheel", f"{next(work.glob('*.whl'))}[web]", work)
        check("git", f"git+{ROOT.as_uri()}", work)


if __name__ == "__main__":
    main()
