"""Compilers, and the steps that call them."""

import functools
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.build.graph import Step, fingerprint
from mupq.errors import RunError

WARNINGS = ("-Wall", "-Wextra", "-Wshadow", "-Wvla", "-Werror")
ALWAYS = ("-std=c11", "-g", "-ffunction-sections", "-fdata-sections", *WARNINGS)


@functools.cache
def _version(program: str, package: str) -> str:
    if not shutil.which(program):
        raise RunError(f"{program} is not installed; on Debian and Ubuntu it is in {package}")
    answer = subprocess.run([program, "--version"], capture_output=True, text=True, check=False)
    if answer.returncode != 0 or not answer.stdout:
        raise RunError(f"`{program} --version` fails: {answer.stderr.strip()}")
    return answer.stdout.splitlines()[0]


@dataclass(frozen=True)
class Toolchain:
    compiler: str
    package: str  # that has the compiler
    flags: tuple[str, ...]  # for compiling and linking alike

    @property
    def version(self) -> str:
        """Raises RunError if the compiler is missing."""
        return _version(self.compiler, self.package)

    def compile(self, source: Path, flags: Sequence[str]) -> Step:
        """Programs that compile a file alike share its object."""
        options = (self.compiler, *self.flags, *ALWAYS, *flags)
        key = fingerprint(self.version, options, source.parent)
        output = paths.build_folder() / "objects" / key / f"{source.name}.o"
        command = (*options, "-MMD", "-MF", f"{output}.d", "-c", str(source), "-o", str(output))
        return Step(output, command, source=source)

    def link(
        self,
        output: Path,
        objects: Sequence[Step],
        flags: Sequence[str],
        files: Sequence[Path] = (),
    ) -> Step:
        inputs = [str(step.output) for step in objects]
        command = (self.compiler, *self.flags, *inputs, "-Wl,--gc-sections", *flags)
        return Step(output, (*command, "-o", str(output)), files=tuple(files), needs=tuple(objects))


# Fixed addresses let a crash be traced to its function. Distributions differ in the hardening
# that they switch on, which would show in the stack and cycle figures.
HOST_GCC = Toolchain(
    "gcc",
    "build-essential",
    ("-fno-pie", "-no-pie", "-fno-stack-protector", "-U_FORTIFY_SOURCE"),
)
CORTEX_M4_GCC = Toolchain(
    "arm-none-eabi-gcc",
    "gcc-arm-none-eabi",
    ("-mcpu=cortex-m4", "-mthumb", "-mfloat-abi=hard", "-mfpu=fpv4-sp-d16"),
)


def define_flags(macros: dict[str, int]) -> list[str]:
    return [f"-D{name}={value}" for name, value in macros.items()]
