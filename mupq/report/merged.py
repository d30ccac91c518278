"""The one table of all rows, for a terminal."""

import itertools
from collections.abc import Sequence

from mupq.display import wording
from mupq.display.cells import FIGURES
from mupq.display.tables import columns_that_fit
from mupq.display.terminal import MORE_COLUMNS, UNLIMITED_WIDTH, layout, paragraphs
from mupq.display.wording import MEMORY_NOTE, Notes
from mupq.results.summary import Summary


def _merged_lines(rows: Sequence[Summary], notes: Notes) -> list[list[str]]:
    lines: list[list[str]] = []
    for (scheme, status), of_scheme in itertools.groupby(
        rows, lambda row: (row.scheme, row.security_status)
    ):
        if lines:
            lines.append([""])
        lines += [[scheme], [f"({notes.abridged(status)})"]]
        for (platform, setup), group in itertools.groupby(
            of_scheme, lambda row: (row.platform, row.setup)
        ):
            alike = list(group)
            lines.append([f"{platform} {notes.refer(wording.setup_note(alike, setup))}"])
            for row in wording.without_repeated_failures(alike):
                name = wording.with_remarks(row.implementation, wording.caveats([row]))
                label = f"  {name} {row.operation}"
                label += f" {notes.refer(row.reason)}" if row.reason else ""
                lines.append([label, *(figure.cell(row).text for figure in FIGURES)])
    return lines


def merged_table(rows: Sequence[Summary], width: int | None) -> str:
    """Every row, scheme by scheme, with the platforms under each other."""
    notes = Notes()
    lines = [["", *(figure.title for figure in FIGURES)], *_merged_lines(rows, notes)]
    ranks = [0, *(figure.dispensable for figure in FIGURES)]
    kept = columns_that_fit(lines, ranks, width or UNLIMITED_WIDTH)
    titles, *body = ([line[i] for i in kept if i < len(line)] for line in lines)
    footer = [*notes.lines(), *wording.caveat_notes(rows), MEMORY_NOTE]
    if len(kept) < len(ranks):
        footer.append(MORE_COLUMNS)
    return layout(titles, body, left_aligned=1) + "\n" + paragraphs(footer, width)
