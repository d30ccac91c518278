"""Judges needs against a budget, ranks what fits, and recommends."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mupq.catalog.boards import KEYS_STREAMED
from mupq.catalog.memory import Demand, Layout, best_layout
from mupq.fit.budget import Budget
from mupq.fit.timing import RoleTime
from mupq.results.needs import Need, demands
from mupq.results.rows import DOES_NOT_FIT, FAILED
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
    linked_flash_bytes: int | None = None  # of a pair, in place of the sum of its parts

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
        return self.linked_flash_bytes or sum(need.flash_bytes for need in self.needs)

    @property
    def flash_headroom(self) -> int:
        return self.budget.flash_bytes - self.budget.reserved_flash_bytes - self.flash_bytes

    @property
    def is_short_of_memory(self) -> bool:
        return self.outcome == DOES_NOT_FIT and min(self.layout.headroom, self.flash_headroom) < 0

    @cached_property
    def timing(self) -> RoleTime | None:
        return RoleTime.of(self.needs, self.budget)

    @property
    def time(self) -> float | None:
        """The mean, in milliseconds."""
        return self.timing.mean.value if self.timing else None

    @property
    def slowest_time(self) -> float | None:
        """Of the runs that were made."""
        parts = self.timing.parts if self.timing else []
        return sum(max(part.samples) * part.milliseconds_per_cycle for part in parts) or None

    @property
    def stack_is_proven(self) -> bool:
        return all(row.stack_bound_bytes is not None for row in self.rows)

    @property
    def samples(self) -> int | None:
        """How many runs its time rests on."""
        return min(row.samples or 0 for row in self.rows) if self.timing else None

    @property
    def wants_more_samples(self) -> bool:
        """Whether they could change the outcome."""
        limit, timing = self.budget.max_milliseconds, self.timing
        is_open = self.outcome == UNKNOWN and not self.why_lower_bound
        return is_open and bool(limit and timing and timing.gains_from_more_runs(limit))

    @property
    def why_lower_bound(self) -> str | None:
        if any(row.is_lower_bound for row in self.rows) or not self.budget.knows_wait_states:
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
        if self.budget.image_bytes is not None and any(n.scheme.is_outside for n in self.needs):
            found.append(Objection(UNKNOWN, "outside code is judged only on a message in RAM"))
        elif limit := self.budget.max_milliseconds:
            found += self._objections_to_time(limit)
        return found

    def _objections_to_time(self, limit: float) -> list[Objection]:
        if not self.timing:
            return [Objection(UNKNOWN, "it has no time, as it did not run on this board")]
        (low, high), statistic = self.timing.bounds, self.budget.statistic
        stated = f"{limit:,.10g} ms"
        if low > limit:
            return [Objection(DOES_NOT_FIT, f"its {statistic} is over {stated}")]
        if reason := self.why_lower_bound:
            return [Objection(UNKNOWN, f"its time is only a lower bound: {reason}")]
        if high <= limit:
            return []
        if self.timing.is_within_model_error(limit):
            doubt = f"its {statistic} is within the model's error of {stated}"
        else:
            doubt = f"{self.samples} runs do not tell on which side of {stated} its {statistic} is"
        if high < math.inf:
            enough = math.ceil(high * 100) / 100
            return [Objection(UNKNOWN, f"{doubt}; a yes needs {enough:,.10g} ms")]
        return [Objection(UNKNOWN, f"{doubt}; -i asks for more")]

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
