"""The changes between two rows, and whether they are more than noise."""

import itertools
import math
import statistics
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mupq.catalog.boards import INSTRUCTIONS
from mupq.compare.pairing import Pair
from mupq.results.rows import DESKTOP, DOES_NOT_FIT, FAILED, OK, Row
from mupq.results.summary import summarised

REGRESSION, WORSE, BETTER, NOISE, SAME = "regression", "worse", "better", "noise", "same"
STATUS_ORDER = (OK, DOES_NOT_FIT, FAILED)
CYCLES = "cycles"
PARTS = 5
LEAST_SAMPLES = 3
# What no single run can reveal: the layout of memory and, for a timer, the processor's clock.
LEAST_NOISE_PERCENT = {"perf": 3.0, "tsc": 10.0, "cntvct": 10.0}


class Change(NamedTuple):
    pair: Pair
    figure: str
    old: float | str
    new: float | str
    percent: float | None
    noise_percent: float | None  # on the host, or of means; infinite with too few samples
    verdict: str


def _percent(old: float, new: float) -> float:
    return 100 * (new - old) / old if old else math.inf if new else 0


def _judged(
    pair: Pair, figure: str, old: float, new: float, noise: float | None, threshold: float
) -> Change:
    percent = _percent(old, new)
    if not percent:
        verdict = SAME
    elif noise is not None and abs(percent) <= noise:
        verdict = NOISE
    else:
        verdict = BETTER if percent < 0 else REGRESSION if percent > threshold else WORSE
    return Change(pair, figure, old, new, percent, noise, verdict)


def _unit(row: Row) -> str:
    return INSTRUCTIONS if row.counter == INSTRUCTIONS else CYCLES


def _host_times(pair: Pair, old: Sequence[int], new: Sequence[int]) -> tuple[float, float, float]:
    """The old median, what the same work takes now, and the noise in percent.

    Iterations with the same number do the same work, so their ratio is free of a scheme's own luck.
    Noise is how far that ratio differs between the parts of the runs, or between each run's typical
    and quickest calls.
    """
    ratios = [max(1, after) / max(1, before) for before, after in zip(old, new, strict=True)]
    ratio, before = statistics.median(ratios), statistics.median(old)
    if len(ratios) < LEAST_SAMPLES:
        return before, before * ratio, math.inf
    count = min(PARTS, len(ratios))
    bounds = itertools.pairwise(len(ratios) * part // count for part in range(count + 1))
    estimates = [statistics.median(ratios[start:end]) for start, end in bounds]
    estimates.append(max(1, min(new)) / max(1, min(old)))
    spread = max(100 * abs(estimate - ratio) for estimate in estimates)
    own = max(row.noise_percent or 0 for row in pair)
    least = max(LEAST_NOISE_PERCENT.get(row.counter, 0) for row in pair)
    return before, before * ratio, max(least + spread, own)


def _by_means(pair: Pair, threshold: float) -> Iterator[Change]:
    """For a row from a CSV file. A board's runs of one length did the same work; between any
    others, chance may move the means by their intervals."""
    old, new = map(summarised, pair)
    if not (old.mean and new.mean):
        return
    noise = None
    if new.origin == DESKTOP or old.samples != new.samples:
        widths = (math.inf if row.mean_ci95 is None else row.mean_ci95 for row in (old, new))
        noise = 100 * math.hypot(*widths) / old.mean
        noise += max(LEAST_NOISE_PERCENT.get(row.counter, 0) for row in pair)
        noise = max(noise, *(row.noise_percent or 0 for row in pair))
    yield _judged(pair, _unit(new), old.mean, new.mean, noise, threshold)


def _memory(row: Row) -> dict[str, int | None]:
    flash = None if row.flash_bytes is None else row.flash_bytes + (row.key_flash_bytes or 0)
    parts = (row.stack_bytes, row.static_bytes, row.heap_bytes)
    return {"stack": parts[0], "static": parts[1], "heap": parts[2], "flash": flash}


def _memory_changes(pair: Pair, threshold: float) -> Iterator[Change]:
    """RAM is the sum of the parts that both rows have, and has the buffers if a key has moved."""
    old, new = map(_memory, pair)
    both = {
        name: (a, b)
        for name in old
        if (a := old[name]) is not None and (b := new[name]) is not None
    }
    flash = both.pop("flash", None)
    if "stack" in both or "static" in both:
        if pair.old.buffer_bytes != pair.new.buffer_bytes:
            both["buffers"] = (pair.old.buffer_bytes or 0, pair.new.buffer_bytes or 0)
        before, after = map(sum, zip(*both.values(), strict=True))
        yield _judged(pair, "RAM", before, after, None, threshold)
    if flash:
        yield _judged(pair, "flash", *flash, None, threshold)


def _count_changes(pair: Pair, threshold: float) -> Iterator[Change]:
    """Over the iterations that both runs have."""
    if count := min(len(row.raw_samples) for row in pair):
        old, new = (row.raw_samples[:count] for row in pair)
        if pair.new.origin == DESKTOP:
            yield _judged(pair, CYCLES, *_host_times(pair, old, new), threshold)
        else:
            means = sum(old) / count, sum(new) / count
            yield _judged(pair, _unit(pair.new), *means, None, threshold)
    else:
        yield from _by_means(pair, threshold)


def changes(pair: Pair, threshold: float) -> Iterator[Change]:
    if pair.old.status != pair.new.status:
        worse = STATUS_ORDER.index(pair.new.status) > STATUS_ORDER.index(pair.old.status)
        verdict = REGRESSION if worse else BETTER
        yield Change(pair, "status", pair.old.status, pair.new.status, None, None, verdict)
    if _unit(pair.old) == _unit(pair.new):
        yield from _count_changes(pair, threshold)
    yield from _memory_changes(pair, threshold)
