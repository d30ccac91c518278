"""Fuzz decapsulation, decryption and verification, with the host's implementations side by side.

examples:
  kpqc-bench fuzz haetae2 --seconds 600
  kpqc-bench fuzz --schemes-from ../PQClean falcon-512
"""

from argparse import ArgumentParser, Namespace

from mupq import tasks
from mupq.build.images import BuildOptions
from mupq.catalog.back_ends import implementations
from mupq.catalog.selection import select
from mupq.checks.memory.fuzz import Campaign, fuzz, groups
from mupq.checks.runner import Outcome, outcome_of
from mupq.cli import options, output
from mupq.cli.parser import whole_number
from mupq.display.terminal import printable
from mupq.outside.schemes import examined
from mupq.platforms.host import Host
from mupq.results.checks import PASSED
from mupq.run.plan import plan
from mupq.run.session import Session

LARGEST = 2**31 - 1  # of libFuzzer's options


def add_options(parser: ArgumentParser) -> None:
    options.add_schemes(parser)
    number = whole_number(1, LARGEST)
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--seconds", type=number, default=10, metavar="N", help="for each set (default 10)"
    )
    length.add_argument(
        "-i", "--iterations", type=number, metavar="N", help="so many inputs, however long it takes"
    )
    parser.add_argument("--seed", type=number, default=1, metavar="N", help="default 1")


def run(arguments: Namespace) -> int:
    known = options.known_schemes(arguments)
    schemes = select(known, arguments.schemes, everything=arguments.all, exclude=arguments.exclude)
    sessions = plan(
        examined(schemes), list(implementations()), [Host()], BuildOptions(), all_outside=True
    )
    campaign = Campaign(arguments.seconds, arguments.iterations, arguments.seed)
    outcomes: list[Outcome] = []

    def work(group: list[Session]) -> None:
        outcomes.append(outcome := outcome_of(lambda: fuzz(group, campaign)))
        name = f"{group[0].scheme.name} ({', '.join(s.implementation.name for s in group)})"
        output.write(printable(f"{name}: {outcome.status}: {outcome.detail}\n"))

    tasks.in_parallel("fuzzing", work, groups(sessions))
    return 0 if all(outcome.status == PASSED for outcome in outcomes) else 1
