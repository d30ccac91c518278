"""How far a host run can be trusted. Its implementations take turns on the same seeds, so on a
quiet machine the ratio of their times is the same in every part of the run."""

import itertools
import math
import statistics
from collections.abc import Sequence

from mupq.results.rows import student_t

PARTS = 5


def _uncertainty(first: Sequence[int], second: Sequence[int]) -> float:
    count = min(len(first), len(second))
    bounds = itertools.pairwise(count * part // PARTS for part in range(PARTS + 1))
    ratios = [max(1, sum(first[a:b])) / max(1, sum(second[a:b])) for a, b in bounds]
    return (
        student_t(PARTS - 1)
        * statistics.stdev(ratios)
        / (math.sqrt(PARTS) * statistics.fmean(ratios))
    )


def noise_percent(own: Sequence[int], others: Sequence[Sequence[int]]) -> float | None:
    """Half the width of the 95 % interval of the ratio of means, against the steadiest partner.

    None without a partner, or with fewer samples than parts.
    """
    partners = [other for other in others if min(len(own), len(other)) >= PARTS]
    if not partners:
        return None
    return round(100 * min(_uncertainty(own, other) for other in partners), 1)
