"""What a board has in common whether it is real, simulated or emulated."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from mupq.build.board_toolchain import toolchain_of
from mupq.build.targets import BoardTarget
from mupq.catalog.back_ends import BackEnd
from mupq.catalog.boards import Board
from mupq.errors import UsageError, unknown
from mupq.platforms.base import BoardSetup, Platform

if TYPE_CHECKING:
    from mupq.platforms.simulator import Simulator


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


def _usable_opencm3(board: Board, folder: Path | None) -> Path | None:
    if not folder or not board.keys.libopencm3:
        return None
    library = f"lib/lib{board.keys.libopencm3.library}.a"
    if not (folder / library).is_file():
        raise UsageError(
            f"OPENCM3_DIR is {folder}, which has no {library};"
            " run make there, or unset the variable to use our own drivers"
        )
    return folder.resolve()


class BoardPlatform(Platform):
    board: Board
    slowest_cycles_per_second = 10_000_000

    def __init__(self, board: Board, setup: BoardSetup) -> None:
        if setup.clock not in board.keys.clocks:
            raise unknown(f"clock of {board.name}", setup.clock, board.keys.clocks)
        self.placements = [p for p in board.placements if setup.placement in (None, p.name)]
        if setup.placement is not None and not self.placements:
            names = (placement.name for placement in board.placements)
            raise unknown(f"placement of {board.name}", setup.placement, names)
        self.board = board
        self.setup = setup
        self._opencm3 = _usable_opencm3(board, setup.opencm3)

    def targets(self) -> list[BoardTarget]:
        clock = self.board.keys.clocks[self.setup.clock]
        if self.setup.wait_states is not None:
            clock = clock.model_copy(update={"wait_states": self.setup.wait_states})
        toolchain = toolchain_of(self.board.core, self.setup.compiler, self.setup.float_abi)
        return [
            BoardTarget(self.board, clock, p, toolchain, self._opencm3) for p in self.placements
        ]

    def simulator(self, options: Sequence[str] = ()) -> "Simulator | None":
        from mupq.platforms.simulator import Simulator  # which is a BoardPlatform itself

        has_one = self.board.keys.simulated_chip
        return Simulator(self.board, self.setup, options) if has_one else None

    def runs(self, back_end: BackEnd) -> bool:
        return back_end.name in self.board.core.keys.back_ends

    def describe_fault(self, status: int) -> str:
        causes = [cause for bit, cause in FAULT_CAUSES.items() if status >> bit & 1]
        if not status:  # a Cortex-M0 has no CFSR
            return "a hard fault"
        return f"a hard fault ({' and '.join(causes) or f'CFSR {status:#x}'})"

    def processor(self) -> str:
        return self.board.title
