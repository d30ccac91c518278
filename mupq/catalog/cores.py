"""Processor cores: how to compile for one, and how a program starts on it."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.catalog.back_ends import PORTABLE, BackEndName
from mupq.catalog.schema import File, Schema, read_toml
from mupq.errors import UsageError

DEFAULT_CORE = "cortex-m4"
FLOAT_ABIS = ("hard", "softfp", "soft")
ABI_FLAG, FPU_FLAG = "-mfloat-abi=", "-mfpu="


class CoreKeys(Schema):
    title: str
    compiler: str
    package: str  # of Debian, which has the compiler
    binutils: str = "arm-none-eabi-"  # before objcopy and addr2line
    flags: list[str]  # with its usual -mfloat-abi, and -mfpu if it has an FPU
    sources: list[File]  # the start-up code; their folders are on the HAL's include path
    linker_script: File
    back_ends: list[BackEndName] = [PORTABLE]
    keccak_of: BackEndName = PORTABLE  # for all implementations; common/back_end.h must agree
    long_products_leak: bool = False  # a 64-bit product ends early for small operands


@dataclass(frozen=True, eq=False)
class Core:
    name: str
    keys: CoreKeys

    def flags_for(self, float_abi: str | None) -> tuple[str, ...]:
        """None is its usual ABI."""
        flags = self.keys.flags
        if float_abi in (None, float_abi_in(flags)):
            return tuple(flags)
        fpu = [flag for flag in flags if flag.startswith(FPU_FLAG)]
        if not fpu and (float_abi != "soft" or not float_abi_in(flags)):
            raise UsageError(
                f"--float-abi {float_abi} does not apply: the {self.keys.title} has no FPU"
            )
        others = [flag for flag in flags if not flag.startswith((ABI_FLAG, FPU_FLAG))]
        return (*others, f"{ABI_FLAG}{float_abi}", *([] if float_abi == "soft" else fpu))


def float_abi_in(flags: Sequence[str]) -> str | None:
    return next((abi for abi in FLOAT_ABIS if ABI_FLAG + abi in flags), None)


def described_folders(file_name: str) -> dict[str, Path]:
    """Those with such a file: ours under hal/, and the user's in the folder KPQC_BOARDS."""
    found = {path.parent.name: path.parent for path in sorted(paths.HAL.glob(f"*/{file_name}"))}
    own = os.environ.get("KPQC_BOARDS")
    for path in sorted(Path(own).glob(f"*/{file_name}")) if own else ():
        name = path.parent.name
        if name in found or not re.fullmatch(r"[a-z][a-z0-9-]*", name):
            raise UsageError(
                f"{path.parent}: a {path.stem} needs a new name, of lower-case letters, digits and"
                " '-'"
            )
        found[name] = path.parent
    return found


def load_core(folder: Path) -> Core:
    """A user's folder names our files as if it lay beside them."""
    return Core(folder.name, read_toml(folder / "core.toml", CoreKeys, paths.HAL / folder.name))


def default_core() -> Core:
    return load_core(paths.HAL / DEFAULT_CORE)
