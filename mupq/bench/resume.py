"""Which part of a plan to run: one shard of it, or what a results folder still lacks."""

from collections.abc import Iterable, Sequence

from mupq.bench.recorder import Recorder
from mupq.bench.settings import Settings
from mupq.bench.stored import Result, StoredResults
from mupq.bench.workload import OPERATIONS
from mupq.build.images import compile_ahead
from mupq.plan import Subject
from mupq.platforms.host import Host
from mupq.results.rows import Row


def shard(subjects: Sequence[Subject], index: int, count: int) -> list[Subject]:
    """Shard `index` of 1 to `count`. It depends on the names alone, not on the machine's CPU, and
    a scheme's host implementations stay together, to be timed side by side."""

    def unit(subject: Subject) -> tuple[str, str, str]:
        apart = "" if isinstance(subject.platform, Host) else subject.implementation.name
        return subject.platform.name, subject.scheme.name, apart

    own = set(sorted({unit(subject) for subject in subjects})[index - 1 :: count])
    return [subject for subject in subjects if unit(subject) in own]


def finished_rows(
    subjects: Iterable[Subject], settings: Settings, stored: StoredResults
) -> dict[Subject, list[Row]]:
    """The subjects that have a current answer for every operation, from a run that was long
    enough, and no failure that stands."""
    images = {s: s.image(settings.options) for s in subjects if stored.mentions(s)}
    compile_ahead(images.values())
    finished = {}
    for subject, image in images.items():
        recorder = Recorder(subject, image, settings)
        blanks = [recorder.blank(operation) for operation in OPERATIONS[subject.scheme.kind]]
        rows = [row for row in map(stored.current, blanks) if row and settings.is_met_by(row)]
        failures = stored.bad_news(subject, image)
        if len(rows) == len(blanks) and not any(_is_from(f, blanks[0]) for f in failures):
            finished[subject] = rows
    return finished


def _is_from(failure: Result, run: Row) -> bool:
    """Only a failure of this very run could be overturned by repeating it."""
    alike = isinstance(failure, Row) and failure.setup.as_chosen() == run.setup.as_chosen()
    return alike and failure.platform == run.platform
