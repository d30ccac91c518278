"""The eight tables of pqm4's benchmarks.csv.

That layout has no place for a platform, so all that is not a plain figure from silicon says what it
is in its Implementation cell, which goes wherever the line is pasted.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from mupq.catalog.operations import OPERATION_NAMES
from mupq.catalog.schemes import BENCHMARK_ONLY
from mupq.display import wording
from mupq.report.dataset import Dataset, Entry, Machine, Measure
from mupq.report.documents import csv_text
from mupq.report.published.reference_file import OPERATION_TITLES, SECTIONS, UNITS
from mupq.results.rows import MODELLED, PUBLISHED

FIELDS = 11
# Encryption stands with the KEMs, in the places of their operations.
PARTS = {"Key Encapsulation Schemes": ("kem", "pke"), "Signature Schemes": ("sign",)}


class _Evaluation(NamedTuple):
    titles: Callable[[str], list[str]]  # by kind
    figures: Callable[[Entry], list[str]]


def _per_operation(measures: Mapping[str, Measure], pattern: str) -> _Evaluation:
    def titles(kind: str) -> list[str]:
        names = OPERATION_NAMES[kind]
        return [f"{OPERATION_TITLES[name]} {UNITS[key]}" for name in names for key in measures]

    def figures(entry: Entry) -> list[str]:
        rows = (entry.rows.get(name) for name in OPERATION_NAMES[entry.facts.kind])
        values = (measure(row) if row else None for row in rows for measure in measures.values())
        return ["" if value is None else format(value, pattern) for value in values]

    return _Evaluation(titles, figures)


def _sizes(entry: Entry) -> list[str]:
    """Initial data is in our flash and in our static RAM, so it counts under .text and .bss."""
    rows = [row for row in entry.rows.values() if row.flash_all_operations_bytes is not None]
    if not rows:
        return []
    flash = max(row.flash_all_operations_bytes or 0 for row in rows)
    static = max(row.static_bytes or 0 for row in rows)
    return [str(count) for count in (flash, 0, static, flash + static)]


SPEED = "Speed Evaluation"
EVALUATIONS = {
    SPEED: _per_operation(
        {"mean": lambda row: row.mean, "min": lambda row: row.min, "max": lambda row: row.max},
        ".0f",
    ),
    "Memory Evaluation": _per_operation({"stack_bytes": lambda row: row.stack_bytes}, ".0f"),
    "Hashing Evaluation": _per_operation(
        {"hashing_percent": lambda row: row.hashing_percent}, ".1f"
    ),
    "Size Evaluation": _Evaluation(
        lambda _: [f"{name} [bytes]" for name in (*SECTIONS, "Total")], _sizes
    ),
}


def _label(entry: Entry, machine: Machine, data: Dataset) -> str:
    rows = list(entry.rows.values())
    remarks = [MODELLED] if any(row.origin == MODELLED for row in rows) else []
    if entry.is_published:
        remarks.append(f"{PUBLISHED} by {entry.first.publisher}")
    elif not machine.board or sum(bool(each.board) for each in data.machines) > 1:
        remarks.append(machine.title)
    if any(row.counter in ("tsc", "cntvct") for row in rows):
        remarks.append("timer ticks")
    remarks += entry.remarks(entry.rows)
    if entry.facts.benchmark_only:
        remarks.append(BENCHMARK_ONLY)
    return wording.with_remarks(entry.implementation, [" / ".join(remarks)] if remarks else [])


def _lines(data: Dataset) -> Iterator[list[str]]:
    labelled = [
        (entry, _label(entry, machine, data))
        for machine in [*data.machines, *data.sources]
        for entry in machine.entries
    ]
    for title, evaluation in EVALUATIONS.items():
        yield [title]
        for part, kinds in PARTS.items():
            yield [part]
            yield ["Scheme", "Implementation", *evaluation.titles(kinds[0])]
            for entry, label in labelled:
                if entry.facts.kind in kinds and any(figures := evaluation.figures(entry)):
                    runs = [row.samples for row in entry.rows.values() if row.samples]
                    count = f" ({min(runs)} executions)" if runs and title == SPEED else ""
                    yield [entry.scheme + count, label, *figures]


def text(data: Dataset) -> str:
    return csv_text(line + [""] * (FIELDS - len(line)) for line in _lines(data))
