"""Build, measure, store, and print a table.

With no SCHEME, the lowest level of each recommended family runs on the host and the simulator, and
a summary is printed. Name sets, --impl or -p, or use `report`, for every row.
All that the results folder then holds is also written to report.html in it.

example:
  kpqc-bench bench ntruplus768 -p stm32f4discovery-sim --impl m4speed,m4stack -i 100
"""

import re
import shlex
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from mupq import paths, report, tasks
from mupq.bench import resume, runner
from mupq.bench.settings import MEASUREMENTS, Settings
from mupq.catalog.schemes import Scheme, load_schemes
from mupq.cli import options, output, platform_options
from mupq.display.terminal import printable
from mupq.errors import FatalError, RunError
from mupq.files import write_atomically
from mupq.report.dataset import Dataset
from mupq.report.published import sizes
from mupq.report.views import SUMMARY
from mupq.results import checks, standing, store
from mupq.results.rows import FAILED, Row
from mupq.run.session import Session
from mupq.run.stored import StoredResults, outdated, reminder

PAGE_NAME = "report.html"
NEXT_COMMANDS = ("fit --role verify --ram 32K", "report")


def _shard(word: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", word)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise ArgumentTypeError(f"'{word}' is not I/N with I from 1 to N, such as 2/3")
    return int(found[1]), int(found[2])


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    options.add_run(parser, "default: what a time budget allows, up to 250 on the host")
    options.add_build(parser)
    platform_options.add_key_option(parser)
    options.add_results(parser)
    output.add_output(parser, report.FORMAT_NAMES)
    parser.add_argument(
        "--resume", action="store_true", help="measure only what the results folder lacks"
    )
    parser.add_argument(
        "--shard", type=_shard, default=(1, 1), metavar="I/N", help="run part I of N"
    )
    for name in MEASUREMENTS:
        parser.add_argument(f"--no{name}", action="store_true", help=f"do not measure {name}")


def _wants_summary(arguments: Namespace) -> bool:
    chosen = ("schemes", "all", "schemes_from", "impl", "platform", "output")
    return arguments.format == "table" and not any(getattr(arguments, name) for name in chosen)


def _next_commands(arguments: Namespace) -> str:
    """Spelled so that they can be pasted."""
    program = Path(sys.executable).with_name("kpqc-bench")
    is_near = program.is_file() and program.is_relative_to(Path.cwd())
    name = str(program.relative_to(Path.cwd())) if is_near else program.name
    is_usual = arguments.results == paths.default_results()
    folder = [] if is_usual else ["--results", str(arguments.results)]
    lines = [f"  {shlex.join([name, *words.split(), *folder])}\n" for words in NEXT_COMMANDS]
    return printable("\nNext, judge a device of your own, or see every figure:\n" + "".join(lines))


def _show(rows: list[Row], arguments: Namespace) -> None:
    """A failure needs the whole table, which has the reasons."""
    data, width = Dataset(rows), output.width(arguments)
    if _wants_summary(arguments) and not any(row.status == FAILED for row in rows):
        output.write(report.render(data, "table", [SUMMARY], width) + _next_commands(arguments))
    else:
        output.deliver(report.render(data, arguments.format, width=width), arguments)


def _write_page(arguments: Namespace, schemes: Sequence[Scheme]) -> None:
    folder = arguments.results
    rows, outcomes = (
        standing.answers(store.load(folder)[0]),
        standing.outcomes(checks.load([folder])[0]),
    )
    sets = sizes.by_name(load_schemes(), sizes.listed())
    data = Dataset(rows, (), outcomes, outdated([*rows, *outcomes], schemes), sets)
    page = (folder / PAGE_NAME).absolute()
    try:
        write_atomically(page, report.render(data, "html"))
    except (OSError, RunError) as error:  # the measurements are safe, and that is what counts
        output.warn([f"{page} was not written: {error}"])
        return
    line = printable(f"Plots and analyses: {page}")
    if arguments.format == "table" and not arguments.output:
        output.write(f"\n{line}\n")
    else:
        tasks.note(line)


def _recall_failures(
    sessions: Sequence[Session], stored: StoredResults, finished: list[Row]
) -> None:
    """They change neither the table nor the exit status, which speak of this run alone."""
    failures = (f for s in sessions for f in stored.bad_news(s))
    earlier = (failure for failure in failures if failure not in finished)
    output.warn(list(dict.fromkeys(map(reminder, earlier))))


def run(arguments: Namespace) -> int:
    sessions = resume.shard(options.sessions(arguments, only_usual=True), *arguments.shard)
    skipped = frozenset(name for name in MEASUREMENTS if getattr(arguments, f"no{name}"))
    settings = Settings(arguments.iterations, skipped)
    store.prepare(arguments.results)
    finished: list[Row] = []
    stored = StoredResults(
        output.load_rows([arguments.results])[0], output.load_checks([arguments.results])[0]
    )
    asked = sessions
    if arguments.resume:
        earlier = resume.finished_rows(sessions, settings, stored)
        tasks.note(f"{len(earlier)} of {len(sessions)} are already in {arguments.results}")
        finished += [row for rows in earlier.values() for row in rows]
        sessions = [session for session in sessions if session not in earlier]

    def keep(rows: list[Row]) -> None:
        store.save(arguments.results, rows)
        stored.add(rows)
        finished.extend(rows)
        first = rows[0]
        reasons = dict.fromkeys(row.reason for row in rows if row.status == FAILED and row.reason)
        outcome = f"FAILED: {'; '.join(reasons)}" if reasons else "done"
        if reasons or not _wants_summary(arguments):
            tasks.note(f"{first.scheme} {first.implementation} on {first.platform}: {outcome}")

    try:
        runner.run(sessions, settings, keep)
    except (KeyboardInterrupt, FatalError):
        if finished:
            _show(finished, arguments)
            tasks.note(f"what was finished is in {arguments.results}; --resume does the rest")
        raise
    _show(finished, arguments)
    _write_page(arguments, [*load_schemes(), *(session.scheme for session in asked)])
    _recall_failures(asked, stored, finished)
    return 1 if any(row.status == FAILED for row in finished) else 0
