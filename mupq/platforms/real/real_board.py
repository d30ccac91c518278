"""Flashes a real board and talks to it over its UART."""

import threading
from dataclasses import dataclass
from functools import cached_property

import serial

from mupq import tasks
from mupq.build.programs import Program
from mupq.catalog.boards import Board, Hardware
from mupq.platforms.base import BoardSetup, Link, Trouble
from mupq.platforms.board import BoardPlatform
from mupq.platforms.real.flashers import Flasher, choose_flasher
from mupq.platforms.real.port import SerialLink, find_port, open_port
from mupq.platforms.real.probes import refuse_ambiguous_probe

REMEDIES = {
    Trouble.GARBLED: "check the ground wire and the cable, and that nothing else reads the port",
    Trouble.OTHER_IMAGE: "the probe and the port may be of two boards; check --probe and --uart",
    Trouble.RESTARTED: "check the board's power and reset button, detach any debugger, and go on"
    " with --resume",
    Trouble.BROKEN_PART: "unplug the board for a moment, detach any debugger, and check that -p"
    " names this very board",
}


@dataclass(frozen=True)
class Connection:
    """The user's choices of how to reach a board. None finds it."""

    uart: str | None = None
    flasher: str | None = None
    probe: str | None = None


class RealBoard(BoardPlatform):
    def __init__(self, board: Board, setup: BoardSetup, connection: Connection) -> None:
        super().__init__(board, setup)
        assert board.keys.hardware
        self.hardware: Hardware = board.keys.hardware
        self.name = board.name
        self.title = f"a real {board.title}"
        self._connection = connection
        self._in_use = threading.Lock()

    @cached_property
    def flasher(self) -> Flasher:
        program = choose_flasher(self._connection.flasher)
        if not self._connection.probe:
            refuse_ambiguous_probe()
        return Flasher(program, self.board, self._connection.probe)

    @cached_property
    def port(self) -> serial.Serial:
        name = self._connection.uart or find_port(self.hardware, self._connection.probe)
        return open_port(name, self.board.keys.baud)

    def real_board(self) -> "RealBoard":
        return self

    def prepare(self) -> None:
        """Claims the port before anything is flashed, so that another run's board is left alone."""
        _ = self.flasher, self.port

    def start(self, program: Program) -> Link:
        while not self._in_use.acquire(timeout=0.2):
            tasks.check_cancelled()
        try:
            tasks.check_cancelled()
            self.prepare()
            self.flasher.flash(program.runnable.output)
        except BaseException:
            self._in_use.release()
            raise
        return SerialLink(self.port, self._in_use.release)

    def remedy(self, trouble: Trouble) -> str:
        return REMEDIES.get(trouble, f"check --uart and the wiring. {self.hardware.wiring}")
