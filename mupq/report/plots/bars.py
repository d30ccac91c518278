"""A bar for the mean time of each operation, with its interval."""

from collections.abc import Sequence

from mupq.catalog.operations import KIND_TITLES, OPERATION_NAMES
from mupq.display.cells import cycles
from mupq.display.columns import INTERVAL
from mupq.report.dataset import Entry, Machine
from mupq.report.plots import style
from mupq.report.plots.drawing import (
    GREY,
    GRID,
    INK,
    SHADES,
    Drawing,
    Key,
    Plot,
    Shape,
    Text,
    box,
    count_text,
    linear_ticks,
    swatch,
)
from mupq.report.views.paper import CELLS, in_thousands
from mupq.results.summary import Summary

WIDTH, TOP, BAR_HEIGHT, GAP = 600, 30, 9, 6
VALUE_SIZE, VALUE_ROOM = 8.5, 62


def _span(row: Summary) -> tuple[float, float]:
    """The mean, and half the width of its interval."""
    mean = cycles([row]).value or 0
    return mean, mean * (CELLS[INTERVAL](row).value or 0) / 100


def _whisker(left: float, right: float, y: float) -> Shape:
    ends = [(left, y - 2), (left, y + 2), (left, y), (right, y), (right, y - 2), (right, y + 2)]
    return Shape(ends, INK, width=0.7)


def _panel(machine: Machine, kind: str, entries: Sequence[Entry], width: float) -> Drawing:
    operations = OPERATION_NAMES[kind]
    pitch = BAR_HEIGHT * len(operations) + GAP
    bottom = TOP + pitch * len(entries)
    panel = Drawing(KIND_TITLES[kind], width, bottom + 36)
    panel.add(Text((12, 20), panel.title, size=12, bold=True))
    texts, left = style.side_labels([(entry, operations) for entry in entries], width, lines=2)
    most = max(sum(_span(row)) for entry in entries for row in entry.of(operations))
    scale = (width - VALUE_ROOM - left) / most
    for tick in linear_ticks(most):
        panel.add(Shape([(left + tick * scale, TOP), (left + tick * scale, bottom)], GRID))
        panel.add(Text((left + tick * scale, bottom + 12), count_text(tick), "middle", GREY))
    unit = style.unit(machine, with_published=any(entry.is_published for entry in entries))
    panel.add(Text(((left + width) / 2, bottom + 27), f"mean {unit}", "middle", GREY))
    for number, (lines, entry) in enumerate(zip(texts, entries, strict=True)):
        top = TOP + pitch * number + GAP / 2
        for at, line in enumerate(lines):
            panel.add(Text((left - 5, top + 22.5 - 5.5 * len(lines) + 11 * at), line, "end"))
        for at, (name, shade) in enumerate(zip(operations, SHADES, strict=False)):
            row, y = entry.rows.get(name), top + BAR_HEIGHT * (at + 0.5)
            mean, error = _span(row) if row else (0, 0)
            if not row or not mean:
                continue
            hint = f"{style.hint(entry, [name])}, {name}: {cycles([row]).text}"
            bar = box(left, y - BAR_HEIGHT / 2, left + mean * scale, y + BAR_HEIGHT / 2)
            panel.add(Shape(bar, INK, shade, 0.4, hint=hint))
            end = left + (mean + error) * scale
            if error * scale >= 0.5:
                panel.add(_whisker(left + max(0, mean - error) * scale, end, y))
            value = in_thousands(cycles([row]), "k").text
            panel.add(Text((end + 3, y + 3), value, size=VALUE_SIZE))
    return panel


def plot(machine: Machine, width: float | None = None) -> Plot | None:
    panels, shown, kinds = [], [], []
    for kind, entries in machine.by_kind().items():
        timed = [entry for entry in entries if any(row.mean for row in entry.rows.values())]
        if not all(entry.is_published for entry in timed):
            timed.sort(key=lambda entry: entry.facts.level_group)
            panels.append(_panel(machine, kind, timed, width or WIDTH))
            shown += timed
            kinds.append(OPERATION_NAMES[kind])
    if not panels:
        return None
    names = (" or ".join(dict.fromkeys(stage)) for stage in zip(*kinds, strict=True))
    keys = [*map(swatch, SHADES, names), Key(_whisker(-6, 6, 0), "95 % interval")]
    return Plot(machine.title, panels, keys, [machine.note, *style.notes(shown)])
