"""A document that pdflatex compiles as it is, and whose tables can be pasted into a paper."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from mupq.display.tables import Section, Table

MOST_ROWS_ON_A_PAGE = 45
LONGEST_NOTE = 600  # a compiler's complaint may run to pages
PAGE_CHARACTERS = 116
_SPELLINGS = {
    **{sign: rf"\{sign}" for sign in "&%#_"},
    **{sign: rf"\texttt{{\char{ord(sign)}}}" for sign in '\\^{}$"`'},
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # after \\ they would be its options
    **{sign: f"${sign}$" for sign in "<>|"},
    "-": "-{}",
    "~": r"${\sim}$",
    "†": r"$^\dagger$",
    "‡": r"$^\ddagger$",
    "±": r"$\pm$",
    "\N{MULTIPLICATION SIGN}": r"$\times$",
}
_PREAMBLE = r"""\documentclass[a4paper]{article}
\usepackage[margin=15mm,includefoot]{geometry}
\usepackage{booktabs,float}
\setlength{\tabcolsep}{4pt}
\setlength{\parindent}{0pt}
\begin{document}"""


def _text(text: str) -> str:
    """What pdflatex's own fonts lack, such as Hangul, is given by its code point."""

    def spelled(found: re.Match[str]) -> str:
        return _SPELLINGS.get(found[0]) or f"(U+{ord(found[0]):04X})"

    return re.sub(r"""[^A-Za-z0-9 .,:;!?'()/+=@-]|-(?=-)""", spelled, " ".join(text.split()))


def _line(cells: Iterable[str]) -> str:
    return " & ".join(map(_text, cells)) + r" \\"


def _table(whole: Table, section: Section) -> Iterator[str]:
    """A long one is cut into pages by hand, as longtable needs two runs and one column."""
    table = whole.within(PAGE_CHARACTERS)
    alignment = "".join("r" if column.numeric else "l" for column in table.columns)
    for start in range(0, len(table.rows), MOST_ROWS_ON_A_PAGE):
        part = replace(table, rows=table.rows[start : start + MOST_ROWS_ON_A_PAGE])
        titles, *body = map(_line, part.texts)
        caption = f"{section.title}. {table.title}{' (continued)' if start else ''}"
        yield from (r"\begin{table}[H]", r"\centering\footnotesize")
        yield rf"\caption{{{_text(caption)}}}\smallskip"
        yield rf"\begin{{tabular}}{{@{{}}{alignment}@{{}}}}"
        yield from (r"\toprule", titles, r"\midrule", *body, r"\bottomrule", r"\end{tabular}")
        yield r"\par\smallskip{\scriptsize\raggedright"
        yield from (rf"{_text(note[:LONGEST_NOTE])}\par" for note in part.notes)
        yield from ("}", r"\end{table}", "")


def document(sections: Sequence[Section]) -> str:
    lines = [_PREAMBLE, ""]
    for section in sections:
        lines += [rf"\filbreak\section{{{_text(section.title)}}}", _text(section.introduction), ""]
        lines += [line for table in section.tables for line in _table(table, section)]
    return "\n".join([*lines, r"\end{document}"]) + "\n"
