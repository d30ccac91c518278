#!/bin/sh
# The linters and the type checker. With folders as arguments, only the C and ruff checks of those.
set -eu
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || .venv/bin/mypy
.venv/bin/ruff check -q "$@"
.venv/bin/ruff format -q --diff "$@"

[ $# -gt 0 ] || set -- common hal host kpqc_schemes mupq tests
find "$@" -name '*.[ch]' ! -path '*/generated/*' -print0 |
    xargs -0 -r .venv/bin/clang-format --dry-run --Werror
.venv/bin/python -m scripts.cppcheck "$@"
