"""Show what changed between two results folders, and fail on a regression.

The exit status is 1 if cycles, RAM or flash grew past the threshold and the noise, or if something
no longer runs or fits. It is 2 if set-ups differ, unless --allow-unlike is given.

example:
  kpqc-bench compare results-before results --threshold 2
"""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from mupq.cli import output
from mupq.cli.parser import number
from mupq.compare.account import Account, described
from mupq.compare.changes import REGRESSION, changes
from mupq.compare.pairing import pair_up
from mupq.display.terminal import printable
from mupq.errors import RunError, UsageError
from mupq.results import standing
from mupq.results.rows import PUBLISHED, Row

DEFAULT_THRESHOLD = 2.0


def _percentage(word: str) -> float:
    value = number(word.removesuffix("%"))
    if not 0 <= value < math.inf:
        raise ArgumentTypeError(f"'{word}' is not a percentage, such as 2.5")
    return value


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "old",
        type=Path,
        metavar="A",
        help="the old results: a folder, one of its files, or a report in CSV",
    )
    parser.add_argument("new", type=Path, metavar="B", help="the new ones")
    parser.add_argument(
        "--threshold",
        type=_percentage,
        default=DEFAULT_THRESHOLD,
        metavar="PERCENT",
        help=f"the growth that is tolerated (default {DEFAULT_THRESHOLD:g})",
    )
    parser.add_argument(
        "--allow-unlike",
        action="store_true",
        help="compare across compilers, flags, clocks or versions, and say what differs",
    )
    output.add_output(parser, ("table", "md", "json"))


def _load(place: Path, problems: list[str]) -> list[Row]:
    if not place.exists():
        raise UsageError(f"{place} does not exist")
    rows, unread = output.load_rows([place])
    problems += unread
    if not rows:
        raise (RunError if unread else UsageError)(f"{place} has no readable results")
    return standing.answers(row for row in rows if row.origin != PUBLISHED)


def run(arguments: Namespace) -> int:
    problems: list[str] = []
    pairing = pair_up(_load(arguments.old, problems), _load(arguments.new, problems))
    pairs = pairing.like + pairing.unlike if arguments.allow_unlike else pairing.like
    found = [change for pair in pairs for change in changes(pair, arguments.threshold)]
    if pairs:
        account = Account(pairing, found, arguments.threshold, arguments.allow_unlike)
        writers = {"md": account.markdown, "json": account.json_text}
        writer = writers.get(arguments.format, lambda: account.text(output.width(arguments)))
        output.deliver(writer(), arguments)
    if pairing.unlike and not arguments.allow_unlike:
        unlike = printable(described(pairing.unlike))
        raise UsageError(f"the set-ups are unlike: {unlike}. --allow-unlike compares them anyway")
    if not pairs:
        raise UsageError(
            f"{arguments.old} and {arguments.new} have no implementation on the same platform"
        )
    return int(bool(problems) or any(change.verdict == REGRESSION for change in found))
