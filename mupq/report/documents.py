"""Markdown, CSV and JSON."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence

from mupq.catalog.schemes import SIZE_NAMES
from mupq.report.dataset import Dataset
from mupq.report.tables import Cell, Section, Table
from mupq.report.view import MODELLED_MARK, PUBLISHED_MARK, Summary

FORMAT = 1  # of reports, to which keys are only ever added
ALL_SIZE_NAMES = list(dict.fromkeys(name for own in SIZE_NAMES.values() for name in own))


def markdown_text(text: str) -> str:
    """It also keeps addresses from becoming links, and a note from opening a list."""
    one_line = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text)
    return re.sub(r"[\\`*_\[\]<>|&~$#!@]|:(?=//)|(?<=www)\.|^[-+](?= )", r"\\\g<0>", one_line)


def markdown_table(table: Table) -> list[str]:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(map(markdown_text, cells))} |"

    return [
        f"### {markdown_text(table.title)}",
        "",
        line(column.title for column in table.columns),
        "|" + "".join("--:|" if column.numeric else "---|" for column in table.columns),
        *(line(cell.text for cell in row) for row in table.rows),
        "",
        *(f"- {markdown_text(note)}" for note in table.notes),
        *[""] * bool(table.notes),
    ]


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


def _spreadsheet_text(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from taking text for a formula. Some split at
    semicolons whatever the file says, so what follows one counts as a cell's start too."""
    if not isinstance(value, str):
        return value
    return re.sub(r"(?:^|(?<=[;\t]))(?=\s*[=+\-@])|^(?=[\t\r])", "'", value)


def csv_text(lines: Iterable[Iterable[object]]) -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(map(_spreadsheet_text, x) for x in lines)
    return output.getvalue()


def _flat(row: Summary) -> Summary:
    flat = {key: value for key, value in row.items() if key not in ("setup", "provenance", "sizes")}
    flat |= row["setup"] | row["provenance"]
    flat |= {"keys": row["keys"], "forced_keys": row["setup"]["keys"]}
    return flat | {f"{name}_bytes": (row["sizes"] or {}).get(name) for name in ALL_SIZE_NAMES}


def rows_as_csv(data: Dataset) -> str:
    rows = [_flat(row) for row in [*data.rows, *data.published_rows]]
    return csv_text([*(row.keys() for row in rows[:1]), *(row.values() for row in rows)])


def rows_as_json(data: Dataset) -> str:
    content = {"format": FORMAT, "results": data.rows, "published": data.published_rows}
    return json.dumps(content, indent=1) + "\n"


def _record(table: Table, row: Sequence[Cell]) -> dict[str, object]:
    """Bare numbers, so the last two keys say what the marks would have."""
    record: dict[str, object] = {
        column.title: cell.text or None if cell.value is None else cell.value
        for column, cell in zip(table.columns, row, strict=True)
    }
    texts = " ".join(cell.text for cell in row if cell.value is not None)
    words = {MODELLED_MARK: "modelled", PUBLISHED_MARK: "published", ">": "lower bound"}
    return record | {
        "marks": ", ".join(word for sign, word in words.items() if sign in texts),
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
