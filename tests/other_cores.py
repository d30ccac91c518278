"""Scheme code as it is compiled for another Cortex-M, in an image for the Cortex-M4 simulator,
which has all their instructions that compilers use. The libraries are that core's too."""

from dataclasses import dataclass, replace
from pathlib import Path

from mupq import paths
from mupq.build.targets import BoardTarget
from mupq.build.toolchain import Toolchain
from mupq.catalog.back_ends import portable
from tests.support import CORTEX_M4_GCC, output_of

DECLASSIFY = Path(__file__).parent / "fixtures/other_cores/declassify.h"
# The start-up code switches the FPU on.
SUPPORT = replace(CORTEX_M4_GCC, flags=(*CORTEX_M4_GCC.flags, "-mfloat-abi=softfp"))


def _clang_for(gcc):
    libc = Path(output_of(gcc.compiler, "-print-file-name=libc.a").strip())
    headers = f"-isystem{libc.parent.parent / 'include'}"
    return Toolchain(
        "clang", "clang", ("--target=arm-none-eabi", "-fshort-enums", headers, *gcc.flags)
    )


@dataclass(frozen=True)
class CoreToolchain(Toolchain):
    """GCC links, whoever compiles the scheme."""

    with_clang: bool = False

    def compile(self, source, flags):
        if source.is_relative_to(paths.HAL):
            return SUPPORT.compile(source, flags)
        gcc = Toolchain(self.compiler, self.package, self.flags)
        chosen = _clang_for(gcc) if self.with_clang else gcc
        marks = [f"-include{DECLASSIFY}"] if source.suffix == ".c" else []
        return chosen.compile(source, [*flags, f"-I{paths.COMMON}", *marks])


class CoreTarget(BoardTarget):
    usual_back_end = portable()


def core_target(simulator, core, compiler):
    flags = (f"-mcpu=cortex-{core}", "-mthumb", "-mfloat-abi=soft")
    gcc = CORTEX_M4_GCC
    linking = (*gcc.linker_flags, "-Wl,--no-warn-mismatch")  # of the HAL's architecture
    toolchain = CoreToolchain(gcc.compiler, gcc.package, flags, linking, compiler == "clang")
    kind = BoardTarget if core in ("m3", "m7", "m33") else CoreTarget
    return kind(**vars(simulator.enlarged_target()) | {"toolchain": toolchain})
