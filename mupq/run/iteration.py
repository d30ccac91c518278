"""A workload's calls on a device. Their buffers stay there, and only digests come back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from mupq.catalog.operations import KEYGEN, RECEIVE, SEND, Operation
from mupq.errors import RunError
from mupq.protocol import commands
from mupq.protocol.commands import CallResult, Command, Probe
from mupq.protocol.device import Device, DeviceError
from mupq.run.workload import Workload


@dataclass(frozen=True)
class Order:
    operation: Operation
    iteration: int
    batch: Sequence[Command]  # it ends with the digest of the outputs


@dataclass(frozen=True)
class Observation:
    operation: Operation
    iteration: int
    result: CallResult
    digest: bytes
    stack_pointer_bytes: int | None
    probes: Sequence[Probe]  # on a desktop, round each call
    wait_margin: int | None


class OperationError(RunError):
    def __init__(self, operation: Operation, iteration: int, cause: RunError) -> None:
        super().__init__(f"{operation.name}, in iteration {iteration}: {cause}")
        self.operation, self.iteration, self.cause = operation, iteration, cause


def observe(device: Device, orders: Sequence[Order]) -> list[Observation]:
    """A desktop gets them all at once. Raises OperationError unless every call succeeds."""
    on_desktop = device.platform.is_desktop
    batches = [commands.probed(order.batch) if on_desktop else order.batch for order in orders]
    device.link.take_wait_margin()  # of earlier calls
    try:
        replies = device.run([each for batch in batches for each in batch], at_once=on_desktop)
    except DeviceError as error:
        order = [order for order, batch in zip(orders, batches, strict=True) for _ in batch][
            error.index
        ]
        raise OperationError(order.operation, order.iteration, error) from error
    depth, margin = device.link.take_deepest_stack_pointer(), device.link.take_wait_margin()
    observations, end = [], 0
    for order, batch in zip(orders, batches, strict=True):
        start, end = end, end + len(batch)
        result, probes = commands.calls_in(batch, replies[start:end])
        if result.status:
            cause = RunError(f"it returned {result.status}")
            raise OperationError(order.operation, order.iteration, cause)
        digest = replies[end - 1]
        observations.append(
            Observation(order.operation, order.iteration, result, digest, depth, probes, margin)
        )
    return observations


class Iteration:
    """One round trip, held only to its own closing. Its operations may run on different devices,
    and their buffers are then carried across."""

    def __init__(self, workload: Workload, number: int, *, mark_stack: bool = False) -> None:
        self.sent_bytes = workload.spans["sent"].length
        self.observations: dict[Operation, Observation] = {}
        self._workload, self._number, self._mark_stack = workload, number, mark_stack
        self._holders: dict[str, Device] = {}

    def run(self, device_for: Callable[[Operation], Device], *, has_keys: bool = False) -> None:
        """With `has_keys`, the device still holds those of an earlier iteration."""
        for operation in self._workload.operations:
            device = device_for(operation)
            try:
                if not (has_keys and operation.stage == KEYGEN):
                    self.observations[operation] = self._call(operation, device)
            except DeviceError as error:
                raise OperationError(operation, self._number, error) from error
            self._holders |= dict.fromkeys(operation.outputs, device)

    def _fetch(self, name: str, device: Device) -> None:
        holder, span = self._holders.get(name), self._workload.spans[name]
        if not holder:
            device.run(self._workload.message(self._number))
        elif holder is not device:
            device.write(span.offset, holder.read(span))
        self._holders[name] = device

    def _call(self, operation: Operation, device: Device) -> Observation:
        workload = self._workload
        for name in operation.inputs:
            self._fetch(name, device)
        batch = workload.call(operation, self._number, self._mark_stack, self.sent_bytes)
        (seen,) = observe(device, [Order(operation, self._number, batch)])
        written, problem = seen.result.written, None
        if operation.stage == SEND and workload.takes_message and written != self.sent_bytes:
            if workload.has_fixed_lengths or not 0 < written < self.sent_bytes:
                problem = f"it reports {written} bytes, and has room for {self.sent_bytes}"
            else:
                self.sent_bytes = written
                seen = replace(seen, digest=device.ask(workload.digest(operation, written)))
        if operation.stage == RECEIVE:
            self._fetch("plain", device)
            wanted = device.ask(commands.digest(workload.spans["plain"]))
            if (seen.digest, written) != (wanted, workload.expected_written(operation)):
                problem = "the round trip fails"
        if problem:
            raise OperationError(operation, self._number, RunError(problem))
        return seen
