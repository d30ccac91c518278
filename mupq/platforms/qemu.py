"""Platforms under QEMU. They give answers, memory figures and perhaps instructions: no cycles."""

import shutil
from dataclasses import replace

from mupq.build.programs import Program
from mupq.build.targets import BoardTarget, HostTarget
from mupq.build.toolchain import AARCH64_GCC
from mupq.catalog.boards import INSTRUCTIONS, Board
from mupq.catalog.memory import ENLARGED_BYTES, Region
from mupq.errors import FatalError
from mupq.platforms.base import BoardSetup, Link
from mupq.platforms.board import BoardPlatform
from mupq.platforms.host import Host
from mupq.platforms.process import ProcessLink

AARCH64_LIBRARIES = "/usr/aarch64-linux-gnu"


def _command(program: str, package: str) -> list[str]:
    if not shutil.which(program):
        raise FatalError(f"{program} is not installed; on Debian and Ubuntu it is in {package}")
    # QEMU outlives the end of its input, so only this makes it end with a driver that is killed.
    return ["setpriv", "--pdeathsig", "KILL", program] if shutil.which("setpriv") else [program]


class _SystemLink(ProcessLink):
    def abort(self) -> None:
        self.process.kill()

    def close(self) -> None:
        """QEMU never ends by itself."""
        self.abort()
        super().close()


class QemuBoard(BoardPlatform):
    def __init__(self, board: Board, setup: BoardSetup) -> None:
        super().__init__(board, setup)
        self.name = board.name
        self.counter = INSTRUCTIONS if board.keys.counts_instructions else "none"
        gives = "answers, memory and instructions" if self.has_counter else "answers and memory"
        self.title = f"{self.processor()}: {gives}, no cycles"

    def enlarged_target(self) -> BoardTarget | None:
        if not self.board.keys.qemu_sizes:
            return None
        target = self.targets()[0]
        ram = replace(target.placement.stack, size=ENLARGED_BYTES)
        heap = Region(ram.end, ENLARGED_BYTES)
        placement = replace(target.placement.enlarged(), stack=ram, data=ram, heap=heap)
        return replace(target, placement=placement)

    def _size_options(self, program: Program) -> list[str]:
        sizes, target = self.board.keys.qemu_sizes, program.target
        assert isinstance(target, BoardTarget)
        if not sizes or target.placement in self.board.placements:
            return []
        flash, ram = f"{sizes.flash}={ENLARGED_BYTES}", f"{sizes.ram}={2 * ENLARGED_BYTES}"
        return ["-global", flash, "-global", ram]

    def command(self, program: Program) -> list[str]:
        return [
            *_command("qemu-system-arm", "qemu-system-arm"),
            *("-machine", str(self.board.keys.qemu_machine), *self._size_options(program)),
            *("-icount", "shift=10"),  # as hal/cortex-m4/instructions.h expects
            *("-display", "none", "-monitor", "none"),
            *("-chardev", "stdio,id=uart,signal=off", "-serial", "chardev:uart"),
            *("-kernel", str(program.elf.output)),
        ]

    def start(self, program: Program) -> Link:
        return _SystemLink(self.command(program))

    def has_generator(self) -> bool:
        return False

    def processor(self) -> str:
        return f"{self.board.title} ({self.board.core.keys.title}) under QEMU"


class Aarch64Qemu(Host):
    name = "aarch64-qemu"
    title = "aarch64 Linux, cross-compiled, under QEMU: answers and memory, no cycles"
    counter = "none"
    machine = "aarch64"
    is_native = False
    slowest_cycles_per_second = 20_000_000

    def targets(self) -> list[HostTarget]:
        return [HostTarget(AARCH64_GCC, self.name)]

    def command(self, program: Program) -> list[str]:
        qemu = _command("qemu-aarch64", "qemu-user")
        return [*qemu, "-L", AARCH64_LIBRARIES, str(program.runnable.output)]

    def processor(self) -> str:
        return "aarch64 under QEMU, which counts no cycles"
