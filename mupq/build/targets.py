"""What differs between building for the host and for a Cortex-M4 board."""

from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.build.toolchain import CORTEX_M4_GCC, HOST_GCC, Toolchain, define_flags
from mupq.catalog.boards import Board, Clock, Placement

CORTEX_M4 = paths.HAL / "cortex-m4"


@dataclass(frozen=True)
class HostTarget:
    toolchain: Toolchain = HOST_GCC
    name: str = "host"

    def keccak_sources(self, kernels: str) -> list[Path]:
        """The tuned permutation needs BMI, which only avx2 may assume."""
        permutation = "generated/keccak_x86_64.S" if kernels == "avx2" else "keccak/permute.c"
        return [paths.COMMON / "keccak/lanes.c", paths.COMMON / permutation]

    def hal_sources(self) -> list[Path]:
        return [paths.HOST / name for name in ("hal.c", "counter.c", "stacks.S")]

    def hal_flags(self) -> list[str]:
        return []

    def link_flags(self, arena_bytes: int) -> list[str]:
        return []

    def link_files(self) -> list[Path]:
        return []


@dataclass(frozen=True)
class BoardTarget:
    board: Board
    clock: Clock
    placement: Placement
    opencm3: Path | None = None  # a user's built libopencm3, to use in place of our drivers
    toolchain: Toolchain = CORTEX_M4_GCC

    @property
    def name(self) -> str:
        return self.board.name

    def keccak_sources(self, kernels: str) -> list[Path]:
        """As in pqm4, every implementation gets the assembly, so that comparisons are fair."""
        return [paths.COMMON / "keccak/lanes_m4.S", paths.COMMON / "generated/keccak_m4.S"]

    def hal_sources(self) -> list[Path]:
        shared = [CORTEX_M4 / name for name in ("startup.c", "core.c", "stacks.S")]
        drivers = self.board.opencm3_drivers if self.opencm3 else self.board.drivers
        return [*shared, *self.board.sources, *drivers]

    def hal_flags(self) -> list[str]:
        macros = {
            "BOARD_CLOCK_HZ": self.clock.hz,
            "BOARD_WAIT_STATES": self.clock.wait_states,
            "BOARD_BAUD": self.board.baud,
        }
        headers = [f"-isystem{self.opencm3 / 'include'}"] if self.opencm3 else []
        return [
            f"-I{CORTEX_M4}",
            *headers,
            *define_flags({**macros, **self.board.defines, **self.clock.defines}),
        ]

    def link_flags(self, arena_bytes: int) -> list[str]:
        symbols = {"ARENA_BYTES": arena_bytes}
        for name in ("flash", "stack", "data", "heap"):
            region = getattr(self.placement, name)
            symbols |= {f"{name.upper()}_START": region.start, f"{name.upper()}_SIZE": region.size}
        definitions = [f"-Wl,--defsym={name}={value:#x}" for name, value in symbols.items()]
        return ["-nostartfiles", *definitions, "-T", *map(str, self.link_files())]

    def link_files(self) -> list[Path]:
        """The linker script, and then any library."""
        library = [self.opencm3 / f"lib/lib{self.board.opencm3_library}.a"] if self.opencm3 else []
        return [CORTEX_M4 / "sections.ld", *library]


Target = HostTarget | BoardTarget
