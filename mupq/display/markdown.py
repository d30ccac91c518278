"""Text and tables in Markdown."""

import re
from collections.abc import Iterable

from mupq.display.tables import Table


def markdown_text(text: str) -> str:
    """It also keeps addresses from becoming links, and a note from opening a list."""
    one_line = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text)
    return re.sub(r"[\\`*_\[\]<>|&~$#!@]|:(?=//)|(?<=www)\.|^[-+](?= )", r"\\\g<0>", one_line)


def markdown_table(table: Table) -> list[str]:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(map(markdown_text, cells))} |"

    return [
        f"### {markdown_text(table.title)}",
        "",
        line(column.title for column in table.columns),
        "|" + "".join("--:|" if column.numeric else "---|" for column in table.columns),
        *(line(cell.text for cell in row) for row in table.rows),
        "",
        *(f"- {markdown_text(note)}" for note in table.notes),
        *([""] if table.notes else []),
    ]
