"""The options that several commands share."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from mupq import report
from mupq.build.images import DEFAULT_MESSAGE_BYTES, OPTIMISATIONS, BuildOptions
from mupq.catalog.schemes import IMPLEMENTATIONS, Scheme, load_schemes
from mupq.catalog.selection import matching, select
from mupq.cli.parser import one_of, seconds, some_of, whole_number
from mupq.errors import UsageError
from mupq.plan import Subject, plan
from mupq.platforms import DEFAULT_PLATFORMS, find_platform, platform_names
from mupq.platforms.board import DEFAULT_CLOCK
from mupq.results.rows import Row

MAX_ITERATIONS = 1_000_000
MAX_MESSAGE_BYTES = 1 << 20


def add_schemes(parser: ArgumentParser) -> None:
    parser.add_argument("schemes", nargs="*", metavar="SCHEME", help="a set, a family or a glob")
    parser.add_argument("--all", action="store_true", help="every set, in every implementation")
    parser.add_argument("--exclude", action="store_true", help="every set but those named")


def add_selection(parser: ArgumentParser) -> None:
    add_schemes(parser)
    parser.add_argument(
        "-p",
        "--platform",
        type=some_of("platform", platform_names),
        action="extend",
        metavar="A,B",
        help="see `kpqc-bench list`",
    )
    parser.add_argument(
        "--impl",
        type=some_of("implementation", IMPLEMENTATIONS.keys),
        action="extend",
        metavar="A,B",
        help=", ".join(IMPLEMENTATIONS),
    )


def add_build(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--opt",
        type=one_of("optimisation", OPTIMISATIONS),
        default="speed",
        help=", ".join(f"{name} ({flag})" for name, flag in OPTIMISATIONS.items()),
    )
    parser.add_argument("-l", "--lto", action="store_true", help="optimise at link time")
    parser.add_argument(
        "--clock",
        default=DEFAULT_CLOCK,
        help=f"a board's clock: {DEFAULT_CLOCK} (no wait states; the default) or fast",
    )
    parser.add_argument(
        "--message-bytes",
        type=whole_number(0, MAX_MESSAGE_BYTES),
        default=DEFAULT_MESSAGE_BYTES,
        metavar="N",
        help=f"of the messages to sign when measuring (default {DEFAULT_MESSAGE_BYTES})",
    )


def add_run(parser: ArgumentParser, iterations_help: str) -> None:
    parser.add_argument(
        "-i",
        "--iterations",
        type=whole_number(1, MAX_ITERATIONS),
        metavar="N",
        help=iterations_help,
    )
    parser.add_argument(
        "--timeout",
        type=seconds,
        metavar="SECONDS",
        help="for one operation (default: what suits the scheme and platform)",
    )


def add_results(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--results", type=Path, default=Path("results"), metavar="DIR", help="default: results"
    )


def add_output(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        type=one_of("format", report.FORMAT_NAMES),
        default="table",
        help=", ".join(report.FORMAT_NAMES),
    )
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")


def build_options(arguments: Namespace) -> BuildOptions:
    return BuildOptions(arguments.opt, arguments.lto, arguments.message_bytes)


def _refuse_missing_implementations(arguments: Namespace, schemes: Sequence[Scheme]) -> None:
    for word in [] if arguments.exclude else arguments.schemes:
        named = matching(word, schemes)
        for name in arguments.impl or []:
            if not any(name in scheme.sources for scheme in named):
                raise UsageError(f"{word} has no {name}, only {', '.join(named[0].sources)}")


def subjects(
    arguments: Namespace, default_implementations: Sequence[str], *, checking: bool = False
) -> list[Subject]:
    known = load_schemes()
    schemes = select(known, arguments.schemes, everything=arguments.all, exclude=arguments.exclude)
    _refuse_missing_implementations(arguments, known)
    names = dict.fromkeys(arguments.platform or DEFAULT_PLATFORMS)
    platforms = [find_platform(name, arguments.clock, checking=checking) for name in names]
    implementations = list(IMPLEMENTATIONS) if arguments.all else default_implementations
    return plan(schemes, arguments.impl or implementations, platforms)


def show(rows: Sequence[Row], arguments: Namespace) -> None:
    if arguments.output:
        text = report.render(rows, arguments.format)
        try:
            arguments.output.write_text(text, encoding="utf-8", errors="replace")
        except OSError as error:
            raise UsageError(f"cannot write {arguments.output}: {error.strerror}") from error
    else:
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
        write(report.render(rows, arguments.format, width))


def write(text: str) -> None:
    """To standard output, in whatever encoding that has."""
    encoding = sys.stdout.encoding or "utf-8"
    sys.stdout.write(text.encode(encoding, errors="replace").decode(encoding))
