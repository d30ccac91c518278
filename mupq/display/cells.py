"""Figures and names as cells, each with the marks of where it comes from."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mupq.catalog.facts import Facts
from mupq.display import wording
from mupq.display.tables import EMPTY, FAINT, Cell
from mupq.results.rows import (
    BY_ATTEMPTS,
    DESKTOP,
    DOES_NOT_FIT,
    EMULATED,
    FAILED,
    MODELLED,
    PUBLISHED,
)
from mupq.results.summary import Summary

BENCHMARK_ONLY_MARK = "‡"
EXPECTED_MARK = "°"
EXPECTED_NOTE = (
    f"{EXPECTED_MARK} It retries: the runs give the cost of an attempt, and 10,000 seeds on the"
    " host the number of attempts."
)
UNLIKE_RATIO_NOTE = (
    f"A ratio with {wording.PUBLISHED_MARK} sets a published figure against one from here. It"
    " includes the difference between the boards, the compilers and the hashing code."
)
LOWER_BOUND = "lower bound"
USUAL_PLACEMENT = "sram1"
WHOLE = "{:,.0f}"


def whole(value: float | None) -> Cell:
    return EMPTY if value is None else Cell(WHOLE.format(value), value)


def _origin_note(row: Summary) -> str | None:
    if row.origin == MODELLED:
        return wording.model_note(row)
    note = wording.counter_note(row)
    if note is None or row.origin in (PUBLISHED, EMULATED):
        return note
    return f"{'Desktop' if row.origin == DESKTOP else 'Unmarked board'} cycles are {note}."


def origin_notes(rows: Iterable[Summary]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(_origin_note, rows))))


def timed(value: float | None, rows: Sequence[Summary], pattern: str = WHOLE) -> Cell:
    """A figure that comes from the rows' cycles, with the mark of each origin that went into it."""
    if value is None:
        return EMPTY
    signs = "".join(sorted(set(map(wording.mark, rows))))
    marks = tuple(each for each in wording.MARKS if any(r.origin == each for r in rows))
    text, tone = signs + pattern.format(value), marks[-1] if marks else ""
    return Cell(text, round(value, 6), origin_notes(rows), tone, marks=marks)


def ratio(value: float | None, rows: Sequence[Summary], pattern: str) -> Cell:
    cell = timed(value, rows, pattern)
    if value is None or len({row.origin == PUBLISHED for row in rows}) == 1:
        return cell
    return cell._replace(notes=(*cell.notes, UNLIKE_RATIO_NOTE))


def at_least(cell: Cell, note: str) -> Cell:
    marks, notes = (*cell.marks, LOWER_BOUND), (*cell.notes, f"> {note}")
    return cell._replace(text=f">{cell.text}", marks=marks, notes=notes)


def total(figures: Sequence[float | None]) -> float | None:
    """None unless there are some, and all are known."""
    return sum(filter(None, figures)) if figures and None not in figures else None


def expected(cell: Cell, rows: Sequence[Summary]) -> Cell:
    """Marks a figure that rests on counted attempts."""
    if cell.value is None or not any(row.estimated_by == BY_ATTEMPTS for row in rows):
        return cell
    return cell._replace(text=cell.text + EXPECTED_MARK, notes=(*cell.notes, EXPECTED_NOTE))


def cycles(rows: Sequence[Summary]) -> Cell:
    return expected(timed(total([row.best_mean for row in rows]), rows), rows)


def milliseconds(rows: Sequence[Summary]) -> Cell:
    time = total([row.milliseconds for row in rows])
    cell = expected(timed(time, rows, wording.milliseconds_text(time or 0)), rows)
    if time is None or not any(row.is_lower_bound for row in rows):
        return cell
    return at_least(cell, "a lower bound, as it may not count the waits for flash")


def exact(value: float | None, row: Summary) -> Cell:
    """Bytes and counts, which the simulator gives exactly. Only published ones are marked."""
    return timed(value, [row]) if row.origin == PUBLISHED else whole(value)


def labelled(name: str, remarks: Sequence[str], notes: Iterable[str] = ()) -> Cell:
    return Cell(wording.with_remarks(name, remarks), notes=tuple(notes), remark=", ".join(remarks))


def with_caveats(name: str, rows: Sequence[Summary]) -> Cell:
    return labelled(name, wording.caveats(rows), wording.caveat_notes(rows))


def scheme_cell(name: str, facts: Facts) -> Cell:
    if facts.source:
        sign = wording.PUBLISHED_MARK
        note = f"{sign} {facts.family}: the sizes are those of {facts.source}"
        return Cell(f"{name} {sign}", notes=(note,), tone=PUBLISHED, marks=(PUBLISHED,))
    if not facts.benchmark_only:
        return Cell(name, hint=facts.status)
    note = f"{BENCHMARK_ONLY_MARK} {facts.family} sets with this mark are {facts.status}"
    return Cell(f"{name} {BENCHMARK_ONLY_MARK}", notes=(note,), tone=FAINT, hint=facts.status)


def level_cell(facts: Facts) -> Cell:
    return whole(facts.level or None)


def _interval(row: Summary) -> Cell:
    mean, high = row.best_mean, row.expected_mean_high
    error = high - mean if high and mean else row.mean_ci95
    if error is None or not mean:
        return EMPTY
    percent = 100 * error / mean
    return Cell(f"{percent:.1f}%", round(percent, 6))


def _verdict(row: Summary) -> Cell:
    if not row.fits:
        return Cell({FAILED: "FAILED", DOES_NOT_FIT: "no"}.get(row.status, ""))
    placement = row.provenance.placement
    return labelled("yes", [] if placement == USUAL_PLACEMENT else [str(placement)])


class Figure(NamedTuple):
    title: str
    cell: Callable[[Summary], Cell]
    dispensable: int = 0  # a narrow terminal loses the highest first


FIGURES = (
    Figure("runs", lambda row: exact(row.samples, row), 6),
    Figure("mean", lambda row: cycles([row])),
    Figure("±95%", _interval, 5),
    Figure("median", lambda row: timed(row.median, [row]), 4),
    Figure("min", lambda row: timed(row.min, [row]), 7),
    Figure("max", lambda row: timed(row.max, [row]), 7),
    Figure("ms", lambda row: milliseconds([row])),
    Figure("hash", lambda row: timed(row.hashing_percent, [row], "{:.0f}%"), 3),
    Figure("stack", lambda row: exact(row.stack_bytes, row), 1),
    Figure("static", lambda row: exact(row.static_bytes, row), 8),
    Figure("heap", lambda row: exact(row.heap_bytes, row), 8),
    Figure("total RAM", lambda row: exact(row.total_ram_bytes, row)),
    Figure("flash", lambda row: exact(row.flash_bytes, row), 2),
    Figure("fits", _verdict),
)
