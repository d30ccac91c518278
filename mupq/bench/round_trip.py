"""One iteration, call by call, for outside code: its signatures have no fixed length, and there may
be nothing to compare its outputs with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mupq.bench.workload import Operation, Workload
from mupq.errors import RunError
from mupq.platforms.host import Host
from mupq.protocol import commands
from mupq.protocol.commands import CallResult, Probe
from mupq.protocol.device import Device, DeviceError


@dataclass(frozen=True)
class Step:
    result: CallResult
    digest: bytes
    stack_pointer_bytes: int | None
    probes: Sequence[Probe]


class RoundTripError(RunError):
    def __init__(self, operation: Operation, cause: RunError, iteration: int) -> None:
        super().__init__(f"{operation.name}, in iteration {iteration}: {cause}")
        self.operation = operation
        self.cause = cause


class RoundTrip:
    """Operations may run on different devices; their buffers are carried across."""

    def __init__(self, workload: Workload, iteration: int, mark_stack: bool = False) -> None:
        self.sealed_bytes = workload.spans["sealed"].length
        self.steps: dict[Operation, Step] = {}
        self._workload = workload
        self._iteration = iteration
        self._mark_stack = mark_stack
        self._holders: dict[str, Device] = {}

    def run(self, device_for: Callable[[Operation], Device]) -> None:
        for operation in self._workload.operations:
            device = device_for(operation)
            try:
                self._call(operation, device)
            except (DeviceError, _WrongAnswerError) as error:
                raise RoundTripError(operation, error, self._iteration) from error

    def _fetch(self, name: str, device: Device) -> None:
        holder, span = self._holders.get(name), self._workload.spans[name]
        if not holder:
            device.run(self._workload.message(self._iteration))
        elif holder is not device:
            device.write(span.offset, holder.read(span))

    def _call(self, operation: Operation, device: Device) -> None:
        workload = self._workload
        for name in operation.inputs:
            self._fetch(name, device)
        batch = workload.call(operation, self._iteration, self._mark_stack, self.sealed_bytes)
        on_host = isinstance(device.platform, Host)
        batch = commands.probed(batch[:-1]) if on_host else batch[:-1]
        result, probes = commands.calls_in(batch, device.run(batch, at_once=on_host))
        depth = device.link.take_deepest_stack_pointer()
        if result.status:
            raise _WrongAnswerError(f"it returned {result.status}")
        if workload.takes_message and "sealed" in operation.outputs:
            if not 0 < result.written <= self.sealed_bytes:
                raise _WrongAnswerError(
                    f"it reports {result.written} bytes, and has room for {self.sealed_bytes}"
                )
            self.sealed_bytes = result.written
        digest = device.ask(workload.digest(operation, self.sealed_bytes))
        if "opened" in operation.outputs:
            self._fetch("plain", device)
            right = digest == device.ask(commands.digest(workload.spans["plain"]))
            if not right or result.written != workload.expected_written(operation):
                raise _WrongAnswerError("the round trip fails")
        self._holders |= dict.fromkeys(operation.outputs, device)
        self.steps[operation] = Step(result, digest, depth, probes)


class _WrongAnswerError(RunError):
    pass
