"""Links objects and the HAL into something that a platform can start."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.build.graph import Step
from mupq.build.targets import BoardTarget, Target

# The same whatever the scheme's options, so that the measuring code never changes.
SUPPORT_FLAGS = ("-O2", f"-I{paths.COMMON}", f"-I{paths.HAL}")


@dataclass(frozen=True)
class Program:
    target: Target
    elf: Step
    runnable: Step  # the ELF file on the host, the raw flash image on a board
    arena_bytes: int


def link_program(
    target: Target, elf_path: Path, objects: Sequence[Step], flags: Sequence[str], arena_bytes: int
) -> Program:
    toolchain = target.toolchain
    hal_flags = [*SUPPORT_FLAGS, *target.hal_flags()]
    hal = [toolchain.compile(source, hal_flags) for source in target.hal_sources()]
    link_flags = [*flags, *target.link_flags(arena_bytes)]
    elf = toolchain.link(elf_path, [*objects, *hal], link_flags, target.link_files())
    if not isinstance(target, BoardTarget):
        return Program(target, elf, elf, arena_bytes)
    raw = elf_path.with_suffix(".bin")
    command = ("arm-none-eabi-objcopy", "-O", "binary", str(elf_path), str(raw))
    return Program(target, elf, Step(raw, command, needs=(elf,)), arena_bytes)
