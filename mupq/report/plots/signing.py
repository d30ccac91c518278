"""How the time to sign is distributed: rejection sampling gives it a long tail."""

import statistics
from collections import Counter
from collections.abc import Sequence

from mupq.report.dataset import Machine
from mupq.report.plots import style
from mupq.report.plots.drawing import (
    GREY,
    GRID,
    INK,
    Drawing,
    Key,
    LogScale,
    Plot,
    Shape,
    Text,
    box,
    count_text,
    polygon,
)

WIDTH, TOP, ROW_HEIGHT, BIN_WIDTH = 600, 44, 24, 4


def _histogram(ordered: Sequence[int], x: LogScale, base: float, colour: str) -> list[Shape]:
    """Each has its own height. Even a single sample stays visible."""
    counts = Counter(int(x(sample) / BIN_WIDTH) for sample in ordered)
    unit = (ROW_HEIGHT - 9) / max(counts.values())
    return [
        Shape(
            box(n * BIN_WIDTH, base - max(1, count * unit), (n + 0.85) * BIN_WIDTH, base),
            fill=colour,
        )
        for n, count in counts.items()
    ]


def plot(machine: Machine, width: float | None = None) -> Plot | None:
    signers = [
        (entry, ordered)
        for entry in machine.entries
        for row in entry.of(["sign"])
        if (ordered := sorted(filter(None, row.raw_samples)))
    ]
    if not signers:
        return None
    width = width or WIDTH
    title = "Distribution of the time to sign"
    bottom = TOP + ROW_HEIGHT * len(signers)
    panel = Drawing(title, width, bottom + 42, [Text((12, 20), title, size=12, bold=True)])
    texts, left = style.side_labels([(entry, ["sign"]) for entry, _ in signers], width, lines=2)
    right = width - 104
    x = LogScale([own[i] for _, own in signers for i in (0, -1)], left, right, margin=1.2)
    for tick in x.decimal_ticks(most=max(2, min(6, int((right - left) / 32)))):
        panel.add(Shape([(x(tick), TOP - 4), (x(tick), bottom)], GRID))
        panel.add(Text((x(tick), bottom + 13), count_text(tick), "middle", GREY))
    panel.add(
        Text(((left + right) / 2, bottom + 29), style.unit(machine), "middle", GREY),
        Text((width - 76, TOP - 8), "runs", "end", GREY, 9),
        Text((width - 12, TOP - 8), "max/median", "end", GREY, 9),
    )
    for number, (lines, (entry, ordered)) in enumerate(zip(texts, signers, strict=True)):
        base, median = TOP + ROW_HEIGHT * (number + 1) - 8, statistics.median(ordered)
        hint = style.hint(entry, ["sign"])
        hint += f": least {ordered[0]:,}, median {median:,.0f}, most {ordered[-1]:,}"
        panel.add(
            Shape([(left, base), (right, base)], GRID),
            *(bar._replace(hint=hint) for bar in _histogram(ordered, x, base, style.colour(entry))),
            Shape(polygon((x(median), base + 4), 3.2, 3), fill=INK, hint=hint),
            *(
                Text((left - 5, base + 4 - 5 * len(lines) + 10 * at), line, "end")
                for at, line in enumerate(lines)
            ),
            Text((width - 76, base - 1), f"{len(ordered):,}", "end", GREY),
            Text((width - 12, base - 1), f"{ordered[-1] / median:.1f}", "end"),
        )
    entries = [entry for entry, _ in signers]
    keys = [Key(Shape(polygon((0, 1), 4, 3), fill=INK), "median")]
    return Plot(machine.title, [panel], keys, [machine.note, *style.notes(entries)])
