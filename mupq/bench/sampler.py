"""Runs iterations on one image, checks every call, and keeps the samples."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mupq.bench.reference import BadReferenceError, Reference
from mupq.bench.round_trip import RoundTrip, RoundTripError, Step
from mupq.bench.workload import Operation, Workload
from mupq.build.images import Image
from mupq.checks.sibling import is_own_reference
from mupq.errors import RunError
from mupq.platforms import DEFAULT_SIMULATOR, find_platform
from mupq.platforms.base import Platform
from mupq.platforms.host import Host
from mupq.platforms.simulator import Simulator
from mupq.protocol import commands
from mupq.protocol.commands import CallResult, Command, Function, Probe
from mupq.protocol.device import Device, DeviceError, OutOfMemoryError
from mupq.results.rows import HOST_PARITY, ROUND_TRIP_ONLY

HOST_CALIBRATION_CALLS = 201

_Steps = list[tuple[Operation, Step]]


@dataclass(frozen=True)
class Overheads:
    """What the harness adds to a count."""

    call: float
    draw: float
    bracket: float  # around hashing, as the call's count sees it
    within_bracket: float  # as the hashing count sees it


class Failure(NamedTuple):
    error: RunError
    iterations: int  # that it took


@dataclass
class Samples:
    iterations: int = 0  # that were checked
    cycles: list[int] = field(default_factory=list)
    probes: list[Sequence[Probe]] = field(default_factory=list)  # on the host, round each call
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
        self.cycles, self.probes = [], []

    def add_time(self, result: CallResult, overheads: Overheads) -> None:
        added = result.calls * overheads.call + result.random_calls * overheads.draw
        added += result.hash_calls * overheads.bracket
        self.cycles.append(max(0, round(result.cycles - added)))
        self.hash_cycles += result.hash_cycles - result.hash_calls * overheads.within_bracket


def _calibrate(device: Device) -> Overheads:
    on_host = isinstance(device.platform, Host)
    functions = (Function.DO_NOTHING, Function.DRAW, Function.HASH_NOTHING)
    batch = [commands.call(f, {}) for f in functions] * (HOST_CALIBRATION_CALLS if on_host else 3)
    results = [commands.parse_call(reply) for reply in device.run(batch, at_once=on_host)]
    call, draw, bracket = (statistics.median(r.cycles for r in results[i::3]) for i in range(3))
    within = statistics.median(result.hash_cycles for result in results[2::3])
    return Overheads(call, draw - call, bracket - call, within)


class Sampler:
    """An operation that fails moves from `samples` to `failures`, and the others go on."""

    def __init__(
        self,
        platform: Platform,
        image: Image,
        operations: Sequence[Operation],
        reference: Reference,
        timeout: float | None,
    ) -> None:
        self.samples = {operation: Samples() for operation in operations}
        self.failures: dict[Operation, Failure] = {}
        self.device = Device(platform, image, timeout)
        self._workload = Workload(image.scheme, image.options.message_bytes, image.large_key)
        self._reference = reference
        self._timeout = timeout
        compared = reference.exists and not is_own_reference(image, platform)
        self.checked_by = HOST_PARITY if compared else ROUND_TRIP_ONLY
        self._stand_in: Device | None = None
        self._overheads: Overheads | None = None
        self._reached = 0  # iterations, with those under way

    def close(self) -> None:
        self.device.close()
        if self._stand_in:
            self._stand_in.close()

    def restart(self) -> None:
        self.device.close()
        self.device = Device(self.device.platform, self.device.image, self.device.timeout)

    def run(
        self, iterations: Sequence[int], *, timed: bool, mark_stack: bool, lead_in: bool = False
    ) -> None:
        """Several iterations at a time are for the host alone. So is `lead_in`: a call of the first
        operation that is not counted, and fills the caches."""
        self._reached = max(self._reached, max(iterations) + 1)
        while self.samples:
            if timed and not self._overheads:
                self._overheads = _calibrate(self.device)
            try:
                if self._reference.exists:
                    steps = self._attempt(iterations, mark_stack, lead_in)
                else:
                    steps = self._attempt_round_trips(iterations, mark_stack)
            except BadReferenceError as error:
                self._drop_all(error)
                return
            if steps:
                self._keep(steps, timed)
                return
            if self.samples:
                self.restart()

    def _inputs(self, iteration: int) -> list[Command]:
        """The message, and from the reference whatever no running operation makes."""
        made = {"plain", *(name for operation in self.samples for name in operation.outputs)}
        if self._workload.large_key:
            made.add(self._workload.large_key.name)
        missing = sorted({name for operation in self.samples for name in operation.inputs} - made)
        batch = self._workload.message(iteration)
        if missing:
            for name, data in self._reference.buffers(iteration, missing).items():
                batch += commands.write(self._workload.spans[name].offset, data)
        return batch

    def _calls(self, iterations: Sequence[int], mark_stack: bool) -> list["_Call"]:
        on_host = isinstance(self.device.platform, Host)
        calls = []
        for iteration, digests in zip(iterations, self._reference.digests(iterations), strict=True):
            inputs = self._inputs(iteration)
            sealed_bytes = self._reference.sealed_bytes.get(iteration)
            for operation in self.samples:
                batch = inputs + self._workload.call(operation, iteration, mark_stack, sealed_bytes)
                batch = commands.probed(batch) if on_host else batch
                written = self._workload.expected_written(operation, sealed_bytes)
                calls.append(_Call(operation, iteration, batch, digests[operation.name], written))
                inputs = []
        return calls

    def _attempt(self, iterations: Sequence[int], mark_stack: bool, lead_in: bool) -> _Steps:
        """Nothing unless every call is right; the operation at fault is then dropped."""
        uncounted = self._calls([max(0, iterations[0] - 1)], False)[:1] if lead_in else []
        calls = uncounted + self._calls(iterations, mark_stack)
        steps: _Steps = []
        together = len(iterations) > 1 or lead_in
        for group in [calls] if together else [[call] for call in calls]:
            if not (made := self._run_group(group)):
                return []
            steps += made
        return steps[len(uncounted) :]

    def _keep(self, steps: _Steps, timed: bool) -> None:
        for operation, step in steps:
            samples = self.samples[operation]
            samples.iterations = self._reached
            samples.add_peaks(step.result, step.stack_pointer_bytes)
            if timed and self._overheads:
                samples.add_time(step.result, self._overheads)
                samples.probes.append(step.probes)

    def _device_for(self, operation: Operation) -> Device:
        """What has no room here runs on a simulator with enlarged memory."""
        if operation in self.samples:
            return self.device
        if not self._stand_in:
            simulator = find_platform(DEFAULT_SIMULATOR)
            assert isinstance(simulator, Simulator)
            image = replace(
                self.device.image, target=simulator.enlarged_target(), times_hashing=False
            )
            self._stand_in = Device(simulator, image, self._timeout)
        return self._stand_in

    def _attempt_round_trips(self, iterations: Sequence[int], mark_stack: bool) -> _Steps:
        """With no reference, a round trip that does not close leaves every operation unchecked."""
        trips = [RoundTrip(self._workload, iteration, mark_stack) for iteration in iterations]
        try:
            for trip in trips:
                trip.run(self._device_for)
        except RoundTripError as error:
            on_board = (
                not isinstance(self.device.platform, Host) and error.operation in self.samples
            )
            if on_board and isinstance(error.cause, OutOfMemoryError):
                self._drop(error.operation, error.cause)
            else:
                self._drop_all(error)
            return []
        return [(operation, trip.steps[operation]) for trip in trips for operation in self.samples]

    def _run_group(self, group: Sequence["_Call"]) -> _Steps:
        owners = [call for call in group for _ in call.batch]
        batch = [command for call in group for command in call.batch]
        try:
            replies = self.device.run(batch, at_once=isinstance(self.device.platform, Host))
        except DeviceError as error:
            self._drop(owners[error.index].operation, error)
            return []
        depth = self.device.link.take_deepest_stack_pointer()
        steps, end = [], 0
        for call in group:
            start, end = end, end + len(call.batch)
            result, probes = commands.calls_in(call.batch, replies[start:end])
            if fault := self._fault(call, result, replies[end - 1]):
                self._drop(call.operation, RunError(f"{fault} in iteration {call.iteration}"))
                return []
            steps.append((call.operation, Step(result, call.digest, depth, probes)))
        return steps

    def _fault(self, call: "_Call", result: CallResult, digest: bytes) -> str | None:
        if result.status != 0:
            return f"it returned {result.status}"
        if digest != call.digest or result.written != call.written:
            return f"its output differs from that of {self._reference.name} on the host"
        return None

    def _drop(self, operation: Operation, error: RunError) -> None:
        del self.samples[operation]
        self.failures[operation] = Failure(error, self._reached)

    def _drop_all(self, error: RunError) -> None:
        for operation in list(self.samples):
            self._drop(operation, error)


@dataclass(frozen=True)
class _Call:
    operation: Operation
    iteration: int
    batch: list[Command]
    digest: bytes  # that its outputs must have
    written: int
