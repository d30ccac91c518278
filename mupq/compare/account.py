"""The changes, for people and for programs."""

import json
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mupq.catalog.boards import INSTRUCTIONS
from mupq.compare.changes import BETTER, CYCLES, NOISE, REGRESSION, SAME, WORSE, Change
from mupq.compare.pairing import Difference, Pair, Pairing
from mupq.display import terminal
from mupq.display.cells import timed, whole, with_caveats
from mupq.display.markdown import markdown_table, markdown_text
from mupq.display.tables import EMPTY, Cell, Column, Table, labels
from mupq.results.rows import Row
from mupq.results.standing import grouped
from mupq.results.summary import summarised

FORMAT = 1
MOST_NAMES = 6
NAME_KEYS = ("scheme", "implementation", "platform", "operation")
COLUMNS = [
    *labels("scheme", "code", "operation", "figure"),
    Column("old", dispensable=1),
    *map(Column, ("new", "change")),
    Column("noise", dispensable=2),
    *labels("verdict"),
]


def differences(pairs: Sequence[Pair]) -> list[Difference]:
    return list(dict.fromkeys(each for pair in pairs for each in pair.differences))


def described(pairs: Sequence[Pair]) -> str:
    return "; ".join(
        f"{what.replace('_', ' ')} was '{old or 'none'}' and is '{new or 'none'}'"
        for what, old, new in differences(pairs)
    )


def _figure(change: Change, value: float | str, row: Row) -> Cell:
    if isinstance(value, str):
        return Cell(value)
    is_count = change.figure in (CYCLES, INSTRUCTIONS)
    return timed(value, [summarised(row)]) if is_count else whole(value)


def _line(change: Change) -> list[Cell]:
    old, new = change.pair
    rows = [summarised(row) for row in change.pair]
    percent, noise = _finite(change.percent), change.noise_percent
    return [
        Cell(new.scheme),
        with_caveats(new.implementation, rows),
        Cell(new.operation),
        Cell(change.figure),
        _figure(change, change.old, old),
        _figure(change, change.new, new),
        EMPTY if percent is None else Cell(f"{percent:+,.{2 if abs(percent) < 1 else 1}f}%"),
        EMPTY if noise is None else Cell(f"±{noise:.0f}%" if noise < math.inf else "few runs"),
        Cell(change.verdict.upper() if change.verdict == REGRESSION else change.verdict),
    ]


def _finite(value: float | None) -> float | None:
    return None if value is None or math.isinf(value) else round(value, 4)


def _listed(rows: Sequence[Row]) -> str:
    names = list(dict.fromkeys(f"{r.scheme} {r.implementation} on {r.platform}" for r in rows))
    more = len(names) - MOST_NAMES
    return ", ".join(names[:MOST_NAMES]) + (f" and {more} more" if more > 0 else "")


def _names(row: Row) -> dict[str, str]:
    return {key: getattr(row, key) for key in NAME_KEYS}


@dataclass(frozen=True)
class Account:
    pairing: Pairing
    changes: Sequence[Change]
    threshold: float
    compared_unlike: bool

    def _tables(self) -> list[Table]:
        shown = [change for change in self.changes if change.verdict != SAME]
        return [
            Table(platform, COLUMNS, [_line(change) for change in own]).without_empty_columns()
            for platform, own in grouped(shown, lambda change: change.pair.new.platform).items()
        ]

    def _conclusion(self) -> Iterator[str]:
        pairing = self.pairing
        if pairing.unlike:
            fate = "Compared despite" if self.compared_unlike else "Not compared, for"
            yield f"{fate} unlike set-ups, {len(pairing.unlike)} rows: {described(pairing.unlike)}."
        for side, rows in (("old", pairing.only_old), ("new", pairing.only_new)):
            if rows:
                yield f"Only in the {side} results: {_listed(rows)}."
        counts = Counter(change.verdict for change in self.changes)
        words = {
            WORSE: "worse within that",
            BETTER: "better",
            NOISE: "within noise",
            SAME: "the same",
        }
        rest = "".join(f", {counts[key]} {word}" for key, word in words.items() if counts[key])
        past = counts[REGRESSION] or "none"
        yield f"Of {len(self.changes)} figures, {past} worse by over {self.threshold:g} %{rest}."

    def text(self, width: int | None) -> str:
        tables = terminal.tables(self._tables(), width)
        return "\n".join(filter(None, [tables, terminal.paragraphs(self._conclusion(), width)]))

    def markdown(self) -> str:
        lines = [line for table in self._tables() for line in markdown_table(table)]
        return "\n".join([*lines, *(f"{markdown_text(t)}\n" for t in self._conclusion())])

    def json_text(self) -> str:
        records = [
            {
                **_names(change.pair.new),
                "origin": change.pair.new.origin,
                "keys": change.pair.new.keys,
                "figure": change.figure,
                "old": change.old,
                "new": change.new,
                "percent": _finite(change.percent),
                "noise_percent": _finite(change.noise_percent),
                "verdict": change.verdict,
            }
            for change in self.changes
        ]
        content = {
            "format": FORMAT,
            "threshold_percent": self.threshold,
            "changes": records,
            "unlike": [each._asdict() for each in differences(self.pairing.unlike)],
            "only_old": [_names(row) for row in self.pairing.only_old],
            "only_new": [_names(row) for row in self.pairing.only_new],
        }
        return json.dumps(content, indent=1) + "\n"
