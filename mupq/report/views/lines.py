"""What the views' lines have in common."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from mupq.catalog.operations import KIND_TITLES, OPERATION_NAMES
from mupq.display import wording
from mupq.display.cells import labelled, scheme_cell
from mupq.display.tables import Cell, Column, Table, labels
from mupq.report.dataset import Entry, Machine


def names(entry: Entry, operations: Sequence[str]) -> list[Cell]:
    """The scheme and the implementation, with all that must be said of these operations."""
    notes = wording.caveat_notes(entry.of(operations))
    code = labelled(entry.implementation, entry.remarks(operations), notes)
    return [scheme_cell(entry.scheme, entry.facts), code]


def display_names(entry: Entry, operations: Sequence[str]) -> list[Cell]:
    """As `names`, in the spelling of papers."""
    return [scheme_cell(entry.display_name, entry.facts), names(entry, operations)[1]]


def per_implementation(
    machines: Iterable[Machine],
    columns: Callable[[Sequence[str]], Iterable[Column]],
    figures: Callable[[Machine, Entry, Sequence[str]], list[Cell]],
) -> Iterator[Table]:
    """A table for each machine and kind, with a line for each implementation that has figures.
    Both functions get the kind's operations."""
    for machine in machines:
        for kind, entries in machine.by_kind().items():
            operations = OPERATION_NAMES[kind]
            lines = []
            for entry in entries:
                cells = figures(machine, entry, operations)
                if any(cell.text for cell in cells):
                    lines.append([*names(entry, operations), *cells])
            titles = [*labels("scheme", "implementation"), *columns(operations)]
            yield Table(f"{KIND_TITLES[kind]}: {machine.title}", titles, lines)
