#!/bin/sh
# The linters and the type checker. With folders as arguments, only the C and ruff checks of those.
set -eu
cd "$(dirname "$0")/.."
venv=$(scripts/venv.sh)
bin=$venv/bin
export MYPY_CACHE_DIR="$venv/mypy-cache" RUFF_NO_CACHE=true
[ $# -gt 0 ] || "$bin"/mypy
"$bin"/ruff check -q "$@"
"$bin"/ruff format -q --diff "$@"

[ $# -gt 0 ] || set -- common hal host kpqc_schemes mupq tests
find "$@" -name '*.[ch]' ! -path '*/generated/*' -print0 |
    xargs -0 -r "$bin"/clang-format --dry-run --Werror
"$bin"/python -m scripts.cppcheck "$@"
