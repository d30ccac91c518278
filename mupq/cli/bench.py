"""Build, measure, store, and print the merged table.

With no SCHEME, the lowest level of each recommended family runs on the host and the simulator.

example:
  kpqc-bench bench ntruplus768 -p stm32f4discovery-sim --impl m4speed,m4stack -i 100
"""

from argparse import ArgumentParser, Namespace

from mupq import tasks
from mupq.bench import runner
from mupq.bench.settings import MEASUREMENTS, Settings
from mupq.catalog.schemes import IMPLEMENTATIONS
from mupq.cli import options
from mupq.results import store
from mupq.results.rows import FAILED, Row

# lowstack is there for the checks; m4stack is what a user would deploy.
DEFAULT_IMPLEMENTATIONS = [name for name in IMPLEMENTATIONS if name != "lowstack"]


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    options.add_run(parser, "default: what a time budget allows, up to 10,000 on the host")
    options.add_build(parser)
    options.add_results(parser)
    options.add_output(parser)
    for name in MEASUREMENTS:
        parser.add_argument(f"--no{name}", action="store_true", help=f"do not measure {name}")


def run(arguments: Namespace) -> int:
    subjects = options.subjects(arguments, DEFAULT_IMPLEMENTATIONS)
    settings = Settings(
        options.build_options(arguments),
        arguments.iterations,
        arguments.timeout,
        frozenset(name for name in MEASUREMENTS if getattr(arguments, f"no{name}")),
    )
    store.prepare(arguments.results)
    finished: list[Row] = []

    def keep(rows: list[Row]) -> None:
        store.save(arguments.results, rows)
        finished.extend(rows)
        first = rows[0]
        reasons = dict.fromkeys(row.reason for row in rows if row.status == FAILED and row.reason)
        outcome = f"FAILED: {'; '.join(reasons)}" if reasons else "done"
        tasks.note(f"{first.scheme} {first.implementation} on {first.platform}: {outcome}")

    try:
        runner.run(subjects, settings, keep)
    except KeyboardInterrupt:
        if finished:
            options.show(finished, arguments)
            tasks.note(f"{len(finished)} finished rows are kept in {arguments.results}")
        raise
    options.show(finished, arguments)
    return 1 if any(row.status == FAILED for row in finished) else 0
