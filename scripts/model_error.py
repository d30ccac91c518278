"""Recomputes the timing model's error from a results folder; see docs/timing-model.md.

    .venv/bin/python -m scripts.model_error RESULTS [--write]

A row stands for a published count if it has its scheme, implementation, operation and board, and
its tree's commit or name begins with the count's commit.
"""

import argparse
import csv
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from mupq.results import calibration, store
from mupq.results.calibration import ModelError, PublishedCount
from mupq.results.rows import Row
from mupq.results.standing import grouped


def _stands_for(row: Row, count: PublishedCount) -> bool:
    names = row.scheme.partition("@")[0], row.implementation, row.operation
    trees = filter(None, (row.provenance.tree_commit, row.setup.tree))
    return (
        names == (count.scheme, count.implementation, count.operation)
        and any(tree.startswith(count.commit) for tree in trees)
        and row.setup.wait_states == count.wait_states
        and calibration.is_like(row, count.group)
    )


def recomputed(count: PublishedCount, rows: Sequence[Row]) -> PublishedCount | None:
    """From the latest row that has a time."""
    found = [row for row in rows if row.raw_samples and _stands_for(row, count)]
    if not found:
        return None
    samples = max(found, key=lambda row: row.provenance.measured_at).raw_samples
    return count._replace(modelled=round(sum(samples) / len(samples)))


def table(counts: Iterable[PublishedCount]) -> list[str]:
    """The lines of the manual's first table, from the group's name on."""
    lines = []
    for group, own in grouped(counts, lambda count: count.group).items():
        error = ModelError.of(own)
        figures = f"{len(own)} | {100 * error.mean:.1f} % | {100 * error.worst:.1f} %"
        lines.append(f"| `{group}` | {figures} |")
    return lines


def main(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("results", type=Path)
    parser.add_argument("--write", action="store_true", help="store them in calibration.csv")
    options = parser.parse_args(words)
    rows, problems = store.load(options.results)
    fresh = {count: recomputed(count, rows) for count in calibration.figures()}
    if problems or not any(fresh.values()):
        print(*problems or [f"no row in {options.results} has a published count"], file=sys.stderr)
        return 1
    for count in (count for count, new in fresh.items() if not new):
        print("not recomputed:", *count[2:6])
    print(*table(filter(None, fresh.values())), sep="\n")
    if options.write:
        with calibration.FIGURES_FILE.open("w", encoding="utf-8", newline="") as file:
            lines = [PublishedCount._fields, *(new or old for old, new in fresh.items())]
            csv.writer(file, lineterminator="\n").writerows(lines)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
