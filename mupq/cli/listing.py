"""Show the schemes and the platforms.

example:
  kpqc-bench list 'ntruplus*'
"""

from argparse import ArgumentParser, Namespace

from mupq import tasks
from mupq.catalog.schemes import Scheme
from mupq.catalog.selection import select
from mupq.cli import options, output
from mupq.display.terminal import layout, printable
from mupq.display.wording import Notes
from mupq.outside.schemes import OutsideScheme, examined
from mupq.platforms import find_platform, platform_names

MOST_FOLDERS_PROBED = 20


def add_options(parser: ArgumentParser) -> None:
    options.add_schemes(parser)


def _implementations(scheme: Scheme, notes: Notes) -> str:
    if not isinstance(scheme, OutsideScheme):
        return " ".join(scheme.sources)
    problems = {name: scheme.folders[name].problem for name in scheme.sources}
    return " ".join(f"{n} {notes.refer(text)}" if text else n for n, text in problems.items())


def _line(scheme: Scheme, notes: Notes) -> list[str]:
    version = f"{scheme.family_title}, version {scheme.version}"
    return [
        scheme.name if scheme.is_outside else f"{scheme.name} {notes.refer(version)}",
        str(scheme.level or ""),
        " ".join(f"{name} {size}" for name, size in scheme.sizes.items() if size) or "unknown",
        _implementations(scheme, notes),
        notes.abridged(scheme.security_status),
    ]


def run(arguments: Namespace) -> int:
    known = options.known_schemes(arguments)
    chosen = select(known, arguments.schemes, everything=True, exclude=arguments.exclude)
    is_large = sum(len(s.sources) for s in chosen if s.is_outside) > MOST_FOLDERS_PROBED
    if is_large:
        tasks.note("note: only the folders' sizes are read; name a scheme to have its calls tried")
    schemes = examined(chosen, only_sizes=is_large)
    notes = Notes()
    titles = ["scheme", "level", "bytes", "implementations", "security status"]
    output.write(layout(titles, [_line(scheme, notes) for scheme in schemes], len(titles)))
    output.write("\n" + printable("\n".join(notes.lines())) + "\n\n")
    platforms = [[name, find_platform(name).title] for name in platform_names()]
    output.write(layout(["platform", ""], platforms, left_aligned=2))
    return 0
