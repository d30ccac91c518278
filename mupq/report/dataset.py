"""All that a report shows, grouped so that only like set-ups stand in one table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from mupq.catalog.boards import SIMULATED, Board, load_boards
from mupq.catalog.facts import OTHER_FAMILY, Facts
from mupq.catalog.levels import known_level
from mupq.catalog.names import bare
from mupq.catalog.operations import KIND_TITLES, OPERATION_NAMES, SIZE_NAMES
from mupq.catalog.schemes import load_schemes
from mupq.display import wording
from mupq.report.published import Published
from mupq.results.checks import CheckRow
from mupq.results.rows import DESKTOP, EMULATED, PUBLISHED, Row, Setup
from mupq.results.setups import distinction
from mupq.results.standing import grouped
from mupq.results.summary import Summary, summarised

TIMERS = ("tsc", "cntvct")
Measure = Callable[[Summary], float | None]


@dataclass(frozen=True, eq=False)
class Entry:
    """One implementation of one set in one set-up."""

    scheme: str
    implementation: str
    variant: Sequence[str]  # what tells it from its namesakes on the same machine
    facts: Facts
    rows: dict[str, Summary]  # by operation

    @property
    def first(self) -> Summary:
        return next(iter(self.rows.values()))

    @property
    def is_published(self) -> bool:
        return self.first.origin == PUBLISHED

    @property
    def display_name(self) -> str:
        return self.first.display_name or self.facts.display_name or self.scheme

    def of(self, operations: Iterable[str]) -> list[Summary]:
        return [self.rows[name] for name in operations if name in self.rows]

    def _each(self, figure: Measure, operations: Sequence[str]) -> list[float]:
        """One for each operation, or none at all."""
        found = [value for value in map(figure, self.of(operations)) if value is not None]
        return found if len(found) == len(operations) else []

    def cycles(self, operations: Sequence[str]) -> float:
        """The sum of their means; 0 unless all are known."""
        return sum(self._each(lambda row: row.best_mean, operations))

    def peak_ram(self, operations: Sequence[str]) -> float | None:
        return max(self._each(lambda row: row.total_ram_bytes, operations), default=None)

    def remarks(self, operations: Iterable[str]) -> list[str]:
        return list(dict.fromkeys([*self.variant, *wording.caveats(self.of(operations))]))


@dataclass(frozen=True, eq=False)
class Machine:
    """A platform with one processor, compiler and clock; or one source of published figures."""

    title: str
    note: str
    board: Board | None
    entries: list[Entry]

    @property
    def is_host(self) -> bool:
        return self.entries[0].first.origin == DESKTOP

    @property
    def is_emulated(self) -> bool:
        has_clock = self.entries[0].first.setup.clock_hz
        return bool(self.board and self.board.keys.qemu_machine and not has_clock)

    @property
    def counts_ticks(self) -> bool:
        return any(row.counter in TIMERS for entry in self.entries for row in entry.rows.values())

    def by_kind(self) -> dict[str, list[Entry]]:
        groups = grouped(self.entries, lambda entry: entry.facts.kind)
        return {kind: groups[kind] for kind in KIND_TITLES if kind in groups}


def _machine(row: Summary, usual_counter: str) -> tuple[Setup, str]:
    """Core cycles and timer ticks are not ranked together either."""
    setup = replace(row.setup, scheme_version="", message_bytes=None, skipped="")
    return replace(setup, keys=None, tree=None), row.counter if row.samples else usual_counter


class Dataset:
    def __init__(
        self,
        rows: Iterable[Row],
        published: Sequence[Published] = (),
        checks: Sequence[CheckRow] = (),
        outdated: Iterable[Row | CheckRow] = (),
        more_sets: Mapping[str, Facts] | None = None,
    ) -> None:
        """`more_sets` are shown with their sizes, though they may have no rows."""
        self._more_sets = more_sets or {}
        self._outdated = set(map(id, outdated))
        self._schemes = {scheme.name: scheme for scheme in load_schemes()}
        ordered = sorted(rows, key=wording.place)
        self.rows = [summarised(row, outdated=self.is_outdated(row)) for row in ordered]
        self._published = sorted(published, key=lambda each: wording.natural(each.scheme))
        self.checks = checks

    def is_outdated(self, result: Row | CheckRow) -> bool:
        return id(result) in self._outdated

    def _facts(self, rows: Sequence[Row]) -> Facts:
        """Today's warning reaches yesterday's rows; but their sizes may be another version's."""
        first, names = rows[0], {row.operation for row in rows} - {"keygen"}
        scheme = self._schemes.get(first.scheme)
        kind = scheme.kind if scheme else "sign" if "sig" in (first.sizes or {}) else "kem"
        kind = next((each for each, own in OPERATION_NAMES.items() if names & set(own)), kind)
        facts = Facts(kind, OTHER_FAMILY, first.security_status)
        facts = replace(facts, benchmark_only=first.is_benchmark_only)
        if scheme and scheme.kind == kind:
            stored, facts = facts, Facts.of(scheme)
            if not facts.benchmark_only:
                facts = replace(facts, status=stored.status, benchmark_only=stored.benchmark_only)
        facts = replace(facts, level=first.level or facts.level or known_level(first.scheme))
        sizes = first.sizes or {}
        return replace(facts, sizes=sizes) if all(map(sizes.get, SIZE_NAMES[kind])) else facts

    def _entries(self, rows: Sequence[Summary]) -> list[Entry]:
        entries = []
        for name, namesakes in grouped(rows, lambda row: (row.scheme, row.implementation)).items():
            by_setup = grouped(namesakes, lambda row: row.setup)
            for setup, own in by_setup.items():
                variant, operations = (
                    distinction(setup, list(by_setup)),
                    {r.operation: r for r in own},
                )
                entries.append(Entry(*name, variant, self._facts(own), operations))
        return entries

    @cached_property
    def machines(self) -> list[Machine]:
        """Without their counts of instructions, so that no view can take one for cycles."""
        return self._machines(
            [row.without_samples() if row.origin == EMULATED else row for row in self.rows]
        )

    @cached_property
    def emulators(self) -> list[Machine]:
        """With those counts."""
        return self._machines([row for row in self.rows if row.origin == EMULATED])

    def _machines(self, rows: Sequence[Summary]) -> list[Machine]:
        """Boards come first."""
        boards = {board.name: board for board in load_boards()}
        machines = []
        for platform, of_platform in grouped(rows, lambda row: row.platform).items():
            counters = list(dict.fromkeys(r.counter for r in of_platform if r.samples))
            alike = grouped(of_platform, partial(_machine, usual_counter=[*counters, ""][0]))
            setups = [setup for setup, _ in alike]
            for (setup, counter), own in alike.items():
                words = [platform, *distinction(setup, setups), counter if counters[1:] else ""]
                note = wording.setup_note(own, setup)
                board = boards.get(platform.removesuffix(SIMULATED))
                title = ", ".join(filter(None, words))
                machines.append(Machine(title, note, board, self._entries(own)))
        return sorted(machines, key=lambda machine: (not machine.board, machine.title))

    def _with_level(self, published: Published) -> Facts:
        """A file of figures has no levels, but the code behind them may have been measured here."""
        name = bare(published.scheme)
        stated = (
            r.level for r in self.rows if r.level and bare(r.scheme.partition("@")[0]) == name
        )
        return replace(published.facts, level=published.facts.level or next(stated, 0))

    @cached_property
    def sources(self) -> list[Machine]:
        sources = []
        for own in grouped(self._published, lambda each: each.source).values():
            entries = [
                Entry(e.scheme, e.implementation, (), self._with_level(e), e.summaries())
                for e in own
            ]
            first = entries[0].first
            sources.append(Machine(first.platform, str(wording.counter_note(first)), None, entries))
        return sources

    @property
    def published_rows(self) -> list[Summary]:
        return [row for each in self.sources for e in each.entries for row in e.rows.values()]

    @cached_property
    def comparisons(self) -> list[Machine]:
        """The machines, each board with the published figures, as those are a Cortex-M4's."""
        boards = [machine for machine in self.machines if machine.board and not machine.is_emulated]
        if not boards:
            return [*self.machines, *self.sources]
        published = [entry for source in self.sources for entry in source.entries]
        return [
            replace(each, entries=[*each.entries, *published]) if each in boards else each
            for each in self.machines
        ]

    @cached_property
    def sets(self) -> dict[str, Facts]:
        """By name. What was measured outweighs all else."""
        entries = [entry for each in [*self.sources, *self.machines] for entry in each.entries]
        return {**self._more_sets, **{e.scheme: e.facts for e in entries if e.facts.sizes}}

    @cached_property
    def desktop(self) -> Machine | None:
        """The desktop set-up that has the most results."""
        hosts = [machine for machine in self.machines if machine.is_host]
        return max(hosts, key=lambda machine: len(machine.entries), default=None)

    def boards_with_desktop(self) -> list[tuple[Machine, Machine]]:
        return [(each, self.desktop) for each in self.machines if each.board and self.desktop]


def fastest(entries: Iterable[Entry], operations: Sequence[str]) -> list[Entry]:
    """Of each set, the implementation that does these operations in the fewest cycles. Published
    figures never hide our own, nor ours theirs."""
    timed = [entry for entry in entries if entry.cycles(operations)]
    return [
        min(own, key=lambda entry: entry.cycles(operations))
        for own in grouped(timed, lambda entry: (entry.scheme, entry.first.platform)).values()
    ]
