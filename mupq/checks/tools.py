"""Whether the programs and libraries that a check needs are installed."""

import functools
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mupq.build.toolchain import HOST_GCC, Toolchain
from mupq.errors import NotRunError

CLANG = replace(HOST_GCC, compiler="clang", package="clang")


def require_program(program: str, package: str) -> None:
    if not shutil.which(program):
        raise NotRunError(f"{program} is not installed; on Debian and Ubuntu it is in {package}")


@functools.cache
def _links(compiler: str, flags: tuple[str, ...], code: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        command = [compiler, *flags, "-xc", "-", "-o", str(Path(folder) / "trial")]
        done = subprocess.run(command, input=code, text=True, capture_output=True, check=False)
    return done.returncode == 0


def require_support(
    toolchain: Toolchain, what: str, flags: Sequence[str] = (), code: str = "int main(void) {}"
) -> None:
    require_program(toolchain.compiler, toolchain.package)
    if not _links(toolchain.compiler, tuple(flags), code):
        raise NotRunError(f"{toolchain.compiler} lacks {what}")
