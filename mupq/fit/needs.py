"""What an implementation needs for a role: from stored rows, or else from measuring it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mupq import tasks
from mupq.bench import runner
from mupq.bench.recorder import Recorder
from mupq.bench.settings import Settings
from mupq.bench.stored import StoredResults, described
from mupq.bench.workload import OPERATIONS
from mupq.build.images import Image, compile_ahead
from mupq.catalog.boards import KEYS_STREAMED, SIMULATED
from mupq.catalog.schemes import Scheme
from mupq.fit.budget import Demand
from mupq.plan import Subject
from mupq.report import view
from mupq.report.view import Summary
from mupq.results import standing, store
from mupq.results.roles import ROLES
from mupq.results.rows import FAILED, Row

DISPENSABLE = ("", "hashing")  # what a run may have left out


@dataclass(frozen=True, eq=False)
class Need:
    subject: Subject
    rows: Sequence[Summary]  # of the role's operations
    static_bytes: int
    flash_bytes: int  # with the keys that lie there
    samples: Sequence[Sequence[int]] = ()  # of each row

    @property
    def scheme(self) -> Scheme:
        return self.subject.scheme

    @property
    def implementation(self) -> str:
        return self.subject.implementation.name

    @property
    def is_complete(self) -> bool:
        return all(row["total_ram_bytes"] is not None for row in self.rows)


def demands(needs: Sequence[Need]) -> list[Demand]:
    """Of each operation, when these are linked into one program."""
    return [
        {
            "stack": row["stack_bytes"] or 0,
            "static": sum(each.static_bytes for each in needs),
            "heap": max(row["heap_bytes"] or 0, row["heap_taken_bytes"] or 0),
            "buffers": row["buffer_bytes"] or 0,
        }
        for need in needs
        for row in need.rows
    ]


class Evidence:
    def __init__(self, stored: StoredResults, settings: Settings, role: str, folder: Path) -> None:
        self._stored = stored
        self._settings = settings
        self._role = role
        self._folder = folder
        self._images: dict[Subject, Image] = {}
        self._fresh: dict[tuple[str, str], list[Row]] = {}

    def _image(self, subject: Subject) -> Image:
        return self._images.setdefault(subject, subject.image(self._settings.options))

    def _operations(self, subject: Subject) -> Sequence[str]:
        return ROLES[self._role][subject.scheme.kind]

    def _blanks(self, subject: Subject) -> list[Row]:
        recorder = Recorder(subject, self._image(subject), self._settings)
        operations = OPERATIONS[subject.scheme.kind]
        return [recorder.blank(op) for op in operations if op.name in self._operations(subject)]

    def _stored_row(self, blank: Row) -> Row | None:
        blanks = (replace(blank, setup=replace(blank.setup, skipped=s)) for s in DISPENSABLE)
        rows = [row for row in map(self._stored.current, blanks) if row]
        row = standing.longest(rows) if rows else None
        return row if row and self._settings.is_met_by(row) else None

    def _stored_rows(self, subject: Subject) -> list[Row]:
        """From the real board rather than its simulator."""
        simulated = self._blanks(subject) if self._stored.mentions(subject) else []
        real = [
            replace(
                b, platform=b.platform.removesuffix(SIMULATED), setup=replace(b.setup, model=None)
            )
            for b in simulated
        ]
        for blanks in (real, simulated):
            if all(rows := list(map(self._stored_row, blanks))):
                return list(filter(None, rows))
        return []

    def _failure(self, subject: Subject) -> str | None:
        return next(map(described, self._stored.bad_news(subject, self._image(subject))), None)

    def known(self, subjects: Sequence[Subject]) -> list[Subject]:
        """Those that can be judged without measuring."""
        compile_ahead(self._image(s) for s in subjects if self._stored.mentions(s))
        return [s for s in subjects if self._stored_rows(s) or self._failure(s)]

    def measure(self, subjects: Sequence[Subject], iterations: int | None = None) -> None:
        def keep(rows: list[Row]) -> None:
            store.save(self._folder, rows)
            self._stored.add(rows)
            self._fresh[rows[0].scheme, rows[0].implementation] = rows
            tasks.note(f"{rows[0].scheme} {rows[0].implementation}: measured")

        store.prepare(self._folder)
        settings = replace(self._settings, iterations=iterations or self._settings.iterations)
        runner.run(subjects, settings, keep)

    def _linked(self, subject: Subject, rows: Sequence[Row]) -> tuple[int, int]:
        """Flash and static data. The rows have them for one operation, and the flash for all."""
        static = max(row.static_bytes or 0 for row in rows)
        if len(rows) == 1 or any(row.flash_bytes is None for row in rows):
            return max(row.flash_bytes or 0 for row in rows), static
        if len(rows) == len(subject.scheme.operation_names) and not static:
            return max(row.flash_all_operations_bytes or 0 for row in rows), 0
        streamed = [row for row in rows if row.keys == KEYS_STREAMED]  # they have code of their own
        others = [row.operation for row in rows if row not in streamed]
        footprint = self._image(subject).footprint(others)
        return (
            footprint.flash_bytes + sum(row.flash_bytes or 0 for row in streamed),
            footprint.static_bytes + sum(row.static_bytes or 0 for row in streamed),
        )

    def need(self, subject: Subject) -> Need:
        name = subject.implementation.name
        if failure := self._failure(subject):
            rows = [replace(row, status=FAILED, reason=failure) for row in self._blanks(subject)]
            return Need(subject, [view.summary(row) for row in rows], 0, 0)
        fresh = self._fresh.get((subject.scheme.name, name), [])
        rows = [row for each in self._operations(subject) for row in fresh if row.operation == each]
        rows = self._stored_rows(subject) or rows
        flash, static = self._linked(subject, rows)
        flash += sum(row.key_flash_bytes or 0 for row in rows)
        samples = [row.raw_samples for row in rows]
        return Need(subject, [view.summary(row) for row in rows], static, flash, samples)
