"""Our desktop figures beside those of the KpqClean paper."""

from collections.abc import Sequence

from mupq.catalog.schemes import Scheme
from scripts.figures import data
from scripts.figures.layout import by_operation, markdown

PAPER_COLUMNS = ("keygen_cycles", "encaps_or_sign_cycles", "decaps_or_verify_cycles")
IMPLEMENTATIONS = ("clean", "avx2")

Figures = dict[Scheme, Sequence[float]]  # one for each operation


def _published(implementation: str) -> Figures:
    by_name = {scheme.name: scheme for scheme in data.schemes()}
    return {
        by_name[line["scheme"]]: [float(line[column]) for column in PAPER_COLUMNS]
        for line in data.lines("paper.csv")
        if line["implementation"] == implementation
    }


def _ranks(figures: Figures, scheme: Scheme) -> list[int]:
    """Encryption is ranked with the KEMs, as in the paper."""
    rivals = [own for s, own in figures.items() if (s.kind == "sign") == (scheme.kind == "sign")]
    return [1 + sum(other[at] < own for other in rivals) for at, own in enumerate(figures[scheme])]


def _cells(implementation: str) -> dict[Scheme, list[str]]:
    paper = _published(implementation)
    ours: Figures = {
        scheme: [row.best_mean or 0 for row in data.rows(scheme, implementation, "host")]
        for scheme in paper
    }
    cells = {}
    for scheme in paper:
        ratios = (f"{a / b:.1f}" for a, b in zip(paper[scheme], ours[scheme], strict=True))
        ranks = zip(_ranks(paper, scheme), _ranks(ours, scheme), strict=True)
        cells[scheme] = [by_operation(ratios), by_operation(f"{a}→{b}" for a, b in ranks)]
    return cells


def table() -> str:
    parts = [_cells(name) for name in IMPLEMENTATIONS]
    titles = [f"`{name}`, {what}" for name in IMPLEMENTATIONS for what in ("ratio", "ranks")]
    lines = (
        [scheme.name, *(cell for part in parts for cell in part.get(scheme, ["", ""]))]
        for scheme in data.schemes()
        if any(scheme in part for part in parts)
    )
    return markdown(["Set", *titles], lines)
