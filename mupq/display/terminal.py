"""Tables for a terminal."""

import itertools
import re
import textwrap
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from mupq.display.tables import GAP, Section, Table, cell_notes, column_widths

UNLIMITED_WIDTH = 10_000
MORE_COLUMNS = "A wider terminal, or `--output FILE`, shows more columns."


def printable(text: str) -> str:
    """Text from files must not drive the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "?", text)


def _aligned(
    heads: Sequence[Sequence[str]], lines: Sequence[Sequence[str]], to_right: Sequence[bool]
) -> str:
    single = [
        part
        for line in [*heads, *lines]
        for part in itertools.zip_longest(*(printable(c).split("\n") for c in line), fillvalue="")
    ]
    widths = column_widths(single)

    def padded(cell: str, width: int, right: bool) -> str:
        padding = " " * (width - cell_len(cell))
        return padding + cell if right else cell + padding

    texts = [(" " * GAP).join(map(padded, line, widths, to_right)).rstrip() for line in single]
    texts.insert(len(heads), "─" * (sum(widths) + GAP * (len(widths) - 1)))
    return "\n".join(texts) + "\n"


def layout(titles: Sequence[str], lines: Sequence[Sequence[str]], left_aligned: int) -> str:
    """Plain columns under a rule. Short lines are headings; no cell is cut or wrapped."""
    return _aligned([titles], lines, [position >= left_aligned for position in range(len(titles))])


def paragraphs(texts: Iterable[str], width: int | None, indent: int = 4) -> str:
    """Text with lines of its own, such as a compiler's, is left as it is."""
    room = max(width or UNLIMITED_WIDTH, 20)
    wrapper = textwrap.TextWrapper(room, subsequent_indent=" " * indent, break_on_hyphens=False)
    return "".join(f"{t if chr(10) in t else wrapper.fill(t)}\n" for t in map(printable, texts))


def tables(shown: Sequence[Table], width: int | None, remarks: Sequence[str] = ()) -> str:
    """Each gives up its lesser columns to keep within `width`. A table's remarks stay with it,
    and the notes of all cells stand once, at the end."""
    blocks: list[str] = []
    narrowed = False
    for whole in shown:
        table = whole.within(width or UNLIMITED_WIDTH)
        narrowed |= len(table.columns) < len(whole.columns)
        texts = table.texts
        heads = len(texts) - len(table.rows)
        grid = _aligned(texts[:heads], texts[heads:], [column.numeric for column in table.columns])
        blocks.append(paragraphs([table.title], width) + grid + paragraphs(table.remarks, width))
    footer = paragraphs(
        dict.fromkeys([*cell_notes(shown), *remarks, *([MORE_COLUMNS] if narrowed else [])]), width
    )
    return "\n".join(filter(None, [*blocks, footer]))


def sections(shown: Sequence[Section], width: int | None) -> str:
    blocks = []
    for section in shown:
        blocks.append(paragraphs([section.title.upper(), section.introduction], width, indent=0))
        blocks.append(tables(section.tables, width))
    return "\n".join(filter(None, blocks))
