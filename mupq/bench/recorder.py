"""Turns a sampler's figures into rows, with sizes, hashing share and provenance."""

from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace

import mupq
from mupq import paths
from mupq.bench.reference import Reference
from mupq.bench.sampler import Sampler, Samples
from mupq.bench.settings import Settings
from mupq.bench.workload import OPERATIONS, SEEDS, Operation, Workload
from mupq.build.identity import Identity
from mupq.build.images import Image, TooLargeError
from mupq.build.targets import BoardTarget
from mupq.catalog.boards import KEYS_IN_FLASH, KEYS_STREAMED
from mupq.errors import RunError, is_inconclusive
from mupq.plan import Subject
from mupq.platforms.board import DEFAULT_SETUP, BoardPlatform
from mupq.protocol.device import OutOfMemoryError
from mupq.results import store
from mupq.results.rows import FAILED, OK, Provenance, Row, Setup

MOST_HASHING_ITERATIONS = 200


class Recorder:
    def __init__(
        self, subject: Subject, image: Image, settings: Settings, identity: Identity | None = None
    ) -> None:
        self._subject = subject
        self._image = image
        self._settings = settings
        self._identity = identity or image.identity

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
        counts = device.counter != "none"
        if counts and self._settings.measures("speed"):
            for operation, samples in sampler.samples.items():
                rows[operation] = replace(
                    rows[operation],
                    counter=device.counter,
                    counter_hz=device.greeting.counter_hz,
                    raw_samples=samples.cycles,
                )
        if counts and rows and self._settings.measures("hashing"):
            timed = max(samples.iterations for samples in sampler.samples.values())
            count = min(-(-timed // 10), MOST_HASHING_ITERATIONS)
            self._add_hashing_shares(rows, range(count), reference)
        self._image.require_unchanged()
        return list(rows.values())

    def _add_hashing_shares(
        self, rows: dict[Operation, Row], iterations: Sequence[int], reference: Reference
    ) -> None:
        """The instrumented image is a little larger; where only it is too large, the share stays
        unknown."""
        image = replace(self._image, times_hashing=True)
        platform, timeout = self._subject.platform, self._settings.timeout
        try:
            sampler = Sampler(platform, image, list(rows), reference, timeout)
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

    def any_blank(self) -> Row:
        return self.blank(OPERATIONS[self._image.scheme.kind][0])

    def blank(self, operation: Operation) -> Row:
        """The row with its set-up and provenance, and no figures."""
        image, platform = self._image, self._subject.platform
        scheme, toolchain = image.scheme, image.target.toolchain
        board = image.target if isinstance(image.target, BoardTarget) else None
        workload = Workload(scheme, image.options.message_bytes, image.large_key)
        key = image.large_key
        forced = platform.setup if isinstance(platform, BoardPlatform) else DEFAULT_SETUP
        return Row(
            scheme=scheme.name,
            implementation=image.implementation.name,
            platform=platform.name,
            operation=operation.name,
            status=OK,
            security_status=scheme.security_status,
            sizes=scheme.sizes,
            buffer_bytes=workload.buffer_bytes(operation),
            keys=(KEYS_STREAMED if key.streamed else KEYS_IN_FLASH) if key else None,
            key_flash_bytes=len(key.data) if key and not key.streamed else None,
            setup=Setup(
                scheme_version=scheme.version,
                processor=platform.processor(),
                compiler=toolchain.version,
                flags=" ".join([*image.options.flags, *toolchain.flags]),
                clock_hz=board.clock.hz if board else None,
                wait_states=board.clock.wait_states if board else None,
                message_bytes=image.options.message_bytes if workload.signs else None,
                skipped=",".join(sorted(self._settings.skipped)),
                placement=forced.placement,
                keys=forced.keys,
                hal="libopencm3" if board and board.opencm3 else None,
                tree=scheme.tree,
                harness=self._identity.harness,
                board=self._identity.board,
                model=platform.model(),
            ),
            provenance=Provenance(
                measured_at=store.now(),
                tool_version=mupq.__version__,
                source_digest=self._identity.code,
                build_id=image.build_id_with(self._identity),
                placement=board.placement.name if board else None,
                seeds=f"{SEEDS}; the keys of iteration 0 throughout" if key else SEEDS,
                toolchain_digest=self._identity.toolchain,
                core=platform.core,
            ),
        )
