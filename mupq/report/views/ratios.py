"""Any implementation's time over any other's, with the 95 % interval of that ratio."""

import itertools
import math
from collections.abc import Iterator, Sequence

from mupq.catalog.names import bare
from mupq.catalog.operations import KIND_TITLES, OPERATION_NAMES
from mupq.display.cells import cycles, expected, ratio
from mupq.display.columns import INTERVAL
from mupq.display.tables import EMPTY, Cell, Column, Table, labels
from mupq.report.dataset import Dataset, Entry
from mupq.report.views.lines import names
from mupq.report.views.paper import CELLS
from mupq.results.summary import Summary, confidence_interval

MOST_FOR_EVERY_PAIR = 8  # beyond so many of a kind, only a set's own implementations are paired
PAIRED = (
    "Implementations with the same bytes are compared seed by seed, over the runs that both have."
)
ONLY_WITHIN_SETS = (
    "Only a set's own implementations are paired. For any others: report A B --impl X,Y."
)


def _set_of(row: Summary) -> str:
    return bare(row.same_bytes_as or row.other_bytes_than or row.scheme.partition("@")[0])


def _do_the_same_work(over: Summary, under: Summary) -> bool:
    def work(row: Summary) -> tuple[object, ...]:
        return row.same_bytes_as or row.scheme, row.provenance.seeds, row.setup.message_bytes

    return work(over) == work(under) and min(len(over.raw_samples), len(under.raw_samples)) > 1


def _paired(over: Sequence[int], under: Sequence[int]) -> tuple[float, float | None]:
    """The luck of rejection sampling is the same on both sides, and drops out."""
    pairs = list(zip(over, under, strict=False))
    top, bottom = (max(1, sum(side)) for side in zip(*pairs, strict=True))
    # The residuals a - ratio * b, scaled to whole numbers.
    half_width = confidence_interval([a * bottom - b * top for a, b in pairs])
    return top / bottom, 100 * (half_width or 0) * len(pairs) / (top * bottom)


def _cells(over: Summary | None, under: Summary | None) -> list[Cell]:
    top, bottom = (row and cycles([row]).value for row in (over, under))
    if not (over and under and top and bottom):
        return [EMPTY, EMPTY]
    if is_paired := _do_the_same_work(over, under):
        times, percent = _paired(over.raw_samples, under.raw_samples)
    else:
        first, second = (CELLS[INTERVAL](row).value for row in (over, under))
        times = top / bottom
        percent = None if first is None or second is None else math.hypot(first, second)
    notes = (PAIRED,) if is_paired else ()
    interval = EMPTY if percent is None else Cell(f"{percent:.1f}%", round(percent, 6), notes)
    decimals = 3 if times < 10 else 1 if times < 1000 else 0
    cell = ratio(times, [over, under], f"{{:,.{decimals}f}}\N{MULTIPLICATION SIGN}")
    return [cell if is_paired else expected(cell, [over, under]), interval]


def _names(over: Entry, under: Entry, operations: Sequence[str]) -> list[Cell]:
    """A set that they share is named once."""
    cells: list[Cell] = []
    for entry in (over, under):
        scheme, code = names(entry, operations)
        named = code._replace(text=f"{scheme.text} {code.text}", notes=scheme.notes + code.notes)
        cells.append(code if cells and over.scheme == under.scheme else named)
    return cells


def ratios(data: Dataset) -> Iterator[Table]:
    for machine in data.comparisons:
        for kind, entries in machine.by_kind().items():
            operations = OPERATION_NAMES[kind]
            is_small = sum(not entry.is_published for entry in entries) <= MOST_FOR_EVERY_PAIR
            lines = []
            for pair in itertools.combinations(entries, 2):
                is_one_set = _set_of(pair[0].first) == _set_of(pair[1].first)
                if all(each.is_published for each in pair) or not (is_small or is_one_set):
                    continue
                over, under = sorted(
                    pair, key=lambda entry: -sum(r.mean or 0 for r in entry.rows.values())
                )
                cells = [c for n in operations for c in _cells(over.rows.get(n), under.rows.get(n))]
                if any(cell.text for cell in cells):
                    lines.append([*_names(over, under, operations), *cells])
            columns = labels("time of", "over that of")
            for name in operations:
                columns.append(Column(f"{name} ratio", group=name))
                columns.append(Column(f"{name} {INTERVAL}", dispensable=1, group=name))
            remarks = [] if is_small else [ONLY_WITHIN_SETS]
            yield Table(f"{KIND_TITLES[kind]}: {machine.title}", columns, lines, remarks)
