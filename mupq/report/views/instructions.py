"""Instructions under QEMU, with the cores side by side."""

from collections.abc import Iterator

from mupq.catalog.operations import KIND_TITLES, OPERATION_NAMES
from mupq.display.cells import cycles
from mupq.display.tables import EMPTY, Cell, Column, Table, labels
from mupq.report.dataset import Dataset, Entry, Machine
from mupq.report.views.lines import names
from mupq.results.standing import grouped


def _lines(own: dict[Machine, Entry], machines: list[Machine], kind: str) -> Iterator[list[Cell]]:
    for operation in OPERATION_NAMES[kind]:
        rows = {machine: entry.of([operation]) for machine, entry in own.items()}
        counts = [cycles(rows[machine]) if machine in own else EMPTY for machine in machines]
        if any(cell.text for cell in counts):
            yield [*names(next(iter(own.values())), [operation]), Cell(operation), *counts]


def tables(data: Dataset) -> Iterator[Table]:
    def line_of(pair: tuple[Machine, Entry]) -> tuple[object, ...]:
        entry = pair[1]
        return entry.scheme, entry.implementation, *entry.remarks(entry.rows)

    for kind, title in KIND_TITLES.items():
        machines = [machine for machine in data.emulators if kind in machine.by_kind()]
        pairs = [(machine, entry) for machine in machines for entry in machine.by_kind()[kind]]
        alike = grouped(pairs, line_of).values()
        columns = labels("scheme", "implementation", "operation")
        columns += [Column(machine.title) for machine in machines]
        lines = [line for own in alike for line in _lines(dict(own), machines, kind)]
        yield Table(title, columns, lines, [f"{each.title}: {each.note}" for each in machines])
