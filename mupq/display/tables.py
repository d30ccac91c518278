"""Tables of plain text, which every format lays out and escapes in its own way."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.cells import cell_len

GOOD, BAD, FAINT = "good", "bad", "faint"
SHORTEST_MOVED_REMARK = 8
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
    marks: tuple[str, ...] = ()  # in words, what the signs in the text say of the value
    remark: str = ""  # with which the text ends, in brackets


class Column(NamedTuple):
    title: str
    numeric: bool = True
    dispensable: int = 0  # a narrow terminal loses the highest first
    group: str = ""  # with which the title begins, as do those of its neighbours
    on_request: bool = False  # only --columns shows it

    @property
    def subtitle(self) -> str:
        return self.title.removeprefix(self.group).strip()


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
        """With the titles first, on two lines where columns have groups."""
        titles = [[column.subtitle for column in self.columns]]
        if any(column.group for column in self.columns):
            groups = itertools.pairwise(["", *(column.group for column in self.columns)])
            titles.insert(0, [group if group != before else "" for before, group in groups])
        return [*titles, *([cell.text for cell in row] for row in self.rows)]

    def _narrowed(self, width: int) -> "Table":
        ranks = [column.dispensable for column in self.columns]
        return self.keeping(columns_that_fit(self.texts, ranks, width))

    def _abridged(self) -> "Table":
        """What follows a name in brackets moves under the table."""
        signs: dict[str, str] = {}

        def short(cell: Cell) -> Cell:
            if len(cell.remark) < SHORTEST_MOVED_REMARK:
                return cell
            sign = signs.setdefault(cell.remark, f"(note {len(signs) + 1})")
            return cell._replace(text=cell.text.removesuffix(f"({cell.remark})") + sign)

        rows = [[short(cell) for cell in row] for row in self.rows]
        remarks = [*(f"{sign} {text}" for text, sign in signs.items()), *self.remarks]
        return Table(self.title, self.columns, rows, remarks)

    @property
    def width(self) -> int:
        return sum(width + GAP for width in column_widths(self.texts)) - GAP

    def within(self, width: int) -> "Table":
        narrowed = self._narrowed(width)
        return narrowed if narrowed.width <= width else self._abridged()._narrowed(width)

    def keeping(self, positions: Sequence[int]) -> "Table":
        rows = [[row[position] for position in positions] for row in self.rows]
        return Table(self.title, [self.columns[i] for i in positions], rows, self.remarks)

    def without_empty_columns(self) -> "Table":
        filled = [i for i in range(len(self.columns)) if any(row[i].text for row in self.rows)]
        return self.keeping(filled)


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
    for_a_paper: bool = False  # its tables are to be pasted into a narrow page


EMPTY = Cell("")


def labels(*titles: str) -> list[Column]:
    return [Column(title, numeric=False) for title in titles]
