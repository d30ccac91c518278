"""What is told of one verdict, in any format."""

import math

from mupq.catalog.boards import KEYS_IN_FLASH
from mupq.display import wording
from mupq.display.cells import (
    at_least,
    expected,
    timed,
)
from mupq.display.tables import EMPTY, Cell
from mupq.fit.keccaks import export_option
from mupq.fit.timing import at_attempt_limit, further_bytes
from mupq.fit.verdict import FITS, Verdict
from mupq.results.rows import FAILED

KIB = 1024


def time_cell(verdict: Verdict, time: float | None) -> Cell:
    cell = timed(time, verdict.rows, wording.milliseconds_text(time or 0))
    if time is None or not (reason := verdict.why_lower_bound):
        return cell
    return at_least(cell, f"a lower bound: {reason}")


def mean(verdict: Verdict) -> Cell:
    return expected(time_cell(verdict, verdict.time), verdict.rows)


def uncertainty(verdict: Verdict) -> Cell:
    if not verdict.timing or not verdict.time:
        return EMPTY
    share = verdict.timing.mean.high / verdict.time - 1
    return Cell(f"{share:.0%}" if share < 10 else "wide")


def held(verdict: Verdict) -> Cell:
    """What the deadline is held to, if there are runs enough to bound it."""
    timing = verdict.timing
    is_known = timing and timing.held.high < math.inf
    return expected(
        time_cell(verdict, timing.held.value if timing and is_known else None), verdict.rows
    )


def each_kib(verdict: Verdict) -> Cell:
    part = further_bytes(verdict.needs[0], KIB, verdict.budget)
    if not part:
        return EMPTY
    time = part.mean().value * part.milliseconds_per_cycle
    return Cell(f"~{wording.milliseconds_text(time)}", round(time, 6))


def attempt_limit(verdict: Verdict) -> tuple[int | None, float | None]:
    """Of its signer, and the milliseconds that so many attempts may take."""
    for need in verdict.needs:
        for row in need.rows:
            if row.operation == "sign" and (retry := need.scheme.retries.get(row.operation)):
                return retry.limit, at_attempt_limit(need.scheme, row, verdict.budget)
    return None, None


def watchdog(verdict: Verdict) -> list[str]:
    limit, time = attempt_limit(verdict)
    if not limit or not time:
        return []
    return [f"signing gives up after {limit:,} attempts, within {math.ceil(time / 1000):,} s"]


def remarks(verdict: Verdict) -> list[str]:
    """What the figures alone do not tell."""
    budget, layout, found = verdict.budget, verdict.layout, export_option(verdict)
    first = next(iter(budget.ram))
    moved = [f"{part} in {run}" for part, run in layout.places.items() if run != first]
    if layout.headroom >= 0 and moved:
        found.append(f"with {' and '.join(moved)}")
    if layout.headroom < sum(budget.ram.values()) - budget.reserved_ram_bytes - verdict.ram_bytes:
        found.append(f"the largest run of RAM has {max(budget.ram.values()):,} bytes")
    is_slow = (verdict.slowest_time or 0) > (budget.max_milliseconds or math.inf)
    if verdict.outcome == FITS and is_slow:
        found.append(f"the slowest runs took {time_cell(verdict, verdict.slowest_time).text} ms")
    if not verdict.stack_is_proven and verdict.outcome != FAILED:
        why = next(filter(None, (row.why_no_stack_bound for row in verdict.rows)), None)
        found.append(f"its stack is only the peak of its runs{f', as {why}' if why else ''}")
    carried = any(row.keys == KEYS_IN_FLASH for row in verdict.rows)
    if verdict.flash_headroom < 0 and carried and verdict.needs[0].scheme.streams_public_key:
        found.append("--keys streamed takes the public key in pieces")
    return found
