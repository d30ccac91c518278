"""Every row, machine by machine."""

from collections.abc import Iterator

from mupq.report import view
from mupq.report.dataset import Dataset, Entry
from mupq.report.tables import BAD, Cell, Column, Table, labels, names
from mupq.report.view import FIGURES, MEMORY_NOTE, Notes, Summary


def _figure(text: str, row: Summary) -> Cell:
    digits = text.strip(f">%{view.MODELLED_MARK}{view.PUBLISHED_MARK}").replace(",", "")
    value = float(digits) if digits else None
    return Cell(text, value, tone=row["origin"] if view.mark(row) in set(text) else "")


def _line(entry: Entry, row: Summary, notes: Notes) -> list[Cell]:
    *figures, verdict = (figure.cell(row) for figure in FIGURES)
    last = Cell(verdict)
    if row["reason"]:
        last = Cell(f"{verdict} {notes.refer(row['reason'])}", tone=BAD, hint=row["reason"])
    name = row["operation"]
    return [*names(entry, [name]), Cell(name), *(_figure(text, row) for text in figures), last]


def tables(data: Dataset) -> Iterator[Table]:
    columns = labels("scheme", "implementation", "operation")
    columns += [Column(figure.title, dispensable=figure.dispensable) for figure in FIGURES]
    for machine in [*data.machines, *data.sources]:
        notes = Notes()
        lines = [
            _line(entry, row, notes)
            for entry in machine.entries
            for row in view.without_repeated_failures(entry.rows.values())
        ]
        yield Table(machine.title, columns, lines, [machine.note, *notes.lines(), MEMORY_NOTE])
