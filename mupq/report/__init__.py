"""Rows as text. In every format, modelled figures can be told from measured ones."""

from collections.abc import Callable, Iterable

from mupq.report import documents, terminal
from mupq.report.view import Summary, summaries
from mupq.results.rows import Row

FORMATS: dict[str, Callable[[list[Summary]], str]] = {
    "md": documents.markdown,
    "csv": documents.comma_separated,
    "json": documents.json_text,
}
FORMAT_NAMES = ("table", *FORMATS)


def render(rows: Iterable[Row], format_name: str, width: int | None = None) -> str:
    """The table gives up its lesser columns to keep within `width`."""
    ordered = summaries(rows)
    return (
        terminal.table(ordered, width) if format_name == "table" else FORMATS[format_name](ordered)
    )
