"""Check the tools, probes and ports; with a board named, the board as well.

With a board it flashes small images, and compares the board's cycles with the simulator's. It
writes them to doctor-BOARD-TIME.json, which helps us to correct the model if you send it.

example:
  kpqc-bench doctor -p stm32f4discovery
"""

from argparse import ArgumentParser, Namespace

from mupq.cli import output, platform_options
from mupq.cli.parser import some_of
from mupq.doctor.board import BoardExamination
from mupq.doctor.machine import examine_machine
from mupq.platforms import platform_names


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-p", "--platform", type=some_of("platform", platform_names), metavar="BOARD"
    )
    platform_options.add_image_options(parser)
    platform_options.add_connection_options(parser)


def run(arguments: Namespace) -> int:
    platforms = platform_options.platforms(arguments, checking=False)
    examinations = [examine_machine(platforms)]
    examinations += [BoardExamination(board).run() for p in platforms if (board := p.real_board())]
    healthy = True
    for findings in examinations:
        for finding in findings:
            text = finding.text.replace("\n", "\n" + " " * 32)
            output.write(f"{finding.verdict:9}{finding.topic:23}{text}\n")
            healthy &= finding.verdict != "PROBLEM"
    return 0 if healthy else 1
