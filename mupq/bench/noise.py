"""Takes a busy machine out of host timings, and tells how well that went.

Two probe loops run before and after every call; see harness/probe.h. Their ratio is the same at any
clock while the process has the core to itself, and the first one's time tells the clock.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mupq.protocol.commands import Probe
from mupq.results.standing import grouped

TOLERANCE = 0.015  # under half a step of a processor's clock
BIN_WIDTH = 0.005
LEAST_QUIET_SHARE = 0.1  # of all calls; with fewer, the quiet ratio is a guess
FASTEST_CLOCK_QUANTILE = 0.002
# A thread on the same core can double a call's time, so that half of it would be noise.
DISTURBED_SHARE = 0.5


class Timing(NamedTuple):
    iteration: int
    in_pass: int
    ticks: int
    before: Probe
    after: Probe


def _is_near(value: float, wanted: float) -> bool:
    return abs(value - wanted) <= TOLERANCE * wanted


def _is_quiet(timing: Timing, quiet_ratio: float) -> bool:
    before, after = timing.before, timing.after
    alone = all(_is_near(probe.wide, quiet_ratio * probe.chain) for probe in (before, after))
    return alone and _is_near(before.chain, after.chain)


@dataclass(frozen=True)
class Conditions:
    """What the probes of a whole run say of the machine."""

    quiet_ratio: float
    fastest_chain: int
    quiet_share: float

    @classmethod
    def seen_in(cls, timings: Sequence[Timing]) -> "Conditions":
        """The quiet ratio is the lowest that is common: company on the core only raises it, and
        seldom by the same amount twice."""
        ratios = (max(1, t.before.wide) / max(1, t.before.chain) for t in timings)
        bins = Counter(round(math.log(ratio) / BIN_WIDTH) for ratio in ratios)
        lowest = min(each for each, count in bins.items() if 2 * count >= max(bins.values()))
        ratio = math.exp(lowest * BIN_WIDTH)
        quiet = [timing for timing in timings if _is_quiet(timing, ratio)]
        chains = sorted(timing.before.chain for timing in quiet or timings)
        fastest = chains[int(len(chains) * FASTEST_CLOCK_QUANTILE)]
        return cls(ratio, max(1, fastest), len(quiet) / len(timings))

    def _at_fastest_clock(self, timing: Timing) -> float:
        """Either loop may have been held up, so the quickest tells the clock."""
        probes = (timing.before, timing.after)
        chain = min(min(probe.chain, probe.wide / self.quiet_ratio) for probe in probes)
        return timing.ticks * self.fastest_chain / max(chain, self.fastest_chain)

    def _least(self, repeats: Sequence[Timing]) -> tuple[float, bool]:
        """With whether it is from a quiet call."""
        quiet = [timing for timing in repeats if _is_quiet(timing, self.quiet_ratio)]
        return min(map(self._at_fastest_clock, quiet or repeats)), bool(quiet)

    def _leasts(self, timings: Iterable[Timing]) -> dict[int, tuple[float, bool]]:
        repeats = grouped(timings, lambda timing: timing.iteration)
        return {iteration: self._least(repeats[iteration]) for iteration in sorted(repeats)}

    def samples(self, timings: Iterable[Timing]) -> list[int]:
        """Each iteration's least time. One that retries stays slow, as its seed is the same."""
        return [round(least) for least, _ in self._leasts(timings).values()]

    def noise_percent(self, timings: Sequence[Timing]) -> float | None:
        """How far the mean of the even passes is from that of the odd ones, plus what iterations
        that were never quiet may have added. None where that cannot be told."""
        halves = [self._leasts(t for t in timings if t.in_pass % 2 == odd) for odd in (0, 1)]
        both = halves[0].keys() & halves[1].keys()
        if not both or self.quiet_share < LEAST_QUIET_SHARE:
            return None
        even, odd = (max(1, sum(half[iteration][0] for iteration in both)) for half in halves)
        leasts = self._leasts(timings).values()
        total = max(1, sum(least for least, _ in leasts))
        disturbed = sum(least for least, quiet in leasts if not quiet) / total
        return round(100 * (abs(even - odd) / min(even, odd) + DISTURBED_SHARE * disturbed), 1)
