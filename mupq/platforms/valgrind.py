"""This machine under Valgrind's Callgrind."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.build.programs import Program
from mupq.build.targets import HostTarget
from mupq.build.toolchain import Toolchain
from mupq.errors import FatalError
from mupq.platforms.host import Host


def file_option(name: str, path: Path) -> str:
    return f"--{name}={str(path).replace('%', '%%')}"


@dataclass(frozen=True)
class _OneStackTarget(HostTarget):
    name: str = "host-profile"

    def hal_sources(self) -> list[Path]:
        kept = [source for source in super().hal_sources() if source.name != "stacks.S"]
        return [*kept, paths.HOST / "one_stack.c"]


class Callgrind(Host):
    slowest_cycles_per_second = 5_000_000

    def __init__(self, toolchain: Toolchain, output: Path) -> None:
        super().__init__(toolchain=toolchain)
        if not shutil.which("valgrind"):
            raise FatalError("profiling on the host needs valgrind, which is not installed")
        self._output = output

    def targets(self) -> list[HostTarget]:
        return [_OneStackTarget(self._toolchain.for_valgrind())]

    def command(self, program: Program) -> list[str]:
        options = ["--separate-callers=64", "--separate-recs=1", "--compress-strings=no"]
        output = file_option("callgrind-out-file", self._output)
        return ["valgrind", "-q", "--tool=callgrind", *options, output, *super().command(program)]
