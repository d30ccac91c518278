#!/bin/sh
# Measures everything, and rewrites the published results. An interrupted run goes on where it was.
set -eu
cd "$(dirname "$0")/.."
simulator=stm32f4discovery-sim
defaults=$(scripts/in-venv.sh run python -c '
from scripts.figures.data import default_sets
print(*(scheme.name for scheme in default_sets()))')

kpqc_bench() {
    scripts/in-venv.sh run kpqc-bench "$@" --results "$results"
}

measure() {
    kpqc_bench bench --resume "$@" >/dev/null
}

results=results/published/usual
measure --all -p $simulator
# The host's rows are stored only at the end of a run, so it takes several.
for shard in 1 2 3 4; do
    measure --all -p host --shard $shard/4
done
kpqc_bench report --format csv --output benchmarks.csv
kpqc_bench report --format md --view measurements,sizes,provenance --output benchmarks.md
kpqc_bench report $defaults --impl m4speed,m4stack --plot overview --output docs/overview.svg

results=results/published/other-setups
measure $defaults aimer128f -p $simulator --impl m4speed --clock fast -i 10 --nohashing
measure $defaults -p $simulator --impl m4stack --clock fast -o size -i 10 --nohashing
measure $defaults -p mps2-an386,mps2-an385,microbit --impl lowstack -i 10 --nohashing
kpqc_bench report --format csv --output docs/figures/other-setups.csv

scripts/in-venv.sh dev python -m tests.keccak_table
scripts/in-venv.sh run python -m scripts.figures
