"""Reads a file in the layout of pqm4's benchmarks.csv, also after a spreadsheet has saved it.

Each table is known by its header row, so titles, notes and the order of columns do not matter.
"""

import csv
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mupq import tasks
from mupq.catalog.names import bare, one_line
from mupq.catalog.operations import OPERATION_NAMES
from mupq.errors import UsageError
from mupq.files import read_text
from mupq.results import spreadsheet
from mupq.results.spreadsheet import NO_FIGURE, Line

MAX_FILE_BYTES = 1 << 20
OPERATION_TITLES = {
    "keygen": "Key Generation",
    "encaps": "Encapsulation",
    "decaps": "Decapsulation",
    "sign": "Sign",
    "verify": "Verify",
}
# The keys of a row, by the end of a column's title.
SPEED_UNITS = {name: f"[cycles] ({name})" for name in ("mean", "min", "max")}
UNITS = {**SPEED_UNITS, "stack_bytes": "[bytes]", "hashing_percent": "[%]"}
SECTIONS = (".text", ".data", ".bss")

Name = tuple[str, str, str]  # scheme, implementation, kind


class Figures(NamedTuple):
    """Of one operation."""

    samples: float | None = None
    mean: float | None = None
    min: float | None = None
    max: float | None = None
    stack_bytes: float | None = None
    hashing_percent: float | None = None
    static_bytes: float = 0
    flash_all_operations_bytes: float | None = None


class _Column(NamedTuple):
    operation: str | None  # None in the table of sizes
    key: str


_COLUMNS = {
    bare(f"{title} {unit}"): _Column(operation, key)
    for operation, title in OPERATION_TITLES.items()
    for key, unit in UNITS.items()
} | {bare(f"{section} [bytes]"): _Column(None, section) for section in SECTIONS}


def _number(text: str, key: str) -> float:
    if key != "hashing_percent":
        return math.floor(spreadsheet.number(text) + 0.5)
    if (share := spreadsheet.percentage(text)) > 100:
        raise ValueError(f"'{text}' is not a percentage")
    return share


def _is_header(cells: Sequence[str]) -> bool:
    return {"scheme", "implementation"} <= set(map(bare, cells))


class _Table:
    def __init__(self, header: Sequence[str]) -> None:
        titles = [bare(title) for title in header]
        self._scheme, self._implementation = titles.index("scheme"), titles.index("implementation")
        self._width = max(position for position, title in enumerate(titles) if title) + 1
        self._columns = {i: _COLUMNS[title] for i, title in enumerate(titles) if title in _COLUMNS}
        if not self._columns:
            raise ValueError(
                "no column is titled as in pqm4, such as 'Sign [cycles] (mean)';"
                " our own CSV is read by --results"
            )
        known = {*_COLUMNS, "scheme", "implementation", "totalbytes", ""}
        self.ignored = [title for title in header if bare(title) not in known]
        named = {column.operation for column in self._columns.values()} - {"keygen", None}
        self.kind = next((kind for kind, own in OPERATION_NAMES.items() if named & set(own)), None)

    def read(self, cells: list[str]) -> tuple[str, str, dict[_Column, float]]:
        if any(cell[:1].isdigit() for cell in cells[self._width :]):
            raise ValueError("it has more figures than its header; are there commas in numbers?")
        cells = cells + [""] * self._width
        figures = {
            column: _number(cells[position], column.key)
            for position, column in self._columns.items()
            if cells[position].lower() not in NO_FIGURE
        }
        scheme, implementation = (
            spreadsheet.without_apostrophes(cells[i]) for i in (self._scheme, self._implementation)
        )
        if runs := re.search(r" ?\(([^()]+) executions?\)$", scheme):
            scheme = scheme[: runs.start()]
            timed = [column.operation for column in figures if column.key in SPEED_UNITS]
            figures |= {_Column(name, "samples"): _number(runs[1], "samples") for name in timed}
        if figures and not (scheme and implementation):
            raise ValueError("it has figures, but lacks the scheme or the implementation")
        return scheme, implementation, figures


def _lines(text: str) -> list[Line]:
    lines = spreadsheet.lines(text, _is_header)
    if lines is None:
        raise ValueError(
            "no row has the titles Scheme and Implementation, as pqm4's benchmarks.csv has"
        )
    return [(number, [one_line(" ".join(c.split())) for c in cells]) for number, cells in lines]


def _by_operation(kind: str, given: dict[_Column, float]) -> list[Figures]:
    shared = {}
    if _Column(None, ".text") in given:
        text, data, bss = (given.get(_Column(None, section), 0) for section in SECTIONS)
        shared = {"flash_all_operations_bytes": text + data, "static_bytes": data + bss}
    return [
        Figures(**shared, **{c.key: value for c, value in given.items() if c.operation == name})
        for name in OPERATION_NAMES[kind]
    ]


def _parse(text: str, ignored: list[str]) -> dict[Name, list[Figures]]:
    found: dict[tuple[str, str], dict[_Column, float]] = {}
    kinds: dict[tuple[str, str], str] = {}
    table = None
    for number, cells in _lines(text):
        try:
            if _is_header(cells):
                table = _Table(cells)
                ignored += table.ignored
            elif table and sum(map(bool, cells)) > 1:
                scheme, implementation, figures = table.read(cells)
                for column, value in figures.items():
                    known = found.setdefault((scheme, implementation), {})
                    if known.setdefault(column, value) != value:
                        raise ValueError(f"{scheme} {implementation} had other figures above")
                if table.kind:
                    kinds[scheme, implementation] = table.kind
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from error
    if not found:
        raise ValueError("it has no figures")
    for name in found.keys() - kinds.keys():
        raise ValueError(f"no column tells whether {' '.join(name)} is a KEM or a signature")
    return {(*name, kinds[name]): _by_operation(kinds[name], own) for name, own in found.items()}


def read(path: Path) -> dict[Name, list[Figures]]:
    text = read_text(path, MAX_FILE_BYTES)
    ignored: list[str] = []
    try:
        found = _parse(text, ignored)
    except (ValueError, csv.Error) as error:
        raise UsageError(f"{path}: {error}") from error
    if ignored:
        titles = "', '".join(dict.fromkeys(ignored))
        tasks.note(f"warning: {path}: columns that pqm4 does not have are ignored: '{titles}'")
    return found
