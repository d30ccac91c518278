"""How much of a check to run. Slow schemes get less, and the outcome says how much."""

from dataclasses import dataclass

from mupq.checks.api import SchemeApi
from mupq.platforms.host import Host

HOST_SECONDS = 5.0
BOARD_CYCLES = 1_000_000_000


@dataclass(frozen=True)
class Effort:
    records: int | None = None  # a fixed number of known-answer records
    full: bool = False  # no budget

    def is_out_of_reach(self, api: SchemeApi) -> bool:
        """Whether a single operation may take several budgets."""
        on_board = not isinstance(api.device.platform, Host)
        return on_board and not self.full and api.scheme.worst_cycles > 4 * BOARD_CYCLES

    def share_spent(self, api: SchemeApi) -> float:
        """Of the budget of one check. On a board it counts cycles, so that it is repeatable."""
        if self.full:
            return 0.0
        if isinstance(api.device.platform, Host) or api.device.counter == "none":
            return api.seconds_spent / HOST_SECONDS
        return api.cycles_spent / BOARD_CYCLES
