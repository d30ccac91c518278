"""Builds and runs exports as their READMEs say: outside the repository, with nothing of ours."""

import re
import shutil
import sys
from pathlib import Path

from mupq.build.board_toolchain import toolchain_of
from mupq.catalog.cores import default_core, float_abi_in
from tests.support import (
    CORTEX_M4_GCC,
    PROGRAMS,
    finished,
    output_of,
    require,
)

CMAKE = shutil.which("cmake", path=Path(sys.executable).parent) or "cmake"
STRICT = ("-Wall", "-Wextra", "-Werror")
M4_GCC = (CORTEX_M4_GCC.compiler, *CORTEX_M4_GCC.flags)
START_UP = PROGRAMS / "bare_metal.c"
BARE_METAL = (
    "-nostartfiles",
    "-Wl,--section-start=.vectors=0,-Ttext=0x400,-Tdata=0x21000000,-e,reset",
)
FAULTED = 99


def export(kpqc, name, implementation, folder="exported"):
    if "avx2" in implementation:
        require("avx2")
    ran = kpqc(f"export {name} --impl {implementation}", folder)
    assert ran.status == 0, ran.err
    return Path(folder)


def sources(folder):
    return sorted([*folder.glob("src/**/*.[cS]"), *folder.glob("common/*.[cS]")])


def readme_flags(folder):
    """Without the optimisation."""
    return re.search(r"`-O3 ([^`]*)`", (folder / "README.md").read_text())[1].split()


def example(folder):
    """What a compiler needs to make the example."""
    return [*readme_flags(folder), f"-I{folder}/include", folder / "example/main.c"]


def cmake(source, *settings):
    output_of(CMAKE, "-S", source, "-B", "built", "-DCMAKE_BUILD_TYPE=None", *settings)
    output_of(CMAKE, "--build", "built")


def m4_compiler(compiler=None, float_abi=None):
    return toolchain_of(default_core(), compiler, float_abi).driver()


def status_on_m4(firmware):
    quiet = ("-nographic", "-monitor", "none", "-serial", "none")
    command = ("qemu-system-arm", "-M", "mps2-an386", *quiet, "-semihosting", "-kernel", firmware)
    return finished(*command).returncode


def example_status_on_m4(folder, compiler, *flags):
    output_of(*compiler, *STRICT, *flags, "-c", *example(folder), *sources(folder), START_UP)
    output_of(
        *m4_compiler(float_abi=float_abi_in(compiler)),
        *BARE_METAL,
        *Path().glob("*.o"),
        "-o",
        "firmware",
    )
    return status_on_m4("firmware")


def cmake_firmware(library, *, c_flags):
    """The example of ./exported in a CMake project, which has other flags for its assembly."""
    Path("CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.13)\nproject(firmware C ASM)\n"
        "add_subdirectory(exported)\n"
        f'add_executable(firmware exported/example/main.c "{START_UP}")\n'
        f"target_link_libraries(firmware PRIVATE {library} {' '.join(BARE_METAL)})\n"
    )
    program, *flags = M4_GCC
    cmake(
        ".",
        "-DCMAKE_SYSTEM_NAME=Generic",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
        f"-DCMAKE_C_COMPILER={program}",
        f"-DCMAKE_ASM_FLAGS={' '.join(flags)}",
        f"-DCMAKE_C_FLAGS={' '.join(flags)} {c_flags}",
    )
    return "built/firmware"
