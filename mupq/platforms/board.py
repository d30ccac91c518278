"""A Cortex-M4 board."""

from mupq.build.programs import Program
from mupq.build.targets import BoardTarget
from mupq.catalog.boards import Board
from mupq.errors import UsageError, unknown
from mupq.platforms.base import Link, Platform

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


class BoardPlatform(Platform):
    slowest_cycles_per_second = 10_000_000

    def __init__(self, board: Board, clock: str = DEFAULT_CLOCK) -> None:
        if clock not in board.clocks:
            raise unknown(f"clock of {board.name}", clock, board.clocks)
        self.board = board
        self.clock = board.clocks[clock]
        self.name = board.name
        self.title = f"{board.title}; images are built, but not yet flashed"

    def targets(self) -> list[BoardTarget]:
        return [BoardTarget(self.board, self.clock, p) for p in self.board.placements]

    def runs_kernels(self, kernels: str) -> bool:
        return kernels != "avx2"

    def start(self, program: Program) -> Link:
        raise UsageError(f"flashing a board is not supported yet; use -p {self.name}-sim")

    def describe_fault(self, status: int) -> str:
        causes = [cause for bit, cause in FAULT_CAUSES.items() if status >> bit & 1]
        return " and ".join(causes) or f"a hard fault (CFSR {status:#x})"

    def processor(self) -> str:
        return self.board.title
