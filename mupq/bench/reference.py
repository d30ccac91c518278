"""Host parity: what the host's clean build gives for each iteration."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mupq.bench.workload import Workload
from mupq.build.images import BuildOptions, Image
from mupq.build.targets import HostTarget
from mupq.catalog.schemes import IMPLEMENTATIONS, Scheme
from mupq.checks import vectors
from mupq.checks.api import SchemeApi
from mupq.errors import RunError
from mupq.platforms.host import Host
from mupq.protocol import commands
from mupq.protocol.device import Device, DeviceError


class BadReferenceError(RunError):
    """Nothing can be measured, as nothing can be checked."""


def reference_image(scheme: Scheme) -> Image:
    return Image(HostTarget(), scheme, IMPLEMENTATIONS["clean"], BuildOptions())


@contextmanager
def _blamed_on_reference() -> Iterator[None]:
    try:
        yield
    except RunError as error:
        raise BadReferenceError(f"clean on the host, the reference: {error}") from error


class Reference:
    """It is itself held to the first known answer, and to every round trip."""

    def __init__(self, scheme: Scheme, workload: Workload, timeout: float | None) -> None:
        self._workload = workload
        self._digests: dict[int, dict[str, bytes]] = {}
        with _blamed_on_reference():
            self._device = Device(Host(), reference_image(scheme), timeout)
            try:
                vectors.check_digests(SchemeApi(self._device), vectors.load(scheme), 1)
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._device.close()

    def digests(self, iterations: Sequence[int]) -> list[dict[str, bytes]]:
        """Of each operation's outputs, by its name."""
        if new := [iteration for iteration in iterations if iteration not in self._digests]:
            self._run(new)
        return [self._digests[iteration] for iteration in iterations]

    def buffers(self, iteration: int, names: Sequence[str]) -> dict[str, bytes]:
        """For an implementation that cannot make an operation's inputs itself."""
        self._run([iteration])
        with _blamed_on_reference():
            return {name: self._device.read(self._workload.spans[name]) for name in names}

    def _run(self, iterations: Sequence[int]) -> None:
        workload = self._workload
        batch, calls = [], []
        for iteration in iterations:
            batch += workload.message(iteration)
            for operation in workload.operations:
                batch += workload.call(operation, iteration, mark_stack=False)
                calls.append((iteration, operation, len(batch) - 2))
            batch.append(commands.digest(workload.spans["plain"]))
        with _blamed_on_reference():
            replies = self._device.run(batch, at_once=len(iterations) > 1)
            for iteration, operation, at in calls:
                if status := commands.parse_call(replies[at]).status:
                    raise DeviceError(
                        f"{operation.name} returned {status} in iteration {iteration}"
                    )
                if operation.outputs == ("opened",) and replies[at + 1] != replies[at + 2]:
                    raise DeviceError(f"the round trip fails in iteration {iteration}")
                self._digests.setdefault(iteration, {})[operation.name] = replies[at + 1]
