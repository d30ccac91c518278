"""How much of a check to run. Slow schemes get less, and the outcome says how much.

A budget counts work. A build, or a wait for another's, must not turn a pass into `partial`."""

import time
from dataclasses import dataclass

from mupq.run.api import SchemeApi

HOST_SECONDS = 5.0
USUAL_HERTZ = 3_000_000_000
BOARD_CYCLES = 1_000_000_000  # or instructions
BOARD_CYCLES_A_DESKTOP_SECOND = 10_000_000_000  # roughly, for the same work
INSTRUCTIONS_A_BYTE_SENT = 5_000  # QEMU's UART is so slow that a large key costs more than its call


def _is_counted(api: SchemeApi) -> bool:
    """Then the budget ends at the same call in every run."""
    return not api.session.platform.is_desktop and api.session.platform.has_counter


def _budgets_worked(api: SchemeApi) -> float:
    if _is_counted(api):
        sent = 0 if api.session.platform.counts_cycles else api.device.bytes_sent
        return (api.cycles_spent + sent * INSTRUCTIONS_A_BYTE_SENT) / BOARD_CYCLES
    if not api.session.platform.is_native:
        return api.device.seconds_awaited / HOST_SECONDS
    # Between short calls both sides wait for a busy CPU, so each side's own time is taken.
    hertz = api.device.greeting.counter_hz or USUAL_HERTZ
    return (time.thread_time() - api.thread_time_at_start + api.cycles_spent / hertz) / HOST_SECONDS


def _desktop_seconds_a_budget(api: SchemeApi) -> float:
    if api.session.platform.is_native:
        return HOST_SECONDS
    return BOARD_CYCLES / BOARD_CYCLES_A_DESKTOP_SECOND


def desktop_seconds_worked(api: SchemeApi) -> float:
    """A guess at what its calls so far would have taken a desktop."""
    return _budgets_worked(api) * _desktop_seconds_a_budget(api)


@dataclass(frozen=True)
class Effort:
    records: int | None = None  # a fixed number of records, key pairs or flipped bits
    full: bool = False  # no budget
    asked_for: tuple[str, ...] = ()  # the checks that the user named

    def share_spent(self, api: SchemeApi, *, with_keys: bool = False) -> float:
        """Of the budget of one check. On a board it leaves out the first key pair, which may cost
        several budgets."""
        if self.full:
            return 0.0
        left_out = api.first_keygen_cycles if _is_counted(api) and not with_keys else 0
        return _budgets_worked(api) - left_out / BOARD_CYCLES

    def share_expected(self, api: SchemeApi, seconds: float) -> float:
        """A guess at the share of what takes a desktop so many seconds."""
        return 0.0 if self.full else seconds / _desktop_seconds_a_budget(api)
