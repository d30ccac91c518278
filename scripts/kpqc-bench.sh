#!/bin/sh
# Runs kpqc-bench from .venv, setting that up first if need be.
root=$(dirname "$0")/..
"$root/scripts/setup.sh" run && exec "$root/.venv/bin/kpqc-bench" "$@"
