"""Where programs run: the host, real and simulated boards, and QEMU."""

from collections.abc import Callable
from functools import partial

from mupq.catalog.boards import SIMULATED, load_boards
from mupq.errors import unknown
from mupq.platforms.base import DEFAULT_SETUP, BoardSetup, Platform
from mupq.platforms.host import Host
from mupq.platforms.qemu import Aarch64Qemu, QemuBoard
from mupq.platforms.real.real_board import Connection, RealBoard
from mupq.platforms.simulator import Simulator

DEFAULT_BOARD = "stm32f4discovery"
DEFAULT_SIMULATOR = DEFAULT_BOARD + SIMULATED
FIND_CONNECTION = Connection()


def _makers(
    setup: BoardSetup, connection: Connection, checking: bool
) -> dict[str, Callable[[], Platform]]:
    makers: dict[str, Callable[[], Platform]] = {"host": partial(Host, pinned=not checking)}
    for board in sorted(load_boards(), key=lambda board: board.name != DEFAULT_BOARD):
        if board.keys.simulated_chip:
            makers[board.name + SIMULATED] = partial(Simulator, board, setup)
        if board.keys.hardware:
            makers[board.name] = partial(RealBoard, board, setup, connection)
        elif board.keys.qemu_machine:
            makers[board.name] = partial(QemuBoard, board, setup)
    return makers | {Aarch64Qemu.name: Aarch64Qemu}


def platform_names() -> list[str]:
    return list(_makers(DEFAULT_SETUP, FIND_CONNECTION, checking=False))


def find_platform(
    name: str,
    setup: BoardSetup = DEFAULT_SETUP,
    connection: Connection = FIND_CONNECTION,
    *,
    checking: bool = False,
) -> Platform:
    """For `checking`, the host is not pinned to a core."""
    makers = _makers(setup, connection, checking)
    if name.lower() not in makers:
        raise unknown("platform", name, makers)
    return makers[name.lower()]()
