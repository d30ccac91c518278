"""What an implementation needs for a role: from stored rows, or else from measuring it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mupq import tasks
from mupq.bench import runner
from mupq.bench.recorder import Recorder
from mupq.bench.settings import Settings
from mupq.bench.workload import OPERATIONS
from mupq.catalog.boards import KEYS_STREAMED, SIMULATED
from mupq.catalog.schemes import Scheme
from mupq.fit.budget import Demand
from mupq.plan import Subject
from mupq.report import view
from mupq.report.dataset import grouped
from mupq.report.view import Summary
from mupq.results import store
from mupq.results.roles import ROLES
from mupq.results.rows import FAILED, Row

DISPENSABLE = ("", "hashing")  # what a run may have left out


@dataclass(frozen=True, eq=False)
class Need:
    scheme: Scheme
    implementation: str
    rows: Sequence[Summary]  # of the role's operations
    static_bytes: int
    flash_bytes: int  # with the keys that lie there

    @property
    def is_complete(self) -> bool:
        return all(row["total_ram_bytes"] is not None for row in self.rows)


def demands(needs: Sequence[Need]) -> list[Demand]:
    """Of each operation, when these are linked into one program. Stack that a frame claims but
    never writes counts too, as an interrupt would write beyond it."""
    return [
        {
            "stack": max(row["stack_bytes"] or 0, row["stack_pointer_bytes"] or 0),
            "static": sum(each.static_bytes for each in needs),
            "heap": row["heap_bytes"] or 0,
            "buffers": row["buffer_bytes"] or 0,
        }
        for need in needs
        for row in need.rows
    ]


class Evidence:
    def __init__(self, stored: Iterable[Row], settings: Settings, role: str) -> None:
        self._settings = settings
        self._role = role
        self._stored = grouped(stored, lambda row: (row.scheme, row.implementation))
        self._fresh: dict[tuple[str, str], list[Row]] = {}

    def _operations(self, subject: Subject) -> Sequence[str]:
        return ROLES[self._role][subject.scheme.kind]

    def _stored_rows(self, subject: Subject) -> list[Row]:
        """From today's sources and set-up, and from the real board rather than its simulator."""
        candidates = self._stored.get((subject.scheme.name, subject.implementation.name))
        if not candidates:
            return []
        recorder = Recorder(subject, subject.image(self._settings.options), self._settings)
        wanted = recorder.blank(OPERATIONS[subject.scheme.kind][0])
        usable = [
            row
            for row in sorted(candidates, key=lambda row: row.provenance.measured_at)
            if row.setup.skipped in DISPENSABLE
            and replace(row.setup, skipped="") == wanted.setup
            and row.provenance.source_digest == wanted.provenance.source_digest
            and not 0 < len(row.raw_samples) < (self._settings.iterations or 0)
        ]
        for platform in (wanted.platform.removesuffix(SIMULATED), wanted.platform):
            newest = {row.operation: row for row in usable if row.platform == platform}
            rows = [newest.get(name) for name in self._operations(subject)]
            if all(row and row.status != FAILED for row in rows):
                return list(filter(None, rows))
        return []

    def has(self, subject: Subject) -> bool:
        return bool(self._stored_rows(subject))

    def measure(self, subjects: Sequence[Subject], folder: Path) -> None:
        def keep(rows: list[Row]) -> None:
            store.save(folder, rows)
            self._fresh[rows[0].scheme, rows[0].implementation] = rows
            tasks.note(f"{rows[0].scheme} {rows[0].implementation}: measured")

        store.prepare(folder)
        tasks.note(f"measuring what {folder} lacks, once: {len(subjects)} implementations")
        runner.run(subjects, self._settings, keep)

    def _linked(self, subject: Subject, rows: Sequence[Row]) -> tuple[int, int]:
        """Flash and static data. The rows have them for one operation, and the flash for all."""
        static = max(row.static_bytes or 0 for row in rows)
        if len(rows) == 1 or any(row.flash_bytes is None for row in rows):
            return max(row.flash_bytes or 0 for row in rows), static
        if len(rows) == len(subject.scheme.operation_names) and not static:
            return max(row.flash_all_operations_bytes or 0 for row in rows), 0
        streamed = [row for row in rows if row.keys == KEYS_STREAMED]  # they have code of their own
        others = [row.operation for row in rows if row not in streamed]
        footprint = subject.image(self._settings.options).footprint(others)
        return (
            footprint.flash_bytes + sum(row.flash_bytes or 0 for row in streamed),
            footprint.static_bytes + sum(row.static_bytes or 0 for row in streamed),
        )

    def need(self, subject: Subject) -> Need:
        name = subject.implementation.name
        fresh = self._fresh.get((subject.scheme.name, name), [])
        rows = [row for each in self._operations(subject) for row in fresh if row.operation == each]
        rows = rows or self._stored_rows(subject)
        flash, static = self._linked(subject, rows)
        flash += sum(row.key_flash_bytes or 0 for row in rows)
        return Need(subject.scheme, name, [view.summary(row) for row in rows], static, flash)
