#!/usr/bin/env bash
# Judge the suite and run the tests with a Windows Python and g++, under Wine. Run by
# `make test-wine`; any arguments go to pytest instead. Needs wine and micromamba, and 2 GB.
# The page's tests are left out, as pip cannot fetch its libraries for another system.
# Wine 8 fails about one process start in 6,000 (WinError 1359), so run a lone failure again.
set -euo pipefail
cd "$(dirname "$0")/.."
for tool in wine micromamba; do
    command -v $tool >/dev/null || { echo "error: this needs $tool" >&2; exit 2; }
done

home=${XDG_CACHE_HOME:-$HOME/.cache}/ojsuite-wine
export WINEPREFIX=$home/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
export WINEPATH="Z:$home/gcc/Library/mingw-w64/bin"

install() {
    MAMBA_ROOT_PREFIX=$home/downloads micromamba create -q -y -p "$home/$1" \
        --override-channels -c conda-forge --platform win-64 "$2"
}

if [ ! -e "$home/ready" ]; then
    install python python=3.11
    install gcc m2w64-gcc
    rm -rf "${home:?}/downloads" "${home:?}/python/lib" # Wine would take lib for Lib
    # pip resolves for this system, so colorama, which pytest needs on Windows, is named too.
    python3 -m pip install -q --target "$home/python/Lib/site-packages" --only-binary=:all: \
        --platform win_amd64 --python-version 3.11 \
        Babel colorama psutil pytest pytest-timeout pytest-xdist PyYAML rich vermin watchfiles \
        pygraphviz svg.py tree-sitter tree-sitter-cpp
    wine winecfg -v win10 >/dev/null 2>&1
    touch "$home/ready"
fi

# Through a pipe, since Python cannot start on every kind of stream that Wine passes on.
python() { wine "$home/python/python.exe" "$@" </dev/null 2>&1 | cat; }
trap 'wineserver -k || true' EXIT
[ $# -gt 0 ] || python judge.py run
python -m pytest -q -n 2 -m 'not slow' -p no:cacheprovider --ignore tests/web "$@"
