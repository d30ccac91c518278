"""Plots. They are lists of shapes, so that `bench` can draw its page without a plotting library."""

from collections.abc import Callable
from functools import partial

from mupq.errors import UsageError
from mupq.report.dataset import Dataset, Machine
from mupq.report.plots import bars, pareto, ram, signing
from mupq.report.plots.drawing import GREY, Drawing, Plot, Text

PRINT_SCALE = 0.8  # it gives text of 8 points, and labels of 7
PLOTS: dict[str, Callable[[Machine, float | None], Plot | None]] = {
    "cycles": bars.plot,
    "pareto": pareto.plot,
    **{f"pareto-{name}": partial(pareto.plot, jobs=[name]) for name in pareto.JOBS},
    "overview": partial(pareto.plot, jobs=["kem", "sign"], columns=2),
    "ram": ram.plot,
    "signing": signing.plot,
}
NEEDS = {"cycles": "cycles", "signing": "each run's time to sign, which a CSV file lacks"}


def of_each_machine(data: Dataset, name: str, width: float | None = None) -> list[Plot]:
    return list(filter(None, (PLOTS[name](machine, width) for machine in data.comparisons)))


def sheet(data: Dataset, name: str, points: float | None = None) -> Drawing:
    """The plots of all set-ups, one under another. They are laid out for a width in `points`, so
    that their text has one size in any column."""
    plots = of_each_machine(data, name, points and points / PRINT_SCALE)
    if not plots:
        needs = NEEDS.get(name, "RAM and cycles from a board")
        raise UsageError(f"there is nothing to plot: '{name}' needs {needs}")
    parts = [plot.on_one_sheet() for plot in plots]
    whole = Drawing(parts[0].title, max(part.width for part in parts), 0)
    whole.caption = " ".join(part.caption for part in parts)
    whole.scale = PRINT_SCALE if points else 1
    for plot, part in zip(plots, parts, strict=True):
        if len(parts) > 1:
            whole.add(Text((12, whole.height + 16), plot.where, colour=GREY, bold=True))
            whole.height += 16
        whole.place(part, 0, whole.height)
        whole.height += part.height
    return whole
