"""Plots. They are lists of shapes, so that `bench` can draw its page without a plotting library."""

from collections.abc import Callable
from functools import partial

from mupq.errors import UsageError
from mupq.report.dataset import Dataset, Machine
from mupq.report.plots import pareto, ram, signing
from mupq.report.plots.drawing import Drawing, Plot

PLOTS: dict[str, Callable[[Machine], Plot | None]] = {
    "pareto": pareto.plot,
    **{f"pareto-{name}": partial(pareto.plot, jobs=[name]) for name in pareto.JOBS},
    "overview": partial(pareto.plot, jobs=["kem", "sign"], columns=2),
    "ram": ram.plot,
    "signing": signing.plot,
}


def of_each_machine(data: Dataset, name: str) -> list[Plot]:
    return list(filter(None, map(PLOTS[name], data.comparisons)))


def sheet(data: Dataset, name: str) -> Drawing:
    """The plots of all set-ups, one under another."""
    parts = [plot.on_one_sheet() for plot in of_each_machine(data, name)]
    if not parts:
        needs = "a signature's cycles" if name == "signing" else "RAM and cycles from a board"
        raise UsageError(f"there is nothing to plot: '{name}' needs {needs}")
    whole = Drawing(parts[0].title, max(part.width for part in parts), 0)
    for part in parts:
        whole.place(part, 0, whole.height)
        whole.height += part.height
    return whole
