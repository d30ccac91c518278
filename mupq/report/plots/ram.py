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
    SHADES,
    Drawing,
    Plot,
    Shape,
    Text,
    box,
    linear_ticks,
    swatch,
    text_width,
)
from mupq.results.summary import Summary

WIDTH, TOP, BELOW, ROW_HEIGHT = 640, 48, 20, 15
# In the order of a Demand.
PARTS = dict(
    zip(("stack", "static data", "heap", "buffers"), (SHADES[i] for i in (2, 1, 3, 0)), strict=True)
)
BLOCK_SHADES = ("#fafbfd", "#eef1f6")
NO_ROOM = "!"


def _parts(row: Summary) -> dict[str, int]:
    return dict(zip(PARTS, row.demand._replace(heap=row.heap_bytes or 0), strict=True))


def _blocks(panel: Drawing, board: Board, left: float, last: float, per_byte: float) -> None:
    """A dashed line stands where the next block does not adjoin, so that no stack can cross it."""
    end, bottom = None, panel.height - BELOW
    for number, (name, block) in enumerate(board.ram.items()):
        right = min(last, left + block.size * per_byte)
        if right > left:
            panel.add(Shape(box(left, TOP - 22, right, bottom), fill=BLOCK_SHADES[number % 2]))
            for line, text in enumerate([name, f"{block.size >> 10} KiB"]):
                if max(text_width(name, 8.5), 30) < right - left:
                    at = (left + right) / 2, TOP - 13 + 9 * line
                    panel.add(Text(at, text, "middle", GREY, 8.5))
            if end not in (None, block.start):
                panel.add(Shape([(left, TOP - 22), (left, bottom)], ALARM, dashed=True))
        left, end = right, block.start + block.size


def _panel(
    title: str, board: Board, peaks: Sequence[tuple[Entry, Summary]], width: float
) -> Drawing:
    """Its scale ends with the longest bar that the board's RAM could hold. Others are cut."""
    texts, start = style.side_labels([(e, [row.operation]) for e, row in peaks], width, lines=2)
    heights = [ROW_HEIGHT + 8 * (len(lines) - 1) for lines in texts]
    panel = Drawing(title, width, TOP + sum(heights) + BELOW)
    panel.add(Text((12, 20), title, size=12, bold=True))
    end, ram = width - 100, sum(block.size for block in board.ram.values())
    totals = [row.total_ram_bytes or 0 for _, row in peaks]
    most = min(ram, 1.02 * max((total for total in totals if total <= ram), default=ram))
    per_byte = (end - start) / most
    _blocks(panel, board, start, end, per_byte)
    for tick in linear_ticks(most / 1024, most=max(2, int((end - start) / 40))):
        x, y = start + 1024 * tick * per_byte, panel.height - BELOW
        panel.add(Shape([(x, y), (x, y + 3)], GREY), Text((x, y + 13), f"{tick:g}", "middle", GREY))
    panel.add(Text((end + 16, panel.height - BELOW + 13), "KiB", colour=GREY))
    for number, (lines, (entry, row)) in enumerate(zip(texts, peaks, strict=True)):
        y, left = TOP + sum(heights[:number]) + heights[number] / 2, start
        for name, size in _parts(row).items():
            right = min(end, left + size * per_byte)
            if right > left:
                hint = f"{style.hint(entry, [row.operation])}, {row.operation}"
                hint += f": {size:,} bytes of {name}"
                panel.add(Shape(box(left, y - 5, right, y + 5), INK, PARTS[name], 0.4, hint=hint))
            left = right
        if left == end:
            panel.add(Shape([(end - 12, y + 6), (end - 7, y - 6)], PAPER, width=2.5))
        for at, line in enumerate(lines):
            panel.add(Text((start - 5, y + 8.5 - 5 * len(lines) + 10 * at), line, "end"))
        total = Text((width - 44, y + 3.5), f"{row.total_ram_bytes:,}", "end")
        if row.fits is False:
            total = total._replace(text=f"{NO_ROOM} {total.text}", colour=ALARM)
        panel.add(total, Text((width - 40, y + 3.5), row.operation, colour=GREY, size=9))
    return panel


def plot(machine: Machine, width: float | None = None) -> Plot | None:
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
            panels.append(
                _panel(
                    f"{KIND_TITLES[kind]}: peak RAM in bytes", machine.board, peaks, width or WIDTH
                )
            )
    if not panels or all(entry.is_published for entry, _ in shown):
        return None
    keys = [swatch(c, name) for name, c in PARTS.items() if any(_parts(r)[name] for _, r in shown)]
    notes = [
        f"The operation that needs most, on {machine.title}. A stack cannot cross a dashed line,"
        f" and a total with {NO_ROOM} does not fit.",
        *style.notes((entry for entry, _ in shown)),
    ]
    return Plot(machine.title, panels, keys, notes)
