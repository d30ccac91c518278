"""Measures one implementation on a board, real or simulated, wherever in its memory it fits."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from mupq.bench.recorder import Recorder
from mupq.bench.settings import Settings
from mupq.build.images import TooLargeError
from mupq.build.keys import LargeKey
from mupq.build.targets import Target
from mupq.catalog.boards import INSTRUCTIONS, KEYS_IN_FLASH, KEYS_IN_RAM, KEYS_STREAMED
from mupq.catalog.memory import ENLARGED_BYTES, Placement
from mupq.catalog.operations import Operation
from mupq.errors import FatalError, RunError
from mupq.protocol.device import OutOfMemoryError
from mupq.results.rows import DOES_NOT_FIT, Row
from mupq.run.reference import Reference
from mupq.run.sampler import Sampler
from mupq.run.session import Session
from mupq.run.workload import FUNCTIONS
from mupq.tasks import Advance

# The budget is in cycles, not seconds, so that two simulated runs take the same samples.
BOARD_CYCLES = 1_000_000_000
SIMULATOR_CYCLES = 2_000_000_000
MOST_ITERATIONS = 200
MOST_EMULATED_ITERATIONS = 20  # QEMU's serial port takes longer than most operations


def _sample(sampler: Sampler, settings: Settings, advance: Advance) -> None:
    key, platform = sampler.device.image.large_key, sampler.device.platform
    once = not settings.measures("speed") or (key and key.streamed)  # a transfer takes minutes
    most = MOST_ITERATIONS if platform.counts_cycles else MOST_EMULATED_ITERATIONS
    aim = settings.iterations or (1 if once else most)
    budget = settings.cycle_budget or (SIMULATOR_CYCLES if platform.is_modelled else BOARD_CYCLES)
    for iteration in range(aim):
        sampler.run([iteration], timed=True, mark_stack=settings.measures("stack"))
        cycles = sum(sum(samples.cycles) for samples in sampler.samples.values())
        spent = 0 if settings.iterations else cycles / budget
        advance(max((iteration + 1) / aim, spent))
        if spent >= 1:
            return


def _judged(row: Row, placements: Sequence[Placement]) -> Row:
    """Gives a row that was measured in enlarged memory its shortfall on the real board."""
    if row.heap_bytes and not any(placement.heap.size for placement in placements):
        reason = "does not fit: it needs a heap, and the image has none"
        return replace(row, status=DOES_NOT_FIT, reason=reason)
    ram = -max(placement.headroom(row.demand) for placement in placements)
    flash = (row.flash_bytes or 0) + (row.key_flash_bytes or 0) - placements[0].flash.size
    if ram <= 0 and flash <= 0:
        reason = "fits by itself, but not beside the harness and the other operations' buffers"
        return replace(row, status=DOES_NOT_FIT, reason=reason)
    shortfall, memory = (ram, "RAM") if ram > 0 else (flash, "flash")
    reason = f"does not fit, short by {shortfall} bytes of {memory}"
    return replace(row, status=DOES_NOT_FIT, reason=reason, shortfall_bytes=shortfall)


class _Job:
    """It appends to `rows`."""

    def __init__(
        self,
        session: Session,
        settings: Settings,
        reference: Reference,
        rows: list[Row],
        large_key: LargeKey | None = None,
    ) -> None:
        self._session = session
        self._settings = settings
        self._reference = reference
        self._large_key = large_key
        self.rows = rows
        self._iterations_to_overflow = 1  # a rare path or a leak may take many

    def measure(self, operations: list[Operation], advance: Advance) -> list[Operation]:
        """Returns the operations that fit no placement."""
        for target in self._session.platform.targets():
            operations = operations and self._measure_in(target, operations, advance)
        return operations

    def _measure_in(
        self, target: Target, operations: Sequence[Operation], advance: Advance
    ) -> list[Operation]:
        session, settings = self._session, self._settings
        image = session.image_for(target, self._large_key)
        recorder = Recorder(session, image, settings)
        try:
            sampler = Sampler(session, image, operations, self._reference)
        except TooLargeError:
            return list(operations)
        with closing(sampler):
            _sample(sampler, settings, advance)
            self.rows += recorder.finish(sampler, self._reference)
        too_large = []
        for operation, failure in sampler.failures.items():
            if isinstance(failure.error, OutOfMemoryError):
                too_large.append(operation)
                self._iterations_to_overflow = max(self._iterations_to_overflow, failure.iterations)
            else:
                self.rows.append(recorder.failed(operation, *failure))
        return [operation for operation in operations if operation in too_large]

    def find_shortfalls(self, operations: Sequence[Operation]) -> None:
        """Runs what did not fit once more, in enlarged memory."""
        if not operations:
            return
        session = self._session
        roomy = session.platform.simulator() or session.platform
        target = roomy.enlarged_target()
        image = session.image_for(target, self._large_key)
        recorder = Recorder(session, image, self._settings)
        if not target:
            reason = "does not fit; this board has no simulator to tell by how much"
            self.rows += [
                replace(recorder.blank(op), status=DOES_NOT_FIT, reason=reason) for op in operations
            ]
            return
        sampler = Sampler(session.on(roomy), image, operations, self._reference)
        # Unlike cycles, instructions do not depend on the memory, so they can be counted here.
        counts = roomy.counter == INSTRUCTIONS and self._settings.measures("speed")
        with closing(sampler):
            if counts:
                _sample(sampler, self._settings, lambda _: None)
            marked = min(
                (s.iterations for s in sampler.samples.values() if s.stack_bytes), default=0
            )
            for iteration in range(marked, self._iterations_to_overflow):
                sampler.run([iteration], timed=False, mark_stack=True)
        for operation, samples in sampler.samples.items():
            row = recorder.with_memory(operation, samples)
            if counts:
                row = replace(row, counter=INSTRUCTIONS, raw_samples=samples.cycles)
            self.rows.append(_judged(row, roomy.placements))
        for operation, (error, iterations) in sampler.failures.items():
            if isinstance(error, OutOfMemoryError):
                error = RunError(
                    f"{error} even with {ENLARGED_BYTES >> 20} MiB: endless recursion?"
                )
            self.rows.append(recorder.failed(operation, error, iterations))


def _key_locations(session: Session, operation: Operation) -> list[str]:
    """Other than RAM, in the order to try."""
    platform, scheme = session.platform, session.scheme
    if not platform.board or not operation.key:
        return []
    offered = [KEYS_IN_FLASH]
    if scheme.streams_public_key and operation.key == "pk":
        offered.append(KEYS_STREAMED)
    if platform.setup.keys in (*offered, KEYS_IN_RAM):
        return [location for location in offered if location == platform.setup.keys]
    return offered if platform.board.finds_keys_large(scheme.sizes) else []


def _measure_with_large_keys(
    session: Session,
    settings: Settings,
    operations: Sequence[Operation],
    rows: list[Row],
    advance: Advance,
) -> None:
    """Each operation gets an image of its own, with a key that the host has made."""
    with closing(Reference(session, one_key=True)) as reference:
        if not reference.exists:
            _Job(session, settings, reference, rows).find_shortfalls(operations)
            return
        keys = reference.buffers(0, ["pk", "sk"])
        for operation in operations:
            name = str(operation.key)
            for location in _key_locations(session, operation):
                key = LargeKey(
                    name, FUNCTIONS[operation.name], location == KEYS_STREAMED, keys[name]
                )
                job = _Job(session, settings, reference, rows, key)
                if not job.measure([operation], advance):
                    break
            else:
                job.find_shortfalls([operation])


def measure_on_board(session: Session, settings: Settings, advance: Advance) -> list[Row]:
    operations = session.scheme.operations
    movable = [op for op in operations if _key_locations(session, op)]
    forced = session.platform.setup.keys
    moved = [op for op in movable if forced in _key_locations(session, op)]
    rows: list[Row] = []
    try:
        with closing(Reference(session)) as reference:
            job = _Job(session, settings, reference, rows)
            left = job.measure([op for op in operations if op not in moved], advance)
            job.find_shortfalls([op for op in left if op not in movable])
        if moved := [op for op in movable if op in moved + left]:
            _measure_with_large_keys(session, settings, moved, rows, advance)
    except FatalError:
        raise
    except RunError as error:
        recorder = Recorder(session, session.image, settings)
        answered = {row.operation for row in rows}
        rows += [recorder.failed(op, error) for op in operations if op.name not in answered]
    return rows
