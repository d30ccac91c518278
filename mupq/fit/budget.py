"""The memory and the time that a device has, and where an implementation's parts go in it."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mupq.catalog.boards import Board

PARTS = ("stack", "static", "heap", "buffers")  # each must lie within one run of RAM
Demand = Mapping[str, int]  # bytes by part, during one operation


def runs_of_ram(board: Board) -> dict[str, int]:
    """Adjoining blocks are one run, named such as sram1+sram2."""
    runs: list[list[str]] = []
    end = None
    for name, block in board.ram.items():
        runs += [[]] * (block.start != end)
        runs[-1].append(name)
        end = block.start + block.size
    return {"+".join(run): sum(board.ram[name].size for name in run) for run in runs}


@dataclass(frozen=True)
class Layout:
    places: dict[str, str]  # the run of each part
    used: dict[str, int]  # the peak of each run
    headroom: int  # what is left beside the reserve; if negative, the shortfall


@dataclass(frozen=True)
class Budget:
    title: str
    ram: dict[str, int]  # by run
    flash_bytes: int
    reserved_ram_bytes: int = 0  # the application's, which may lie in any run, or in several
    reserved_flash_bytes: int = 0
    max_milliseconds: float | None = None
    clock_hz: int | None = None  # where it is not the one measured at

    def _layout(self, places: dict[str, str], demands: Sequence[Demand]) -> Layout:
        used = {
            run: max(sum(demand[p] for p in PARTS if places[p] == run) for demand in demands)
            for run in self.ram
        }
        overflow = sum(max(0, used[run] - size) for run, size in self.ram.items())
        left = sum(self.ram.values()) - sum(used.values()) - self.reserved_ram_bytes
        return Layout(places, used, min(left, -overflow) if overflow else left)

    def lay_out(self, demands: Sequence[Demand]) -> Layout:
        """The operations run one after another. Of equally good layouts, the first run is used."""
        choices = itertools.product(self.ram, repeat=len(PARTS))
        layouts = (self._layout(dict(zip(PARTS, runs, strict=True)), demands) for runs in choices)
        return max(layouts, key=lambda layout: layout.headroom)
