"""Merge stored results.

Of results with like set-ups the newest counts; unlike ones are shown apart.

example:
  kpqc-bench report ntruplus --format md --output benchmarks.md
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from mupq import tasks
from mupq.catalog.schemes import Scheme
from mupq.catalog.selection import select
from mupq.cli import options
from mupq.errors import RunError, UsageError
from mupq.results import store
from mupq.results.rows import Row


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    parser.add_argument(
        "--results", type=Path, action="append", metavar="DIR", help="repeatable; default: results"
    )
    options.add_output(parser)


def _stored_outside(rows: list[Row], built_in: list[Scheme]) -> list[Scheme]:
    """Stand-ins, so that outside results can be named when their folders are not at hand."""
    names = {row.scheme for row in rows} - {scheme.name for scheme in built_in}
    return [
        replace(
            built_in[0],
            name=n,
            family_title=n,
            folder=Path("?"),
            aliases=(n.rpartition("@")[0] or n,),
        )
        for n in sorted(names)
    ]


def _chosen(rows: list[Row], arguments: Namespace) -> list[Row]:
    known = options.known_schemes(arguments)
    implementations = options.named_implementations(
        arguments, [*(row.implementation for row in rows), *(n for s in known for n in s.sources)]
    )
    if arguments.schemes or arguments.exclude:
        known += _stored_outside(rows, known)
        schemes = select(known, arguments.schemes, everything=True, exclude=arguments.exclude)
        rows = [row for row in rows if row.scheme in {scheme.name for scheme in schemes}]
    return [
        row
        for row in rows
        if row.platform in (arguments.platform or [row.platform])
        and row.implementation in (implementations or [row.implementation])
    ]


def run(arguments: Namespace) -> int:
    folders = arguments.results or [Path("results")]
    stored: list[Row] = []
    problems: list[str] = []
    for folder in folders:
        if len(folders) > 1 and not folder.is_dir():
            raise UsageError(f"{folder} is not a folder")
        of_folder, unread = store.load(folder)
        stored += of_folder
        problems += unread
    for problem in problems:
        tasks.note(f"warning: {problem}")
    rows = _chosen(store.newest(stored), arguments)
    if not rows:
        where = ", ".join(map(str, folders))
        if problems and not stored:
            raise RunError(f"{where} has no readable results")
        error = RunError if problems else UsageError
        raise error(f"{where} has no {'such ' * bool(stored)}results; run `bench` first")
    options.show(rows, arguments)
    return 1 if problems else 0
