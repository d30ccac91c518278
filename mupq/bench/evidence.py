"""What an implementation needs for a role: from stored rows, or else from measuring it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mupq import tasks
from mupq.bench import runner, verifying
from mupq.bench.exported import as_exported
from mupq.bench.settings import Settings
from mupq.build import probes
from mupq.build.images import compile_ahead
from mupq.catalog import stack
from mupq.catalog.boards import KEYS_STREAMED, SIMULATED
from mupq.results import standing, store
from mupq.results.needs import Need
from mupq.results.roles import ROLES, VERIFY
from mupq.results.rows import FAILED, Row
from mupq.results.summary import summarised
from mupq.run.provenance import blank_row
from mupq.run.session import Session
from mupq.run.stored import StoredResults, described

DISPENSABLE = ("", "hashing")  # what a run may have left out


def _with_keccak(session: Session, name: str) -> Session:
    return replace(session, options=replace(session.options, keccak=name))


class Evidence:
    def __init__(
        self,
        stored: StoredResults,
        settings: Settings,
        role: str,
        folder: Path,
        *,
        of_image: bool = False,
    ) -> None:
        self._stored = stored
        self._settings = settings
        self._role = role
        self._folder = folder
        self._of_image = of_image
        self._sessions: dict[Need, Session] = {}
        self._fresh: dict[tuple[str, str, str | None], list[Row]] = {}

    def gather(self, asked: Sequence[Session], others: Sequence[Session]) -> list[Need]:
        """Of the `others`, only those that are stored."""
        every = [*asked, *others]
        compile_ahead(session.image for session in every if self._stored.mentions(session))
        known = [
            session for session in every if self._stored_rows(session) or self._failure(session)
        ]
        if lacking := [session for session in asked if session not in known]:
            tasks.note(f"measuring what the results lack, once: {len(lacking)} implementations")
            self._measure(lacking, self._settings)
        return self._needs([*asked, *(session for session in others if session in known)])

    def measure_further(self, iterations: Mapping[Need, int]) -> list[Need]:
        """Returns all the needs anew."""
        for count, alike in standing.grouped(iterations, iterations.__getitem__).items():
            tasks.note(f"the runs so far cannot judge the deadline; measuring {count} iterations")
            sessions = [self._sessions[need] for need in alike]
            self._measure(sessions, replace(self._settings, iterations=count))
        return self._needs(list(self._sessions.values()))

    def flash_saved(self, need: Need, keccak: str) -> int:
        """By that Keccak in place of its own. It links, and runs nothing."""
        session = self._sessions[need]
        own, other = (
            each.image.footprint(self._operations(session)).flash_bytes
            for each in (session, _with_keccak(session, keccak))
        )
        return own - other

    def add_keccaks(self, wanted: Sequence[tuple[Need, str]]) -> list[Need]:
        """Returns all the needs anew, and after them these with another Keccak."""
        tasks.note("memory is short; trying other Keccaks")
        usual = list(self._sessions.values())
        self.gather([_with_keccak(self._sessions[need], name) for need, name in wanted], [])
        return self._needs([*usual, *self._sessions.values()])

    def link(self, needs: Sequence[Need]) -> int | None:
        """The flash of a KEM and a signature in one program. None where the two cannot simply be
        linked: outside code and two Keccaks use names twice, and a streamed key has other code."""
        rows = [row for need in needs for row in need.rows]
        if any(n.scheme.is_outside for n in needs) or any(r.keys == KEYS_STREAMED for r in rows):
            return None
        sessions = [self._sessions[need] for need in needs]
        if len({session.image.keccak for session in sessions}) > 1:
            return None
        footprint = probes.of_pair([(each.image, self._operations(each)) for each in sessions])
        return footprint.flash_bytes + sum(row.key_flash_bytes or 0 for row in rows)

    def _needs(self, sessions: Sequence[Session]) -> list[Need]:
        self._sessions = {self._need(session): session for session in sessions}
        return list(self._sessions)

    def _operations(self, session: Session) -> Sequence[str]:
        return ROLES[self._role][session.scheme.kind]

    def _blanks(self, session: Session) -> list[Row]:
        names = self._operations(session)
        return [
            blank_row(session, each) for each in session.scheme.operations if each.name in names
        ]

    def _stored_row(self, blank: Row) -> Row | None:
        blanks = (replace(blank, setup=replace(blank.setup, skipped=s)) for s in DISPENSABLE)
        rows = [row for row in map(self._stored.current, blanks) if row]
        row = standing.longest(rows) if rows else None
        return row if row and self._settings.is_met_by(row) else None

    def _stored_rows(self, session: Session) -> list[Row]:
        """From the real board rather than its simulator."""
        simulated = self._blanks(session) if self._stored.mentions(session) else []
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

    def _failure(self, session: Session) -> str | None:
        return next(map(described, self._stored.bad_news(session)), None)

    def _measure(self, sessions: Sequence[Session], settings: Settings) -> None:
        def keep(rows: list[Row]) -> None:
            store.save(self._folder, rows)
            self._stored.add(rows)
            self._fresh[rows[0].scheme, rows[0].implementation, rows[0].setup.keccak] = rows
            tasks.note(f"{rows[0].scheme} {rows[0].implementation}: measured")

        store.prepare(self._folder)
        runner.run(sessions, settings, keep)

    def _linked(self, session: Session, rows: Sequence[Row]) -> tuple[int, int]:
        """Flash and static data. The rows have them for one operation, and the flash for all."""
        static = max(row.static_bytes or 0 for row in rows)
        if len(rows) == 1 or any(row.flash_bytes is None for row in rows):
            return max(row.flash_bytes or 0 for row in rows), static
        if len(rows) == len(session.scheme.operation_names) and not static:
            return max(row.flash_all_operations_bytes or 0 for row in rows), 0
        streamed = [row for row in rows if row.keys == KEYS_STREAMED]  # they have code of their own
        others = [row.operation for row in rows if row not in streamed]
        footprint = session.image.footprint(others)
        return (
            footprint.flash_bytes + sum(row.flash_bytes or 0 for row in streamed),
            footprint.static_bytes + sum(row.static_bytes or 0 for row in streamed),
        )

    def _need(self, session: Session) -> Need:
        name = session.implementation.name
        if failure := self._failure(session):
            rows = [replace(row, status=FAILED, reason=failure) for row in self._blanks(session)]
            return Need(session.scheme, name, [summarised(row) for row in rows], 0, 0)
        forced = session.image.keccak and session.options.keccak
        fresh = self._fresh.get((session.scheme.name, name, forced), [])
        rows = [row for each in self._operations(session) for row in fresh if row.operation == each]
        rows = [as_exported(session.image, row) for row in self._stored_rows(session) or rows]
        cost = None
        if self._role == VERIFY and stack.has_edge(session.scheme) and rows[0].status != FAILED:
            rows = [verifying.detached(session, rows[0], of_image=self._of_image)]
            cost = verifying.message_cost(session) if session.platform.counts_cycles else None
        flash, static = self._linked(session, rows)
        flash += sum(row.key_flash_bytes or 0 for row in rows)
        return Need(session.scheme, name, [summarised(row) for row in rows], static, flash, cost)
