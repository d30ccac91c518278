"""Memory blocks, and the one judge of whether an operation's parts fit into them."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

ENLARGED_BYTES = 16 << 20


class Demand(NamedTuple):
    """Bytes during one operation. Each part must lie within one run of adjoining blocks."""

    stack: int
    static: int
    heap: int
    buffers: int


PARTS = Demand._fields


@dataclass(frozen=True)
class Layout:
    places: dict[str, str]  # the run of each part
    used: dict[str, int]  # the peak of each run
    headroom: int  # what is left beside the reserve; if negative, the shortfall


def lay_out(
    runs: Mapping[str, int], places: Sequence[str], demands: Sequence[Demand], reserved: int = 0
) -> Layout:
    """`places` has the run of each part. The operations run one after another, and the reserve
    may be spread over whatever is left."""

    def taken(demand: Demand, run: str) -> int:
        return sum(size for size, place in zip(demand, places, strict=True) if place == run)

    used = {run: max(taken(demand, run) for demand in demands) for run in runs}
    overflow = sum(max(0, used[run] - size) for run, size in runs.items())
    left = sum(runs.values()) - sum(used.values()) - reserved
    headroom = min(left, -overflow) if overflow else left
    return Layout(dict(zip(PARTS, places, strict=True)), used, headroom)


def best_layout(runs: Mapping[str, int], demands: Sequence[Demand], reserved: int = 0) -> Layout:
    """Of equally good layouts, the one that uses the first run."""
    choices = itertools.product(runs, repeat=len(PARTS))
    layouts = (lay_out(runs, places, demands, reserved) for places in choices)
    return max(layouts, key=lambda layout: layout.headroom)


@dataclass(frozen=True, order=True)
class Region:
    start: int
    size: int

    @property
    def end(self) -> int:
        return self.start + self.size


def adjoining(blocks: Mapping[str, Region]) -> list[list[str]]:
    """The runs of adjoining blocks, the largest first."""
    runs: list[list[str]] = []
    for name in sorted(blocks, key=blocks.__getitem__):
        if runs and blocks[runs[-1][-1]].end == blocks[name].start:
            runs[-1].append(name)
        else:
            runs.append([name])
    return sorted(runs, key=lambda run: -sum(blocks[name].size for name in run))


def joined(run: Iterable[Region]) -> Region:
    blocks = sorted(run)
    return Region(blocks[0].start if blocks else 0, sum(block.size for block in blocks))


@dataclass(frozen=True)
class Placement:
    """Where an image's parts go. Two of the RAM regions are either the same or apart."""

    name: str
    flash: Region
    stack: Region
    data: Region  # with the buffers
    heap: Region

    def enlarged(self) -> "Placement":
        """Room for anything, on the simulator alone: to learn how much an operation lacks."""
        ram, heap = Region(0x20000000, ENLARGED_BYTES), Region(0x10000000, ENLARGED_BYTES)
        return Placement("enlarged", replace(self.flash, size=ENLARGED_BYTES), ram, ram, heap)

    def headroom(self, demand: Demand) -> int:
        regions = (self.stack, self.data, self.heap, self.data)
        runs = {str(region): region.size for region in regions}
        return lay_out(runs, [str(region) for region in regions], [demand]).headroom
