"""Merge stored results, and analyse or plot them.

It shows the code that was measured last: its longest run, or a failure that stands. Unlike set-ups
are shown apart. html, md and latex have every view unless --view picks some; the other formats have
the rows unless it does.

examples:
  kpqc-bench report --view rankings,tls
  kpqc-bench report --view sizes,x509
  kpqc-bench report ntruplus --format md --output benchmarks.md
  kpqc-bench report --format html --reference pqm4/benchmarks.csv --output report.html
  kpqc-bench report --results benchmarks.csv haetae --view cycles --format latex
  kpqc-bench report --plot pareto --width 122mm --output pareto.pdf
"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from mupq import paths, report, tasks
from mupq.catalog.facts import Facts
from mupq.catalog.schemes import Scheme
from mupq.catalog.selection import KnownByName, named_or_all
from mupq.cli import options, output
from mupq.cli.parser import one_of, some_of
from mupq.display.terminal import printable
from mupq.errors import RunError, UsageError
from mupq.outside.schemes import examined
from mupq.report import plots, published
from mupq.report.dataset import Dataset
from mupq.report.plots import PLOTS
from mupq.report.published import Published, sizes
from mupq.report.views import OF_SIZES, VIEWS
from mupq.results import standing
from mupq.results.checks import CheckRow
from mupq.results.rows import PUBLISHED, Row
from mupq.results.summary import summarised
from mupq.run.stored import outdated

EVERY_VIEW = "all"
POINTS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72, "pt": 72 / 72.27, "bp": 1}
NARROWEST_MM, WIDEST_MM = 80, 500


def _points(word: str) -> float:
    found = re.fullmatch(rf"([0-9]+(?:\.[0-9]+)?) ?({'|'.join(POINTS)})", word.strip().lower())
    points = float(found[1]) * POINTS[found[2]] if found else 0
    if not NARROWEST_MM <= round(points / POINTS["mm"], 3) <= WIDEST_MM:
        units = ", ".join(POINTS)
        raise ArgumentTypeError(
            f"'{word}' is not a length from {NARROWEST_MM}mm to {WIDEST_MM}mm"
            f"; the units are {units}"
        )
    return points


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    parser.add_argument(
        "--results",
        type=Path,
        action="append",
        metavar="DIR",
        help="a folder, or a report in CSV; repeatable; default: results",
    )
    output.add_output(parser, [*report.FORMAT_NAMES, *report.PLOT_FORMAT_NAMES])
    parser.add_argument(
        "--view",
        type=some_of("view", lambda: [*VIEWS, EVERY_VIEW]),
        action="extend",
        default=[],
        metavar="A,B",
        help=f"{', '.join(VIEWS)}, or {EVERY_VIEW}",
    )
    parser.add_argument(
        "--columns",
        type=lambda text: text.strip(", ").split(","),
        action="extend",
        default=[],
        metavar="A,B",
        help="a view's figures, by their titles;"
        " cycles also has level, median, ms, hash, stack, RAM and ROM",
    )
    parser.add_argument(
        "--width", type=_points, metavar="LENGTH", help="of a plot, such as 122mm or 3.3in"
    )
    parser.add_argument(
        "--plot",
        type=one_of("plot", PLOTS),
        metavar="NAME",
        help=f"as SVG, or as PDF for an --output so named: {', '.join(PLOTS)}",
    )
    parser.add_argument(
        "--reference",
        type=Path,
        nargs="?",
        action="append",
        default=[],
        metavar="FILE",
        help="add published figures, in the layout of pqm4's benchmarks.csv; repeatable;"
        " without FILE, pqm4's for ML-KEM and ML-DSA",
    )
    parser.add_argument(
        "--no-reference",
        action="store_true",
        help="leave out others' sizes, and the published rows of a CSV file",
    )


class _Selection:
    def __init__(
        self, arguments: Namespace, stored: Sequence[Row | CheckRow], others: Iterable[Published]
    ) -> None:
        self._known = known = options.known_schemes(arguments)
        offered = [*(row.implementation for row in stored), *(n for s in known for n in s.sources)]
        self._implementations = options.named_implementations(arguments, offered)
        self._platforms = arguments.platform
        self._measured = {row.scheme for row in stored}
        self._listed = {} if arguments.no_reference else sizes.listed()
        # Results can be named when no folder of theirs is at hand.
        by_name = [
            KnownByName(name, (name.rpartition("@")[0] or name,), (name,))
            for name in sorted(self._measured | {each.scheme for each in others})
            if not any(scheme.name == name for scheme in known)
        ]
        every: list[Scheme | KnownByName] = [*known, *by_name, *self._listed]
        schemes = named_or_all(every, arguments.schemes, exclude=arguments.exclude)
        self.names = {scheme.name for scheme in schemes}

    def sets(self, *, with_outside: bool) -> dict[str, Facts]:
        """Measured or not. The sizes of outside code take a run of the compiler."""
        schemes = [s for s in self._known if s.name in self.names]
        schemes = examined(
            [s for s in schemes if with_outside or not s.is_outside], only_sizes=True
        )
        listed = {each: facts for each, facts in self._listed.items() if each.name in self.names}
        return sizes.by_name(schemes, listed)

    def with_sources(self) -> list[Scheme]:
        return examined([s for s in self._known if s.name in self.names & self._measured])

    def takes(self, row: Row | CheckRow) -> bool:
        return (
            row.scheme in self.names
            and row.platform in (self._platforms or [row.platform])
            and row.implementation in (self._implementations or [row.implementation])
        )


def _published(
    arguments: Namespace, every: Sequence[Published], names: set[str], rows: Sequence[Row]
) -> list[Published]:
    """Naming only our own sets keeps their peers in sight, and all of a file that was given."""
    if arguments.platform and not arguments.reference and set(arguments.platform) == {"host"}:
        return []
    named = [each for each in every if each.scheme in names]
    if not arguments.schemes or arguments.exclude:
        return named
    if any(each.scheme not in {row.scheme for row in rows} for each in named):
        return named
    peers = published.peers(every, rows)
    return [each for each in every if not each.is_shipped or each in peers]


def _document(data: Dataset, arguments: Namespace) -> str | bytes:
    name = arguments.format
    if arguments.columns and not arguments.view:
        raise UsageError("--columns needs --view, such as --view cycles")
    if not arguments.plot and name not in report.PLOT_FORMAT_NAMES:
        if arguments.width:
            raise UsageError("--width needs --plot")
        views = list(VIEWS if EVERY_VIEW in arguments.view else dict.fromkeys(arguments.view))
        if not views and name == "table" and data.checks and not data.rows:
            views = ["checks"]
        return report.render(data, name, views, output.width(arguments), arguments.columns)
    if name == "table":
        name = "pdf" if arguments.output and arguments.output.suffix.lower() == ".pdf" else "svg"
    if arguments.view or name not in report.PLOT_FORMAT_NAMES:
        raise UsageError("a plot is svg or pdf, and takes no --view; --format html has them all")
    sheet = plots.sheet(data, arguments.plot or "pareto", arguments.width)
    tasks.note(printable(f"For its caption: {sheet.caption}"))
    return report.render_plot(sheet, name)


def run(arguments: Namespace) -> int:
    folders = arguments.results or [paths.default_results()]
    for folder in folders:
        if len(folders) > 1 and not folder.exists():
            raise UsageError(f"{folder} does not exist")
    loaded, problems = output.load_rows(folders)
    stored = [row for row in loaded if row.origin != PUBLISHED]
    carried = [summarised(row) for row in loaded if row.origin == PUBLISHED]
    every = published.load(arguments.reference, [] if arguments.no_reference else carried)
    checked, unread = output.load_checks(folders)
    problems += unread
    selection = _Selection(arguments, [*stored, *checked], every)
    rows = standing.answers(filter(selection.takes, stored))
    outcomes = standing.outcomes(filter(selection.takes, checked))
    shown = _published(arguments, every, selection.names, rows)
    asked_for_others = shown and (
        arguments.reference or (arguments.schemes and not arguments.exclude)
    )
    of_sizes = [view in OF_SIZES for view in arguments.view]
    if not (rows or outcomes or asked_for_others or (of_sizes and all(of_sizes))):
        where = ", ".join(map(str, folders))
        if problems and not stored:
            raise RunError(f"{where} has no readable results")
        error = RunError if problems else UsageError
        raise error(f"{where} has no {'such ' if stored else ''}results; run `bench` first")
    old = outdated([*rows, *outcomes], selection.with_sources())
    data = Dataset(rows, shown, outcomes, old, selection.sets(with_outside=any(of_sizes)))
    output.deliver(_document(data, arguments), arguments)
    return 1 if problems else 0
