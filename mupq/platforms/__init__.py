"""Where programs run: the host, boards, and simulated boards."""

from collections.abc import Callable
from functools import partial

from mupq.catalog.boards import load_boards
from mupq.errors import unknown
from mupq.platforms.base import Platform
from mupq.platforms.board import DEFAULT_CLOCK, BoardPlatform
from mupq.platforms.host import Host
from mupq.platforms.simulator import Simulator

DEFAULT_PLATFORMS = ("host", "stm32f4discovery-sim")


def _makers(clock: str, checking: bool) -> dict[str, Callable[[], Platform]]:
    makers: dict[str, Callable[[], Platform]] = {"host": partial(Host, pinned=not checking)}
    for board in load_boards():
        if board.simulated_chip:
            options = ["--check-alignment"] if checking else []
            makers[f"{board.name}-sim"] = partial(Simulator, board, clock, options)
        makers[board.name] = partial(BoardPlatform, board, clock)
    return makers


def platform_names() -> list[str]:
    return list(_makers(DEFAULT_CLOCK, checking=False))


def find_platform(name: str, clock: str = DEFAULT_CLOCK, *, checking: bool = False) -> Platform:
    """For `checking`, a simulator is slower and stricter, and the host is not pinned to a core."""
    makers = _makers(clock, checking)
    if name.lower() not in makers:
        raise unknown("platform", name, makers)
    return makers[name.lower()]()
