"""How an implementation looks in every plot."""

import textwrap
from collections.abc import Iterable, Sequence

from mupq.display import wording
from mupq.display.cells import EXPECTED_NOTE, origin_notes, scheme_cell
from mupq.report.dataset import Entry, Machine
from mupq.report.plots.drawing import GREY, Point, polygon, shortened, text_width
from mupq.results.rows import BY_ATTEMPTS

# Okabe and Ito's colours, which readers with a colour deficiency can tell apart, some darkened.
FAMILY_COLOURS = {
    "NTRU+": "#0072b2",
    "SMAUG-T": "#009e73",
    "HAETAE": "#d55e00",
    "AIMer": "#b8568f",
    "NCC-Sign": "#b88600",
    "MQ-Sign": "#3a9fd6",
    "PALOMA": "#6a4fb3",
    "ML-KEM": "#1c2430",
    "ML-DSA": "#1c2430",
}
# Radius, corners and turn. The families of one kind differ, as only they share a panel.
FAMILY_OUTLINES = {
    "NTRU+": (3.6, 16, 0),
    "SMAUG-T": (4.6, 3, 0),
    "PALOMA": (4.4, 4, 0.5),
    "HAETAE": (4.4, 4, 0.5),
    "AIMer": (4.6, 3, 0.5),
    "NCC-Sign": (3.6, 16, 0),
    "MQ-Sign": (4.6, 3, 0),
    "ML-KEM": (4.3, 5, 0),
    "ML-DSA": (4.3, 5, 0),
}
OTHER_OUTLINE = (4.6, 3, 0.25)
LABELS_SHARE = 0.45  # of a plot's width, at most


def colour(entry: Entry) -> str:
    return FAMILY_COLOURS.get(entry.facts.family, GREY)


def outline(family: str, at: Point) -> list[Point]:
    """It tells the family where colour cannot."""
    return polygon(at, *FAMILY_OUTLINES.get(family, OTHER_OUTLINE))


def _whole_label(name: str, entry: Entry, operations: Sequence[str]) -> str:
    mark = wording.PUBLISHED_MARK if entry.is_published else ""
    scheme = scheme_cell(name, entry.facts).text
    return f"{mark}{scheme} {wording.with_remarks(entry.implementation, entry.remarks(operations))}"


def hint(entry: Entry, operations: Sequence[str]) -> str:
    """With the name that tables and commands have, as a page's filter goes by it."""
    return _whole_label(entry.scheme, entry, operations)


def label(entry: Entry, operations: Sequence[str]) -> str:
    return shortened(_whole_label(entry.display_name, entry, operations))


def notes(entries: Iterable[Entry]) -> list[str]:
    """What the marks in the labels mean."""
    found: list[str] = []
    for entry in entries:
        rows = list(entry.rows.values())
        found += origin_notes(rows) if entry.is_published else ()
        found += (EXPECTED_NOTE for row in rows if row.estimated_by == BY_ATTEMPTS)
        found += [*scheme_cell(entry.scheme, entry.facts).notes, *wording.caveat_notes(rows)]
    return sorted(set(found))


def unit(machine: Machine, *, with_published: bool = False) -> str:
    counters = {row.counter for entry in machine.entries for row in entry.rows.values()}
    if "model" in counters:
        return "modelled or published cycles" if with_published else "modelled cycles"
    return "timer ticks" if machine.counts_ticks else "cycles"


def side_labels(
    named: Sequence[tuple[Entry, Sequence[str]]], width: float, lines: int = 1
) -> tuple[list[list[str]], float]:
    """The lines of each label, and where the room that they take at the left ends."""
    letters = int(LABELS_SHARE * width / text_width("n"))
    found = []
    for entry, operations in named:
        wrapped = textwrap.wrap(
            _whole_label(entry.display_name, entry, operations), letters, break_on_hyphens=False
        )
        rest = shortened(" ".join(wrapped[lines - 1 :]), letters)
        found.append([*wrapped[: lines - 1], *filter(None, [rest])])
    return found, 12 + max(text_width(line) for own in found for line in own)
