"""An operation's times and peaks, without what the harness adds to them."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field

from mupq.protocol import commands
from mupq.protocol.commands import CallResult, Function, Probe
from mupq.protocol.device import Device

HOST_CALIBRATION_CALLS = 201


@dataclass(frozen=True)
class Overheads:
    """What the harness adds to a count."""

    call: float
    draw: float
    bracket: float  # around hashing, as the call's count sees it
    within_bracket: float  # as the hashing count sees it


@dataclass
class Samples:
    iterations: int = 0  # that were checked
    cycles: list[int] = field(default_factory=list)
    probes: list[Sequence[Probe]] = field(default_factory=list)  # on the host, round each call
    wait_margins: list[int] = field(default_factory=list)  # on the simulator, of each call
    hash_cycles: float = 0
    stack_bytes: int = 0
    stack_pointer_bytes: int | None = None
    heap_bytes: int = 0
    heap_taken_bytes: int = 0

    def add_peaks(self, result: CallResult, stack_pointer_bytes: int | None) -> None:
        self.stack_bytes = max(self.stack_bytes, result.stack_bytes)
        self.heap_bytes = max(self.heap_bytes, result.heap_bytes)
        self.heap_taken_bytes = max(self.heap_taken_bytes, result.heap_taken_bytes)
        if stack_pointer_bytes is not None:
            self.stack_pointer_bytes = max(self.stack_pointer_bytes or 0, stack_pointer_bytes)

    def forget_times(self) -> None:
        self.cycles, self.probes, self.wait_margins = [], [], []

    @property
    def mean_upper_bound(self) -> float | None:
        if not self.wait_margins:
            return None
        return round((sum(self.cycles) + sum(self.wait_margins)) / len(self.cycles), 1)

    def add_time(self, result: CallResult, overheads: Overheads) -> None:
        added = result.calls * overheads.call + result.random_calls * overheads.draw
        added += result.hash_calls * overheads.bracket
        self.cycles.append(max(0, round(result.cycles - added)))
        self.hash_cycles += result.hash_cycles - result.hash_calls * overheads.within_bracket


def calibrate(device: Device) -> Overheads:
    on_host = device.platform.is_desktop
    functions = (Function.DO_NOTHING, Function.DRAW, Function.HASH_NOTHING)
    batch = [commands.call(f, {}) for f in functions] * (HOST_CALIBRATION_CALLS if on_host else 3)
    results = [commands.parse_call(reply) for reply in device.run(batch, at_once=on_host)]
    call, draw, bracket = (statistics.median(r.cycles for r in results[i::3]) for i in range(3))
    within = statistics.median(result.hash_cycles for result in results[2::3])
    return Overheads(call, draw - call, bracket - call, within)
