"""Merge stored results.

Of results with like set-ups the newest counts; unlike ones are shown apart.

example:
  kpqc-bench report ntruplus --format md --output benchmarks.md
"""

from argparse import ArgumentParser, Namespace

from mupq import tasks
from mupq.catalog.schemes import load_schemes
from mupq.catalog.selection import select
from mupq.cli import options
from mupq.errors import RunError, UsageError
from mupq.results import store
from mupq.results.rows import Row


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    options.add_results(parser)
    options.add_output(parser)


def _chosen(rows: list[Row], arguments: Namespace) -> list[Row]:
    if arguments.schemes or arguments.exclude:
        schemes = select(
            load_schemes(), arguments.schemes, everything=True, exclude=arguments.exclude
        )
        rows = [row for row in rows if row.scheme in {scheme.name for scheme in schemes}]
    return [
        row
        for row in rows
        if row.platform in (arguments.platform or [row.platform])
        and row.implementation in (arguments.impl or [row.implementation])
    ]


def run(arguments: Namespace) -> int:
    stored, problems = store.load(arguments.results)
    for problem in problems:
        tasks.note(f"warning: {problem}")
    rows = _chosen(store.newest(stored), arguments)
    if not rows:
        error = RunError if problems else UsageError
        raise error(
            f"{arguments.results} has no {'such ' * bool(stored)}results; run `bench` first"
        )
    options.show(rows, arguments)
    return 1 if problems else 0
