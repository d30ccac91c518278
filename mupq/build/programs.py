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


def hal_objects(target: Target) -> list[Step]:
    flags = [*SUPPORT_FLAGS, *target.hal_flags()]
    return [target.toolchain.compile(source, flags) for source in target.hal_sources()]


def link_program(
    target: Target, elf_path: Path, objects: Sequence[Step], flags: Sequence[str], arena_bytes: int
) -> Program:
    link_flags = [*flags, *target.link_flags(arena_bytes)]
    linked = [*objects, *hal_objects(target)]
    elf = target.toolchain.link(elf_path, linked, link_flags, target.link_files())
    if not isinstance(target, BoardTarget):
        return Program(target, elf, elf, arena_bytes)
    raw = elf_path.with_suffix(".bin")
    command = (f"{target.board.core.keys.binutils}objcopy", "-O", "binary", str(elf_path), str(raw))
    return Program(target, elf, Step(raw, command, needs=(elf,)), arena_bytes)
