"""Rankings, shares and ratios of time."""

from collections.abc import Iterator, Sequence

from mupq.catalog.back_ends import implementations
from mupq.catalog.operations import KIND_TITLES, OPERATION_NAMES
from mupq.catalog.schemes import REFERENCE
from mupq.display.cells import cycles, milliseconds, ratio, timed, whole
from mupq.display.tables import EMPTY, Cell, Column, Table, labels
from mupq.display.wording import OPERATION_ORDER
from mupq.report.dataset import Dataset, Entry, Machine, fastest
from mupq.report.views.lines import names, per_implementation
from mupq.results.standing import grouped
from mupq.results.summary import Summary

TIMES = "{:,.2f}\N{MULTIPLICATION SIGN}"
WHOLE_TIMES = "{:,.0f}\N{MULTIPLICATION SIGN}"


def _ratio(over: Summary | None, under: Summary | None) -> Cell:
    if not (over and under and over.best_mean and under.best_mean):
        return EMPTY
    return ratio(over.best_mean / under.best_mean, [over, under], TIMES)


def _ranked(entries: Sequence[Entry], operation: str) -> Iterator[list[Cell]]:
    levels = grouped(fastest(entries, [operation]), lambda entry: entry.facts.level_group)
    for level, own in sorted(levels.items()):
        own.sort(key=lambda entry: entry.cycles([operation]))
        for rank, entry in enumerate(own, 1):
            row = entry.rows[operation]
            figures = [cycles([row]), milliseconds([row])]
            figures.append(_ratio(row, own[0].rows[operation]))
            yield [Cell(level), whole(rank), *names(entry, [operation]), *figures]


def rankings(data: Dataset) -> Iterator[Table]:
    columns = [*labels("level"), Column("rank"), *labels("scheme", "implementation")]
    columns += map(Column, ("cycles", "ms", "of first"))
    for machine in data.comparisons:
        for kind, entries in machine.by_kind().items():
            for operation in OPERATION_NAMES[kind]:
                title = f"{KIND_TITLES[kind]}, {operation}: {machine.title}"
                yield Table(title, columns, list(_ranked(entries, operation)))


def _shares(_: Machine, entry: Entry, operations: Sequence[str]) -> list[Cell]:
    total = entry.cycles(operations)
    rows = [entry.rows.get(name) for name in operations]
    of_total = [
        timed(100 * (r.best_mean or 0) / total, [r], "{:.1f}%") if r and total else EMPTY
        for r in rows
    ]
    return of_total + [timed(r.hashing_percent, [r], "{:.1f}%") if r else EMPTY for r in rows]


def shares(data: Dataset) -> Iterator[Table]:
    def columns(operations: Sequence[str]) -> Iterator[Column]:
        return map(Column, [*operations, *(f"{name} hash" for name in operations)])

    return per_implementation(data.comparisons, columns, _shares)


def _work(entry: Entry) -> tuple[object, ...]:
    setup = entry.first.setup
    return entry.scheme, setup.scheme_version, setup.message_bytes


def _gains(machine: Machine, entry: Entry, operations: Sequence[str]) -> list[Cell]:
    known = implementations().get(entry.implementation)
    for plain in machine.entries if known and known.is_tuned_for_speed else []:
        if plain.implementation == REFERENCE and _work(plain) == _work(entry):
            return [_ratio(plain.rows.get(n), entry.rows.get(n)) for n in operations]
    return []


def speedup(data: Dataset) -> Iterator[Table]:
    return per_implementation(data.machines, lambda operations: map(Column, operations), _gains)


def platforms(data: Dataset) -> Iterator[Table]:
    columns = [*labels("scheme", "operation", "M4 code"), Column("M4 cycles"), Column("M4 ms")]
    columns += [Column("desktop code", numeric=False, dispensable=2)]
    columns += [Column("desktop cycles", dispensable=1), Column("desktop ms"), Column("ratio")]
    for board, desktop in data.boards_with_desktop():
        on_desktop = grouped(desktop.entries, lambda entry: entry.scheme)
        lines = []
        for scheme, entries in grouped(board.entries, lambda entry: entry.scheme).items():
            for name in OPERATION_ORDER:
                pair = fastest(entries, [name]) + fastest(on_desktop.get(scheme, []), [name])
                if len(pair) == 2:
                    line = [names(pair[0], [name])[0], Cell(name)]
                    for entry in pair:
                        rows = entry.of([name])
                        line += [names(entry, [name])[1], cycles(rows), milliseconds(rows)]
                    rows = [entry.rows[name] for entry in pair]
                    slow, quick = (row.milliseconds for row in rows)
                    times = slow / quick if slow and quick else None
                    lines.append([*line, ratio(times, rows, WHOLE_TIMES)])
        yield Table(f"{board.title} beside {desktop.title}", columns, lines)
