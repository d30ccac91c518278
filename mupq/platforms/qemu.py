"""Platforms under QEMU. They give answers and memory figures, and no cycles."""

import shutil

from mupq.build.programs import Program
from mupq.build.targets import HostTarget
from mupq.build.toolchain import AARCH64_GCC
from mupq.catalog.boards import Board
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
    patience_seconds = 0

    def abort(self) -> None:
        self.process.kill()


class QemuBoard(BoardPlatform):
    counter = "none"

    def __init__(self, board: Board, setup: BoardSetup) -> None:
        super().__init__(board, setup)
        self.name = board.name
        self.title = f"{board.title} under QEMU: answers and memory, no cycles"

    def start(self, program: Program) -> Link:
        return _SystemLink(
            [
                *_command("qemu-system-arm", "qemu-system-arm"),
                *(
                    "-machine",
                    str(self.board.keys.qemu_machine),
                    "-display",
                    "none",
                    "-monitor",
                    "none",
                ),
                *("-chardev", "stdio,id=uart,signal=off", "-serial", "chardev:uart"),
                *("-kernel", str(program.elf.output)),
            ]
        )

    def has_generator(self) -> bool:
        return False

    def processor(self) -> str:
        return f"{self.board.title} under QEMU, which counts no cycles"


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
