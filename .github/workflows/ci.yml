name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          # The last is the default; the others run the solutions.
          python-version: |
            3.8
            pypy3.10
            ${{ matrix.python }}
      - run: make judge
      - run: make verify
      - run: make lint
      - run: make test
      - run: make test-slow
      - run: make install-check

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python judge.py run
      - run: python -m pip install -e ".[dev]"
      - run: python -m pytest -q -n 4 -m "not slow"
