"""Show the schemes and the platforms.

example:
  kpqc-bench list 'ntruplus*'
"""

from argparse import ArgumentParser, Namespace

from mupq.catalog.schemes import Scheme, load_schemes
from mupq.catalog.selection import select
from mupq.cli import options
from mupq.platforms import find_platform, platform_names
from mupq.report.terminal import layout
from mupq.report.view import Notes


def add_options(parser: ArgumentParser) -> None:
    options.add_schemes(parser)


def _line(scheme: Scheme, notes: Notes) -> list[str]:
    return [
        f"{scheme.name} {notes.refer(f'{scheme.family_title}, version {scheme.version}')}",
        str(scheme.level),
        " ".join(f"{name} {size}" for name, size in scheme.sizes.items()),
        " ".join(scheme.sources),
        notes.abridged(scheme.security_status),
    ]


def run(arguments: Namespace) -> int:
    schemes = select(load_schemes(), arguments.schemes, everything=True, exclude=arguments.exclude)
    notes = Notes()
    titles = ["scheme", "level", "bytes", "implementations", "security status"]
    options.write(layout(titles, [_line(scheme, notes) for scheme in schemes], len(titles)))
    options.write("\n" + "\n".join(notes.lines()) + "\n\n")
    platforms = [[name, find_platform(name).title] for name in platform_names()]
    options.write(layout(["platform", ""], platforms, left_aligned=2))
    return 0
