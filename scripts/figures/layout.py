"""Figures and tables as the manual writes them."""

from collections.abc import Iterable, Sequence

MISSING = "\N{EN DASH}"


def three_digits(figure: float | None, unit: float = 1) -> str:
    return MISSING if figure is None else f"{float(f'{figure / unit:.3g}'):,g}"


def whole(figure: float | None) -> str:
    return MISSING if figure is None else f"{figure:,.0f}"


def times(ratio: float) -> str:
    return f"{ratio:.{2 if ratio < 1.995 else 1 if ratio < 9.95 else 0}f}"


def by_operation(texts: Iterable[str]) -> str:
    own = list(texts)
    return " / ".join(own) if set(own) - {MISSING} else ""


def markdown(titles: Sequence[str], lines: Iterable[Sequence[str]], alignment: str = "--:") -> str:
    rule = "|---|" + "".join(f"{alignment}|" for _ in titles[1:])
    head, *body = (f"| {' | '.join(cells)} |" for cells in (titles, *lines))
    return "\n".join([head, rule, *body])
