"""What differs between building for the host and for a board."""

from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.build.toolchain import HOST_GCC, Toolchain, define_flags
from mupq.catalog.back_ends import BackEnd, Implementation, back_ends, portable
from mupq.catalog.boards import Board, Clock
from mupq.catalog.memory import Placement


@dataclass(frozen=True)
class HostTarget:
    toolchain: Toolchain = HOST_GCC
    name: str = "host"
    keccak: str | None = None

    @property
    def usual_back_end(self) -> BackEnd:
        """Whose Keccak serves the back ends that have no suffix."""
        return portable()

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
    toolchain: Toolchain
    opencm3: Path | None = None  # a user's built libopencm3, to use in place of our drivers
    keccak: str | None = None  # one of the back end's permutations; None is its first

    @property
    def name(self) -> str:
        return self.board.name

    @property
    def usual_back_end(self) -> BackEnd:
        return back_ends()[self.board.core.keys.keccak_of]

    def usual_keccak(self, implementation: Implementation, *, for_size: bool) -> str | None:
        """Streaming code keeps its small stack, and other code takes the quickest at this clock."""
        offered = self.usual_back_end.keys.permutations
        rate = self.board.keys.flash_read_bytes / (self.clock.wait_states + 1)
        quickest = (name for name, each in offered.items() if rate >= each.least_flash_rate)
        if for_size:
            return next(reversed(offered), None)
        return next(iter(offered) if implementation.streaming else quickest, None)

    def hal_sources(self) -> list[Path]:
        keys = self.board.keys
        drivers = keys.libopencm3.drivers if self.opencm3 and keys.libopencm3 else keys.drivers
        return [*self.board.core.keys.sources, *keys.sources, *drivers]

    def hal_flags(self) -> list[str]:
        macros = {
            "BOARD_CLOCK_HZ": self.clock.hz,
            "BOARD_WAIT_STATES": self.clock.wait_states,
            "BOARD_BAUD": self.board.keys.baud,
        }
        headers = [f"-isystem{self.opencm3 / 'include'}"] if self.opencm3 else []
        return [
            *dict.fromkeys(f"-I{source.parent}" for source in self.board.core.keys.sources),
            *headers,
            *define_flags({**macros, **self.board.keys.defines, **self.clock.defines}),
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
        files, drivers = [self.board.core.keys.linker_script], self.board.keys.libopencm3
        if self.opencm3 and drivers:
            files.append(self.opencm3 / f"lib/lib{drivers.library}.a")
        return files


Target = HostTarget | BoardTarget
