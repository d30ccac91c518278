"""A peer's figure over ours. Of several peers the best counts, operation by operation."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mupq.catalog.schemes import Scheme
from mupq.results.standing import grouped
from mupq.results.summary import Summary
from scripts.figures import data
from scripts.figures.layout import MISSING, by_operation, markdown, times

MARKS = {"run": "", "published": "†", "inferred": "?"}
OPERATION_COLUMNS = ("keygen", "encaps_or_sign", "decaps_or_verify")


class Lead(NamedTuple):
    ratio: float
    mark: str

    def __str__(self) -> str:
        return times(self.ratio) + self.mark


class _Figure(NamedTuple):
    title: str
    implementation: str
    of: Callable[[Summary], float | None]
    is_usual_setup: bool = True


FIGURES = {
    "cycles": _Figure("Speed", "m4speed", lambda row: row.best_mean),
    "stack": _Figure("RAM", "m4stack", lambda row: row.ram_bytes),
    "flash": _Figure("Flash", "m4speed", lambda row: row.flash_bytes),
    "cycles_168mhz": _Figure("Speed at 168 MHz", "m4speed", lambda row: row.best_mean, False),
}
HEADLINE_TITLES = {"cycles": "M4 speed", "stack": "M4 RAM", "flash": "M4 flash"}


def _on_board(scheme: Scheme, name: str) -> list[Lead | None]:
    figure = FIGURES[name]
    peers = [
        line
        for line in data.lines("peers-cortex-m4.csv")
        if (line["set"], line["figure"]) == (scheme.name, name)
    ]
    if not peers:
        return []
    rows = data.rows(scheme, figure.implementation, usual=figure.is_usual_setup)
    leads: list[Lead | None] = []
    for column, ours in zip(OPERATION_COLUMNS, map(figure.of, rows), strict=True):
        each = [Lead(int(p[column]) / ours, MARKS[p["basis"]]) for p in peers if p[column] and ours]
        leads.append(min(each, default=None))
    return leads


def _on_desktop(scheme: Scheme) -> list[Lead | None]:
    """Both sides are from one run, so ours is not that of benchmarks.csv."""
    leads = {
        line["operation"]: Lead(int(line["peer_ticks"]) / int(line["our_ticks"]), "")
        for line in data.lines("peers-desktop.csv")
        if line["set"] == scheme.name
    }
    return [leads.get(name) for name in scheme.operation_names]


def _cell(leads: Iterable[Lead | None]) -> str:
    return by_operation(str(lead or MISSING) for lead in leads)


def _span(leads: Sequence[Lead]) -> str:
    return f"{min(leads)} to {max(leads)}" if leads else ""


def on_the_cortex_m4() -> str:
    lines = ([s.name, *(_cell(_on_board(s, name)) for name in FIGURES)] for s in data.schemes())
    titles = ["Set", *(figure.title for figure in FIGURES.values())]
    return markdown(titles, (line for line in lines if any(line[1:])))


def on_the_desktop() -> str:
    lines = []
    for scheme in data.schemes():
        leads = _on_desktop(scheme)
        if ratios := [lead.ratio for lead in leads if lead]:
            lines.append([scheme.name, _cell(leads), times(statistics.geometric_mean(ratios))])
    return markdown(("Set", "Speed", "Geometric mean"), lines)


def by_family() -> str:
    """Of the winners and the standards. AIMer's peers are for its sets over AIM2."""
    families = grouped(data.schemes(), lambda scheme: scheme.family_title)
    lines = []
    for title, schemes in families.items():
        if not any(scheme.in_default_run for scheme in schemes):
            continue
        usable = [s for s in schemes if s.in_default_run and any(_on_board(s, "cycles"))]
        own = usable or schemes
        columns = [[_on_board(scheme, name) for scheme in own] for name in HEADLINE_TITLES]
        columns.append([_on_desktop(scheme) for scheme in own])
        spans = (_span([lead for leads in each for lead in leads if lead]) for each in columns)
        lines.append([title, *spans])
    return markdown(["Family", *HEADLINE_TITLES.values(), "Desktop speed"], lines)
