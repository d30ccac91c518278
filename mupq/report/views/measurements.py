"""Every row, machine by machine."""

from collections.abc import Iterator

from mupq.display import wording
from mupq.display.cells import FIGURES
from mupq.display.tables import BAD, Cell, Column, Table, labels
from mupq.display.wording import MEMORY_NOTE, Notes
from mupq.report.dataset import Dataset, Entry
from mupq.report.views.lines import names
from mupq.results.summary import Summary


def _line(entry: Entry, row: Summary, notes: Notes) -> list[Cell]:
    *figures, verdict = (figure.cell(row) for figure in FIGURES)
    if row.reason:
        verdict = Cell(f"{verdict.text} {notes.refer(row.reason)}", tone=BAD, hint=row.reason)
    figures = [cell._replace(notes=()) for cell in figures]  # the machine's note says it all
    return [*names(entry, [row.operation]), Cell(row.operation), *figures, verdict]


def tables(data: Dataset) -> Iterator[Table]:
    columns = labels("scheme", "implementation", "operation")
    columns += [Column(figure.title, dispensable=figure.dispensable) for figure in FIGURES]
    for machine in [*data.machines, *data.sources]:
        notes = Notes()
        lines = [
            _line(entry, row, notes)
            for entry in machine.entries
            for row in wording.without_repeated_failures(entry.rows.values())
        ]
        yield Table(machine.title, columns, lines, [machine.note, *notes.lines(), MEMORY_NOTE])
