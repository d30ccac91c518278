"""Markdown, CSV and JSON."""

import csv
import io
import itertools
import json
import re
from collections.abc import Sequence

from mupq.report.view import (
    COLUMNS,
    MEMORY_NOTE,
    Notes,
    Summary,
    implementation_label,
    setup_note,
    without_repeated_failures,
)
from mupq.results.store import FORMAT

MARKDOWN_LABELS = ("scheme", "security", "platform", "implementation", "operation")


def _markdown_text(text: str) -> str:
    one_line = re.sub(r"[\s\x00-\x1f]+", " ", text)
    return re.sub(r"[\\`*_\[\]<>|&~$#!]", r"\\\g<0>", one_line)


def markdown(rows: Sequence[Summary]) -> str:
    notes = Notes()
    lines = []
    for _, group in itertools.groupby(rows, lambda r: (r["scheme"], r["platform"], r["setup"])):
        alike = list(group)
        platform = f"{alike[0]['platform']} {notes.refer(setup_note(alike))}"
        for row in without_repeated_failures(alike):
            status = notes.abridged(row["security_status"])
            cells = [row["scheme"], status, platform, implementation_label(row), row["operation"]]
            cells += [column.cell(row) for column in COLUMNS]
            cells[-1] += f" {notes.refer(row['reason'])}" if row["reason"] else ""
            lines.append(f"| {' | '.join(map(_markdown_text, cells))} |")
    titles = [*MARKDOWN_LABELS, *(column.title for column in COLUMNS)]
    rule = "|" + "---|" * len(MARKDOWN_LABELS) + "--:|" * len(COLUMNS)
    footer = [f"- {_markdown_text(note)}" for note in [*notes.lines(), MEMORY_NOTE]]
    return "\n".join([f"| {' | '.join(titles)} |", rule, *lines, "", *footer]) + "\n"


def _spreadsheet_text(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from taking text for a formula."""
    is_formula = isinstance(value, str) and re.match(r"\s*[=+\-@]|[\t\r]", value)
    return f"'{value}" if is_formula else value


def comma_separated(rows: Sequence[Summary]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    for number, row in enumerate(rows):
        flat = {key: value for key, value in row.items() if not isinstance(value, dict)}
        flat |= row["setup"] | row["provenance"]
        flat |= {"keys": row["keys"], "forced_keys": row["setup"]["keys"]}
        if number == 0:
            writer.writerow(flat)
        writer.writerow(map(_spreadsheet_text, flat.values()))
    return output.getvalue()


def json_text(rows: Sequence[Summary]) -> str:
    return json.dumps({"format": FORMAT, "results": rows}, indent=1) + "\n"
