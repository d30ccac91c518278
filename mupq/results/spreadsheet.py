"""Cells and numbers of a CSV file, however a spreadsheet has saved it."""

import csv
import io
import re
from collections.abc import Callable, Sequence

DELIMITERS = ",;\t|"
NO_FIGURE = ("", "-", "\N{EN DASH}", "\N{EM DASH}", "n/a", "na")

Line = tuple[int, list[str]]  # its number, and its cells


def lines(text: str, is_header: Callable[[Sequence[str]], bool]) -> list[Line] | None:
    """Split at whichever delimiter reveals a header. Raises ValueError or csv.Error."""
    if text.startswith("PK\x03\x04"):
        raise ValueError("it is a workbook; save it as CSV")
    for delimiter in DELIMITERS:
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter)
        found = [(reader.line_num, cells) for cells in reader]
        if any(is_header(cells) for _, cells in found):
            return found
    return None


def as_text(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from taking text for a formula. Some split at
    semicolons whatever the file says, so what follows one counts as a cell's start too."""
    if not isinstance(value, str):
        return value
    return re.sub(r"(?:^|(?<=[;\t]))(?=\s*[=+\-@])|^(?=[\t\r])", "'", value)


def without_apostrophes(text: str) -> str:
    """The inverse of `as_text`."""
    return re.sub(r"(?:^|(?<=[;\t]))'(?=\s*[=+\-@])", "", text)


def percentage(text: str) -> float:
    found = re.fullmatch(r"([0-9]{1,6}(?:[.,][0-9]+)?)\s?%?", text)
    if not found:
        raise ValueError(f"'{text}' is not a percentage")
    return float(found[1].replace(",", "."))


def number(text: str) -> int | float:
    """Cycles and bytes have no three decimals, so 1.234 and 1,234 can only be grouped digits."""
    gap = r"(?P<gap>[,.\s'\u2019\ufffd])"  # the last is a no-break space that was not in UTF-8
    grouped = rf"[1-9][0-9]{{0,2}}{gap}(?:[0-9]{{2,3}}(?P=gap)){{0,5}}[0-9]{{3}}|[0-9]{{1,18}}"
    found = re.fullmatch(rf"(?P<whole>{grouped})(?:(?!(?P=gap))[.,](?P<fraction>[0-9]+))?", text)
    if found:
        whole = re.sub(r"\D", "", found["whole"])
        return float(f"{whole}.{found['fraction']}") if found["fraction"] else int(whole)
    if re.fullmatch(r"[0-9.,]+[eE]\+?[0-9]+", text):
        raise ValueError(f"'{text}' has lost digits; format the column as a number and save again")
    raise ValueError(f"'{text}' is not a number")
