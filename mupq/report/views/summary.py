"""The short answer: each family's lowest set on a board and on the desktop, and what is best."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import methodcaller
from typing import NamedTuple

from mupq.catalog.boards import Board
from mupq.catalog.facts import OTHER_FAMILY, Facts
from mupq.catalog.operations import KIND_TITLES, OPERATION_NAMES
from mupq.display.cells import cycles, milliseconds, scheme_cell, with_caveats
from mupq.display.tables import BAD, EMPTY, Cell, Column, Table, labels
from mupq.report.dataset import Dataset, Entry, Machine
from mupq.report.views.paper import in_thousands
from mupq.results.rows import FAILED, OK
from mupq.results.standing import grouped
from mupq.results.summary import Summary

KB = 1024


def _in_kb(size: float | None) -> Cell:
    return EMPTY if size is None else Cell(f"{size / KB:,.1f}", round(size / KB, 3))


FIGURES: dict[str, Callable[[Summary], Cell]] = {
    "kcycles": lambda row: in_thousands(cycles([row])),
    "ms": lambda row: milliseconds([row]),
    "RAM KB": lambda row: _in_kb(row.total_ram_bytes),
    "ROM KB": lambda row: _in_kb(row.flash_bytes),
}
# By the fields of _Choice.
FIGURES_SHOWN = {
    "fastest": ("kcycles", "ms", "RAM KB", "ROM KB"),
    "smallest": ("ms", "RAM KB", "ROM KB"),
    "desktop": ("ms",),
}
# What is asked of the best scheme of a kind: the words, and the operations whose time counts.
RACES: dict[str, dict[str, Sequence[str]]] = {
    "kem": {"is fastest over its three operations": OPERATION_NAMES["kem"]},
    "sign": {"signs fastest": ("sign",), "verifies fastest": ("verify",)},
}
KIND_NAMES = {"kem": "KEM", "sign": "signature"}


class _Choice(NamedTuple):
    """The implementations that are shown of one set."""

    name: str
    facts: Facts
    fastest: Entry | None
    smallest: Entry | None
    desktop: Entry | None

    @property
    def operations(self) -> tuple[str, ...]:
        return OPERATION_NAMES[self.facts.kind]


def _that_ran(entry: Entry) -> list[str]:
    return [name for name, row in entry.rows.items() if row.status == OK]


def _least(entries: Iterable[Entry], cost: Callable[[Entry], float | None]) -> Entry | None:
    """Of those in which the most operations ran."""
    return min(entries, key=lambda e: (-len(_that_ran(e)), cost(e) or float("inf")), default=None)


def _time(entry: Entry) -> float:
    return entry.cycles(_that_ran(entry))


def _ram(entry: Entry) -> float | None:
    return entry.peak_ram(_that_ran(entry) or list(entry.rows))


def _lowest_sets(entries: Iterable[Entry]) -> list[Entry]:
    """One of each built-in family, and all that is not built in."""
    families = grouped(
        entries, lambda e: e.scheme if e.facts.family == OTHER_FAMILY else e.facts.family
    )
    lowest = [
        min(own, key=lambda e: (not e.facts.in_default_run, e.facts.benchmark_only, e.facts.level))
        for own in families.values()
    ]
    return sorted(lowest, key=lambda entry: list(KIND_TITLES).index(entry.facts.kind))


def _failed_code(data: Dataset) -> list[tuple[str, str]]:
    failed = [row for row in data.rows if row.status == FAILED and not row.inconclusive]
    checks = [row for row in data.checks if row.status == FAILED and not row.inconclusive]
    names = [(row.scheme, row.implementation) for row in failed]
    return list(dict.fromkeys(names + [(row.scheme, row.implementation) for row in checks]))


def _choices(
    board: Machine | None, desktop: Machine | None, failed: Sequence[tuple[str, str]]
) -> list[_Choice]:
    on_board, on_desktop = (
        [e for e in each.entries if (e.scheme, e.implementation) not in failed] if each else []
        for each in (board, desktop)
    )
    choices = []
    for lowest in _lowest_sets(on_board if board else on_desktop):
        own, own_on_desktop = (
            [entry for entry in entries if entry.scheme == lowest.scheme]
            for entries in (on_board, on_desktop)
        )
        chosen = _least(own, _time), _least(own, _ram), _least(own_on_desktop, _time)
        choices.append(_Choice(lowest.scheme, lowest.facts, *chosen))
    return choices


def _figures(row: Summary | None, titles: Sequence[str]) -> list[Cell]:
    """The first has what must be said of the row."""
    if not row:
        return [EMPTY for _ in titles]
    first, *others = (FIGURES[title](row) for title in titles)
    if row.fits is False:
        first = Cell("no room", tone=BAD)
    noted = with_caveats(first.text, [row])
    notes = (*first.notes, *noted.notes)
    return [first._replace(text=noted.text, notes=notes, remark=noted.remark), *others]


def _line(choice: _Choice, operation: str) -> list[Cell]:
    line = [scheme_cell(choice.name, choice.facts), Cell(operation)]
    for role, titles in FIGURES_SHOWN.items():
        entry = getattr(choice, role)
        line += _figures(entry and entry.rows.get(operation), titles)
    return line


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _which_code(choices: Sequence[_Choice]) -> str:
    parts = []
    for role in FIGURES_SHOWN:
        entries = [entry for choice in choices if (entry := getattr(choice, role))]
        by_code = grouped(entries, lambda entry: entry.implementation)
        usual, *others = sorted(by_code, key=lambda code: -len(by_code[code])) or [""]
        exceptions = [f"{code} for {_listed([e.scheme for e in by_code[code]])}" for code in others]
        if usual:
            parts.append(f"{role} is {usual}" + (f" ({'; '.join(exceptions)})" if others else ""))
    return f"The code: {', '.join(parts)}. RAM includes the keys and messages."


def _what_fits(board: Board, choices: Sequence[_Choice]) -> str:
    """It goes by what ran in the board's own blocks, and not by their sum."""
    total = sum(block.size for block in board.ram.values()) // KB
    fitting, exceptions = [], []
    for choice in choices:
        ran = _that_ran(choice.smallest) if choice.smallest else []
        lacking = [name for name in choice.operations if name not in ran]
        if not lacking:
            fitting.append(choice)
        else:
            exceptions.append(f"{choice.name} ({_listed(lacking)})" if ran else choice.name)
    names = _listed([choice.name for choice in fitting]) if fitting else "nothing"
    text = f"What fits the {total} KB of the {board.title}: "
    text += f"{names}." if exceptions else "all of these sets."
    for role in ("fastest", "smallest"):
        needs = [(_ram(getattr(choice, role)) or 0, choice.name) for choice in fitting]
        most, name = max(needs, default=(0, ""))
        if most:
            text += f" The {role} code needs up to {_in_kb(most).text} KB ({name})."
    return f"{text} What did not run in it: {_listed(exceptions)}." if exceptions else text


def _best(kind: str, choices: Sequence[_Choice]) -> Iterator[str]:
    """Of the lowest level, on the board if there is one. As in `fit`, winners and standards
    come before other sets, and what must not be used takes no part."""
    usable = [c for c in choices if c.facts.kind == kind and not c.facts.benchmark_only]
    usable = [choice for choice in usable if choice.facts.in_default_run] or usable
    level = min((choice.facts.level_group for choice in usable), default="")
    rivals = [choice for choice in usable if choice.facts.level_group == level]
    fastest = [entry for choice in rivals if (entry := choice.fastest or choice.desktop)]
    smallest = [entry for choice in rivals if (entry := choice.smallest)]
    wins = []
    for words, operations in RACES[kind].items():
        if timed := [entry for entry in fastest if entry.cycles(operations)]:
            winner = min(timed, key=methodcaller("cycles", operations))
            wins.append((winner.scheme, f"{words} ({milliseconds(winner.of(operations)).text} ms)"))
    if peaks := [(p, e.scheme) for e in smallest if (p := e.peak_ram(OPERATION_NAMES[kind]))]:
        ram, name = min(peaks)
        wins.append((name, f"needs the least RAM ({_in_kb(ram).text} KB)"))
    if sent := [(choice.facts.wire_bytes, choice.name) for choice in rivals if choice.facts.sizes]:
        size, name = min(sent)
        wins.append((name, f"sends the fewest bytes ({size:,})"))
    if len(rivals) > 1 and wins:
        won = grouped(wins, lambda win: win[0])
        clauses = (f"{name} {_listed([words for _, words in own])}" for name, own in won.items())
        yield f"The best {KIND_NAMES[kind]} at level {level}: {'; '.join(clauses)}."


def _title(board: Machine | None, desktop: Machine | None) -> str:
    parts = []
    if board and board.board:
        setup = board.entries[0].first.setup
        clock = f" at {setup.clock_hz / 1e6:g} MHz" if setup.clock_hz else ""
        parts.append(f"{board.board.core.keys.title}{clock} ({board.title})")
    if desktop:
        parts.append(desktop.entries[0].first.setup.processor)
    return " beside ".join(parts)


def tables(data: Dataset) -> Iterator[Table]:
    columns = labels("scheme", "operation")
    for role, titles in FIGURES_SHOWN.items():
        columns += [
            Column(f"{role} {title}", dispensable=int(title == "ROM KB"), group=role)
            for title in titles
        ]
    failed = _failed_code(data)
    boards: list[Machine | None] = [m for m in data.machines if m.board and not m.is_emulated]
    for board in boards or [None]:
        choices = _choices(board, data.desktop, failed)
        if not choices:
            continue
        words = [_what_fits(board.board, choices)] if board and board.board else []
        words += [sentence for kind in RACES for sentence in _best(kind, choices)]
        if failed:
            words.append(f"Left out, as it failed: {_listed([' '.join(n) for n in failed])}.")
        lines = [_line(choice, name) for choice in choices for name in choice.operations]
        yield Table(_title(board, data.desktop), columns, lines, [*words, _which_code(choices)])
