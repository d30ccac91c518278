"""Results for readers. In every format, silicon, modelled and published figures can be told apart.

`dataset` groups the rows, `views` and `plots` analyse them, and the other modules lay that out.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mupq.display import terminal
from mupq.display.columns import with_columns
from mupq.display.tables import Section
from mupq.errors import RunError, UsageError
from mupq.report import documents, latex, merged, pqm4_layout, views
from mupq.report.dataset import Dataset
from mupq.report.plots import svg
from mupq.report.plots.drawing import Drawing

SECTION_FORMAT_NAMES = ("table", "md", "csv", "json", "html", "latex")
FORMAT_NAMES = (*SECTION_FORMAT_NAMES, "pqm4")
PLOT_FORMAT_NAMES = ("svg", "pdf")


@contextmanager
def _loading() -> Iterator[None]:
    """Jinja and ReportLab are imported only when needed, so that every command starts quickly."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise RunError(f"{error.name} is not installed; scripts/setup.sh installs it") from error


def _rows(data: Dataset, format_name: str, width: int | None) -> str | None:
    """The formats that give the rows themselves unless views are asked for."""
    if format_name == "table":
        return merged.merged_table([*data.rows, *data.published_rows], width)
    if format_name == "pqm4":
        return pqm4_layout.text(data)
    writer = {"csv": documents.rows_as_csv, "json": documents.rows_as_json}.get(format_name)
    return writer(data) if writer else None


def render_sections(
    sections: Sequence[Section], format_name: str, width: int | None, data: Dataset | None = None
) -> str:
    """With `data`, a page also says what it is of."""
    if format_name == "table":
        return terminal.sections(sections, width)
    if format_name == "html":
        return _page(data or Dataset([]), sections, with_plots=False)
    writers = {
        "md": documents.markdown,
        "csv": documents.views_as_csv,
        "json": documents.views_as_json,
        "latex": latex.document,
    }
    return writers[format_name](sections)


def _page(data: Dataset, sections: Sequence[Section], *, with_plots: bool) -> str:
    with _loading():
        from mupq.report import page
    return page.html(data, sections, with_plots=with_plots)


def render(
    data: Dataset,
    format_name: str,
    view_names: Sequence[str] = (),
    width: int | None = None,
    columns: Sequence[str] = (),
) -> str:
    """Without `view_names`, a document has every view that the results allow."""
    if not view_names and (text := _rows(data, format_name, width)) is not None:
        return text
    if format_name == "pqm4":
        raise UsageError("--format pqm4 has a fixed layout, and takes no --view")
    sections = with_columns(views.sections(data, view_names or views.VIEWS), columns)
    if view_names:
        return render_sections(sections, format_name, width, data)
    if format_name == "html":  # the page tells how to get what it lacks
        return _page(data, sections, with_plots=True)
    return render_sections([each for each in sections if each.tables], format_name, width)


def render_plot(sheet: Drawing, format_name: str) -> str | bytes:
    if format_name == "svg":
        return svg.markup(sheet, standalone=True)
    with _loading():
        from mupq.report.plots import pdf
    return pdf.document(sheet)
