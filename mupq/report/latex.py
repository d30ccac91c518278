"""A document that pdflatex compiles as it is, and whose tables can be pasted into a paper."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mupq.display.tables import Cell, Column, Section, Table

MOST_ROWS_ON_A_PAGE = 45
LONGEST_NOTE = 600  # a compiler's complaint may run to pages
SHORT_TITLES = {"implementation": "impl."}
POINTS_A_MILLIMETRE = 2.845
PAGE_WIDTH, LNCS_WIDTH = 180 * POINTS_A_MILLIMETRE, 122 * POINTS_A_MILLIMETRE


class _Type(NamedTuple):
    """Given in points, as \\footnotesize differs between document classes."""

    size: int
    em: float  # of Computer Modern, which is wider than Times
    padding: float  # on each side of a column


TYPES = (_Type(8, 8.5, 4), _Type(8, 8.5, 2.5), _Type(7, 7.97, 2))
# Upper bounds, in ems. Any other letter has at most 0.56, and a capital 0.79.
_WIDTHS = {
    **dict.fromkeys(",.:;!il'[]|", 0.28),
    **dict.fromkeys(" -fj", 0.34),
    **dict.fromkeys("()rstI", 0.4),
    **dict.fromkeys("0123456789aceogz/†‡°", 0.5),
    **dict.fromkeys("w~±+=<>@&\N{MULTIPLICATION SIGN}", 0.78),
    **dict.fromkeys("m%#", 0.84),
    **dict.fromkeys("MW", 1.03),
}
_SPELLINGS = {
    **{sign: rf"\{sign}" for sign in "&%#_"},
    **{sign: rf"\texttt{{\char{ord(sign)}}}" for sign in '\\^{}$"`'},
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # after \\ they would be its options
    **{sign: f"${sign}$" for sign in "<>|"},
    "-": "-{}",
    "~": r"${\sim}$",
    "†": r"$^\dagger$",
    "°": r"$^\circ$",
    "‡": r"$^\ddagger$",
    "±": r"$\pm$",
    "\N{MULTIPLICATION SIGN}": r"$\times$",
}
_PREAMBLE = r"""\documentclass[a4paper]{article}
\usepackage[margin=15mm,includefoot]{geometry}
\usepackage{booktabs,float}
\setlength{\parindent}{0pt}
\begin{document}"""


def _text(text: str) -> str:
    """What pdflatex's own fonts lack, such as Hangul, is given by its code point."""

    def spelled(found: re.Match[str]) -> str:
        return _SPELLINGS.get(found[0]) or f"(U+{ord(found[0]):04X})"

    return re.sub(r"""[^A-Za-z0-9 .,:;!?'()/+=@-]|-(?=-)""", spelled, " ".join(text.split()))


def _ems(text: str) -> float:
    def of(letter: str) -> float:
        return 5 if not letter.isascii() else 0.79 if letter.isupper() else 0.56

    return sum(_WIDTHS.get(letter) or of(letter) for letter in text)


def _title(column: Column) -> str:
    return SHORT_TITLES.get(column.title, column.subtitle)


def _name(cell: Cell) -> str:
    """Without its remark, which goes under the table."""
    return cell.text.removesuffix(f" ({cell.remark})")


def _width(table: Table, chosen: _Type) -> float:
    widths = [
        max(_ems(_title(column)), *(_ems(_name(c)) + bool(c.remark) for c in cells))
        for column, *cells in zip(table.columns, *table.rows, strict=True)
    ]
    groups: dict[str, float] = {}
    for column, width in zip(table.columns, widths, strict=True):
        groups[column.group] = groups.get(column.group, 0) + width
    ems = sum(max(width, _ems(group)) for group, width in groups.items())
    return ems * chosen.em + 2 * chosen.padding * (len(widths) - 1)


def _side_by_side(table: Table, room: float) -> list[Table]:
    """What is too wide for the smallest type goes on in a further table, with the names again."""
    first_figure = next((at for at, column in enumerate(table.columns) if column.numeric), 0)
    names = list(range(first_figure))
    parts: list[list[int]] = [[]]
    for at in range(first_figure, len(table.columns)):
        if parts[-1] and _width(table.keeping([*names, *parts[-1], at]), TYPES[-1]) > room:
            parts.append([])
        parts[-1].append(at)
    return [table.keeping([*names, *part]) for part in parts]


def _line(cells: Sequence[str]) -> str:
    return " & ".join(cells) + r" \\"


def _head(table: Table) -> Iterator[str]:
    spans, rules, start = [], "", 1
    for group, own in itertools.groupby(column.group for column in table.columns):
        count = len(list(own))
        spans.append(rf"\multicolumn{{{count}}}{{c@{{}}}}{{{_text(group)}}}")
        if group:
            rules += rf"\cmidrule(l){{{start}-{start + count - 1}}}"
        start += count
    if rules:
        yield from (_line(spans), rules)
    yield _line([_text(_title(column)) for column in table.columns])


def _tabular(table: Table, room: float) -> Iterator[str]:
    remarks = list(dict.fromkeys(cell.remark for row in table.rows for cell in row if cell.remark))
    signs = {remark: rf"\textsuperscript{{{at}}}" for at, remark in enumerate(remarks, 1)}
    chosen = next((each for each in TYPES if _width(table, each) <= room), TYPES[-1])
    alignment = "".join("r" if column.numeric else "l" for column in table.columns)
    yield rf"\fontsize{{{chosen.size}}}{{{chosen.size + 2}}}\selectfont"
    yield rf"\setlength{{\tabcolsep}}{{{chosen.padding}pt}}"
    yield from (rf"\begin{{tabular}}{{@{{}}{alignment}@{{}}}}", r"\toprule", *_head(table))
    yield r"\midrule"
    for row in table.rows:
        yield _line([_text(_name(cell)) + signs.get(cell.remark, "") for cell in row])
    yield from (r"\bottomrule", r"\end{tabular}", r"\par\smallskip{\scriptsize\raggedright")
    yield from (rf"{sign} {_text(remark)}\par" for remark, sign in signs.items())
    for note in table.notes:
        yield _text(note if len(note) <= LONGEST_NOTE else f"{note[:LONGEST_NOTE]} ...") + r"\par"
    yield "}"


def _floats(whole: Table, section: Section, labels: Counter[str]) -> Iterator[str]:
    """A long one is cut into pages by hand, as longtable needs two runs and one column."""
    room = LNCS_WIDTH if section.for_a_paper else PAGE_WIDTH
    pages = (
        replace(whole, rows=whole.rows[start : start + MOST_ROWS_ON_A_PAGE])
        for start in range(0, len(whole.rows), MOST_ROWS_ON_A_PAGE)
    )
    label = "-".join(re.findall(r"[a-z0-9]+", f"{section.name} {whole.title}".lower()))
    for number, part in enumerate(part for page in pages for part in _side_by_side(page, room)):
        caption = f"{section.title}. {whole.title}{' (continued)' if number else ''}."
        if section.for_a_paper and not number:
            caption += f" {section.introduction}"
        labels[label] += 1
        own = label if labels[label] == 1 else f"{label}:{labels[label]}"
        yield from (r"\begin{table}[H]", r"\centering")
        yield rf"\caption{{{_text(caption)}}}\label{{tab:{own}}}\smallskip"
        yield from (*_tabular(part, room), r"\end{table}", "")


def document(sections: Sequence[Section]) -> str:
    lines = [_PREAMBLE, ""]
    labels: Counter[str] = Counter()
    for section in sections:
        lines += [rf"\filbreak\section{{{_text(section.title)}}}", _text(section.introduction), ""]
        lines += [line for table in section.tables for line in _floats(table, section, labels)]
    return "\n".join([*lines, r"\end{document}"]) + "\n"
