"""How much of a check to run. Slow schemes get less, and the outcome says how much."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mupq.checks.api import NotRunError, SchemeApi
from mupq.checks.calls import Call
from mupq.platforms.host import Host

HOST_SECONDS = 5.0
USUAL_HERTZ = 3_000_000_000
BOARD_CYCLES = 1_000_000_000
BOARD_CYCLES_A_DESKTOP_SECOND = 10_000_000_000  # roughly, for the same work


@dataclass(frozen=True)
class Effort:
    records: int | None = None  # a fixed number of records, key pairs or flipped bits
    full: bool = False  # no budget
    board_cycles_a_second: float = BOARD_CYCLES_A_DESKTOP_SECOND

    def share_spent(self, api: SchemeApi) -> float:
        """Of the budget of one check. On a board it counts cycles, so that it is repeatable."""
        if self.full:
            return 0.0
        if isinstance(api.device.platform, Host) or api.device.counter == "none":
            return api.seconds_spent / HOST_SECONDS
        return api.cycles_spent / BOARD_CYCLES

    def share_worked(self, api: SchemeApi) -> float:
        """Like share_spent, from any starting point, but not counting waits for a busy CPU. The
        many short calls of a walk would otherwise get little of their budget."""
        if self.full or type(api.device.platform) is not Host:
            return self.share_spent(api)
        hertz = api.device.greeting.counter_hz or USUAL_HERTZ
        return (time.thread_time() + api.cycles_spent / hertz) / HOST_SECONDS

    def share_expected(self, api: SchemeApi, seconds: float) -> float:
        """A guess at the share of what takes a desktop so many seconds."""
        if self.full:
            return 0.0
        if type(api.device.platform) is Host:
            return seconds / HOST_SECONDS
        return seconds * self.board_cycles_a_second / BOARD_CYCLES

    def _is_out_of_reach(self, api: SchemeApi) -> bool:
        """Whether one operation may take several budgets. Outside code's speed is unknown."""
        on_board = not isinstance(api.device.platform, Host)
        slow = api.scheme.worst_cycles > 4 * BOARD_CYCLES and not api.scheme.is_outside
        return on_board and slow and not self.full

    def require_within_reach(self, api: SchemeApi) -> None:
        if self._is_out_of_reach(api):
            raise NotRunError("one round trip takes minutes here; --full runs it")

    def for_single_calls(self, api: SchemeApi, round_trip: Sequence[Call]) -> "Effort":
        """A check that can leave out the slowest operation needs only the last to be in reach.
        Its guesses then take the slowest to be as bad as the scheme says."""
        if not self._is_out_of_reach(api):
            return self
        rate = api.scheme.worst_cycles / max(call.seconds for call in round_trip)
        if rate * round_trip[-1].seconds > BOARD_CYCLES:
            self.require_within_reach(api)
        return replace(self, board_cycles_a_second=rate)
