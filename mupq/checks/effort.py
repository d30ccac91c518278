"""How much of a check to run. Slow schemes get less, and the outcome says how much."""

import time
from dataclasses import dataclass

from mupq.run.api import SchemeApi

HOST_SECONDS = 5.0
USUAL_HERTZ = 3_000_000_000
BOARD_CYCLES = 1_000_000_000
BOARD_CYCLES_A_DESKTOP_SECOND = 10_000_000_000  # roughly, for the same work


@dataclass(frozen=True)
class Effort:
    records: int | None = None  # a fixed number of records, key pairs or flipped bits
    full: bool = False  # no budget
    asked_for: tuple[str, ...] = ()  # the checks that the user named

    def share_spent(self, api: SchemeApi, *, with_keys: bool = False) -> float:
        """Of the budget of one check. On a board it counts cycles, so that it is repeatable, and
        leaves out the first key pair, which may cost several budgets."""
        if self.full:
            return 0.0
        if not api.counts_board_cycles:
            return api.seconds_spent / HOST_SECONDS
        return (api.cycles_spent - (0 if with_keys else api.first_keygen_cycles)) / BOARD_CYCLES

    def share_worked(self, api: SchemeApi) -> float:
        """Like share_spent, from any starting point, but not counting waits for a busy CPU. The
        many short calls of a walk would otherwise get little of their budget."""
        if self.full or not api.session.platform.is_native:
            return self.share_spent(api)
        hertz = api.device.greeting.counter_hz or USUAL_HERTZ
        return (time.thread_time() + api.cycles_spent / hertz) / HOST_SECONDS

    def share_expected(self, api: SchemeApi, seconds: float) -> float:
        """A guess at the share of what takes a desktop so many seconds."""
        if self.full:
            return 0.0
        if api.session.platform.is_native:
            return seconds / HOST_SECONDS
        return seconds * BOARD_CYCLES_A_DESKTOP_SECOND / BOARD_CYCLES
