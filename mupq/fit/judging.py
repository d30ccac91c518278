"""Asks for more runs while luck could still decide a verdict."""

from collections.abc import Callable, Mapping, Sequence

from mupq.catalog.boards import KEYS_STREAMED
from mupq.fit.budget import Budget
from mupq.fit.interval import LEAST_SAMPLES
from mupq.fit.pairs import pairs
from mupq.fit.verdict import Verdict
from mupq.results.needs import Need
from mupq.results.rows import MODELLED

# Takes the iterations that some needs should have, and returns all needs anew, in the same order.
MeasureFurther = Callable[[Mapping[Need, int]], Sequence[Need]]

GROWTH = 4  # each run starts from the first iteration again
MOST_SAMPLES = LEAST_SAMPLES * GROWTH**4
MOST_CYCLES = 20_000_000_000  # of the role's operations in one run: a minute or two


def _next_iterations(need: Need) -> int:
    """0 where no more can be had."""
    if any(row.origin != MODELLED or row.keys == KEYS_STREAMED for row in need.rows):
        return 0
    have = min(len(row.raw_samples) for row in need.rows)
    affordable = MOST_CYCLES // max(1, round(sum(row.mean or 0 for row in need.rows)))
    wanted = max(LEAST_SAMPLES, min(GROWTH * have, affordable, MOST_SAMPLES))
    return wanted if have < LEAST_SAMPLES or wanted >= 1.5 * have else 0


def judge(
    needs: Sequence[Need], budget: Budget, measure_further: MeasureFurther, *, in_pairs: bool
) -> list[Verdict]:
    tried: set[tuple[int, int]] = set()  # a run may time out
    while True:
        verdicts = [Verdict([need], budget) for need in needs]
        every = verdicts + pairs(verdicts) if in_pairs else verdicts
        wanted = {n: _next_iterations(n) for v in every if v.wants_more_samples for n in v.needs}
        new = {
            n: count
            for n, count in wanted.items()
            if count and (needs.index(n), count) not in tried
        }
        if not new:
            return verdicts
        tried |= {(needs.index(need), count) for need, count in new.items()}
        needs = measure_further(new)
