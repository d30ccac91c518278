"""How an implementation looks in every plot."""

from collections.abc import Iterable, Sequence

from mupq.display import wording
from mupq.display.cells import origin_notes, scheme_cell
from mupq.report.dataset import Entry, Machine
from mupq.report.plots.drawing import GREY, Key, shortened, swatch

# Okabe and Ito's colours, which readers with a colour deficiency can tell apart, some darkened.
FAMILY_COLOURS = {
    "NTRU+": "#0072b2",
    "SMAUG-T": "#009e73",
    "HAETAE": "#d55e00",
    "AIMer": "#b8568f",
    "NCC-Sign": "#b88600",
    "MQ-Sign": "#3a9fd6",
    "PALOMA": "#6a4fb3",
}


def colour(entry: Entry) -> str:
    return FAMILY_COLOURS.get(entry.facts.family, GREY)


def label(entry: Entry, operations: Sequence[str]) -> str:
    mark = wording.PUBLISHED_MARK if entry.is_published else ""
    scheme = scheme_cell(entry.scheme, entry.facts).text
    return shortened(
        f"{mark}{scheme} {wording.with_remarks(entry.implementation, entry.remarks(operations))}"
    )


def notes(entries: Iterable[Entry]) -> list[str]:
    """What the marks in the labels mean."""
    found: list[str] = []
    for entry in entries:
        rows = list(entry.rows.values())
        found += origin_notes(rows) if entry.is_published else ()
        found += [*scheme_cell(entry.scheme, entry.facts).notes, *wording.caveat_notes(rows)]
    return sorted(set(found))


def unit(machine: Machine, *, with_published: bool = False) -> str:
    counters = {row.counter for entry in machine.entries for row in entry.rows.values()}
    if "model" in counters:
        return "modelled or published cycles" if with_published else "modelled cycles"
    return "timer ticks" if counters & {"tsc", "cntvct"} else "cycles"


def family_keys(entries: Iterable[Entry]) -> list[Key]:
    colours = {entry.facts.family: colour(entry) for entry in entries if not entry.is_published}
    return [swatch(own, family) for family, own in colours.items()]
