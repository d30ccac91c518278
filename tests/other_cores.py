"""Scheme code as it is compiled for another Cortex-M, in an image for the Cortex-M4 simulator,
which has all their instructions that compilers use. The libraries are that core's too."""

from dataclasses import replace
from pathlib import Path

from mupq import paths
from mupq.build.board_toolchain import toolchain_of
from mupq.build.targets import BoardTarget
from mupq.catalog.cores import load_core

DECLASSIFY = Path(__file__).parent / "fixtures/other_cores/declassify.h"
MARKS = (f"-idirafter{paths.COMMON}", f"-include{DECLASSIFY}")


class _WithTheM4sHal(BoardTarget):
    def hal_flags(self):
        return [*super().hal_flags(), "-mcpu=cortex-m4"]


def _core(name):
    """The M0+ and M23 have no folder of their own."""
    folder = paths.HAL / f"cortex-{name}"
    core = load_core(folder if folder.exists() else paths.HAL / "cortex-m0")
    flags = [f"-mcpu=cortex-{name}", "-mthumb", "-mfloat-abi=soft", *MARKS]
    return replace(core, keys=core.keys.model_copy(update={"flags": flags}))


def core_target(simulator, name, compiler):
    target, core = simulator.enlarged_target(), _core(name)
    toolchain = toolchain_of(core, "clang" if compiler == "clang" else None)
    linking = (*toolchain.linker_flags, "-Wl,--no-warn-mismatch")  # of the HAL's architecture
    toolchain = replace(toolchain, linker_flags=linking)
    board = replace(target.board, core=core)
    return _WithTheM4sHal(board, target.clock, target.placement, toolchain)
