"""Turns a sampler's figures into rows, with sizes, hashing share and provenance."""

from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property

from mupq import paths
from mupq.bench.own_keccak import may_have_own_keccak
from mupq.bench.settings import Settings
from mupq.build.images import Image, TooLargeError
from mupq.build.stack_bound import NoBoundError, StackProver
from mupq.catalog.operations import Operation
from mupq.errors import RunError, is_inconclusive
from mupq.protocol.device import OutOfMemoryError
from mupq.results.rows import FAILED, Row
from mupq.run.namesake import gives_same_bytes, started_with_room
from mupq.run.provenance import blank_row
from mupq.run.reference import Reference
from mupq.run.sampler import Sampler
from mupq.run.samples import Samples
from mupq.run.session import Session

MOST_HASHING_ITERATIONS = 200


class Recorder:
    def __init__(self, session: Session, image: Image, settings: Settings) -> None:
        self._session = session
        self._image = image
        self._settings = settings

    def blank(self, operation: Operation) -> Row:
        return blank_row(self._session, operation, self._settings.skipped, image=self._image)

    def failed(self, operation: Operation, error: RunError, iterations: int = 1) -> Row:
        return replace(
            self.blank(operation),
            status=FAILED,
            reason=paths.without_locations(str(error), self._image.scheme.folder),
            inconclusive=is_inconclusive(error),
            iterations=iterations,
        )

    def with_memory(
        self, operation: Operation, samples: Samples, skipped: Collection[str] = ()
    ) -> Row:
        row = replace(
            self.blank(operation),
            iterations=samples.iterations,
            heap_bytes=samples.heap_bytes,
            heap_taken_bytes=samples.heap_taken_bytes or None,
        )
        if "stack" not in skipped:
            row = replace(
                row,
                stack_bytes=max(samples.stack_bytes, samples.stack_pointer_bytes or 0),
                stack_pointer_bytes=samples.stack_pointer_bytes,
            )
            row = self._with_stack_bound(row)
        if "size" not in skipped:
            own = self._image.footprint([operation.name])
            whole = self._image.footprint(self._image.scheme.operation_names)
            row = replace(
                row,
                static_bytes=own.static_bytes,
                flash_bytes=own.flash_bytes,
                flash_all_operations_bytes=whole.flash_bytes,
            )
        return row

    @cached_property
    def _prover(self) -> StackProver:
        return StackProver(self._image.program.elf.output)

    def _with_stack_bound(self, row: Row) -> Row:
        if not self._session.platform.board:
            return row
        try:
            return replace(row, stack_bound_bytes=self._prover.bound(f"adapter_{row.operation}"))
        except NoBoundError as error:
            return replace(row, why_no_stack_bound=str(error))

    def finish(self, sampler: Sampler, reference: Reference) -> list[Row]:
        """The rows of the operations that ran well. It closes the sampler, as a board can hold
        only one image."""
        sampler.close()
        rows = {
            op: replace(
                self.with_memory(op, samples, self._settings.skipped), checked_by=sampler.checked_by
            )
            for op, samples in sampler.samples.items()
        }
        device = sampler.device
        counts = self._session.platform.has_counter
        if counts and self._settings.measures("speed"):
            for operation, samples in sampler.samples.items():
                rows[operation] = replace(
                    rows[operation],
                    counter=device.counter,
                    counter_hz=device.greeting.counter_hz or None,
                    raw_samples=samples.cycles,
                    mean_upper_bound=samples.mean_upper_bound,
                )
        if (
            counts
            and rows
            and self._settings.measures("hashing")
            and not may_have_own_keccak(self._image)
        ):
            timed = max(samples.iterations for samples in sampler.samples.values())
            count = min(-(-timed // 10), MOST_HASHING_ITERATIONS)
            self._add_hashing_shares(rows, range(count), reference)
        finished = self._beside_namesake(list(rows.values()), reference)
        self._image.require_unchanged()
        return finished

    def _beside_namesake(self, rows: list[Row], reference: Reference) -> list[Row]:
        """The reference can answer for the code, as every call has agreed with it."""
        scheme = self._session.scheme
        if not scheme.namesake or not rows:
            return rows
        is_same = bool(scheme.vectors_path)
        if not is_same:
            session = self._session.reference() if reference.exists else None
            with started_with_room(session or self._session) as api:
                is_same = gives_same_bytes(api)
        same, other = (scheme.namesake.name, None) if is_same else (None, scheme.namesake.name)
        return [
            row
            if row.status == FAILED
            else replace(row, same_bytes_as=same, other_bytes_than=other)
            for row in rows
        ]

    def _add_hashing_shares(
        self, rows: dict[Operation, Row], iterations: Sequence[int], reference: Reference
    ) -> None:
        """The instrumented image is a little larger; where only it is too large, the share stays
        unknown."""
        image = replace(self._image, times_hashing=True)
        try:
            sampler = Sampler(self._session, image, list(rows), reference)
        except TooLargeError:
            return
        with closing(sampler):
            for iteration in iterations:
                sampler.run([iteration], timed=True, mark_stack=False)
        for operation, samples in sampler.samples.items():
            if samples.hash_cycles:  # unknown for code that brings its own hashing
                share = min(1.0, max(0.0, samples.hash_cycles / max(1, sum(samples.cycles))))
                rows[operation] = replace(rows[operation], hashing_percent=round(100 * share, 1))
        for operation, (error, reached) in sampler.failures.items():
            if not isinstance(error, OutOfMemoryError):
                row = self.failed(operation, error, reached)
                rows[operation] = replace(row, reason=f"with hashing timed: {row.reason}")
