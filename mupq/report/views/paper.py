"""The table that a paper prints: the operations side by side, in thousands of cycles."""

from collections.abc import Callable, Iterator, Sequence

from mupq.catalog.operations import KIND_TITLES, OPERATION_NAMES
from mupq.display.cells import FIGURES, WHOLE, exact, level_cell
from mupq.display.columns import INTERVAL
from mupq.display.tables import BAD, EMPTY, Cell, Column, Table, labels
from mupq.report.dataset import Dataset, Entry
from mupq.report.views.lines import display_names
from mupq.results.rows import DOES_NOT_FIT, FAILED
from mupq.results.summary import Summary

CELLS = {figure.title: figure.cell for figure in FIGURES}
NO_TIME = {FAILED: "failed", DOES_NOT_FIT: "no room"}
KILOCYCLES = "kcycles"


def in_thousands(cell: Cell, unit: str = "") -> Cell:
    """With its marks, and at least three digits from 1,000 cycles on."""
    if cell.value is None:
        return cell
    value = cell.value / 1000
    text = f"{value:,.{2 if value < 10 else 1 if value < 1000 else 0}f}{unit}"
    return cell._replace(
        text=cell.text.replace(WHOLE.format(cell.value), text), value=round(value, 4)
    )


def _mean(row: Summary) -> Cell:
    return (
        Cell(NO_TIME[row.status], tone=BAD)
        if row.status in NO_TIME
        else in_thousands(CELLS["mean"](row))
    )


# Of each operation. All but the first two are shown on request.
FIGURES_OF_AN_OPERATION: dict[str, Callable[[Summary], Cell]] = {
    KILOCYCLES: _mean,
    INTERVAL: CELLS[INTERVAL],
    "median": lambda row: in_thousands(CELLS["median"](row)),
    "ms": CELLS["ms"],
    "hash": CELLS["hash"],
    "stack": CELLS["stack"],
    "RAM": lambda row: exact(row.ram_bytes, row),
}


def _runs(entry: Entry) -> Cell:
    counts = sorted({row.samples for row in entry.rows.values() if row.samples})
    if len(counts) > 1:
        return Cell(f"{counts[0]:,}-{counts[-1]:,}", counts[0])
    return exact(counts[0], entry.first) if counts else EMPTY


def _line(entry: Entry, operations: Sequence[str]) -> list[Cell]:
    rows = [entry.rows.get(name) for name in operations]
    code = max((row.flash_all_operations_bytes or 0 for row in entry.rows.values()), default=0)
    return [
        *display_names(entry, operations),
        level_cell(entry.facts),
        _runs(entry),
        *(cell(row) if row else EMPTY for row in rows for cell in FIGURES_OF_AN_OPERATION.values()),
        exact(code or None, entry.first),
    ]


def _columns(operations: Sequence[str], unit: str) -> list[Column]:
    return [
        *labels("scheme", "implementation"),
        Column("level", on_request=True),
        Column("runs", dispensable=3),
        *(
            Column(
                f"{name} {unit if title == KILOCYCLES else title}",
                dispensable=2 if title == INTERVAL else 0,
                group=name,
                on_request=title not in (KILOCYCLES, INTERVAL),
            )
            for name in operations
            for title in FIGURES_OF_AN_OPERATION
        ),
        Column("ROM", on_request=True),
    ]


def cycles(data: Dataset) -> Iterator[Table]:
    for machine in (each for each in data.comparisons if not each.is_emulated):
        unit = "kticks" if machine.counts_ticks else KILOCYCLES
        for kind, entries in machine.by_kind().items():
            operations = OPERATION_NAMES[kind]
            ordered = sorted(entries, key=lambda entry: entry.facts.level_group)
            yield Table(
                f"{KIND_TITLES[kind]}: {machine.title}",
                _columns(operations, unit),
                [_line(entry, operations) for entry in ordered],
                [machine.note],
            )
