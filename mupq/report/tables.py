"""Tables of plain text, which every format lays out and escapes in its own way."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.cells import cell_len

from mupq.catalog.schemes import OPERATION_NAMES
from mupq.report import view
from mupq.report.dataset import Entry, Machine
from mupq.report.facts import Facts
from mupq.report.view import MODELLED, PUBLISHED, PUBLISHED_MARK, Summary
from mupq.results.roles import KIND_TITLES

BENCHMARK_ONLY_MARK = "‡"
GOOD, BAD, FAINT = "good", "bad", "faint"
GAP = 2  # between columns, in characters


def column_widths(lines: Iterable[Sequence[str]]) -> list[int]:
    return [max(map(cell_len, cells)) for cells in itertools.zip_longest(*lines, fillvalue="")]


def columns_that_fit(lines: Sequence[Sequence[str]], ranks: Sequence[int], width: int) -> list[int]:
    """Gives up the highest ranks first, and never rank 0."""
    widths = column_widths(lines)
    for highest in range(max(ranks), -1, -1):
        kept = [position for position, rank in enumerate(ranks) if rank <= highest]
        if sum(widths[position] + GAP for position in kept) - GAP <= width:
            break
    return kept


class Cell(NamedTuple):
    text: str
    value: float | None = None  # to sort by, and for programs
    notes: tuple[str, ...] = ()  # they go under the table, each once
    tone: str = ""  # an origin, or GOOD, BAD or FAINT
    hint: str = ""  # more, for formats that have room


class Column(NamedTuple):
    title: str
    numeric: bool = True
    dispensable: int = 0  # a narrow page loses the highest first


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    remarks: Sequence[str] = ()

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys([*cell_notes([self]), *self.remarks]))

    @property
    def texts(self) -> list[list[str]]:
        """With the titles first."""
        return [[c.title for c in self.columns], *([c.text for c in row] for row in self.rows)]

    def _narrowed(self, width: int) -> "Table":
        ranks = [column.dispensable for column in self.columns]
        return self._keeping(columns_that_fit(self.texts, ranks, width))

    def _abridged(self) -> "Table":
        """What follows a name in brackets moves under the table."""
        signs: dict[str, str] = {}

        def short(cell: Cell) -> Cell:
            found = re.fullmatch(r"(.+?) \((.{8,})\)", cell.text)
            if not found:
                return cell
            sign = signs.setdefault(found[2], f"(note {len(signs) + 1})")
            return cell._replace(text=f"{found[1]} {sign}")

        rows = [[short(cell) for cell in row] for row in self.rows]
        remarks = [*(f"{sign} {text}" for text, sign in signs.items()), *self.remarks]
        return Table(self.title, self.columns, rows, remarks)

    @property
    def width(self) -> int:
        return sum(width + GAP for width in column_widths(self.texts)) - GAP

    def within(self, width: int) -> "Table":
        narrowed = self._narrowed(width)
        return narrowed if narrowed.width <= width else self._abridged()._narrowed(width)

    def _keeping(self, positions: Sequence[int]) -> "Table":
        rows = [[row[position] for position in positions] for row in self.rows]
        return Table(self.title, [self.columns[i] for i in positions], rows, self.remarks)

    def without_empty_columns(self) -> "Table":
        filled = [i for i in range(len(self.columns)) if any(row[i].text for row in self.rows)]
        return self._keeping(filled)


def cell_notes(tables: Iterable[Table]) -> list[str]:
    """Those of the cells, less what a table's remarks begin with anyway."""
    found: set[str] = set()
    for table in tables:
        own = {note for row in table.rows for cell in row for note in cell.notes}
        found |= {note for note in own if not any(r.startswith(note) for r in table.remarks)}
    return sorted(found)


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    introduction: str
    tables: Sequence[Table] = field(default_factory=list)


EMPTY = Cell("")


def labels(*titles: str) -> list[Column]:
    return [Column(title, numeric=False) for title in titles]


def whole(value: float | None) -> Cell:
    return EMPTY if value is None else Cell(f"{value:,.0f}", value)


def _origin_note(row: Summary) -> str | None:
    if row["origin"] == MODELLED:
        return view.UNITS["model"]
    note: str | None = row["counter_note"]
    if note is None or row["origin"] == PUBLISHED:
        return note
    return f"{'Desktop' if row['origin'] == view.DESKTOP else 'Unmarked board'} cycles are {note}."


def origin_notes(rows: Iterable[Summary]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(_origin_note, rows))))


def timed(value: float | None, rows: Sequence[Summary], pattern: str = "{:,.0f}") -> Cell:
    """A figure that comes from the rows' cycles, with the mark of each origin that went into it."""
    if value is None:
        return EMPTY
    marks = "".join(sorted({view.mark(row) for row in rows}))
    tone = next((o for o in (PUBLISHED, MODELLED) if any(r["origin"] == o for r in rows)), "")
    return Cell(marks + pattern.format(value), round(value, 6), origin_notes(rows), tone)


def cycles(rows: Sequence[Summary]) -> Cell:
    means = [row["mean"] for row in rows]
    return timed(None if None in means or not rows else sum(means), rows)


def milliseconds(rows: Sequence[Summary]) -> Cell:
    times = [row["milliseconds"] for row in rows]
    if None in times or not rows:
        return EMPTY
    cell = timed(sum(times), rows, view.milliseconds_text(sum(times)))
    if not any(map(view.is_lower_bound, rows)):
        return cell
    note = "> a lower bound, as wait states are not modelled"
    return cell._replace(text=f">{cell.text}", notes=(*cell.notes, note))


def size(value: float | None, entry: Entry) -> Cell:
    """Bytes of memory, which the simulator gives exactly."""
    if value is None or not entry.is_published:
        return whole(value)
    return Cell(f"{PUBLISHED_MARK}{value:,.0f}", value, origin_notes([entry.first]), PUBLISHED)


def scheme_cell(name: str, facts: Facts) -> Cell:
    if not facts.benchmark_only:
        return Cell(name, hint=facts.status)
    note = f"{BENCHMARK_ONLY_MARK} {facts.family} sets with this mark are {facts.status}"
    return Cell(f"{name} {BENCHMARK_ONLY_MARK}", notes=(note,), tone=FAINT, hint=facts.status)


def level_cell(facts: Facts) -> Cell:
    return whole(facts.level or None)


def names(entry: Entry, operations: Sequence[str]) -> list[Cell]:
    """The scheme and the implementation, with all that must be said of these operations."""
    notes = tuple(view.caveat_notes(entry.of(operations)))
    return [scheme_cell(entry.scheme, entry.facts), Cell(entry.label(operations), notes=notes)]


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
