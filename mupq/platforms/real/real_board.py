"""Flashes a real board, and talks to it over its UART or through its probe."""

import copy
import shutil
import threading
from dataclasses import dataclass, replace
from functools import cached_property

import serial

from mupq import tasks
from mupq.build.programs import Program
from mupq.build.simulator import model_digest
from mupq.catalog.boards import Board, Hardware, is_simulated
from mupq.errors import BoardError, UsageError
from mupq.platforms.base import BoardSetup, Link, Trouble
from mupq.platforms.board import BoardPlatform
from mupq.platforms.real.flashers import Flasher, choose_flasher
from mupq.platforms.real.mailbox import MailboxLink
from mupq.platforms.real.openocd import OpenOcd
from mupq.platforms.real.port import SerialLink, find_port, open_port
from mupq.platforms.real.probes import refuse_ambiguous_probe

LINKS = UART, PROBE = "uart", "probe"
DEVICE_ID_MASK = 0xFFF
CHECK_THE_BOARD = (
    "unplug the board for a moment, detach any debugger, and check that -p names this very board"
)
REMEDIES = {
    Trouble.GARBLED: "check the ground wire and the cable, and that nothing else reads the port",
    Trouble.OTHER_IMAGE: "the probe and the port may be of two boards; check --probe and --uart",
    Trouble.RESTARTED: "check the board's power and reset button, detach any debugger, and go on"
    " with --resume",
    Trouble.BROKEN_PART: CHECK_THE_BOARD,
}


@dataclass(frozen=True)
class Connection:
    """The user's choices of how to reach a board. None finds it."""

    uart: str | None = None
    flasher: str | None = None
    probe: str | None = None
    link: str | None = None
    adapter: str | None = None  # OpenOCD's name for one that replaces the board's own

    def __post_init__(self) -> None:
        if self.link == PROBE and self.uart:
            raise UsageError("--link probe uses no serial port; leave out --uart")
        if self.flasher == "st-flash" and (self.link == PROBE or self.adapter):
            needy = "--adapter" if self.adapter else "--link probe"
            raise UsageError(f"{needy} needs OpenOCD; leave out --flasher st-flash")

    def link_to(self, hardware: Hardware) -> str:
        has_own_port = hardware.uart_through_probe and not self.adapter
        wants_uart = self.uart or has_own_port or self.flasher == "st-flash"
        return self.link or (UART if wants_uart else PROBE)


class RealBoard(BoardPlatform):
    def __init__(self, board: Board, setup: BoardSetup, connection: Connection) -> None:
        super().__init__(board, setup)
        assert board.keys.hardware
        self.hardware: Hardware = board.keys.hardware
        self.name = board.name
        self.title = f"a real {board.title}"
        self.link = connection.link_to(self.hardware)
        self.chip_id: int | None = None  # once it has answered
        self._connection = connection
        self._in_use = threading.Lock()

    @cached_property
    def flasher(self) -> Flasher:
        chosen = self._connection
        if self.link == PROBE and not shutil.which("openocd"):
            raise BoardError(
                "openocd is needed for the link through the probe, and is not installed",
                f"install openocd 0.12 or later, or use --link uart. {self.hardware.wiring}",
            )
        needs_openocd = self.link == PROBE or chosen.adapter
        program = choose_flasher("openocd" if needs_openocd else chosen.flasher)
        if not chosen.probe and not chosen.adapter:
            refuse_ambiguous_probe()
        return Flasher(program, self.board, chosen.probe, chosen.adapter)

    @cached_property
    def port(self) -> serial.Serial:
        name = self._connection.uart or find_port(self.hardware, self.flasher.probe)
        return open_port(name, self.board.keys.baud)

    @cached_property
    def _openocd(self) -> OpenOcd:
        return OpenOcd(self.flasher)

    def real_board(self) -> "RealBoard":
        return self

    def prepare(self) -> None:
        """Claims the port before anything is flashed, so that another run's board is left alone."""
        _ = self.flasher, self.port if self.link == UART else self._openocd

    def at_clock(self, clock: str) -> "RealBoard":
        """The same board on the same connection."""
        self.prepare()
        other = copy.copy(self)
        other.setup = replace(self.setup, clock=clock)
        return other

    def _flash(self, program: Program) -> Link:
        if self.link == PROBE:
            self._openocd.flash(program.runnable.output)
            return MailboxLink(self._openocd, program, self._in_use.release)
        self.flasher.flash(program.runnable.output)
        return SerialLink(self.port, self._in_use.release)

    def start(self, program: Program) -> Link:
        while not self._in_use.acquire(timeout=0.2):
            tasks.check_cancelled()
        try:
            tasks.check_cancelled()
            self.prepare()
            return self._flash(program)
        except BaseException:
            self._in_use.release()
            raise

    def accept_chip(self, chip_id: int) -> None:
        found, wanted = chip_id & DEVICE_ID_MASK, self.hardware.device_id
        if found != wanted:
            raise BoardError(
                f"{self.name}: the chip has the device id {found:#x}, not {wanted:#x}",
                "name this very board with -p; another chip needs a board.toml of its own",
            )
        self.chip_id = chip_id

    def processor(self) -> str:
        """A virtual board's rows must never stand in for a real one's."""
        return f"virtual {self.board.title}" if is_simulated(self.chip_id) else self.board.title

    def model(self) -> str | None:
        return model_digest() if is_simulated(self.chip_id) else None

    def remedy(self, trouble: Trouble) -> str:
        if self.link == PROBE and trouble != Trouble.RESTARTED:
            return CHECK_THE_BOARD
        return REMEDIES.get(trouble, f"check --uart and the wiring. {self.hardware.wiring}")
