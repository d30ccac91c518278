"""Boards: a core, memory blocks, ways of using them, and clocks. docs/boards.md has the keys."""

import itertools
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from mupq import paths
from mupq.catalog.cores import DEFAULT_CORE, Core, described_folders, load_core
from mupq.catalog.memory import Placement, Region, adjoining, joined
from mupq.catalog.quantities import Rate, Size
from mupq.catalog.schema import File, Schema, read_toml
from mupq.errors import UsageError, unknown

SIMULATED = "-sim"  # after a board's name, the platform that simulates it
SIMULATED_REVISION = 0x51A1  # in DBGMCU_IDCODE; see host/simulator/stm32.c
INSTRUCTIONS = "instructions"  # the counter of a board under QEMU
DEFAULT_CLOCK = "benchmark"
KEY_LOCATIONS = KEYS_IN_RAM, KEYS_IN_FLASH, KEYS_STREAMED = "ram", "flash", "streamed"

MacroName = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
QemuProperty = Annotated[str, Field(pattern=r"^[\w-]+\.[\w-]+$")]


def is_simulated(chip_id: int | None) -> bool:
    return chip_id is not None and chip_id >> 16 == SIMULATED_REVISION


def _macro_value(value: object) -> object:
    if type(value) not in (int, str) or not str(value).isprintable():
        raise ValueError("it should be a whole number or one line of text")
    return value


class Clock(Schema):
    hz: Rate
    wait_states: Annotated[int, Field(ge=0, le=15)]
    defines: dict[MacroName, int] = {}


class Hardware(Schema):
    """What it takes to reach the real board."""

    device_id: int
    openocd: list[str]
    openocd_target: str | None = None  # the chip's script, for use with another adapter
    uart_through_probe: bool
    wiring: str


class Opencm3(Schema):
    library: str
    drivers: list[File]


class QemuSizes(Schema):
    """The properties with which QEMU enlarges a machine's flash, and its one block of RAM."""

    flash: QemuProperty
    ram: QemuProperty


class _Block(Schema):
    start: Size
    size: Size
    slow_reads: bool = False  # of data, for the simulator

    @property
    def region(self) -> Region:
        return Region(self.start, self.size)


class _PlacementKeys(Schema):
    stack: Annotated[list[str], Field(min_length=1)]
    data: Annotated[list[str], Field(min_length=1)]
    heap: list[str] = []


class BoardKeys(Schema):
    title: str
    core: str = DEFAULT_CORE
    baud: Rate
    sources: list[File]
    drivers: list[File] = []  # more sources, unless libopencm3 is used
    libopencm3: Opencm3 | None = None
    defines: dict[MacroName, Annotated[object, AfterValidator(_macro_value)]] = {}
    memory: dict[str, _Block]
    placements: Annotated[dict[str, _PlacementKeys], Field(min_length=1)]  # in the order to try
    clocks: dict[str, Clock]
    hz_per_wait_state: Rate | None = None  # the flash needs one more above each multiple
    flash_read_bytes: Annotated[int, Field(gt=0)] = 16  # that one read gives
    hardware: Hardware | None = None
    simulated_chip: str | None = None
    qemu_machine: str | None = None
    qemu_sizes: QemuSizes | None = None
    counts_instructions: bool = False  # under QEMU, with hal/cortex-m4/instructions.h

    @field_validator("core")
    @classmethod
    def _is_known(cls, core: str) -> str:
        if core not in (cores := described_folders("core.toml")):
            raise ValueError(unknown("core", core, cores))
        return core

    @field_validator("memory")
    @classmethod
    def _has_flash_and_no_overlap(cls, memory: dict[str, _Block]) -> dict[str, _Block]:
        if "flash" not in memory:
            raise ValueError("flash is missing")
        for first, second in itertools.pairwise(sorted(memory, key=lambda n: memory[n].start)):
            if memory[first].region.end > memory[second].start:
                raise ValueError(f"{first} and {second} overlap")
        return memory

    @field_validator("placements")
    @classmethod
    def _name_runs(
        cls, placements: dict[str, _PlacementKeys], info: ValidationInfo
    ) -> dict[str, _PlacementKeys]:
        ram = {n: block.region for n, block in info.data.get("memory", {}).items() if n != "flash"}
        for name, parts in placements.items():
            runs = (parts.stack, parts.data, parts.heap)
            for block in itertools.chain(*runs):
                if block not in ram:
                    raise ValueError(f"{name} has an {unknown('RAM block', block, ram)}")
            if any(len(adjoining({block: ram[block] for block in run})) > 1 for run in runs):
                raise ValueError(f"{name} joins blocks that do not adjoin")
        return placements

    @field_validator("clocks")
    @classmethod
    def _has_the_default(cls, clocks: dict[str, Clock]) -> dict[str, Clock]:
        if DEFAULT_CLOCK not in clocks:
            raise ValueError(f"{DEFAULT_CLOCK} is missing")
        return clocks


@dataclass(frozen=True, eq=False)
class Board:
    name: str
    keys: BoardKeys
    core: Core
    flash: Region
    ram: dict[str, Region]  # run by run, the largest first
    placements: tuple[Placement, ...]

    @property
    def title(self) -> str:
        return self.keys.title

    @property
    def runs_of_ram(self) -> dict[str, int]:
        """Their sizes, by such names as sram1+sram2."""
        return {"+".join(run): sum(self.ram[n].size for n in run) for run in adjoining(self.ram)}

    def wait_states_at(self, hz: int) -> int | None:
        """None without the chip's table, or above its quickest clock."""
        step = self.keys.hz_per_wait_state
        if not step or hz > max(clock.hz for clock in self.keys.clocks.values()):
            return None
        return (hz - 1) // step

    def finds_keys_large(self, sizes: Mapping[str, int]) -> bool:
        """Whether it is likely the keys' fault if an operation does not fit."""
        room = max(placement.data.size for placement in self.placements)
        return sizes["pk"] + sizes["sk"] > room // 2


def load_board(folder: Path) -> Board:
    """A user's folder names our files as if it lay beside them."""
    keys = read_toml(folder / "board.toml", BoardKeys, paths.HAL / folder.name)
    blocks = {name: block.region for name, block in keys.memory.items()}
    flash = blocks.pop("flash")

    def region(names: list[str]) -> Region:
        return joined({blocks[name] for name in names})

    return Board(
        name=folder.name,
        keys=keys,
        core=load_core(described_folders("core.toml")[keys.core]),
        flash=flash,
        ram={name: blocks[name] for run in adjoining(blocks) for name in run},
        placements=tuple(
            Placement(name, flash, region(parts.stack), region(parts.data), region(parts.heap))
            for name, parts in keys.placements.items()
        ),
    )


def load_boards() -> list[Board]:
    """Ours, and those in the folder that KPQC_BOARDS names."""
    own = os.environ.get("KPQC_BOARDS")
    if own and not any(Path(own).glob("*/board.toml")):
        raise UsageError(f"KPQC_BOARDS is {own}, which has no BOARD/board.toml")
    return [load_board(folder) for folder in described_folders("board.toml").values()]
