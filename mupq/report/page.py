"""One HTML file that needs nothing else."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

import mupq
from mupq.display.tables import Section, cell_notes
from mupq.display.wording import EMULATED_MARK, MODELLED_MARK, PUBLISHED_MARK
from mupq.report import plots
from mupq.report.dataset import Dataset
from mupq.report.plots import svg
from mupq.report.plots.drawing import Drawing, Key
from mupq.report.views import SUMMARY
from mupq.results.rows import EMULATED, FAILED, MODELLED, PUBLISHED, SILICON

TEMPLATES = Path(__file__).with_name("templates")
PLOT_TITLES = {"pareto": "Cycles against RAM", "ram": "RAM blocks", "signing": "Signing time"}
HALF_PAGE_CHARACTERS = 88
LEGEND = {
    SILICON: ("123", "measured on silicon"),
    MODELLED: (f"{MODELLED_MARK}123", "modelled by the simulator"),
    PUBLISHED: (f"{PUBLISHED_MARK}123", "published by others"),
    EMULATED: (f"{EMULATED_MARK}123", "instructions under QEMU"),
}


def _inline(drawing: Drawing) -> Markup:
    return Markup(svg.markup(drawing))


def _sample(key: Key) -> Markup:
    sample = Drawing("", 16, 14)
    sample.place(Drawing("", 0, 0, [key.sample]), 8, 7)
    return _inline(sample)


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"inline": _inline, "sample": _sample, "cell_notes": cell_notes}
    environment.tests["wide"] = lambda table: table.width > HALF_PAGE_CHARACTERS
    return environment.get_template("page.html")


def html(data: Dataset, sections: Sequence[Section], *, with_plots: bool) -> str:
    origins = {row.origin for row in [*data.rows, *data.published_rows]}
    galleries = [
        (name, title, own)
        for name, title in PLOT_TITLES.items()
        if with_plots and (own := plots.of_each_machine(data, name))
    ]
    return _template().render(
        version=mupq.__version__,
        sets=len({row.scheme for row in data.rows}),
        machines=data.machines,
        newest=max((row.provenance.measured_at[:10] for row in data.rows), default=""),
        failures=sum(
            each == FAILED
            for each in [*(r.status for r in data.rows), *(c.status for c in data.checks)]
        ),
        legend={origin: words for origin, words in LEGEND.items() if origin in origins},
        galleries=galleries,
        opening=[section for section in sections if section.name == SUMMARY],
        sections=[section for section in sections if section.name != SUMMARY],
    )
