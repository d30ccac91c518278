"""Show where the cycles and the stack go.

On the simulator (the default) every modelled cycle is booked; on the host Callgrind counts
instructions. Without --impl, the platform's fastest implementation is profiled.

example:
  kpqc-bench profile ntruplus768 --impl m4stack --output ntruplus.speedscope.json
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mupq import paths, tasks
from mupq.catalog.schemes import IMPLEMENTATIONS
from mupq.cli import options, output
from mupq.errors import UsageError
from mupq.plan import Subject
from mupq.platforms import DEFAULT_SIMULATOR
from mupq.profile.collect import collect
from mupq.profile.output import speedscope, table

FASTEST_FIRST = ("avx2", "m4speed", "clean")


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    options.add_run(parser, "default: 1")
    options.add_build(parser)
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="for speedscope (default: in the build folder)"
    )


def _fastest(subjects: list[Subject]) -> list[Subject]:
    def slowness(subject: Subject) -> int:
        name = subject.implementation.name
        return FASTEST_FIRST.index(name) if name in FASTEST_FIRST else len(FASTEST_FIRST)

    groups = dict.fromkeys((subject.scheme, subject.platform) for subject in subjects)
    return [min((s for s in subjects if (s.scheme, s.platform) == g), key=slowness) for g in groups]


def run(arguments: Namespace) -> int:
    if not arguments.schemes and not arguments.all and not arguments.schemes_from:
        raise UsageError("name the scheme to profile")
    arguments.platform = arguments.platform or [DEFAULT_SIMULATOR]
    subjects = options.subjects(arguments, list(IMPLEMENTATIONS))
    profiles = []
    for subject in subjects if arguments.impl else _fastest(subjects):
        with tasks.progress(str(subject)):
            found = collect(
                subject,
                options.build_options(arguments),
                arguments.iterations or 1,
                arguments.timeout,
            )
        for profile in found:
            output.write(table(str(subject), profile))
            profiles.append((str(subject), profile))
    path = arguments.output or paths.build_folder() / "profile.speedscope.json"
    output.save(path, speedscope(profiles))
    tasks.note(f"a flame graph for speedscope is in {path}")
    return 0
