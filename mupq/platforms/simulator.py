"""A board's own flash image, run on the simulator in host/simulator."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mupq.build import elf, graph
from mupq.build.graph import Step
from mupq.build.programs import Program
from mupq.build.simulator import model_digest, simulator
from mupq.build.targets import BoardTarget
from mupq.catalog.boards import SIMULATED, Board
from mupq.catalog.memory import Placement, Region
from mupq.platforms.base import DEFAULT_SETUP, BoardSetup, LinkClosedError
from mupq.platforms.board import BoardPlatform
from mupq.platforms.process import ProcessLink
from mupq.platforms.shared_arena import SharedArena

SLACK_BYTES = 4096  # the simulator maps a page beyond each block
LOWEST_POINTER = re.compile(r"^lowest-sp (\w+)\n", re.MULTILINE)
WAIT_MARGIN = re.compile(r"^wait-margin (\d+)\n", re.MULTILINE)


class SimulatorLink(ProcessLink):
    def __init__(
        self, command: Sequence[str], stack: Region, arena: SharedArena | None = None
    ) -> None:
        super().__init__(command, arena)
        self._stack = stack
        self._deepest = 0
        self._wait_margin = 0
        self._other_log = ""

    def _read_log(self) -> None:
        log, top = self.new_log_text(), self._stack.start + self._stack.size
        depths = (top - int(pointer, 16) for pointer in LOWEST_POINTER.findall(log))
        self._deepest = max([self._deepest, *depths])
        self._wait_margin += sum(map(int, WAIT_MARGIN.findall(log)))
        self._other_log += WAIT_MARGIN.sub("", LOWEST_POINTER.sub("", log))

    def take_wait_margin(self) -> int:
        self._read_log()
        margin, self._wait_margin = self._wait_margin, 0
        return margin

    def take_deepest_stack_pointer(self) -> int:
        self._read_log()
        deepest, self._deepest = self._deepest, 0
        return deepest

    def left_its_stack(self) -> bool:
        self._read_log()
        return self._deepest > self._stack.size

    def explain_exit(self) -> LinkClosedError:
        self._read_log()
        log = self._other_log.strip()
        if stop := re.search(r"^stop (\w+) (.*)$", log, re.MULTILINE):
            return LinkClosedError(f"the simulator stopped ({stop[2]})", int(stop[1], 16))
        ending = f"the simulator ended with status {self.process.returncode} {log}"
        return LinkClosedError(ending, by_itself=False)


def _span(region: Region) -> str:
    return f"{region.start:x}:{region.size:x}"


def _placement(program: Program) -> Placement:
    assert isinstance(program.target, BoardTarget)
    return program.target.placement


class Simulator(BoardPlatform):
    counter = "model"

    def __init__(
        self, board: Board, setup: BoardSetup = DEFAULT_SETUP, options: Sequence[str] = ()
    ) -> None:
        """`options` are the simulator's own; host/simulator/main.c lists them."""
        super().__init__(board, setup)
        self.name = board.name + SIMULATED
        self.title = f"simulated {board.title}; cycles are modelled"
        self._options = list(options)

    def enlarged_target(self) -> BoardTarget:
        target = self.targets()[0]
        return replace(target, placement=target.placement.enlarged())

    def model(self) -> str:
        return model_digest()

    def tools(self) -> list[Step]:
        return [simulator()]

    def _blocks(self, placement: Placement) -> list[Region]:
        if placement in self.board.placements:
            return sorted(self.board.ram.values())
        return sorted({placement.stack, placement.data, placement.heap})

    def command(self, program: Program, shared: SharedArena | None = None) -> list[str]:
        placement = _placement(program)
        sharing = {placement.data: f":{shared.descriptor}"} if shared else {}
        slow = [block for block in self.board.keys.memory.values() if block.slow_reads]
        return [
            str(simulator().output),
            f"--chip={self.board.keys.simulated_chip}",
            f"--flash={_span(placement.flash)}",
            *(f"--ram={_span(block)}{sharing.get(block, '')}" for block in self._blocks(placement)),
            *(f"--slow-reads={_span(block.region)}" for block in slow),
            f"--baud={self.board.keys.baud}",
            *self._options,
            str(program.runnable.output),
        ]

    def start(self, program: Program) -> SimulatorLink:
        graph.build(self.tools())
        addresses = {symbol.name: symbol.address for symbol in elf.symbols(program.elf.output)}
        bottom, top = addresses["hal_stack_start"], addresses["hal_stack_end"]
        placement, arena = _placement(program), None
        if SharedArena.pays_for(program) and placement.data in self._blocks(placement):
            offset = addresses["hal_arena_start"] - placement.data.start
            arena = SharedArena(placement.data.size + SLACK_BYTES, offset)
        stack = Region(bottom, top - bottom)
        command = [*self.command(program, arena), f"--watch-stack={_span(stack)}"]
        return SimulatorLink(command, stack, arena)
