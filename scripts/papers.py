"""Rewrites the tables of docs/papers.md from benchmarks.csv and docs/paper-figures.csv."""

import csv
from pathlib import Path

from mupq import paths
from mupq.catalog.schemes import Scheme, load_schemes

PAGE = paths.ROOT / "docs" / "papers.md"
MARK = "<!-- The rest is written by `make results`. -->\n"
PAPER_COLUMNS = ("keygen_cycles", "encaps_or_sign_cycles", "decaps_or_verify_cycles")
HEADER = (
    "| Set | Paper, thousands of cycles | Ours, thousands of ticks | Paper over ours"
    " | Rank in the paper | Our rank |\n|---|--:|--:|--:|--:|--:|"
)

Figures = dict[str, list[float]]  # by set, one for each operation


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _published(implementation: str) -> Figures:
    return {
        row["scheme"]: [float(row[column]) for column in PAPER_COLUMNS]
        for row in _rows(PAGE.with_name("paper-figures.csv"))
        if row["implementation"] == implementation
    }


def _measured(implementation: str, schemes: list[Scheme]) -> Figures:
    means = {
        (row["scheme"], row["operation"]): float(row["mean"])
        for row in _rows(paths.ROOT / "benchmarks.csv")
        if (row["platform"], row["implementation"]) == ("host", implementation)
    }
    return {s.name: [means[s.name, name] for name in s.operation_names] for s in schemes}


def _rank(figures: Figures, name: str) -> str:
    return " / ".join(
        str(1 + sum(other[at] < own for other in figures.values()))
        for at, own in enumerate(figures[name])
    )


def _thousands(figures: list[float]) -> str:
    return " / ".join(f"{float(f'{figure / 1000:.3g}'):,g}" for figure in figures)


def table(paper: Figures, ours: Figures) -> str:
    lines = [HEADER]
    for name in ours:
        ratios = " / ".join(f"{a / b:.1f}" for a, b in zip(paper[name], ours[name], strict=True))
        cells = [_thousands(paper[name]), _thousands(ours[name]), ratios]
        lines.append(f"| {' | '.join([name, *cells, _rank(paper, name), _rank(ours, name)])} |")
    return "\n".join(lines)


def page() -> str:
    text = PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK
    for title, kinds in (("KEMs and encryption", ("kem", "pke")), ("Signatures", ("sign",))):
        for implementation in ("clean", "avx2"):
            published = _published(implementation)
            schemes = [s for s in load_schemes() if s.kind in kinds and s.name in published]
            paper = {scheme.name: published[scheme.name] for scheme in schemes}
            ours = _measured(implementation, schemes)
            text += f"\n### {title}, `{implementation}`\n\n{table(paper, ours)}\n"
    return text


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
