"""A row with the statistics of its samples."""

import math
import operator
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mupq.results.rows import Row
from mupq.results.student import student_quantile

_FROM_SAMPLES = (
    *("samples", "mean", "mean_ci95", "median", "min", "max", "hashing_percent", "estimated_by"),
    *("expected_mean", "expected_mean_low", "expected_mean_high", "p99", "p99_low", "p99_high"),
)


@dataclass(frozen=True)
class Summary(Row):
    """Published figures come as summaries, with no raw samples."""

    samples: int | None = None
    mean: float | None = None
    mean_ci95: float | None = None
    median: float | None = None
    min: int | None = None
    max: int | None = None
    outdated: bool = False
    publisher: str | None = None
    credit: str | None = None  # the publisher and the set-up in full

    @property
    def best_mean(self) -> float | None:
        """The one to show and to rank by."""
        return self.expected_mean or self.mean

    @property
    def milliseconds(self) -> float | None:
        if self.best_mean is None or not self.counter_hz:
            return None
        return round(1000 * self.best_mean / self.counter_hz, 6)

    def without_samples(self) -> "Summary":
        """And without all that follows from them."""
        return replace(self, raw_samples=[], **dict.fromkeys(_FROM_SAMPLES, None))  # type: ignore[arg-type]


def confidence_interval(samples: Sequence[int]) -> float | None:
    """Half the width of the mean's 95 % interval."""
    freedom = len(samples) - 1
    if freedom == 0:
        return None
    squares = sum(map(operator.mul, samples, samples))  # whole numbers, so nothing cancels
    variance = (len(samples) * squares - sum(samples) ** 2) / (len(samples) * freedom)
    return round(student_quantile(0.95, freedom) * math.sqrt(variance / len(samples)), 1)


def summarised(row: Row, *, outdated: bool = False) -> Summary:
    if isinstance(row, Summary):  # from a CSV file
        return replace(row, outdated=outdated or row.outdated)
    summary = Summary(**vars(row), outdated=outdated)
    if not (samples := row.raw_samples):
        return summary
    return replace(
        summary,
        samples=len(samples),
        mean=round(sum(samples) / len(samples), 1),
        mean_ci95=confidence_interval(samples),
        median=statistics.median(samples),
        min=min(samples),
        max=max(samples),
    )
