#!/bin/sh
# Measures everything, and rewrites the published results. An interrupted run goes on where it was.
set -eu
cd "$(dirname "$0")/.."
results=results/published

kpqc_bench() {
    scripts/in-venv.sh run kpqc-bench "$@" --results "$results"
}

kpqc_bench bench --all --resume >/dev/null
kpqc_bench report --format csv --output benchmarks.csv
kpqc_bench report --format md --view measurements,sizes,provenance --output benchmarks.md
kpqc_bench report ntruplus768 smaugt1 haetae2 aimer3-128f --impl m4speed,m4stack \
    --plot overview --output docs/overview.svg
scripts/in-venv.sh run python -m scripts.papers
