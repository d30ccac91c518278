"""Where the true mean lies, for times that may be as skewed as those of a scheme that retries."""

import math
import statistics
from collections.abc import Sequence

from mupq.results.student import normal_quantile, student_quantile

PERCENT = 99  # above the usual 95, as `fit` looks again after each further run
# So many first attempts in a row may all succeed by luck, and show no spread at all.
LEAST_SAMPLES = 8


def interval(samples: Sequence[float]) -> tuple[float, float]:
    """The mean of such samples is close to a gamma distribution, whose quantiles are Wilson and
    Hilferty's. Too few samples are taken to spread as much as any number of attempts can."""
    count, mean = len(samples), statistics.fmean(samples)
    if count < LEAST_SAMPLES:
        spread, quantile = 1.0, normal_quantile(PERCENT / 100)
    else:
        spread = statistics.stdev(samples) / mean if mean else 0
        quantile = student_quantile(PERCENT / 100, count - 1)
    variance = spread**2 / (9 * count)
    high, low = (1 - variance + sign * quantile * math.sqrt(variance) for sign in (1, -1))
    return mean / high**3, mean / low**3 if low > 0 else math.inf
