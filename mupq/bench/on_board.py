"""Measures one implementation on a board, real or simulated, wherever in its memory it fits."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from mupq.bench.recorder import Recorder
from mupq.bench.reference import Reference
from mupq.bench.sampler import Sampler
from mupq.bench.settings import Settings
from mupq.bench.workload import OPERATIONS, Operation, Workload
from mupq.build.images import TooLargeError
from mupq.build.targets import Target
from mupq.catalog.boards import ENLARGED_BYTES
from mupq.errors import FatalError, RunError
from mupq.plan import Subject
from mupq.platforms.board import BoardPlatform
from mupq.platforms.simulator import Simulator
from mupq.protocol.device import OutOfMemoryError
from mupq.results.rows import DOES_NOT_FIT, Row
from mupq.tasks import Advance

# The budget is in cycles, not seconds, so that two simulated runs take the same samples.
BOARD_CYCLES = 1_000_000_000
SIMULATOR_CYCLES = 5_000_000_000
MOST_ITERATIONS = 200


def _sample(sampler: Sampler, settings: Settings, advance: Advance) -> None:
    aim = settings.iterations or (MOST_ITERATIONS if settings.measures("speed") else 1)
    budget = SIMULATOR_CYCLES if isinstance(sampler.device.platform, Simulator) else BOARD_CYCLES
    for iteration in range(aim):
        sampler.run([iteration], timed=True, mark_stack=settings.measures("stack"))
        cycles = sum(sum(samples.cycles) for samples in sampler.samples.values())
        spent = 0 if settings.iterations else cycles / budget
        advance(max((iteration + 1) / aim, spent))
        if spent >= 1:
            return


def _judged(row: Row, platform: BoardPlatform) -> Row:
    """Gives a row that was measured in enlarged memory its shortfall on the real board."""
    needs = {
        "stack": max(row.stack_bytes or 0, row.stack_pointer_bytes or 0),
        "data": (row.static_bytes or 0) + (row.buffer_bytes or 0),
        "heap": row.heap_bytes or 0,
    }
    ram = min(placement.ram_shortfall(**needs) for placement in platform.placements)
    flash = (row.flash_bytes or 0) - platform.board.flash.size
    if ram <= 0 and flash <= 0:
        reason = "fits by itself, but not beside the harness and the other operations' buffers"
        return replace(row, status=DOES_NOT_FIT, reason=reason)
    shortfall, memory = (ram, "RAM") if ram > 0 else (flash, "flash")
    reason = f"does not fit, short by {shortfall} bytes of {memory}"
    return replace(row, status=DOES_NOT_FIT, reason=reason, shortfall_bytes=shortfall)


class _Job:
    def __init__(self, subject: Subject, settings: Settings, reference: Reference) -> None:
        self._subject = subject
        self._settings = settings
        self._reference = reference
        self.rows: list[Row] = []

    def measure(
        self, target: Target, operations: Sequence[Operation], advance: Advance
    ) -> list[Operation]:
        """Returns the operations that need more room."""
        subject, settings = self._subject, self._settings
        image = subject.image(settings.options, target)
        recorder = Recorder(subject, image, settings)
        try:
            sampler = Sampler(
                subject.platform, image, operations, self._reference, settings.timeout
            )
        except TooLargeError:
            return list(operations)
        with closing(sampler):
            _sample(sampler, settings, advance)
            self.rows += recorder.finish(sampler, self._reference)
        too_large = [
            op for op in operations if isinstance(sampler.failures.get(op), OutOfMemoryError)
        ]
        self.rows += [
            recorder.failed(op, e) for op, e in sampler.failures.items() if op not in too_large
        ]
        return too_large

    def find_shortfalls(self, operations: Sequence[Operation]) -> None:
        """Runs what did not fit once more, on a simulator with enlarged memory."""
        platform, settings = self._subject.platform, self._settings
        assert isinstance(platform, BoardPlatform)
        if not platform.board.simulated_chip:
            recorder = Recorder(self._subject, self._subject.image(settings.options), settings)
            reason = "does not fit; this board has no simulator to tell by how much"
            self.rows += [
                replace(recorder.blank(op), status=DOES_NOT_FIT, reason=reason) for op in operations
            ]
            return
        simulator = Simulator(platform.board, platform.setup)
        image = self._subject.image(settings.options, simulator.enlarged_target())
        recorder = Recorder(self._subject, image, settings)
        sampler = Sampler(simulator, image, operations, self._reference, self._settings.timeout)
        with closing(sampler):
            sampler.run([0], timed=False, mark_stack=True)
        for operation, samples in sampler.samples.items():
            self.rows.append(_judged(recorder.with_memory(operation, samples), platform))
        for operation, error in sampler.failures.items():
            if isinstance(error, OutOfMemoryError):
                error = RunError(
                    f"{error} even with {ENLARGED_BYTES >> 20} MiB: endless recursion?"
                )
            self.rows.append(recorder.failed(operation, error))


def measure_on_board(subject: Subject, settings: Settings, advance: Advance) -> list[Row]:
    workload = Workload(subject.scheme, settings.options.message_bytes)
    pending = list(OPERATIONS[subject.scheme.kind])
    rows: list[Row] = []
    try:
        with closing(Reference(subject.scheme, workload, settings.timeout)) as reference:
            job = _Job(subject, settings, reference)
            rows = job.rows
            for target in subject.platform.targets():
                pending = pending and job.measure(target, pending, advance)
            if pending:
                job.find_shortfalls(pending)
    except FatalError:
        raise
    except RunError as error:
        recorder = Recorder(subject, subject.image(settings.options), settings)
        rows += [recorder.failed(operation, error) for operation in pending]
    return rows
