"""Markdown, CSV and JSON."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence

from mupq.display import wording
from mupq.display.cells import LOWER_BOUND
from mupq.display.markdown import markdown_table, markdown_text
from mupq.display.tables import Cell, Section, Table
from mupq.report.dataset import Dataset
from mupq.results.csv_rows import ALL_SIZE_NAMES, FORCED, NOT_COLUMNS
from mupq.results.spreadsheet import as_text
from mupq.results.summary import Summary

FORMAT = 1  # of reports, to which keys are only ever added
MARK_ORDER = (*wording.MARKS, LOWER_BOUND)
Record = dict[str, object]


def markdown(sections: Sequence[Section]) -> str:
    lines = []
    if len(sections) > 1:
        anchors = (re.sub(r"[^\w-]", "", s.title.lower().replace(" ", "-")) for s in sections)
        links = (f"[{s.title}](#{anchor})" for s, anchor in zip(sections, anchors, strict=True))
        lines += ["# Benchmarks", "", " · ".join(links), ""]
    for section in sections:
        lines += [f"## {section.title}", "", markdown_text(section.introduction), ""]
        for table in section.tables:
            lines += markdown_table(table)
    return "\n".join(lines)


def csv_text(lines: Iterable[Iterable[object]]) -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(map(as_text, x) for x in lines)
    return output.getvalue()


def _measures(row: Summary) -> Record:
    """All but the set-up, the provenance and the sizes."""
    return {key: value for key, value in vars(row).items() if key not in NOT_COLUMNS} | {
        "milliseconds": row.milliseconds,
        "ram_bytes": row.ram_bytes,
        "total_ram_bytes": row.total_ram_bytes,
        "fits": row.fits,
        "counter_note": wording.counter_note(row),
        "origin": row.origin,
        "too_noisy": row.is_too_noisy,
    }


def _flat(row: Summary) -> Record:
    flat = _measures(row) | vars(row.setup) | vars(row.provenance)
    flat |= {column: getattr(row.setup, name) for name, column in FORCED.items()}
    flat["keys"] = row.keys
    return flat | {f"{name}_bytes": (row.sizes or {}).get(name) for name in ALL_SIZE_NAMES}


def _nested(row: Summary) -> Record:
    parts = {"sizes": row.sizes, "setup": vars(row.setup), "provenance": vars(row.provenance)}
    return _measures(row) | parts


def rows_as_csv(data: Dataset) -> str:
    rows = [_flat(row) for row in [*data.rows, *data.published_rows]]
    return csv_text([*(row.keys() for row in rows[:1]), *(row.values() for row in rows)])


def rows_as_json(data: Dataset) -> str:
    results, published = ([*map(_nested, rows)] for rows in (data.rows, data.published_rows))
    content = {"format": FORMAT, "results": results, "published": published}
    return json.dumps(content, indent=1) + "\n"


def _record(table: Table, row: Sequence[Cell]) -> Record:
    """Bare numbers, so the last two keys say what the marks would have."""
    record: Record = {
        column.title: cell.text or None if cell.value is None else cell.value
        for column, cell in zip(table.columns, row, strict=True)
    }
    marks = {mark for cell in row for mark in cell.marks}
    return record | {
        "marks": ", ".join(mark for mark in MARK_ORDER if mark in marks),
        "notes": " | ".join(dict.fromkeys(note for cell in row for note in cell.notes)),
    }


def views_as_csv(sections: Sequence[Section]) -> str:
    lines: list[Iterable[object]] = []
    for section in sections:
        for table in section.tables:
            records = [_record(table, row) for row in table.rows]
            lines += [[f"{section.title}: {table.title}"], records[0].keys()]
            lines += [*(record.values() for record in records), *([n] for n in table.notes), []]
    return csv_text(lines)


def views_as_json(sections: Sequence[Section]) -> str:
    views = {
        section.name: [
            {"title": t.title, "rows": [_record(t, row) for row in t.rows], "notes": t.notes}
            for t in section.tables
        ]
        for section in sections
    }
    return json.dumps({"format": FORMAT, "views": views}, indent=1) + "\n"
