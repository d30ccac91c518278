#!/bin/sh
# Prints where this checkout's virtual environment is: in it, or in the cache if it is read-only.
root=$(cd "$(dirname "$0")/.." && pwd -P)
if [ -w "$root" ]; then
    echo "$root/.venv"
else
    echo "${XDG_CACHE_HOME:-$HOME/.cache}/kpqc-bench/venv-$(echo "$root" | cksum | cut -d' ' -f1)"
fi
