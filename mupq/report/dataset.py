"""All that a report shows, grouped so that only like set-ups stand in one table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from mupq.catalog.boards import SIMULATED, Board, load_boards
from mupq.catalog.schemes import OPERATION_NAMES, SIZE_NAMES, load_schemes
from mupq.report import view
from mupq.report.facts import Facts
from mupq.report.published import Published
from mupq.report.view import PUBLISHED, Summary
from mupq.results.checks import CheckRow
from mupq.results.roles import KIND_TITLES
from mupq.results.rows import Row, Setup
from mupq.results.setups import distinction
from mupq.results.standing import grouped


@dataclass(frozen=True, eq=False)
class Entry:
    """One implementation of one set in one set-up."""

    scheme: str
    implementation: str
    variant: str  # what tells it from its namesakes on the same machine
    facts: Facts
    rows: dict[str, Summary]  # by operation
    samples: dict[str, list[int]]

    @property
    def first(self) -> Summary:
        return next(iter(self.rows.values()))

    @property
    def is_published(self) -> bool:
        return bool(self.first["origin"] == PUBLISHED)

    def of(self, operations: Iterable[str]) -> list[Summary]:
        return [self.rows[name] for name in operations if name in self.rows]

    def figures(self, key: str, operations: Sequence[str]) -> list[float]:
        """One for each operation, or none at all."""
        found = [row[key] for row in self.of(operations) if row[key] is not None]
        return found if len(found) == len(operations) else []

    def total(self, key: str, operations: Sequence[str]) -> float | None:
        found = self.figures(key, operations)
        return sum(found) if found else None

    def label(self, operations: Iterable[str]) -> str:
        remarks = [*filter(None, self.variant.split(", ")), *view.caveats(self.of(operations))]
        return view.with_remarks(self.implementation, list(dict.fromkeys(remarks)))


@dataclass(frozen=True, eq=False)
class Machine:
    """A platform with one processor, compiler and clock; or one source of published figures."""

    title: str
    note: str
    board: Board | None
    entries: list[Entry]

    @property
    def is_host(self) -> bool:
        return bool(self.entries[0].first["platform"] == "host")

    def by_kind(self) -> dict[str, list[Entry]]:
        groups = grouped(self.entries, lambda entry: entry.facts.kind)
        return {kind: groups[kind] for kind in KIND_TITLES if kind in groups}


def _machine(pair: tuple[Row, Summary], usual_counter: str) -> tuple[Setup, str]:
    """Core cycles and timer ticks are not ranked together either."""
    row = pair[0]
    setup = replace(row.setup, scheme_version="", message_bytes=None, skipped="")
    return replace(setup, keys=None, tree=None), row.counter if row.raw_samples else usual_counter


class Dataset:
    def __init__(
        self,
        rows: Iterable[Row],
        published: Sequence[Published] = (),
        checks: Sequence[CheckRow] = (),
        outdated: Iterable[Row | CheckRow] = (),
    ) -> None:
        self._outdated = set(map(id, outdated))
        self._schemes = {scheme.name: scheme for scheme in load_schemes()}
        self._measured = [
            (row, view.summary(row, outdated=self.is_outdated(row)))
            for row in sorted(rows, key=view.place)
        ]
        self._published = sorted(published, key=lambda each: view.natural(each.scheme))
        self.rows = [summary for _, summary in self._measured]
        self.checks = checks

    def is_outdated(self, result: Row | CheckRow) -> bool:
        return id(result) in self._outdated

    def _facts(self, rows: Sequence[Row]) -> Facts:
        """Today's warning reaches yesterday's rows; but their sizes may be another version's."""
        first, names = rows[0], {row.operation for row in rows} - {"keygen"}
        scheme = self._schemes.get(first.scheme)
        kind = scheme.kind if scheme else "sign" if "sig" in (first.sizes or {}) else "kem"
        kind = next((each for each, own in OPERATION_NAMES.items() if names & set(own)), kind)
        facts = Facts(kind, "other", first.security_status)
        if scheme and scheme.kind == kind:
            facts = Facts.of(scheme)
            facts = facts if facts.benchmark_only else replace(facts, status=first.security_status)
        sizes = first.sizes or {}
        return replace(facts, sizes=sizes) if all(map(sizes.get, SIZE_NAMES[kind])) else facts

    def _entries(self, pairs: Sequence[tuple[Row, Summary]]) -> list[Entry]:
        entries = []
        for name, namesakes in grouped(pairs, lambda p: (p[0].scheme, p[0].implementation)).items():
            by_setup = grouped(namesakes, lambda pair: pair[0].setup)
            entries += [
                Entry(
                    *name,
                    distinction(setup, list(by_setup)),
                    self._facts([row for row, _ in own]),
                    {row.operation: summary for row, summary in own},
                    {row.operation: row.raw_samples for row, _ in own},
                )
                for setup, own in by_setup.items()
            ]
        return entries

    @cached_property
    def machines(self) -> list[Machine]:
        """Boards come first."""
        boards = {board.name: board for board in load_boards()}
        machines = []
        for platform, of_platform in grouped(self._measured, lambda p: p[0].platform).items():
            counters = list(dict.fromkeys(r.counter for r, _ in of_platform if r.raw_samples))
            alike = grouped(of_platform, partial(_machine, usual_counter=[*counters, ""][0]))
            setups = [setup for setup, _ in alike]
            for (setup, counter), own in alike.items():
                words = [platform, distinction(setup, setups), counter if counters[1:] else ""]
                note = view.setup_note([summary | {"setup": vars(setup)} for _, summary in own])
                board = boards.get(platform.removesuffix(SIMULATED))
                title = ", ".join(filter(None, words))
                machines.append(Machine(title, note, board, self._entries(own)))
        return sorted(machines, key=lambda machine: (not machine.board, machine.title))

    @cached_property
    def sources(self) -> list[Machine]:
        any_scheme = next(iter(self._schemes.values()))
        sources = []
        for own in grouped(self._published, lambda each: each.source).values():
            entries = []
            for each in own:
                rows = {row["operation"]: row for row in each.summaries(any_scheme)}
                entries.append(Entry(each.scheme, each.implementation, "", each.facts, rows, {}))
            first = entries[0].first
            sources.append(Machine(first["platform"], first["counter_note"], None, entries))
        return sources

    @property
    def published_rows(self) -> list[Summary]:
        return [row for each in self.sources for e in each.entries for row in e.rows.values()]

    @cached_property
    def comparisons(self) -> list[Machine]:
        """The machines, each board with the published figures, as those are a Cortex-M4's."""
        if not any(machine.board for machine in self.machines):
            return [*self.machines, *self.sources]
        published = [entry for source in self.sources for entry in source.entries]
        return [
            replace(machine, entries=[*machine.entries, *published]) if machine.board else machine
            for machine in self.machines
        ]

    @cached_property
    def sets(self) -> list[Entry]:
        """One entry for each set, by kind and level."""
        entries = [entry for each in [*self.machines, *self.sources] for entry in each.entries]
        firsts = [own[0] for own in grouped(entries, lambda entry: entry.scheme).values()]
        kinds = list(KIND_TITLES)
        return sorted(firsts, key=lambda e: (kinds.index(e.facts.kind), e.facts.level_group))

    def boards_with_desktop(self) -> list[tuple[Machine, Machine]]:
        """Each board with the desktop set-up that has the most results."""
        hosts = [machine for machine in self.machines if machine.is_host]
        desktop = max(hosts, key=lambda machine: len(machine.entries), default=None)
        return [(machine, desktop) for machine in self.machines if machine.board and desktop]


def fastest(entries: Iterable[Entry], operations: Sequence[str]) -> list[Entry]:
    """Of each set, the implementation that does these operations in the fewest cycles. Published
    figures never hide our own, nor ours theirs."""
    timed = [entry for entry in entries if entry.total("mean", operations)]
    return [
        min(own, key=lambda entry: entry.total("mean", operations) or 0)
        for own in grouped(timed, lambda entry: (entry.scheme, entry.first["platform"])).values()
    ]
