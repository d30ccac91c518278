"""Boards: memory blocks, the ways of using them, and clocks."""

import itertools
from dataclasses import dataclass, replace
from pathlib import Path

from mupq import paths
from mupq.catalog.manifest import manifest

ENLARGED_BYTES = 16 << 20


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
        regions = (self.flash, self.stack, self.data, self.heap)
        return Placement("enlarged", *(replace(r, size=ENLARGED_BYTES) for r in regions))

    def ram_shortfall(self, *, stack: int, data: int, heap: int) -> int:
        needs = dict.fromkeys((self.stack, self.data, self.heap), 0)
        for region, need in ((self.stack, stack), (self.data, data), (self.heap, heap)):
            needs[region] += need
        return sum(max(0, need - region.size) for region, need in needs.items())


@dataclass(frozen=True, eq=False)
class Clock:
    hz: int
    wait_states: int
    defines: dict[str, int]


@dataclass(frozen=True, eq=False)
class Board:
    name: str
    title: str
    sources: tuple[Path, ...]
    baud: int
    simulated_chip: str | None
    flash: Region
    ram: dict[str, Region]
    placements: tuple[Placement, ...]  # in the order to try
    clocks: dict[str, Clock]


def _joined(names: list[str], blocks: dict[str, Region]) -> Region:
    run = [blocks[name] for name in names]
    if not run or any(a.start + a.size != b.start for a, b in itertools.pairwise(run)):
        raise ValueError(f"{names} is not a run of adjoining blocks")
    return Region(run[0].start, sum(block.size for block in run))


def load_board(folder: Path) -> Board:
    with manifest(folder / "board.toml") as board:
        ram = {name: Region(**block) for name, block in board["memory"].items()}
        flash = ram.pop("flash")
        return Board(
            name=folder.name,
            title=board["title"],
            sources=tuple(folder / source for source in board["sources"]),
            baud=board["baud"],
            simulated_chip=board.get("simulated_chip"),
            flash=flash,
            ram=ram,
            placements=tuple(
                Placement(name, flash, *(_joined(parts[p], ram) for p in ("stack", "data", "heap")))
                for name, parts in board["placements"].items()
            ),
            clocks={name: Clock(**clock) for name, clock in board["clocks"].items()},
        )


def load_boards() -> list[Board]:
    return [load_board(path.parent) for path in sorted(paths.HAL.glob("*/board.toml"))]
