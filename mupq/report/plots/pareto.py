"""Cycles against RAM, with the Pareto front and the board's limit."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mupq.catalog.operations import OPERATION_NAMES
from mupq.display.wording import PUBLISHED_MARK, mark
from mupq.report.dataset import Entry, Machine
from mupq.report.plots import style
from mupq.report.plots.drawing import (
    ALARM,
    GREY,
    GRID,
    PAPER,
    Drawing,
    Key,
    LogScale,
    Plot,
    Point,
    Shape,
    Text,
    count_text,
    polygon,
    text_width,
)
from mupq.results.rows import MODELLED, PUBLISHED
from mupq.results.standing import grouped

WIDTH, HEIGHT = 400, 340
NARROWEST, LOWEST = 300, 215  # of a panel, in a plot of a given width
LEFT, TOP = 54, 32
LABEL_SIZE = 8.5
NEAR = 11
LABEL_OFFSETS = [
    (side * across, way * down)
    for across, down in ((7, 0), (5, 7), (5, NEAR), (8, 17), (9, 24), (10, 32), (11, 41))
    for side in (1, -1)
    for way in (-1, 1)
]
FRONT, BEATEN = "#8fa3bd", "#f3f6fa"


class Panel(Drawing):
    @property
    def right(self) -> float:
        return self.width - 12

    @property
    def bottom(self) -> float:
        return self.height - 44


class Job(NamedTuple):
    title: str
    kind: str
    operations: Sequence[str]


JOBS = {
    "kem": Job("KEM, all three operations", "kem", OPERATION_NAMES["kem"]),
    "sign": Job("Signing", "sign", ["sign"]),
    "verify": Job("Verification", "sign", ["verify"]),
    "pke": Job("Encryption, all three operations", "pke", OPERATION_NAMES["pke"]),
}


class Spot(NamedTuple):
    ram: float
    cycles: float
    entry: Entry


Area = tuple[float, float, float, float]  # left, top, right, bottom


def front(spots: Iterable[Spot]) -> list[Spot]:
    """Those that no other beats in both RAM and cycles. What must not be used has no part in it."""
    best: list[Spot] = []
    for spot in sorted(spots, key=lambda spot: (spot.ram, spot.cycles)):
        if not spot.entry.facts.benchmark_only and (not best or spot.cycles < best[-1].cycles):
            best.append(spot)
    return best


def _spots(machine: Machine, job: Job) -> Iterator[Spot]:
    for entry in machine.by_kind().get(job.kind, []):
        ram = entry.peak_ram(job.operations)
        if ram and (cycles := entry.cycles(job.operations)):
            yield Spot(ram, cycles, entry)


def _marker(at: Point, origin: str | None, colour: str, family: str, hint: str = "") -> Shape:
    if origin == PUBLISHED:
        return Shape(polygon(at, 4.6, 4), colour, colour, hint=hint)
    return Shape(
        style.outline(family, at), colour, PAPER if origin == MODELLED else colour, 1.4, hint=hint
    )


def _distance(area: Area, point: Point) -> float:
    (left, top, right, bottom), (x, y) = area, point
    return math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom))


def _is_free(panel: Panel, area: Area, taken: Sequence[Area]) -> bool:
    left, top, right, bottom = area
    inside = left > LEFT and right < panel.width and top > TOP and bottom < panel.bottom
    return inside and not any(
        left < other[2] and other[0] < right and top < other[3] and other[1] < bottom
        for other in taken
    )


def _label(
    panel: Panel, text: str, at: Point, colour: str, taken: list[Area], others: Sequence[Point]
) -> list[Shape | Text]:
    """Beside the marker if no other is as near; or farther off with a line; or not at all."""
    width = text_width(text, LABEL_SIZE)
    apart = [other for other in others if math.dist(other, at) > 1]
    for across, down in LABEL_OFFSETS:
        x, y = at[0] + across, at[1] + down
        left = x if across > 0 else x - width
        area = (left, y - 4.5, left + width, y + 4.5)
        nearest = min((_distance(area, other) for other in apart), default=math.inf)
        far = abs(down) > NEAR
        if _is_free(panel, area, taken) and nearest > (8 if far else _distance(area, at) + 1.5):
            taken.append(area)
            start = (at[0] + across * 4 / abs(down or 1), at[1] + math.copysign(4, down))
            line = [Shape([start, (x - across / 5, y)], colour, width=0.6)] if far else []
            return [
                *line,
                Text((x, y + 3), text, "start" if across > 0 else "end", colour, LABEL_SIZE),
            ]
    return []


def _axes(panel: Panel, unit: str, x: LogScale, y: LogScale) -> None:
    panel.add(Text((12, 20), panel.title, size=12, bold=True))
    for tick in x.binary_ticks():
        panel.add(Shape([(x(tick), TOP), (x(tick), panel.bottom)], GRID))
        panel.add(Text((x(tick), panel.bottom + 13), f"{tick / 1024:g}", "middle", GREY))
    for tick in y.decimal_ticks(most=min(8, int(panel.height / 35))):
        panel.add(Shape([(LEFT, y(tick)), (panel.right, y(tick))], GRID))
        panel.add(Text((LEFT - 5, y(tick) + 3.5), count_text(tick), "end", GREY))
    panel.add(
        Shape([(LEFT, TOP), (LEFT, panel.bottom), (panel.right, panel.bottom)], GREY),
        Text(
            ((LEFT + panel.right) / 2, panel.bottom + 29), "RAM with buffers, KiB", "middle", GREY
        ),
        Text((16, (TOP + panel.bottom) / 2), f"mean {unit}", "middle", GREY, 9, upright=True),
    )


def _front(panel: Panel, corners: Sequence[Point], taken: list[Area]) -> None:
    """A staircase, with all that it beats shaded. Labels keep off its steps."""
    steps: list[Point] = []
    for (left, level), (right, _) in itertools.pairwise([*corners, (panel.right, 0)]):
        steps += [(left, level), (right, level)]
        taken.append((left, level - 0.5, right, level + 0.5))
    if steps:
        steps.insert(0, (steps[0][0], TOP))
        panel.parts.insert(0, Shape([*steps, (panel.right, TOP)], fill=BEATEN))
        panel.add(Shape(steps, FRONT, width=1.3))


def _panel(machine: Machine, job: Job, level: str, spots: Sequence[Spot], size: Point) -> Drawing:
    assert machine.board
    panel = Panel(f"{job.title}, level {level}", *size)
    limit = max(placement.stack.size for placement in machine.board.placements)
    x = LogScale([limit, *(spot.ram for spot in spots)], LEFT, panel.right, margin=1.45)
    y = LogScale([spot.cycles for spot in spots], panel.bottom, TOP, margin=1.3)
    with_published = any(spot.entry.is_published for spot in spots)
    _axes(panel, style.unit(machine, with_published=with_published), x, y)
    panel.add(
        Shape([(x(limit), TOP), (x(limit), panel.bottom)], ALARM, dashed=True),
        Text((x(limit) + 11, TOP + 2), f"limit {limit >> 10} KiB", "end", ALARM, 9, upright=True),
    )
    taken: list[Area] = [(x(limit), TOP, x(limit) + 14, TOP + 66)]
    best = front(spots)
    _front(panel, [(x(spot.ram), y(spot.cycles)) for spot in best], taken)
    for spot in spots:
        at, (row, *_) = (x(spot.ram), y(spot.cycles)), spot.entry.of(job.operations)
        hint = f"{style.hint(spot.entry, job.operations)}: "
        hint += f"{mark(row)}{spot.cycles:,.0f} cycles, {spot.ram:,.0f} bytes"
        panel.add(_marker(at, row.origin, style.colour(spot.entry), spot.entry.facts.family, hint))
        taken.append((at[0] - 3.9, at[1] - 3.9, at[0] + 3.9, at[1] + 3.9))

    def importance(spot: Spot) -> tuple[bool, bool, float]:
        return spot not in best, spot.entry.facts.benchmark_only, spot.ram * spot.cycles

    centres = [(x(spot.ram), y(spot.cycles)) for spot in spots]
    for spot in sorted(spots, key=importance):
        text = style.label(spot.entry, job.operations)
        panel.add(
            *_label(
                panel, text, (x(spot.ram), y(spot.cycles)), style.colour(spot.entry), taken, centres
            )
        )
    return panel


def plot(
    machine: Machine, width: float | None = None, jobs: Iterable[str] = JOBS, columns: int = 3
) -> Plot | None:
    """A panel for each job and security level that has figures of ours."""
    found = [
        (job, level, own)
        for job in (JOBS[name] for name in jobs if machine.board)
        for level, own in grouped(_spots(machine, job), lambda s: s.entry.facts.level_group).items()
        if not all(spot.entry.is_published for spot in own)
    ]
    if not found:
        return None
    found.sort(key=lambda each: (each[0].kind == "pke", each[1]))
    size: Point = WIDTH, HEIGHT
    if width:
        columns = max(1, min(columns, len(found), int(width / NARROWEST)))
        size = (
            width / columns,
            LOWEST if len(found) > columns else max(LOWEST, 0.65 * width / columns),
        )
    entries = [spot.entry for _, _, own in found for spot in own]
    origins = {entry.first.origin for entry in entries}
    families = {e.facts.family: e for e in entries if not e.is_published}
    keys = [
        Key(_marker((0, 0), entry.first.origin, style.colour(entry), family), family)
        for family, entry in families.items()
    ]
    if PUBLISHED in origins:
        keys.append(Key(_marker((0, 0), PUBLISHED, GREY, ""), f"{PUBLISHED_MARK} published"))
    keys.append(
        Key(Shape([(-6, -5), (-6, 0), (0, 0), (0, 5), (7, 5)], FRONT, width=1.5), "Pareto front")
    )
    keys.append(Key(Shape([(0, -6), (0, 6)], ALARM, dashed=True), "largest run of RAM"))
    notes = list(dict.fromkeys([machine.note, *style.notes(entries)]))
    if any(entry.is_published and not entry.facts.sizes for entry in machine.entries):
        notes.append("Published sets whose key sizes are unknown are left out.")
    panels = [_panel(machine, *each, size) for each in found]
    return Plot(machine.title, panels, keys, notes, columns)
