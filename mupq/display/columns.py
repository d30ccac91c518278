"""Chooses a table's columns by the words of --columns."""

from collections.abc import Sequence
from dataclasses import replace

from mupq.catalog.names import bare
from mupq.display.tables import Column, Section, Table
from mupq.errors import UsageError

INTERVAL = "±95%"


def _names(column: Column) -> list[str]:
    """A figure stands for it in every operation, and an operation for its usual figures."""
    group = "" if column.on_request else column.group
    names = filter(None, (column.title, column.subtitle, group))
    return [name.replace(INTERVAL, "interval") for name in names]


def _is_named(column: Column, word: str) -> bool:
    return bare(word.replace(INTERVAL, "interval")) in map(bare, _names(column))


def _narrowed(table: Table, words: Sequence[str]) -> Table:
    def is_kept(column: Column) -> bool:
        if not words:
            return not column.on_request
        return not column.numeric or any(_is_named(column, word) for word in words)

    kept = table.keeping([at for at, column in enumerate(table.columns) if is_kept(column)])
    if words:
        kept = replace(kept, columns=[column._replace(dispensable=0) for column in kept.columns])
    return kept


def with_columns(sections: Sequence[Section], words: Sequence[str]) -> list[Section]:
    """Columns of text always stay, as they say what the figures are of."""
    every = [column for section in sections for table in section.tables for column in table.columns]
    for word in words if every else ():
        if not any(_is_named(column, word) for column in every):
            known = (n for c in every if c.numeric for n in _names(c)[bool(c.group) :])
            raise UsageError(
                f"no column is named '{word}'; there are: {', '.join(dict.fromkeys(known))}"
            )
    return [replace(s, tables=[_narrowed(table, words) for table in s.tables]) for s in sections]
