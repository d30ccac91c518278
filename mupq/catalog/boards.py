"""Boards: memory blocks, the ways of using them, and clocks."""

import itertools
import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from mupq import paths
from mupq.catalog.manifest import manifest
from mupq.errors import UsageError

ENLARGED_BYTES = 16 << 20
SIMULATED = "-sim"  # after a board's name, the platform that simulates it
KEY_LOCATIONS = KEYS_IN_RAM, KEYS_IN_FLASH, KEYS_STREAMED = "ram", "flash", "streamed"


@dataclass(frozen=True, order=True)
class Region:
    start: int
    size: int


@dataclass(frozen=True)
class Placement:
    """Where an image's parts go. Two of the RAM regions are either the same or apart."""

    name: str
    flash: Region
    stack: Region
    data: Region
    heap: Region

    def enlarged(self) -> "Placement":
        """Room for anything, on the simulator alone: to learn how much an operation lacks."""
        ram, heap = Region(0x20000000, ENLARGED_BYTES), Region(0x10000000, ENLARGED_BYTES)
        return Placement("enlarged", replace(self.flash, size=ENLARGED_BYTES), ram, ram, heap)

    def ram_shortfall(self, *, stack: int, data: int, heap: int) -> int:
        needs = dict.fromkeys((self.stack, self.data, self.heap), 0)
        for region, need in ((self.stack, stack), (self.data, data), (self.heap, heap)):
            needs[region] += need
        return sum(max(0, need - region.size) for region, need in needs.items())


@dataclass(frozen=True, eq=False)
class Clock:
    hz: int
    wait_states: int
    defines: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Hardware:
    """What it takes to reach the real board."""

    device_id: int
    openocd: list[str]
    uart_through_probe: bool
    wiring: str


@dataclass(frozen=True, eq=False)
class Board:
    name: str
    title: str
    baud: int
    sources: tuple[Path, ...]
    drivers: tuple[Path, ...]  # more sources, unless libopencm3 is used
    opencm3_drivers: tuple[Path, ...]
    opencm3_library: str | None
    defines: dict[str, int | str]
    flash: Region
    ram: dict[str, Region]
    placements: tuple[Placement, ...]  # in the order to try
    clocks: dict[str, Clock]
    hardware: Hardware | None
    simulated_chip: str | None
    qemu_machine: str | None


def _joined(names: list[str], blocks: dict[str, Region]) -> Region:
    run = [blocks[name] for name in names]
    if any(a.start + a.size != b.start for a, b in itertools.pairwise(run)):
        raise ValueError(f"{names} is not a run of adjoining blocks")
    return Region(run[0].start if run else 0, sum(block.size for block in run))


def load_board(folder: Path) -> Board:
    def files(names: list[str]) -> tuple[Path, ...]:
        """A user's folder names our files as if it lay beside them."""
        return tuple(
            ((folder if (folder / name).exists() else paths.HAL / folder.name) / name).resolve()
            for name in names
        )

    with manifest(folder / "board.toml") as board:
        ram = {name: Region(**block) for name, block in board["memory"].items()}
        flash = ram.pop("flash")
        opencm3 = board.get("libopencm3", {})
        return Board(
            name=folder.name,
            title=board["title"],
            baud=board["baud"],
            sources=files(board["sources"]),
            drivers=files(board.get("drivers", [])),
            opencm3_drivers=files(opencm3.get("drivers", [])),
            opencm3_library=opencm3.get("library"),
            defines=board.get("defines", {}),
            flash=flash,
            ram=ram,
            placements=tuple(
                Placement(
                    name,
                    flash,
                    stack=_joined(parts["stack"], ram),
                    data=_joined(parts["data"], ram),
                    heap=_joined(parts.get("heap", []), ram),
                )
                for name, parts in board["placements"].items()
            ),
            clocks={name: Clock(**clock) for name, clock in board["clocks"].items()},
            hardware=Hardware(**board["hardware"]) if "hardware" in board else None,
            simulated_chip=board.get("simulated_chip"),
            qemu_machine=board.get("qemu_machine"),
        )


def load_boards() -> list[Board]:
    """Ours, and those in the folder that KPQC_BOARDS names."""
    found = {path.parent.name: path.parent for path in sorted(paths.HAL.glob("*/board.toml"))}
    if own := os.environ.get("KPQC_BOARDS"):
        folders = [path.parent for path in sorted(Path(own).glob("*/board.toml"))]
        if not folders:
            raise UsageError(f"KPQC_BOARDS is {own}, which has no BOARD/board.toml")
        for folder in folders:
            if folder.name in found or not re.fullmatch(r"[a-z][a-z0-9-]*", folder.name):
                raise UsageError(
                    f"{folder}: a board needs a new name, of lower-case letters, digits and '-'"
                )
            found[folder.name] = folder
    return [load_board(folder) for folder in found.values()]
