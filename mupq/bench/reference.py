"""Host parity: what the host's clean build gives for each iteration."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mupq.bench.round_trip import RoundTrip
from mupq.bench.workload import Workload
from mupq.catalog.schemes import Scheme
from mupq.checks import vectors
from mupq.checks.api import SchemeApi
from mupq.checks.sibling import reference_image, start_sibling
from mupq.errors import FatalError, RunError
from mupq.platforms.host import Host
from mupq.protocol import commands
from mupq.protocol.device import Device, DeviceError


class BadReferenceError(RunError):
    """Nothing can be measured, as nothing can be checked."""


@contextmanager
def _blamed_on(name: str | None) -> Iterator[None]:
    try:
        yield
    except FatalError:
        raise
    except RunError as error:
        raise BadReferenceError(f"{name} on the host, the reference: {error}") from error


class Reference:
    """It is itself held to every round trip, and a built-in one to the first known answer.

    An outside scheme may have none that can serve; then `exists` is false.
    """

    def __init__(self, scheme: Scheme, workload: Workload, timeout: float | None) -> None:
        self.name = scheme.reference
        self.exists = True
        self.sealed_bytes: dict[int, int] = {}  # by iteration, where the length may vary
        self._workload = workload
        self._digests: dict[int, dict[str, bytes]] = {}
        self._lengths_vary = scheme.is_outside and workload.takes_message
        if scheme.is_outside:
            if sibling := start_sibling(scheme, timeout):
                self._device = sibling
            self.exists = bool(sibling)
            return
        with _blamed_on(self.name):
            self._device = Device(Host(), reference_image(scheme), timeout)
            try:
                vectors.check_digests(SchemeApi(self._device), vectors.load(scheme), 1)
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        if self.exists:
            self._device.close()

    def digests(self, iterations: Sequence[int]) -> list[dict[str, bytes]]:
        """Of each operation's outputs, by its name."""
        if new := [iteration for iteration in iterations if iteration not in self._digests]:
            self._run(new)
        return [self._digests[iteration] for iteration in iterations]

    def buffers(self, iteration: int, names: Sequence[str]) -> dict[str, bytes]:
        """For an implementation that cannot make an operation's inputs itself."""
        self._run([iteration])
        with _blamed_on(self.name):
            return {name: self._device.read(self._workload.spans[name]) for name in names}

    def _run(self, iterations: Sequence[int]) -> None:
        if not self._lengths_vary:
            self._run_together(iterations)
            return
        for iteration in iterations:
            trip = RoundTrip(self._workload, iteration)
            with _blamed_on(self.name):
                trip.run(lambda _: self._device)
            self._digests[iteration] = {op.name: step.digest for op, step in trip.steps.items()}
            self.sealed_bytes[iteration] = trip.sealed_bytes

    def _run_together(self, iterations: Sequence[int]) -> None:
        workload = self._workload
        batch, calls = [], []
        for iteration in iterations:
            batch += workload.message(iteration)
            has_keys = workload.one_key and self._digests
            for operation in workload.operations[1:] if has_keys else workload.operations:
                batch += workload.call(operation, iteration, mark_stack=False)
                calls.append((iteration, operation, len(batch) - 2))
            batch.append(commands.digest(workload.spans["plain"]))
        with _blamed_on(self.name):
            replies = self._device.run(batch, at_once=len(iterations) > 1)
            for iteration, operation, at in calls:
                if status := commands.parse_call(replies[at]).status:
                    raise DeviceError(
                        f"{operation.name} returned {status} in iteration {iteration}"
                    )
                if operation.outputs == ("opened",) and replies[at + 1] != replies[at + 2]:
                    raise DeviceError(f"the round trip fails in iteration {iteration}")
                self._digests.setdefault(iteration, {})[operation.name] = replies[at + 1]
