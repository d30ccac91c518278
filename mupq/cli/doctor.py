"""Check the tools, probes and ports; with a board named, the board as well.

With a board it flashes a small image, and compares the board's cycles with the simulator's.

example:
  kpqc-bench doctor -p stm32f4discovery -u /dev/ttyUSB0
"""

from argparse import ArgumentParser, Namespace

from mupq.cli import output, platform_options
from mupq.cli.parser import some_of
from mupq.doctor import examine_board, examine_machine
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
    examinations += [examine_board(board) for p in platforms if (board := p.real_board())]
    healthy = True
    for findings in examinations:
        for finding in findings:
            text = finding.text.replace("\n", "\n" + " " * 32)
            output.write(f"{finding.verdict:9}{finding.topic:23}{text}\n")
            healthy &= finding.verdict != "PROBLEM"
    return 0 if healthy else 1
