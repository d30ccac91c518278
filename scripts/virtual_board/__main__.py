"""Run a command with a virtual ST-LINK attached, and the board's serial port in $VIRTUAL_UART.

Its figures are modelled, and are stored as such.
"""

import argparse
import os
import signal
import subprocess
import sys

from mupq.catalog.boards import load_boards
from mupq.errors import RunError
from scripts.virtual_board.board import VirtualBoard
from scripts.virtual_board.flash import FAMILIES


def main() -> int:
    boards = {board.name: board for board in load_boards() if board.keys.simulated_chip in FAMILIES}
    parser = argparse.ArgumentParser(prog="virtual-board", description=__doc__)
    parser.add_argument(
        "--latency",
        type=int,
        choices=range(1, 17),
        default=1,
        metavar="MS",
        help="of the serial adapter, from 1 (the default) to 16",
    )
    parser.add_argument("board", choices=boards)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()
    if not arguments.command:
        parser.error("give a command to run")
    with VirtualBoard(boards[arguments.board], arguments.latency / 1000) as board:
        signal.signal(signal.SIGINT, lambda *_: None)  # the command gets it too, and ends first
        status = subprocess.call(arguments.command, env=os.environ | board.environment)
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (RunError, OSError) as error:
        sys.exit(f"virtual-board: {error}")
