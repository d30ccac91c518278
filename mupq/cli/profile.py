"""Show where the cycles and the stack go.

On the simulator (the default) every modelled cycle is booked; on the host Callgrind counts
instructions. Without --impl, the platform's fastest implementation is profiled.

examples:
  kpqc-bench profile ntruplus768 --impl m4speed --annotate 'ntt*'
  kpqc-bench profile ntruplus768 --impl m4stack --output ntruplus.speedscope.json
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mupq import paths, report, tasks
from mupq.cli import options, output
from mupq.cli.parser import one_of
from mupq.display.tables import Section
from mupq.display.wording import model_note
from mupq.errors import UsageError, unknown
from mupq.platforms import DEFAULT_SIMULATOR
from mupq.profile.collect import collect
from mupq.profile.output import Tables, speedscope
from mupq.run.provenance import blank_row
from mupq.run.session import Session


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    options.add_run(parser, "default: 1")
    options.add_build(parser)
    parser.add_argument(
        "--annotate",
        action="append",
        default=[],
        metavar="GLOB",
        help="show these functions by source line and instruction, on a simulator; repeatable",
    )
    formats = report.SECTION_FORMAT_NAMES
    parser.add_argument("--format", type=one_of("format", formats), help=", ".join(formats))
    parser.add_argument(
        "--output",
        type=Path,
        metavar="FILE",
        help="for the tables if --format is given, or else for speedscope",
    )


def _fastest(sessions: list[Session]) -> list[Session]:
    def slowness(session: Session) -> tuple[bool, bool]:
        return session.implementation.streaming, session.implementation.back_end.is_portable

    groups = dict.fromkeys((session.scheme, session.platform) for session in sessions)
    return [min((s for s in sessions if (s.scheme, s.platform) == g), key=slowness) for g in groups]


def _sections(found: list[Tables], globs: list[str]) -> list[Section]:
    introduction = "Inclusive figures, and those of each call, count all that a function calls."
    sections = [Section("profile", "Profile", introduction, [each.functions() for each in found])]
    for glob in globs:
        if not any(any(each.annotations([glob])) for each in found):
            ran = {line.function for each in found for line in each.profile.instructions}
            raise UsageError(f"--annotate names nothing that ran: {unknown('function', glob, ran)}")
    if globs:
        introduction = "A stall is booked to the instruction that waits, and is part of its cycles."
        tables = [table for each in found for table in each.annotations(globs)]
        sections.append(Section("annotations", "Annotations", introduction, tables))
    return sections


def run(arguments: Namespace) -> int:
    if not arguments.schemes and not arguments.all and not arguments.schemes_from:
        raise UsageError("name the scheme to profile")
    arguments.platform = arguments.platform or [DEFAULT_SIMULATOR]
    sessions = options.sessions(arguments)
    if arguments.annotate and not any(session.platform.is_modelled for session in sessions):
        raise UsageError(
            "--annotate needs a simulator, whose model knows each instruction's cycles"
        )
    found = []
    for session in sessions if arguments.impl else _fastest(sessions):
        with tasks.progress(str(session)):
            profiles = collect(session, arguments.iterations or 1)
        note = model_note(blank_row(session)) if session.platform.is_modelled else None
        found += [Tables(str(session), profile, note) for profile in profiles]
    flame_graph = paths.build_folder() / "profile.speedscope.json"
    if arguments.output and not arguments.format:
        flame_graph, arguments.output = arguments.output, None
    sections = _sections(found, arguments.annotate)
    text = report.render_sections(sections, arguments.format or "table", output.width(arguments))
    output.deliver(text, arguments)
    output.save(flame_graph, speedscope([(each.title, each.profile) for each in found]))
    tasks.note(f"a flame graph for speedscope is in {flame_graph}")
    return 0
