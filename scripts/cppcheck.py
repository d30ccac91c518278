"""Runs cppcheck on the C under the given folders, each file with the macros of a real build."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from mupq import paths
from mupq.build import library
from mupq.build.targets import BoardTarget
from mupq.build.toolchain import define_flags
from mupq.catalog import stack
from mupq.catalog.schemes import load_schemes
from mupq.outside.probe import ADAPTER
from mupq.platforms import find_platform, platform_names

PROGRAMS = paths.ROOT / "tests" / "programs"
COMMAND = [
    "cppcheck",
    "--quiet",
    "--error-exitcode=1",
    "--std=c11",
    "--enable=warning,performance,portability",
    "--inline-suppr",
    "--suppress=normalCheckLevelMaxBranches",  # a remark, which cppcheck 2.17 counts as a finding
    f"-j{os.cpu_count()}",
    *(f"-I{folder}" for folder in (paths.COMMON, paths.HAL, PROGRAMS)),
    "-D__BYTE_ORDER__=1234",
    "-D__ORDER_LITTLE_ENDIAN__=1234",
    "-D__x86_64__",
    "-D_Noreturn=__attribute__((noreturn))",
    "-DROUNDS=2",
    "-DSHAKE(step)=shake_##step",
    "-DFUZZ_IMPLEMENTATIONS=IMPLEMENTATION(any)",
    "-DCODE=(void)0",
]


def _configurations() -> Iterator[tuple[list[Path], list[str]]]:
    """Sources, and their flags. The first that has a file is used for it."""
    for scheme in load_schemes():
        extras = [paths.HARNESS / "adapter.c"]
        for name in scheme.sources:
            implementation = scheme.implementation(name)
            sources = [*library.scheme_sources(scheme, implementation), *extras]
            if name == list(scheme.sources)[-1]:
                sources += (paths.ROOT / "tests/families" / scheme.family).glob("*.c")
            depths = define_flags(stack.depth_macros(scheme, implementation))
            yield sources, [*library.scheme_flags(scheme, implementation), *depths]
    for name in platform_names():
        target = find_platform(name).targets()[0]
        opencm3 = target.board.keys.libopencm3 if isinstance(target, BoardTarget) else None
        unused = opencm3.drivers if opencm3 else []
        yield [*target.hal_sources(), *unused], target.hal_flags()
    calls = [f"-DKPQC_CALL_{call}=0" for call in ("KEYGEN", "SIGN", "OPEN")]
    yield [ADAPTER], ['-DKPQC_API_HEADER="adapter.h"', "-DKPQC_SIZES=1", *calls]


def main(folders: list[str]) -> int:
    everything = (path for folder in folders for path in Path(folder).resolve().rglob("*.c"))
    left = {path for path in everything if path.parent.name != "generated"}
    status = 0
    for sources, flags in [*_configurations(), (list(left), ["-DKPQC_PREFIX=any_"])]:
        if chosen := sorted(left.intersection(sources)):
            left.difference_update(chosen)
            macros = [flag for flag in flags if flag.startswith(("-D", "-I"))]
            status |= subprocess.run([*COMMAND, *macros, *map(str, chosen)], check=False).returncode
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
