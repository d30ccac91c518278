"""Which part of a plan to run: one shard of it, or what a results folder still lacks."""

from collections.abc import Iterable, Sequence

from mupq.bench.recorder import Recorder
from mupq.bench.settings import Settings
from mupq.bench.workload import OPERATIONS
from mupq.plan import Subject
from mupq.platforms.host import Host
from mupq.results import store
from mupq.results.rows import FAILED, Row


def shard(subjects: Sequence[Subject], index: int, count: int) -> list[Subject]:
    """Shard `index` of 1 to `count`. It depends on the names alone, not on the machine's CPU, and
    a scheme's host implementations stay together, to be timed side by side."""

    def unit(subject: Subject) -> tuple[str, str, str]:
        apart = "" if isinstance(subject.platform, Host) else subject.implementation.name
        return subject.platform.name, subject.scheme.name, apart

    own = set(sorted({unit(subject) for subject in subjects})[index - 1 :: count])
    return [subject for subject in subjects if unit(subject) in own]


def finished_rows(
    subjects: Iterable[Subject], settings: Settings, stored: Iterable[Row]
) -> dict[Subject, list[Row]]:
    """The subjects that have an answer for every operation, from today's sources and set-up."""
    latest = {store.identity(row): row for row in store.newest(stored)}

    def answer(blank: Row) -> Row | None:
        row = latest.get(store.identity(blank))
        if not row or row.status == FAILED or 0 < len(row.raw_samples) < (settings.iterations or 0):
            return None
        return row if row.provenance.source_digest == blank.provenance.source_digest else None

    finished = {}
    for subject in subjects:
        recorder = Recorder(subject, subject.image(settings.options), settings)
        rows = [answer(recorder.blank(op)) for op in OPERATIONS[subject.scheme.kind]]
        if all(rows):
            finished[subject] = list(filter(None, rows))
    return finished
