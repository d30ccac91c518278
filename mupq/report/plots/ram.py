"""Each implementation's hungriest operation, against the board's blocks."""

from collections.abc import Sequence

from mupq.catalog.boards import Board
from mupq.catalog.operations import KIND_TITLES
from mupq.report.dataset import Entry, Machine
from mupq.report.plots import style
from mupq.report.plots.drawing import (
    ALARM,
    GREY,
    INK,
    PAPER,
    Drawing,
    Plot,
    Shape,
    Text,
    box,
    swatch,
    text_width,
)
from mupq.results.summary import Summary

WIDTH, TOP, ROW_HEIGHT = 640, 62, 15
# In the order of a Demand.
PARTS = {"stack": "#2f5f98", "static data": "#009e73", "heap": "#b8568f", "buffers": "#e69f00"}
BLOCK_SHADES = ("#f1f4f8", "#e3e9f1")


def _parts(row: Summary) -> dict[str, int]:
    return dict(zip(PARTS, row.demand._replace(heap=row.heap_bytes or 0), strict=True))


def _blocks(panel: Drawing, board: Board, left: float, per_byte: float) -> None:
    """A red line stands where the next block does not adjoin, so that no stack can cross it."""
    end = None
    for number, (name, block) in enumerate(board.ram.items()):
        right, bottom = left + block.size * per_byte, panel.height - 12
        panel.add(Shape(box(left, TOP - 30, right, bottom), fill=BLOCK_SHADES[number % 2]))
        for line, text in enumerate([name, f"{block.size >> 10} KiB"]):
            panel.add(Text(((left + right) / 2, TOP - 19 + 10 * line), text, "middle", GREY, 8.5))
        if end not in (None, block.start):
            panel.add(Shape([(left, TOP - 30), (left, bottom)], ALARM, dashed=True))
        left, end = right, block.start + block.size


def _panel(title: str, board: Board, peaks: Sequence[tuple[Entry, Summary]]) -> Drawing:
    panel = Drawing(title, WIDTH, TOP + ROW_HEIGHT * len(peaks) + 16)
    panel.add(Text((12, 20), title, size=12, bold=True))
    texts = [style.label(entry, [row.operation]) for entry, row in peaks]
    start, end = 16 + max(map(text_width, texts)), WIDTH - 112
    per_byte = (end - start) / sum(block.size for block in board.ram.values())
    _blocks(panel, board, start, per_byte)
    for number, (text, (_, row)) in enumerate(zip(texts, peaks, strict=True)):
        top, left = TOP + ROW_HEIGHT * number, start
        for name, size in _parts(row).items():
            right = min(end, left + size * per_byte)
            if right > left:
                hint = f"{text}, {row.operation}: {size:,} bytes of {name}"
                panel.add(Shape(box(left, top + 2, right, top + 12), fill=PARTS[name], hint=hint))
            left = right
        if left == end:
            cut = [(end - 12, top + 13), (end - 7, top + 1)]
            panel.add(Shape(cut, PAPER, width=2.5))
        total, colour = f"{row.total_ram_bytes:,}", ALARM if row.fits is False else INK
        panel.add(Text((start - 5, top + 10.5), text, "end"))
        panel.add(Text((WIDTH - 50, top + 10.5), total, "end", colour))
        panel.add(Text((WIDTH - 45, top + 10.5), row.operation, colour=GREY, size=9))
    return panel


def plot(machine: Machine) -> Plot | None:
    panels, shown = [], []
    for kind, entries in machine.by_kind().items():
        peaks = [
            (entry, max(rows, key=lambda row: row.total_ram_bytes or 0))
            for entry in entries
            if (rows := [row for row in entry.rows.values() if row.total_ram_bytes])
        ]
        peaks.sort(key=lambda peak: peak[1].total_ram_bytes or 0)
        shown += peaks
        if peaks and machine.board:
            panels.append(_panel(f"{KIND_TITLES[kind]}: peak RAM in bytes", machine.board, peaks))
    if not panels or all(entry.is_published for entry, _ in shown):
        return None
    keys = [swatch(c, name) for name, c in PARTS.items() if any(_parts(r)[name] for _, r in shown)]
    notes = [
        f"The operation that needs most, on {machine.title}. A stack cannot cross a dashed line,"
        " and a red total does not fit.",
        *style.notes((entry for entry, _ in shown)),
    ]
    return Plot(machine.title, panels, keys, notes)
