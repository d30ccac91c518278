"""Which part of a plan to run: one shard of it, or what a results folder still lacks."""

from collections.abc import Iterable, Sequence

from mupq.bench.settings import Settings
from mupq.build.images import compile_ahead
from mupq.results.rows import Row
from mupq.run.provenance import blank_row
from mupq.run.session import Session
from mupq.run.stored import Result, StoredResults


def shard(sessions: Sequence[Session], index: int, count: int) -> list[Session]:
    """Shard `index` of 1 to `count`. It depends on the names alone, not on the machine's CPU, and
    a scheme's host implementations stay together, to be timed side by side."""

    def unit(session: Session) -> tuple[str, str, str]:
        apart = "" if session.platform.must_run_alone else session.implementation.name
        return session.platform.name, session.scheme.name, apart

    own = set(sorted({unit(session) for session in sessions})[index - 1 :: count])
    return [session for session in sessions if unit(session) in own]


def finished_rows(
    sessions: Iterable[Session], settings: Settings, stored: StoredResults
) -> dict[Session, list[Row]]:
    """The sessions that have a current answer for every operation, from a run that was long
    enough, and no failure that stands."""
    mentioned = list(filter(stored.mentions, sessions))
    compile_ahead(session.image for session in mentioned)
    finished = {}
    for session in mentioned:
        blanks = [blank_row(session, each, settings.skipped) for each in session.scheme.operations]
        rows = [row for row in map(stored.current, blanks) if row and settings.is_met_by(row)]
        failures = stored.bad_news(session)
        if len(rows) == len(blanks) and not any(_is_from(f, blanks[0]) for f in failures):
            finished[session] = rows
    return finished


def _is_from(failure: Result, run: Row) -> bool:
    """Only a failure of this very run could be overturned by repeating it."""
    alike = isinstance(failure, Row) and failure.setup.as_chosen() == run.setup.as_chosen()
    return alike and failure.platform == run.platform
