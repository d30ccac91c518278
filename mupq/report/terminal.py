"""The merged table, for a terminal."""

import io
import itertools
import re
import textwrap
from collections.abc import Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from mupq.report.view import (
    COLUMNS,
    MEMORY_NOTE,
    Notes,
    Summary,
    implementation_label,
    setup_note,
    without_repeated_failures,
)

UNLIMITED_WIDTH = 10_000
GAP = 2


def printable(text: str) -> str:
    """Text from files must not drive the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "?", text)


def layout(titles: Sequence[str], lines: Sequence[Sequence[str]], left_aligned: int) -> str:
    """Plain columns under a rule. Short lines are headings; no cell is cut or wrapped."""
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for position, title in enumerate(titles):
        grid.add_column(title, justify="left" if position < left_aligned else "right")
    for line in lines:
        grid.add_row(*(Text(printable(cell)) for cell in line))
    output = io.StringIO()
    Console(file=output, width=UNLIMITED_WIDTH, color_system=None).print(grid)
    return "".join(f"{line.rstrip()}\n" for line in output.getvalue().splitlines())


def _lines(rows: Sequence[Summary], notes: Notes) -> list[list[str]]:
    lines: list[list[str]] = []
    for (scheme, status), of_scheme in itertools.groupby(
        rows, lambda row: (row["scheme"], row["security_status"])
    ):
        lines += [[""]] * bool(lines)
        lines += [[scheme], [f"({notes.abridged(status)})"]]
        for (platform, _), group in itertools.groupby(
            of_scheme, lambda row: (row["platform"], row["setup"])
        ):
            alike = list(group)
            lines.append([f"{platform} {notes.refer(setup_note(alike))}"])
            for row in without_repeated_failures(alike):
                label = f"  {implementation_label(row)} {row['operation']}"
                label += f" {notes.refer(row['reason'])}" if row["reason"] else ""
                lines.append([label, *(column.cell(row) for column in COLUMNS)])
    return lines


def _columns_that_fit(lines: Sequence[Sequence[str]], width: int) -> list[int]:
    widths = [max(map(cell_len, cells)) for cells in itertools.zip_longest(*lines, fillvalue="")]
    ranks = [0, *(column.dispensable for column in COLUMNS)]
    for highest in range(max(ranks), -1, -1):
        kept = [position for position, rank in enumerate(ranks) if rank <= highest]
        if sum(widths[position] + GAP for position in kept) - GAP <= width:
            break
    return kept


def table(rows: Sequence[Summary], width: int | None) -> str:
    width = width or UNLIMITED_WIDTH
    notes = Notes()
    lines = [["", *(column.title for column in COLUMNS)], *_lines(rows, notes)]
    kept = _columns_that_fit(lines, width)
    titles, *body = ([line[i] for i in kept if i < len(line)] for line in lines)
    footer = [*notes.lines(), MEMORY_NOTE]
    if len(kept) <= len(COLUMNS):
        footer.append("A wider terminal, or `report --format md`, shows more columns.")
    wrapped = (
        note if "\n" in note else textwrap.fill(note, max(width, 20), subsequent_indent="    ")
        for note in map(printable, footer)
    )
    return layout(titles, body, left_aligned=1) + "\n" + "\n".join(wrapped) + "\n"
