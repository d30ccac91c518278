"""The options that several commands share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import shorten

from mupq import paths, tasks
from mupq.build.images import OPTIMISATIONS, BuildOptions
from mupq.catalog.back_ends import implementations
from mupq.catalog.boards import KEYS_STREAMED
from mupq.catalog.operations import DEFAULT_MESSAGE_BYTES
from mupq.catalog.schemes import Scheme, load_schemes
from mupq.catalog.selection import matching, select
from mupq.cli import platform_options
from mupq.cli.parser import Once, one_of, seconds, some_of, whole_number
from mupq.errors import UsageError, unknown
from mupq.outside.schemes import examined, load_outside
from mupq.platforms import platform_names
from mupq.run.plan import is_usual, plan
from mupq.run.session import Session

MAX_ITERATIONS = 1_000_000
MAX_MESSAGE_BYTES = 1 << 20


def add_schemes(parser: ArgumentParser) -> None:
    parser.add_argument("schemes", nargs="*", metavar="SCHEME", help="a set, a family or a glob")
    parser.add_argument("--all", action="store_true", help="every set, in every implementation")
    parser.add_argument("--exclude", action="store_true", help="every set but those named")
    parser.add_argument(
        "--schemes-from",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="an implementation's folder, or a tree such as PQClean or pqm4; repeatable",
    )
    parser.add_argument(
        "--own-common",
        action="store_true",
        help="let that code hash with its tree's common/, and not with ours",
    )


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
    add_implementations(parser)


def add_implementations(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--impl",
        action="append",
        metavar="A,B",
        help=f"{', '.join(implementations())}, or the name of an outside folder",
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
    platform_options.add_image_options(parser)
    platform_options.add_keccak_option(parser)
    parser.add_argument(
        "--message-bytes",
        type=whole_number(0, MAX_MESSAGE_BYTES),
        default=DEFAULT_MESSAGE_BYTES,
        metavar="N",
        help=f"of the messages to sign when measuring (default {DEFAULT_MESSAGE_BYTES})",
    )


def add_iterations(parser: ArgumentParser, iterations_help: str) -> None:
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


def add_run(parser: ArgumentParser, iterations_help: str) -> None:
    add_iterations(parser, iterations_help)
    platform_options.add_connection_options(parser)


def add_results(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--results",
        type=Path,
        action=Once,
        default=paths.default_results(),
        metavar="DIR",
        help="default: results",
    )


def build_options(arguments: Namespace) -> BuildOptions:
    return BuildOptions(arguments.opt, arguments.lto, arguments.message_bytes, arguments.keccak)


def known_schemes(arguments: Namespace) -> list[Scheme]:
    if arguments.own_common and not arguments.schemes_from:
        raise UsageError("--own-common needs --schemes-from")
    built_in = load_schemes()
    outside = load_outside(arguments.schemes_from, built_in, own_common=arguments.own_common)
    if arguments.own_common and not any(scheme.has_own_common for scheme in outside):
        raise UsageError("--own-common does not apply: no tree has a common/ folder")
    return [*built_in, *outside]


def named_implementations(arguments: Namespace, offered: Iterable[str]) -> list[str]:
    """What --impl stands for. A name with a comma in it is given by itself."""
    known = list(dict.fromkeys([*implementations(), *offered]))
    named = []
    for text in arguments.impl or []:
        for word in [text] if text in known else text.strip(", ").split(","):
            found = [name for name in known if name.lower() in (word.lower(), word.lower().strip())]
            if not found:
                raise unknown("implementation", word, known)
            named += found
    return named


def refuse_missing(arguments: Namespace, schemes: Sequence[Scheme], wanted: Sequence[str]) -> None:
    """Each scheme gets those of the names that it has, and each name must find a scheme."""
    words = [] if arguments.exclude else arguments.schemes
    offers = {w: dict.fromkeys(n for s in matching(w, schemes) for n in s.sources) for w in words}
    offered = dict.fromkeys(name for own in offers.values() for name in own)
    for name in wanted if words else []:
        if name.lower() not in map(str.lower, offered):
            lack = f"{words[0]} has no" if len(words) == 1 else f"none of {', '.join(words)} has"
            raise UsageError(f"{lack} {name}, only {', '.join(offered)}")
    for word, own in offers.items():
        if wanted and not own.keys() & wanted:
            tasks.note(f"note: {word} is left out: it has only {', '.join(own)}")


def refuse_idle_options(arguments: Namespace, planned: Sequence[Session]) -> None:
    """Those that nothing in this run would heed."""
    schemes = [session.scheme for session in planned]
    if arguments.message_bytes != DEFAULT_MESSAGE_BYTES and all(s.kind != "sign" for s in schemes):
        raise UsageError("--message-bytes does not apply: no chosen scheme signs")
    streams = any(scheme.streams_public_key for scheme in schemes)
    if getattr(arguments, "keys", None) == KEYS_STREAMED and not streams:
        raise UsageError("--keys streamed does not apply: no chosen scheme takes its key in pieces")


def sessions(
    arguments: Namespace, *, checking: bool = False, only_usual: bool = False
) -> list[Session]:
    """With `only_usual`, some implementations run only if --impl or --all asks for them."""
    known = known_schemes(arguments)
    named = named_implementations(arguments, (name for scheme in known for name in scheme.sources))
    schemes = select(known, arguments.schemes, everything=arguments.all, exclude=arguments.exclude)
    refuse_missing(arguments, known, named)
    if arguments.schemes_from and not any(scheme.is_outside for scheme in schemes):
        outside = ", ".join(scheme.name for scheme in known if scheme.is_outside)
        tasks.note(f"note: no scheme of --schemes-from is chosen; it has {shorten(outside, 200)}")
    platforms = platform_options.platforms(arguments, checking=checking)
    chosen = build_options(arguments), getattr(arguments, "timeout", None)
    wanted = named or list(implementations())
    planned = plan(examined(schemes), wanted, platforms, *chosen, all_outside=not named)
    if only_usual and not (named or arguments.all):
        planned = list(filter(is_usual, planned))
    refuse_idle_options(arguments, planned)
    running = {session.implementation.name for session in planned}
    for name in dict.fromkeys(name for name in named if name not in running):
        tasks.note(f"note: --impl {name} is left out: no chosen scheme and platform runs it")
    return planned
