"""Bytes of RAM and of flash."""

from collections.abc import Iterator, Sequence

from mupq.display.cells import exact
from mupq.display.tables import BAD, EMPTY, Cell, Column, Table, labels
from mupq.report.dataset import Dataset, Entry, Machine, Measure
from mupq.report.views.lines import per_implementation
from mupq.results.rows import DOES_NOT_FIT

PUBLISHED_ROM = "Published ROM leaves out the shared hashing code and the C library; ours has both."


def _memory(_: Machine, entry: Entry, operations: Sequence[str]) -> list[Cell]:
    rows = entry.of(operations)

    def most(figure: Measure) -> Cell:
        known = (value for value in map(figure, rows) if value is not None)
        return exact(max(known, default=None), entry.first)

    own = (entry.rows.get(name) for name in operations)
    each = [exact(row.ram_bytes, row) if row else EMPTY for row in own]
    peak = exact(entry.peak_ram(operations), entry.first)
    too_large = " ".join(row.operation for row in rows if row.status == DOES_NOT_FIT)
    code = most(lambda row: row.flash_all_operations_bytes)
    if entry.is_published:
        code = code._replace(notes=(*code.notes, PUBLISHED_ROM))
    return [*each, peak, code, most(lambda row: row.key_flash_bytes), Cell(too_large, tone=BAD)]


def tables(data: Dataset) -> Iterator[Table]:
    def columns(operations: Sequence[str]) -> list[Column]:
        each = (Column(name, dispensable=1) for name in operations)
        return [*each, *map(Column, ("peak", "ROM", "key in flash")), *labels("does not fit")]

    return per_implementation(data.comparisons, columns, _memory)
