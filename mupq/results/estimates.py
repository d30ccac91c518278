"""The mean and the percentiles of an operation that retries, with their intervals.

A few runs say little of either, as luck decides their attempts. But they do give the cost of an
attempt, and the attempts of thousands of seeds are known. See docs/measuring.md.
"""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mupq.catalog.attempts import counted
from mupq.catalog.operations import DEFAULT_MESSAGE_BYTES
from mupq.catalog.schemes import Scheme
from mupq.results.rows import BY_ATTEMPTS, BY_SAMPLES, Row
from mupq.results.student import normal_quantile, student_quantile
from mupq.results.summary import summarised

LEAST_RUNS = 5  # for a line
LEAST_EXPLAINED = 0.9  # the share of the runs' variance that the attempts must account for
STORED_CONFIDENCE = 0.95


class Estimate(NamedTuple):
    value: float
    low: float
    high: float  # infinite if the samples are too few to bound it


def percentile(samples: Sequence[float], percent: float, confidence: float) -> Estimate:
    """It assumes no distribution: the number of samples below the true percentile is binomial."""
    ordered, count, share = sorted(samples), len(samples), percent / 100
    low, high, at_most = 0.0, math.inf, 0.0
    tail = (1 - confidence) / 2
    for below, sample in enumerate(ordered):
        ways = math.lgamma(count + 1) - math.lgamma(below + 1) - math.lgamma(count - below + 1)
        at_most += math.exp(ways + below * math.log(share) + (count - below) * math.log1p(-share))
        if at_most <= tail:
            low = sample
        if at_most >= 1 - tail:
            high = sample
            break
    return Estimate(ordered[math.ceil(round(share * count, 9)) - 1], low, high)


@dataclass(frozen=True)
class AttemptCosts:
    """Cycles as a line over the attempts, by least squares."""

    fixed: float
    each: float
    scatter: float  # the standard deviation of the runs about the line
    timed: Sequence[int]  # the attempts of those runs
    counted: Sequence[int]  # and of all seeds

    def cycles(self, attempts: float) -> float:
        return self.fixed + self.each * attempts

    def _line_error(self, attempts: float, confidence: float, *, of_one_run: bool) -> float:
        count, centre = len(self.timed), statistics.fmean(self.timed)
        leverage = 1 / count + (attempts - centre) ** 2 / sum((k - centre) ** 2 for k in self.timed)
        spread = self.scatter * math.sqrt(leverage + 1 if of_one_run else leverage)
        return student_quantile(confidence, count - 2) * spread

    def error_at(self, percent: float, confidence: float) -> float:
        """How far from the line a run may be that has this percentile's attempts."""
        attempts = self.counted[math.ceil(percent / 100 * len(self.counted)) - 1]
        return self._line_error(attempts, confidence, of_one_run=True)

    def most_cycles(self, attempts: int, confidence: float) -> float:
        return self.cycles(attempts) + self._line_error(attempts, confidence, of_one_run=True)

    def mean(self, confidence: float) -> Estimate:
        attempts = statistics.fmean(self.counted)
        luck = statistics.stdev(self.counted) / math.sqrt(len(self.counted))
        error = math.hypot(
            normal_quantile(confidence) * self.each * luck,
            self._line_error(attempts, confidence, of_one_run=False),
        )
        value = self.cycles(attempts)
        return Estimate(value, max(0, value - error), value + error)

    def percentile(self, percent: float, confidence: float) -> Estimate:
        value, low, high = map(self.cycles, percentile(self.counted, percent, confidence))
        error = self.error_at(percent, confidence)
        return Estimate(value, max(0, low - error), high + error)


def attempt_costs(scheme: Scheme, row: Row) -> AttemptCosts | None:
    """None where the row's attempts are not known, or explain its cycles poorly."""
    attempts = counted(scheme, row.operation)
    other_message = row.operation == "sign" and row.setup.message_bytes != DEFAULT_MESSAGE_BYTES
    if not attempts or other_message or row.keys:  # a key outside RAM is the same in every run
        return None
    count = min(len(attempts.first), len(row.raw_samples))
    timed, cycles = attempts.first[:count], row.raw_samples[:count]
    if count < LEAST_RUNS or len(set(timed)) < 2 or len(set(cycles)) < 2:
        return None
    each, fixed = statistics.linear_regression(timed, cycles)
    if each <= 0 or statistics.correlation(timed, cycles) ** 2 < LEAST_EXPLAINED:
        return None
    squares = sum((c - fixed - each * k) ** 2 for k, c in zip(timed, cycles, strict=True))
    return AttemptCosts(
        fixed, each, math.sqrt(squares / (count - 2)), timed, attempts.of_every_seed
    )


def _stored(estimate: Estimate | None) -> list[float | None]:
    return [round(c, 1) if c < math.inf else None for c in estimate or [math.inf] * 3]


def with_estimates(scheme: Scheme, row: Row) -> Row:
    summary = summarised(row)
    if summary.mean is None or not scheme.may_retry(row.operation):
        return row
    if costs := attempt_costs(scheme, row):
        mean, p99 = costs.mean(STORED_CONFIDENCE), costs.percentile(99, STORED_CONFIDENCE)
    else:
        error = math.inf if summary.mean_ci95 is None else summary.mean_ci95
        mean = Estimate(summary.mean, max(0, summary.mean - error), summary.mean + error)
        p99 = percentile(row.raw_samples, 99, STORED_CONFIDENCE)
    means, tails = _stored(mean), _stored(p99 if costs or len(row.raw_samples) >= 100 else None)
    return replace(
        row,
        estimated_by=BY_ATTEMPTS if costs else BY_SAMPLES,
        expected_mean=means[0],
        expected_mean_low=means[1],
        expected_mean_high=means[2],
        p99=tails[0],
        p99_low=tails[1],
        p99_high=tails[2],
    )
