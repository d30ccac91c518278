"""What a Cortex-M4 board has in common whether it is real, simulated or emulated."""

from dataclasses import dataclass
from pathlib import Path

from mupq.build.targets import BoardTarget
from mupq.catalog.boards import Board
from mupq.catalog.schemes import Scheme
from mupq.errors import UsageError, unknown
from mupq.platforms.base import Platform

DEFAULT_CLOCK = "benchmark"

# By their bits in CFSR.
FAULT_CAUSES = {
    0: "a jump to forbidden memory",
    1: "an access to forbidden memory",
    8: "a bus error on an instruction fetch",
    9: "a bus error",
    10: "a bus error on an earlier write",
    16: "an undefined instruction",
    17: "a jump out of Thumb state",
    19: "a floating-point instruction while the FPU is off",
    24: "an unaligned LDRD, STRD, LDM, STM, VLDR or VSTR",
}


@dataclass(frozen=True)
class BoardSetup:
    """The user's choices that reach the image."""

    clock: str = DEFAULT_CLOCK
    placement: str | None = None  # None tries each in turn
    opencm3: Path | None = None
    keys: str | None = None  # one of KEY_LOCATIONS; None tries each in turn


DEFAULT_SETUP = BoardSetup()


def _usable_opencm3(board: Board, folder: Path | None) -> Path | None:
    if not folder or not board.opencm3_library:
        return None
    if not (folder / f"lib/lib{board.opencm3_library}.a").is_file():
        raise UsageError(
            f"OPENCM3_DIR is {folder}, which has no lib/lib{board.opencm3_library}.a;"
            " run make there, or unset the variable to use our own drivers"
        )
    return folder.resolve()


class BoardPlatform(Platform):
    slowest_cycles_per_second = 10_000_000

    def __init__(self, board: Board, setup: BoardSetup) -> None:
        if setup.clock not in board.clocks:
            raise unknown(f"clock of {board.name}", setup.clock, board.clocks)
        self.placements = [p for p in board.placements if setup.placement in (None, p.name)]
        if setup.placement is not None and not self.placements:
            names = (placement.name for placement in board.placements)
            raise unknown(f"placement of {board.name}", setup.placement, names)
        self.board = board
        self.setup = setup
        self._opencm3 = _usable_opencm3(board, setup.opencm3)

    def targets(self) -> list[BoardTarget]:
        clock = self.board.clocks[self.setup.clock]
        return [BoardTarget(self.board, clock, p, self._opencm3) for p in self.placements]

    def finds_keys_large(self, scheme: Scheme) -> bool:
        """Whether it is likely the keys' fault if an operation does not fit."""
        room = max(placement.data.size for placement in self.board.placements)
        return scheme.sizes["pk"] + scheme.sizes["sk"] > room // 2

    def runs_kernels(self, kernels: str) -> bool:
        return kernels in ("portable", "m4")

    def describe_fault(self, status: int) -> str:
        causes = [cause for bit, cause in FAULT_CAUSES.items() if status >> bit & 1]
        return f"a hard fault ({' and '.join(causes) or f'CFSR {status:#x}'})"

    def processor(self) -> str:
        return self.board.title
