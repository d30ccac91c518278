"""The time of a role's operations together: its mean, and what a deadline is held to."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mupq.catalog.schemes import Scheme
from mupq.fit.budget import Budget
from mupq.fit.interval import LEAST_SAMPLES, PERCENT, interval
from mupq.results import calibration, estimates
from mupq.results.estimates import AttemptCosts, Estimate
from mupq.results.needs import Need
from mupq.results.rows import MODELLED
from mupq.results.summary import Summary

CONFIDENCE = PERCENT / 100
TIGHT_LINE = 0.02  # a line that is good to this share gains little from more runs


@dataclass(frozen=True)
class Part:
    """Cycles that add to the time: here, some that vary by a little at most."""

    samples: Sequence[float]
    milliseconds_per_cycle: float
    wait_factor: float  # for the most waits for flash
    model_error: float

    def mean(self) -> Estimate:
        value = sum(self.samples) / len(self.samples)
        if len(self.samples) < LEAST_SAMPLES:
            return Estimate(value, min(self.samples), max(self.samples))
        return Estimate(value, *interval(self.samples))

    def runs(self) -> Sequence[float] | None:
        """In no order, if luck decides them."""
        return None

    def beyond_runs(self, percent: float) -> Estimate:
        """What it adds to a percentile of the runs."""
        usual = estimates.percentile(self.samples, percent, CONFIDENCE).value
        return Estimate(usual, usual, max(self.samples))

    def gains_from_more_runs(self) -> bool:
        return False


@dataclass(frozen=True)
class SampledPart(Part):
    """It may retry, and only its own runs are known."""

    def mean(self) -> Estimate:
        return Estimate(sum(self.samples) / len(self.samples), *interval(self.samples))

    def runs(self) -> Sequence[float]:
        return self.samples

    def beyond_runs(self, percent: float) -> Estimate:
        return Estimate(0, 0, 0)

    def gains_from_more_runs(self) -> bool:
        return True


@dataclass(frozen=True)
class CountedPart(Part):
    costs: AttemptCosts

    def mean(self) -> Estimate:
        return self.costs.mean(CONFIDENCE)

    def runs(self) -> Sequence[float]:
        cycles = [self.costs.cycles(attempts) for attempts in self.costs.counted]
        random.Random(self.costs.each).shuffle(cycles)  # no two operations in the same order
        return cycles

    def beyond_runs(self, percent: float) -> Estimate:
        error = self.costs.error_at(percent, CONFIDENCE)
        return Estimate(0, -error, error)

    def gains_from_more_runs(self) -> bool:
        tail = self.costs.percentile(PERCENT, CONFIDENCE).value
        return self.costs.error_at(PERCENT, CONFIDENCE) > TIGHT_LINE * tail


def _per_cycle(row: Summary, budget: Budget) -> float:
    return 1000 / (budget.clock_hz or row.counter_hz or math.inf)


def _part(scheme: Scheme, row: Summary, budget: Budget) -> Part:
    waits = max(1, row.mean_upper_bound / row.mean) if row.mean_upper_bound and row.mean else 1
    error = calibration.worst_error(row) if row.origin == MODELLED else 0
    shared = row.raw_samples, _per_cycle(row, budget), waits, error
    if costs := estimates.attempt_costs(scheme, row):
        return CountedPart(*shared, costs)
    return SampledPart(*shared) if scheme.may_retry(row.operation) else Part(*shared)


def further_bytes(need: Need, count: int, budget: Budget) -> Part | None:
    """Of the message. They are modelled, even where the rest is from silicon."""
    cost, row = need.message_cost, need.rows[0]
    if not cost or not row.counter_hz:
        return None
    waits, error = cost.most_cycles / cost.cycles, calibration.worst_error(row)
    return Part([count * cost.cycles], _per_cycle(row, budget), waits, error)


def at_attempt_limit(scheme: Scheme, row: Summary, budget: Budget) -> float | None:
    """Milliseconds until an operation gives up, with the margins of a yes."""
    retry = scheme.retries.get(row.operation)
    if not retry or not retry.limit or not row.raw_samples or not row.counter_hz:
        return None
    part = _part(scheme, row, budget)
    cycles: float = retry.limit * max(row.raw_samples)  # each run has at least one attempt
    if isinstance(part, CountedPart):
        cycles = part.costs.most_cycles(retry.limit, CONFIDENCE)
    return cycles * _slowest_scale(part)


def _slowest_scale(part: Part) -> float:
    return part.milliseconds_per_cycle * part.wait_factor / (1 - part.model_error)


def _total(terms: Sequence[tuple[float, Estimate]]) -> Estimate:
    return Estimate(*(sum(scale * each[i] for scale, each in terms) for i in range(3)))


@dataclass(frozen=True)
class RoleTime:
    """In milliseconds."""

    parts: Sequence[Part]
    percentile: float | None

    @classmethod
    def of(cls, needs: Sequence[Need], budget: Budget) -> "RoleTime | None":
        """None unless everything has a time."""
        parts = []
        for need in needs:
            if not all(row.raw_samples and row.counter_hz for row in need.rows):
                return None
            parts += [_part(need.scheme, row, budget) for row in need.rows]
            if budget.image_bytes is not None:
                further = max(0, budget.image_bytes - (need.rows[0].setup.message_bytes or 0))
                if not (image := further_bytes(need, further, budget)):
                    return None
                parts.append(image)
        return cls(parts, budget.percentile)

    def _statistic(self, percent: float | None, scales: Sequence[float]) -> Estimate:
        scaled = list(zip(scales, self.parts, strict=True))
        if percent is None:
            return _total([(scale, part.mean()) for scale, part in scaled])
        terms = [(scale, part.beyond_runs(percent)) for scale, part in scaled]
        columns = [[s * c for c in runs] for s, part in scaled if (runs := part.runs())]
        if sums := [sum(run) for run in zip(*columns, strict=False)]:
            terms.append((1, estimates.percentile(sums, percent, CONFIDENCE)))
        return _total(terms)

    @cached_property
    def mean(self) -> Estimate:
        return self._statistic(None, [part.milliseconds_per_cycle for part in self.parts])

    @cached_property
    def held(self) -> Estimate:
        """The statistic that a deadline is held to, with the interval that luck leaves."""
        return self._statistic(self.percentile, [p.milliseconds_per_cycle for p in self.parts])

    @cached_property
    def _quickest(self) -> Estimate:
        scales = [part.milliseconds_per_cycle / (1 + part.model_error) for part in self.parts]
        return self._statistic(self.percentile, scales)

    @cached_property
    def _slowest(self) -> Estimate:
        return self._statistic(self.percentile, [_slowest_scale(part) for part in self.parts])

    @property
    def bounds(self) -> tuple[float, float]:
        """Of that statistic on silicon: with the model's worst error, and the most waits."""
        return max(0, self._quickest.low), self._slowest.high

    def is_within_model_error(self, limit: float) -> bool:
        """So that no number of runs would tell."""
        return self._quickest.value <= limit < self._slowest.value and self.held.high < math.inf

    def gains_from_more_runs(self, limit: float) -> bool:
        low, high = self.bounds
        is_open = low <= limit < high and not self.is_within_model_error(limit)
        return is_open and any(part.gains_from_more_runs() for part in self.parts)
