"""How an implementation looks in every plot."""

from collections.abc import Iterable, Sequence

from mupq.report import view
from mupq.report.dataset import Entry, Machine
from mupq.report.plots.drawing import GREY, Key, shortened, swatch
from mupq.report.tables import origin_notes, scheme_cell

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
    mark = view.PUBLISHED_MARK * entry.is_published
    scheme = scheme_cell(entry.scheme, entry.facts).text
    return shortened(f"{mark}{scheme} {entry.label(operations)}")


def notes(entries: Iterable[Entry]) -> list[str]:
    """What the marks in the labels mean."""
    found: list[str] = []
    for entry in entries:
        rows = list(entry.rows.values())
        found += origin_notes(rows) if entry.is_published else ()
        found += [*scheme_cell(entry.scheme, entry.facts).notes, *view.caveat_notes(rows)]
    return sorted(set(found))


def unit(machine: Machine) -> str:
    counters = {row["counter"] for entry in machine.entries for row in entry.rows.values()}
    if "model" in counters:
        return "modelled cycles"
    return "timer ticks" if counters & {"tsc", "cntvct"} else "cycles"


def family_keys(entries: Iterable[Entry]) -> list[Key]:
    colours = {entry.facts.family: colour(entry) for entry in entries if not entry.is_published}
    return [swatch(own, family) for family, own in colours.items()]
