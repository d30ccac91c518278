"""Runs iterations on one image, checks every call, and keeps the samples."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from mupq.build.images import Image
from mupq.catalog.operations import Operation
from mupq.errors import RunError
from mupq.protocol import commands
from mupq.protocol.commands import Command
from mupq.protocol.device import Device, DeviceError, OutOfMemoryError
from mupq.results.rows import HOST_PARITY, ROUND_TRIP_ONLY
from mupq.run.iteration import Iteration, Observation, OperationError, Order, observe
from mupq.run.reference import BadReferenceError, Reference
from mupq.run.samples import Overheads, Samples, calibrate
from mupq.run.session import Session
from mupq.run.workload import Workload

WRITING_SECONDS = 60  # for a profiler to write its file at the end


class Failure(NamedTuple):
    error: RunError
    iterations: int  # that it took


class Sampler:
    """An operation that fails moves from `samples` to `failures`, and the others go on."""

    def __init__(
        self, session: Session, image: Image, operations: Sequence[Operation], reference: Reference
    ) -> None:
        self.samples = {operation: Samples() for operation in operations}
        self.failures: dict[Operation, Failure] = {}
        self.device = session.start(image)
        self._session = session
        self._workload = Workload(image.scheme, image.options.message_bytes, image.large_key)
        self._reference = reference
        compared = reference.exists and not session.is_its_own_reference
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
        self.device = self._session.start(self.device.image)

    def run(
        self, iterations: Sequence[int], *, timed: bool, mark_stack: bool, lead_in: bool = False
    ) -> None:
        """Several iterations at a time are for the host alone. So is `lead_in`: a call of the first
        operation that is not counted, and fills the caches."""
        self._reached = max(self._reached, max(iterations) + 1)
        while self.samples:
            if timed and not self._overheads:
                self._overheads = calibrate(self.device)
            try:
                if self._reference.exists:
                    observations = self._compared(iterations, mark_stack, lead_in)
                else:
                    observations = self._in_round_trips(iterations, mark_stack)
            except BadReferenceError as error:
                self._drop_all(error)
            except OperationError as error:
                self._drop_for(error)
                if self.samples:
                    self.restart()
            else:
                self._keep(observations, timed)
                return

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

    def _orders(self, iterations: Sequence[int], mark_stack: bool) -> list[Order]:
        orders = []
        for number in iterations:
            sent_bytes, inputs = self._reference.iteration(number).sent_bytes, self._inputs(number)
            for operation in self.samples:
                batch = inputs + self._workload.call(operation, number, mark_stack, sent_bytes)
                orders.append(Order(operation, number, batch))
                inputs = []
        return orders

    def _require_parity(self, seen: Observation) -> None:
        wanted = self._reference.iteration(seen.iteration).observations[seen.operation]
        if (seen.digest, seen.result.written) != (wanted.digest, wanted.result.written):
            problem = f"its output differs from that of {self._reference.name} on the host"
            raise OperationError(seen.operation, seen.iteration, RunError(problem))

    def _compared(
        self, iterations: Sequence[int], mark_stack: bool, lead_in: bool
    ) -> list[Observation]:
        uncounted = self._orders([max(0, iterations[0] - 1)], False)[:1] if lead_in else []
        orders = uncounted + self._orders(iterations, mark_stack)
        together = len(iterations) > 1 or lead_in
        observations = []
        for group in [orders] if together else [[order] for order in orders]:
            for seen in observe(self.device, group):
                self._require_parity(seen)
                observations.append(seen)
        return observations[len(uncounted) :]

    def _device_for(self, operation: Operation) -> Device:
        """What has no room here runs on a simulator with enlarged memory."""
        if operation in self.samples:
            return self.device
        if not self._stand_in:
            session, image = self._session.with_enlarged_memory()
            self._stand_in = session.start(image)
        return self._stand_in

    def _in_round_trips(self, iterations: Sequence[int], mark_stack: bool) -> list[Observation]:
        trips = [Iteration(self._workload, number, mark_stack=mark_stack) for number in iterations]
        for trip in trips:
            trip.run(self._device_for)
        return [trip.observations[operation] for trip in trips for operation in self.samples]

    def _keep(self, observations: Sequence[Observation], timed: bool) -> None:
        for seen in observations:
            samples = self.samples[seen.operation]
            samples.iterations = self._reached
            samples.add_peaks(seen.result, seen.stack_pointer_bytes)
            if timed and self._overheads:
                samples.add_time(seen.result, self._overheads)
                samples.probes.append(seen.probes)
                if seen.wait_margin is not None:
                    samples.wait_margins.append(seen.wait_margin)

    def _drop_for(self, error: OperationError) -> None:
        """With no reference, a round trip that does not close leaves every operation unchecked."""
        operation, cause = error.operation, error.cause
        on_board = not self._session.platform.is_desktop and operation in self.samples
        if not self._reference.exists and not (on_board and isinstance(cause, OutOfMemoryError)):
            self._drop_all(error)
        elif isinstance(cause, DeviceError):
            self._drop(operation, cause)
        else:
            self._drop(operation, RunError(f"{cause} in iteration {error.iteration}"))

    def _drop(self, operation: Operation, error: RunError) -> None:
        del self.samples[operation]
        self.failures[operation] = Failure(error, self._reached)

    def _drop_all(self, error: RunError) -> None:
        for operation in list(self.samples):
            self._drop(operation, error)


def sample_all(session: Session, image: Image, iterations: int, *, timed: bool) -> Sampler:
    """Raises RunError unless every operation runs. The sampler comes back closed."""
    with (
        closing(Reference(session)) as reference,
        closing(Sampler(session, image, session.scheme.operations, reference)) as sampler,
    ):
        for iteration in range(iterations):
            sampler.run([iteration], timed=timed, mark_stack=False)
            for operation, failure in sampler.failures.items():
                raise RunError(f"{operation.name} on {session.platform.name}: {failure.error}")
        sampler.device.link.patience_seconds = WRITING_SECONDS
    return sampler
