"""Reads what `report --format csv` writes. Such rows have statistics, but no raw samples."""

import csv
import typing
from collections.abc import Sequence
from pathlib import Path

from mupq import tasks
from mupq.catalog.operations import SIZE_NAMES
from mupq.errors import UsageError
from mupq.files import read_text
from mupq.results import decoding, spreadsheet
from mupq.results.rows import DOES_NOT_FIT, FAILED, OK, PUBLISHED, Provenance, Setup
from mupq.results.summary import Summary

MAX_FILE_BYTES = 64 << 20
ALL_SIZE_NAMES = list(dict.fromkeys(name for own in SIZE_NAMES.values() for name in own))
# The fields of a set-up that a row or its provenance has too.
FORCED = {"keys": "forced_keys", "placement": "forced_placement", "keccak": "forced_keccak"}
NAMES = ("scheme", "implementation", "platform", "operation")
# Without one of these, a figure could pass for what it is not.
NEEDED = (*NAMES, "status", "security_status", "counter")
DERIVED = (
    *("milliseconds", "ram_bytes", "total_ram_bytes", "fits"),
    *("counter_note", "origin", "too_noisy"),
)
NOT_COLUMNS = ("raw_samples", "publisher", "credit", "setup", "provenance", "sizes")
TRUTHS = {
    **dict.fromkeys(("true", "1", "yes", "wahr", "vrai", "verdadero"), True),
    **dict.fromkeys(("false", "0", "no", "falsch", "faux", "falso", ""), False),
}


def _key(title: str) -> str:
    return "_".join(title.lower().split())


def _is_header(cells: Sequence[str]) -> bool:
    return set(NAMES) <= set(map(_key, cells))


def _column(kind: type, name: str) -> str:
    return FORCED.get(name, name) if kind is Setup else name


def _leaves(annotation: object) -> set[object]:
    return {annotation}.union(*map(_leaves, typing.get_args(annotation)))


# For each part of a row: the name of a field, its column, and the types that it may have.
FIELDS = {
    kind: [
        (name, _column(kind, name), _leaves(annotation))
        for name, annotation in typing.get_type_hints(kind).items()
        if name not in NOT_COLUMNS
    ]
    for kind in (Summary, Setup, Provenance)
}
KNOWN = {
    *(column for own in FIELDS.values() for _, column, _ in own),
    *(f"{name}_bytes" for name in ALL_SIZE_NAMES),
    *DERIVED,
}


def _value(column: str, text: str, types: set[object]) -> object:
    if str in types:
        return spreadsheet.without_apostrophes(text) or (None if type(None) in types else "")
    if bool in types:
        if text.lower() not in TRUTHS:
            raise ValueError(f"{column}: '{text}' is neither true nor false")
        return TRUTHS[text.lower()]
    if text.lower() in spreadsheet.NO_FIGURE:
        return None
    try:
        return (spreadsheet.percentage if column.endswith("percent") else spreadsheet.number)(text)
    except ValueError as error:
        raise ValueError(f"{column}: {error}") from error


def _row(cells: dict[str, str]) -> Summary:
    for column in (*NAMES, "status", "counter"):
        if not cells.get(column):
            raise ValueError(f"it has no {column}")
    own, setup, provenance = (
        {name: _value(column, cells.get(column, ""), types) for name, column, types in FIELDS[kind]}
        for kind in (Summary, Setup, Provenance)
    )
    sizes = {n: _value(n, cells.get(f"{n}_bytes", ""), {int}) for n in ALL_SIZE_NAMES}
    own["sizes"] = {name: size for name, size in sizes.items() if size is not None} or None
    if own["counter"] == PUBLISHED:
        own["credit"] = cells.get("counter_note", "").partition(": ")[2] or cells["platform"]
    row = decoding.typed(own | {"setup": setup, "provenance": provenance}, Summary)
    if row.status not in (OK, DOES_NOT_FIT, FAILED):
        raise ValueError(f"status: '{row.status}' is not {OK}, {DOES_NOT_FIT} or {FAILED}")
    if row.mean and not (row.min or 0) - 1 <= row.mean <= (row.max or row.mean) + 1:
        raise ValueError(f"the mean, {cells['mean']}, is not between min and max")
    if cells.get("origin") not in (None, "", row.origin):
        raise ValueError(f"its counter, {row.counter}, does not go with its origin")
    return row


def _parse(text: str, ignored: list[str]) -> list[Summary]:
    lines = spreadsheet.lines(text, _is_header)
    if lines is None:
        raise ValueError(
            f"no row has the titles {', '.join(NAMES)}, as `report --format csv` writes them;"
            " pqm4's layout is read by `report --reference`"
        )
    rows: list[Summary] = []
    columns: list[str] = []
    for number, raw in lines:
        cells = [cell.strip() for cell in raw]
        try:
            if _is_header(cells):
                columns = list(map(_key, cells))
                for column in filter(None, {*NEEDED, *columns}):
                    if columns.count(column) != 1:
                        raise ValueError(f"it should have one column named {column}")
                ignored += (column for column in columns if column and column not in KNOWN)
            elif columns and sum(map(bool, cells)) > 1:  # anything less is a title or a note
                if any(cells[len(columns) :]):
                    raise ValueError(
                        "it has more cells than its header; are there commas in numbers?"
                    )
                rows.append(_row(dict(zip(columns, cells, strict=False))))
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from error
    return rows


def read(path: Path) -> list[Summary]:
    ignored: list[str] = []
    try:
        rows = _parse(read_text(path, MAX_FILE_BYTES), ignored)
    except (ValueError, csv.Error) as error:
        raise UsageError(f"{path}: {error}") from error
    if ignored:
        tasks.note(
            f"warning: {path}: unknown columns are ignored: {', '.join(dict.fromkeys(ignored))}"
        )
    return rows
