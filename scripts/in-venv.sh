#!/bin/sh
# Runs a program of the virtual environment, setting that up first: in-venv.sh run|dev PROGRAM...
scripts=$(dirname "$0")
"$scripts/setup.sh" "$1" || exit
program=$("$scripts/venv.sh")/bin/$2
shift 2
exec "$program" "$@"
