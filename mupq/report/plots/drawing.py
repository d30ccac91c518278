"""The few shapes that plots are made of, in points from the top left corner."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.cells import cell_len

Point = tuple[float, float]

INK, GREY, GRID, PAPER, ALARM = "#1c2430", "#5d6877", "#e4e8ee", "#ffffff", "#b3261e"
# They differ in lightness, so that they can be told apart in grey.
SHADES = ("#dbe6f3", "#e69f00", "#2f6fb0", "#1c2430")
NO_PAINT = "none"
TEXT_SIZE = 10
LETTER_WIDTH = 0.56  # of the size; a little over the average of common sans-serif fonts
LONGEST_LABEL = 46


class Shape(NamedTuple):
    """Lines through the points; closed if it has a fill."""

    points: Sequence[Point]
    stroke: str = NO_PAINT
    fill: str = NO_PAINT
    width: float = 1
    dashed: bool = False
    hint: str = ""


class Text(NamedTuple):
    at: Point  # on the baseline
    text: str
    anchor: str = "start"  # or "middle" or "end"
    colour: str = INK
    size: float = TEXT_SIZE
    bold: bool = False
    upright: bool = False  # reading from the bottom up


@dataclass
class Drawing:
    title: str
    width: float
    height: float
    parts: list[Shape | Text] = field(default_factory=list)
    caption: str = ""
    scale: float = 1  # of the file, in points for each of its own

    def add(self, *parts: Shape | Text) -> None:
        self.parts += parts

    def place(self, other: "Drawing", left: float, top: float) -> None:
        for part in other.parts:
            if isinstance(part, Text):
                self.add(part._replace(at=(part.at[0] + left, part.at[1] + top)))
            else:
                self.add(part._replace(points=[(x + left, y + top) for x, y in part.points]))


def text_width(text: str, size: float = TEXT_SIZE) -> float:
    return cell_len(text) * size * LETTER_WIDTH


def shortened(text: str, longest: int = LONGEST_LABEL) -> str:
    """From the middle, as a label ends with what must be said of it."""
    half = longest // 2
    return text if len(text) <= longest else f"{text[: half - 1]}…{text[-half:]}"


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def polygon(centre: Point, radius: float, corners: int, turn: float = 0) -> list[Point]:
    """With a corner at the top, unless it is turned by a share of a side."""
    angles = (2 * math.pi * (corner + turn) / corners for corner in range(corners))
    return [(centre[0] + radius * math.sin(a), centre[1] - radius * math.cos(a)) for a in angles]


class LogScale:
    def __init__(self, values: Sequence[float], start: float, end: float, margin: float) -> None:
        """`margin` is the factor by which the scale goes beyond the values."""
        self._low, self._high = min(values) / margin, max(values) * margin
        self._start, self._end = start, end

    def __call__(self, value: float) -> float:
        share = math.log(value / self._low) / math.log(self._high / self._low)
        return self._start + share * (self._end - self._start)

    def _ticks(self, base: int, multiples: Sequence[float]) -> list[float]:
        powers = range(math.floor(math.log(self._low, base)), int(math.log(self._high, base)) + 1)
        every = (multiple * float(base) ** power for power in powers for multiple in multiples)
        return [tick for tick in every if self._low <= tick <= self._high]

    def decimal_ticks(self, most: int = 8) -> list[float]:
        choices = ([1, 1.5, 2, 3, 4, 5, 7], [1, 2, 5], [1, 3], [1])
        found = next((t for m in choices if len(t := self._ticks(10, m)) <= most), None)
        return self._ticks(1000, [1]) if found is None else found

    def binary_ticks(self, most: int = 8) -> list[float]:
        return next(t for b in (2, 4, 16, 1024) if len(t := self._ticks(b, [1])) <= most or b > 16)


def linear_ticks(highest: float, most: int = 5) -> list[float]:
    """From 0, in round steps."""
    power = 10.0 ** math.floor(math.log10(highest / most))
    step = next(each * power for each in (1, 2, 5, 10) if highest / (each * power) <= most)
    return [step * number for number in range(int(highest / step) + 1)]


def count_text(count: float) -> str:
    power = min(3, int(math.log10(max(count, 1)) + 1e-9) // 3)
    return f"{count / 1000**power:g}{('', 'k', 'M', 'G')[power]}"


class Key(NamedTuple):
    """One item of a legend. The sample is drawn around (0, 0)."""

    sample: Shape
    text: str


def swatch(colour: str, text: str) -> Key:
    return Key(Shape(box(-5, -5, 5, 5), INK, colour, 0.4), text)


@dataclass(frozen=True)
class Plot:
    """Panels that share a legend. A page lets them flow and prints the notes. A file has
    `columns` in a row, and leaves the notes to its caption."""

    where: str
    panels: Sequence[Drawing]
    keys: Sequence[Key]
    notes: Sequence[str]
    columns: int = 1

    def _legend(self, width: float) -> Iterator[Drawing]:
        line, left = Drawing("", width, 18), 12.0
        for key in self.keys:
            needed = 30 + text_width(key.text)
            if left + needed > width:
                yield line
                line, left = Drawing("", width, 18), 12.0
            line.place(Drawing("", 0, 0, [key.sample, Text((12, 3.5), key.text)]), left + 8, 8)
            left += needed
        yield line

    def on_one_sheet(self) -> Drawing:
        rows = [self.panels[i : i + self.columns] for i in range(0, len(self.panels), self.columns)]
        width = max(sum(panel.width for panel in row) for row in rows)
        sheet = Drawing(f"{self.panels[0].title}: {self.where}", width, 0)
        notes = dict.fromkeys(note.rstrip(".") for note in [self.where, *self.notes])
        sheet.caption = ". ".join(notes) + "."
        for row in [*rows, *([line] for line in self._legend(width))]:
            left = 0.0
            for panel in row:
                sheet.place(panel, left, sheet.height)
                left += panel.width
            sheet.height += max(panel.height for panel in row)
        sheet.height += 2
        return sheet
