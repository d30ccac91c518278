"""A document that pdflatex compiles as it is, and whose tables can be pasted into a paper."""

import re
from collections.abc import Iterable, Sequence

from mupq.report.tables import Section, Table

MOST_ROWS_ON_A_PAGE = 45
LONGEST_NOTE = 600  # a compiler's complaint may run to pages
HIGHEST_RANK_SHOWN = 3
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
\usepackage{booktabs,float,longtable}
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


def _table(whole: Table) -> list[str]:
    ranks = [column.dispensable for column in whole.columns]
    table = whole.keeping([i for i, rank in enumerate(ranks) if rank <= HIGHEST_RANK_SHOWN])
    alignment = "@{}" + "".join("r" if column.numeric else "l" for column in table.columns) + "@{}"
    caption = rf"\caption{{{_text(table.title)}}}"
    head = [r"\toprule", _line(column.title for column in table.columns), r"\midrule"]
    body = [*(_line(cell.text for cell in row) for row in table.rows), r"\bottomrule"]
    notes = [rf"{_text(note[:LONGEST_NOTE])}\par" for note in table.notes]
    footer = [r"\par\smallskip{\scriptsize\raggedright", *notes, "}"] if notes else []
    if len(table.rows) > MOST_ROWS_ON_A_PAGE:
        opening = [r"{\footnotesize", rf"\begin{{longtable}}{{{alignment}}}", caption + r" \\"]
        heads = [*head, r"\endfirsthead", *head, r"\endhead"]
        return [*opening, *heads, *body, r"\end{longtable}}", *footer, ""]
    opening = [r"\begin{table}[H]", r"\centering\footnotesize", caption + r"\smallskip"]
    grid = [rf"\begin{{tabular}}{{{alignment}}}", *head, *body, r"\end{tabular}"]
    return [*opening, *grid, *footer, r"\end{table}", ""]


def document(sections: Sequence[Section]) -> str:
    lines = [_PREAMBLE, ""]
    for section in sections:
        lines += [rf"\section{{{_text(section.title)}}}", _text(section.introduction), ""]
        lines += [line for table in section.tables for line in _table(table)]
    return "\n".join([*lines, r"\end{document}"]) + "\n"
