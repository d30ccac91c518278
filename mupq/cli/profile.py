"""Show where the cycles and the stack go.

On the simulator (the default) every modelled cycle is booked; on the host Callgrind counts
instructions. Without --impl, the platform's fastest implementation is profiled.

example:
  kpqc-bench profile ntruplus768 --impl m4stack --output ntruplus.speedscope.json
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mupq import paths, tasks
from mupq.cli import options, output
from mupq.errors import UsageError
from mupq.platforms import DEFAULT_SIMULATOR
from mupq.profile.collect import collect
from mupq.profile.output import speedscope, table
from mupq.run.session import Session


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    options.add_run(parser, "default: 1")
    options.add_build(parser)
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="for speedscope (default: in the build folder)"
    )


def _fastest(sessions: list[Session]) -> list[Session]:
    def slowness(session: Session) -> tuple[bool, bool]:
        return session.implementation.streaming, session.implementation.back_end.is_portable

    groups = dict.fromkeys((session.scheme, session.platform) for session in sessions)
    return [min((s for s in sessions if (s.scheme, s.platform) == g), key=slowness) for g in groups]


def run(arguments: Namespace) -> int:
    if not arguments.schemes and not arguments.all and not arguments.schemes_from:
        raise UsageError("name the scheme to profile")
    arguments.platform = arguments.platform or [DEFAULT_SIMULATOR]
    sessions = options.sessions(arguments)
    profiles = []
    for session in sessions if arguments.impl else _fastest(sessions):
        with tasks.progress(str(session)):
            found = collect(session, arguments.iterations or 1)
        for profile in found:
            output.write(table(str(session), profile))
            profiles.append((str(session), profile))
    path = arguments.output or paths.build_folder() / "profile.speedscope.json"
    output.save(path, speedscope(profiles))
    tasks.note(f"a flame graph for speedscope is in {path}")
    return 0
