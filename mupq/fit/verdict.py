"""Judges needs against a budget, ranks what fits, and recommends."""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mupq.catalog.boards import KEYS_STREAMED
from mupq.catalog.memory import Demand, Layout, best_layout
from mupq.fit.budget import Budget
from mupq.fit.interval import interval
from mupq.results.needs import Need, demands
from mupq.results.rows import DOES_NOT_FIT, FAILED
from mupq.results.standing import grouped
from mupq.results.summary import Summary

FITS, UNKNOWN = "fits", "unknown"
OUTCOMES = (FITS, UNKNOWN, DOES_NOT_FIT, FAILED)


class Objection(NamedTuple):
    outcome: str  # that it speaks for
    reason: str
    is_exact_shortfall: bool = False


@dataclass(frozen=True, eq=False)
class Verdict:
    """On one implementation, or on a KEM and a signature in one program."""

    needs: Sequence[Need]
    budget: Budget

    @cached_property
    def rows(self) -> list[Summary]:
        return [row for need in self.needs for row in need.rows]

    @cached_property
    def layout(self) -> Layout:
        return best_layout(self.budget.ram, demands(self.needs), self.budget.reserved_ram_bytes)

    @property
    def peak(self) -> Demand:
        return max(demands(self.needs), key=sum)

    @property
    def ram_bytes(self) -> int:
        return sum(self.layout.used.values())

    @property
    def flash_bytes(self) -> int:
        return sum(need.flash_bytes for need in self.needs)

    @property
    def flash_headroom(self) -> int:
        return self.budget.flash_bytes - self.budget.reserved_flash_bytes - self.flash_bytes

    def _milliseconds(self, cycles: Sequence[float | None]) -> float | None:
        """Takes a figure for each of the role's operations, and gives their sum."""
        rates = [row.counter_hz and (self.budget.clock_hz or row.counter_hz) for row in self.rows]
        times = [
            None if c is None or not hz else 1000 * c / hz
            for c, hz in zip(cycles, rates, strict=True)
        ]
        return None if None in times else sum(filter(None, times))

    @cached_property
    def time(self) -> float | None:
        return self._milliseconds([row.mean for row in self.rows])

    @property
    def slowest_time(self) -> float | None:
        return self._milliseconds([row.max for row in self.rows])

    @property
    def samples(self) -> int | None:
        """How many runs its time rests on."""
        return min((row.samples or 0 for row in self.rows), default=0) or None

    @cached_property
    def time_interval(self) -> tuple[float, float] | None:
        """Where the true mean of `time` lies."""
        if self.time is None:
            return None
        bounds = [interval(row.raw_samples) for row in self.rows]
        low, high = (self._milliseconds(side) or 0 for side in zip(*bounds, strict=True))
        return round(low, 6), round(high, 6)

    @property
    def wants_more_samples(self) -> bool:
        """Whether they could change the outcome."""
        limit, bounds = self.budget.max_milliseconds, self.time_interval
        return self.outcome == UNKNOWN and bool(limit and bounds and bounds[0] <= limit < bounds[1])

    @property
    def why_lower_bound(self) -> str | None:
        hz = self.budget.clock_hz or 0
        if any(row.is_lower_bound or hz > (row.counter_hz or hz) for row in self.rows):
            return "flash wait states at this clock are not counted"
        if any(row.keys == KEYS_STREAMED for row in self.rows):
            return "the key's transfer is not counted"
        return None

    @cached_property
    def objections(self) -> list[Objection]:
        found = [Objection(FAILED, row.reason or "") for row in self.rows if row.status == FAILED]
        if found:
            return found[:1]
        complete = all(need.is_complete for need in self.needs)
        for memory, left in (("RAM", self.layout.headroom), ("flash", self.flash_headroom)):
            if left < 0:
                least = "" if complete else "at least "
                found.append(
                    Objection(
                        DOES_NOT_FIT,
                        f"short by {least}{-left} bytes of {memory}",
                        is_exact_shortfall=complete,
                    )
                )
        if not complete:
            why = next((row.reason for row in self.rows if row.reason), "not measured")
            found.append(Objection(UNKNOWN, f"its RAM is not known: {why}"))
        if limit := self.budget.max_milliseconds:
            if not self.time_interval:
                found.append(Objection(UNKNOWN, "it has no time, as it did not run on this board"))
            elif self.time_interval[0] > limit:
                found.append(Objection(DOES_NOT_FIT, f"over {limit:g} ms"))
            elif reason := self.why_lower_bound:
                found.append(Objection(UNKNOWN, f"its time is only a lower bound: {reason}"))
            elif self.time_interval[1] > limit:
                doubt = f"{self.samples} runs do not tell on which side of {limit:g} ms its mean is"
                found.append(Objection(UNKNOWN, f"{doubt}; -i asks for more"))
        return found

    @property
    def outcome(self) -> str:
        return max((each.outcome for each in self.objections), key=OUTCOMES.index, default=FITS)

    @property
    def deciding(self) -> list[Objection]:
        return [each for each in self.objections if each.outcome == self.outcome]

    @property
    def reasons(self) -> list[str]:
        return [each.reason for each in self.deciding]

    @property
    def may_be_recommended(self) -> bool:
        return self.outcome == FITS and not any(need.scheme.benchmark_only for need in self.needs)


MEASURES: dict[str, Callable[[Verdict], float]] = {
    "time": lambda verdict: verdict.time or math.inf,
    "ram": lambda verdict: verdict.ram_bytes,
    "flash": lambda verdict: verdict.flash_bytes,
}


def ranked(verdicts: Iterable[Verdict], measure: str) -> list[Verdict]:
    """What fits comes first, and what must not be used last of those; then the nearest misses."""

    def place(verdict: Verdict) -> tuple[float, ...]:
        lacking = -min(0, verdict.layout.headroom) - min(0, verdict.flash_headroom)
        measures = (MEASURES[name](verdict) for name in (measure, *MEASURES))
        return OUTCOMES.index(verdict.outcome), not verdict.may_be_recommended, lacking, *measures

    return sorted(verdicts, key=place)


def best(verdicts: Iterable[Verdict], measure: str) -> Verdict | None:
    """A set that the competition did not select is recommended only if no other fits."""
    usable = [verdict for verdict in ranked(verdicts, measure) if verdict.may_be_recommended]
    selected = [v for v in usable if all(need.scheme.in_default_run for need in v.needs)]
    return next(iter(selected or usable), None)


def pairs(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Each KEM with each signature, of those that might be recommended by themselves."""
    kinds = grouped((v for v in verdicts if v.may_be_recommended), lambda v: v.needs[0].scheme.kind)
    both = itertools.product(kinds.get("kem", []), kinds.get("sign", []))
    return [Verdict([*kem.needs, *signature.needs], kem.budget) for kem, signature in both]
