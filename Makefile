PYTHON ?= python3
VENV ?= .venv
# Set here so that only the command line, not the environment, can choose them.
P =
S =
PARTS =

.PHONY: judge verify setup serve test test-slow test-wine lint messages lessons bench install-check help

judge: ## judge every problem; P=problem and S=solution choose one
	$(if $(S),$(if $(P),,$(error S= needs a problem: make judge P=cross-emblem S=mine.py)))
	@$(PYTHON) judge.py run --no-record --no-settings $(if $(P),"$$P") $(if $(S),"$$S")

verify: ## prove the tests and the labelled solutions; P=problem chooses one
	@$(PYTHON) judge.py verify $(if $(P),"$$P")

setup: $(VENV)/ready ## install the libraries that show, --watch, stress and the like need

serve: $(VENV)/web-ready ## open the practice page in your browser
	@$(VENV)/bin/python judge.py serve

test: $(VENV)/dev-ready ## run the tests
	$(VENV)/bin/python -m pytest -q -n 4 -m 'not slow'

test-slow: $(VENV)/dev-ready ## run the rest: those that take over a second, and those for each problem
	$(VENV)/bin/python -m pytest -q -n 3 -m slow

test-wine: ## judge the suite and run the tests on a Windows Python, under Wine
	tests/wine.sh

lint: $(VENV)/dev-ready ## run ruff, mypy, import-linter and our own lints
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/lint-imports --no-cache
	$(VENV)/bin/python tests/boundaries.py
	$(VENV)/bin/mypy
	$(VENV)/bin/mypy --platform win32 --follow-imports silent ojsuite/runtime/system/windows.py
	@# A problem's folder has no name that Python allows, so each is linked under one that it does.
	rm -rf .mypy_cache/linked && mkdir -p .mypy_cache/linked
	for p in problems/*/ solutions/*/; do ln -s "../../$$p" ".mypy_cache/linked/$$(echo $$p | tr /- __)"; done
	MYPYPATH=.mypy_cache/linked $(VENV)/bin/mypy .mypy_cache/linked/*/

messages: $(VENV)/dev-ready ## bring the Chinese catalogue up to date with the code, and compile it
	$(VENV)/bin/python tests/catalogue.py

lessons: $(VENV)/dev-ready ## draw the figures again, and copy the templates and the practice into the lessons
	$(VENV)/bin/python docs/scripts/refresh.py

bench: .venv-bench/ready $(VENV)/web-ready ## time every command and screen; PARTS="save page" chooses
	.venv-bench/bin/python benchmarks/bench.py $(PARTS)

install-check: $(VENV)/dev-ready ## install from a wheel and from git, and judge with each
	$(VENV)/bin/python tests/install_check.py

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile

$(VENV)/ready: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/python -m pip install -q -e .
	@# All but the drawing of graphs works without this, and some systems cannot install it.
	-$(VENV)/bin/python -m pip install -q -e '.[pictures]'
	@touch $@

$(VENV)/web-ready: $(VENV)/ready
	$(VENV)/bin/python -m pip install -q -e '.[web]'
	@touch $@

$(VENV)/dev-ready: $(VENV)/ready
	$(VENV)/bin/python -m pip install -q -e '.[dev]'
	@touch $@

.venv-bench/ready: Makefile
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/python -m pip install -q online-judge-tools==11.5.1 setuptools playwright
	@touch $@
