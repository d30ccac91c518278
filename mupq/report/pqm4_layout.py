"""The eight tables of pqm4's benchmarks.csv.

That layout has no place for a platform, so all that is not a plain figure from silicon says what it
is in its Implementation cell, which goes wherever the line is pasted.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mupq.catalog.schemes import OPERATION_NAMES
from mupq.report import view
from mupq.report.dataset import Dataset, Entry, Machine
from mupq.report.documents import csv_text
from mupq.report.facts import BENCHMARK_ONLY
from mupq.report.published.reference_file import OPERATION_TITLES, SECTIONS, SPEED_UNITS, UNITS

FIELDS = 11
# Encryption stands with the KEMs, in the places of their operations.
PARTS = {"Key Encapsulation Schemes": ("kem", "pke"), "Signature Schemes": ("sign",)}


class _Evaluation(NamedTuple):
    titles: Callable[[str], list[str]]  # by kind
    figures: Callable[[Entry], list[str]]


def _per_operation(keys: Sequence[str], pattern: str) -> _Evaluation:
    def columns(kind: str) -> list[tuple[str, str]]:
        return [(name, key) for name in OPERATION_NAMES[kind] for key in keys]

    def titles(kind: str) -> list[str]:
        return [f"{OPERATION_TITLES[name]} {UNITS[key]}" for name, key in columns(kind)]

    def figures(entry: Entry) -> list[str]:
        values = (entry.total(key, [name]) for name, key in columns(entry.facts.kind))
        return ["" if value is None else format(value, pattern) for value in values]

    return _Evaluation(titles, figures)


def _sizes(entry: Entry) -> list[str]:
    """Initial data is in our flash and in our static RAM, so it counts under .text and .bss."""
    rows = [row for row in entry.rows.values() if row["flash_all_operations_bytes"] is not None]
    if not rows:
        return []
    flash = max(row["flash_all_operations_bytes"] for row in rows)
    static = max(row["static_bytes"] or 0 for row in rows)
    return [str(count) for count in (flash, 0, static, flash + static)]


SPEED = "Speed Evaluation"
EVALUATIONS = {
    SPEED: _per_operation(list(SPEED_UNITS), ".0f"),
    "Memory Evaluation": _per_operation(["stack_bytes"], ".0f"),
    "Hashing Evaluation": _per_operation(["hashing_percent"], ".1f"),
    "Size Evaluation": _Evaluation(
        lambda _: [f"{name} [bytes]" for name in (*SECTIONS, "Total")], _sizes
    ),
}


def _label(entry: Entry, machine: Machine, data: Dataset) -> str:
    rows = list(entry.rows.values())
    origins = {row["origin"] for row in rows}
    remarks = [view.MODELLED] * (view.MODELLED in origins)
    if entry.is_published:
        remarks.append(machine.title.replace("(", "by ").removesuffix(")"))
    elif not machine.board or sum(bool(each.board) for each in data.machines) > 1:
        remarks.append(machine.title)
    remarks += ["timer ticks"] * any(row["counter"] in ("tsc", "cntvct") for row in rows)
    remarks += dict.fromkeys([*filter(None, entry.variant.split(", ")), *view.caveats(rows)])
    remarks += [BENCHMARK_ONLY] * entry.facts.benchmark_only
    return view.with_remarks(entry.implementation, [" / ".join(remarks)] if remarks else [])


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
                    runs = [row["samples"] for row in entry.rows.values() if row["samples"]]
                    count = f" ({min(runs)} executions)" if runs and title == SPEED else ""
                    yield [entry.scheme + count, label, *figures]


def text(data: Dataset) -> str:
    return csv_text(line + [""] * (FIELDS - len(line)) for line in _lines(data))
