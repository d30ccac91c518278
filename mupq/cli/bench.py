"""Build, measure, store, and print the merged table.

With no SCHEME, the lowest level of each recommended family runs on the host and the simulator.

example:
  kpqc-bench bench ntruplus768 -p stm32f4discovery-sim --impl m4speed,m4stack -i 100
"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from mupq import tasks
from mupq.bench import resume, runner
from mupq.bench.settings import MEASUREMENTS, Settings
from mupq.catalog.schemes import IMPLEMENTATIONS
from mupq.cli import options, platform_options
from mupq.errors import FatalError
from mupq.results import store
from mupq.results.rows import FAILED, Row

# lowstack is there for the checks; m4stack is what a user would deploy.
DEFAULT_IMPLEMENTATIONS = [name for name in IMPLEMENTATIONS if name != "lowstack"]


def _shard(word: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", word)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise ArgumentTypeError(f"'{word}' is not I/N with I from 1 to N, such as 2/3")
    return int(found[1]), int(found[2])


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    options.add_run(parser, "default: what a time budget allows, up to 10,000 on the host")
    options.add_build(parser)
    platform_options.add_key_option(parser)
    options.add_results(parser)
    options.add_output(parser)
    parser.add_argument(
        "--resume", action="store_true", help="measure only what the results folder lacks"
    )
    parser.add_argument(
        "--shard", type=_shard, default=(1, 1), metavar="I/N", help="run part I of N"
    )
    for name in MEASUREMENTS:
        parser.add_argument(f"--no{name}", action="store_true", help=f"do not measure {name}")


def run(arguments: Namespace) -> int:
    subjects = resume.shard(options.subjects(arguments, DEFAULT_IMPLEMENTATIONS), *arguments.shard)
    settings = Settings(
        options.build_options(arguments),
        arguments.iterations,
        arguments.timeout,
        frozenset(name for name in MEASUREMENTS if getattr(arguments, f"no{name}")),
    )
    store.prepare(arguments.results)
    finished: list[Row] = []
    if arguments.resume:
        stored, problems = store.load(arguments.results)
        for problem in problems:
            tasks.note(f"warning: {problem}")
        earlier = resume.finished_rows(subjects, settings, stored)
        tasks.note(f"{len(earlier)} of {len(subjects)} are already in {arguments.results}")
        finished += [row for rows in earlier.values() for row in rows]
        subjects = [subject for subject in subjects if subject not in earlier]

    def keep(rows: list[Row]) -> None:
        store.save(arguments.results, rows)
        finished.extend(rows)
        first = rows[0]
        reasons = dict.fromkeys(row.reason for row in rows if row.status == FAILED and row.reason)
        outcome = f"FAILED: {'; '.join(reasons)}" if reasons else "done"
        tasks.note(f"{first.scheme} {first.implementation} on {first.platform}: {outcome}")

    try:
        runner.run(subjects, settings, keep)
    except (KeyboardInterrupt, FatalError):
        if finished:
            options.show(finished, arguments)
            tasks.note(f"what was finished is in {arguments.results}; --resume does the rest")
        raise
    options.show(finished, arguments)
    return 1 if any(row.status == FAILED for row in finished) else 0
