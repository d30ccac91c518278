"""Back ends, and the implementations that they make. Each is a folder of common/back_ends."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from mupq import paths
from mupq.catalog.schema import File, Schema, read_toml
from mupq.errors import unknown

PORTABLE = "portable"


class _ImplementationKeys(Schema):
    streaming: bool = False
    default: bool = True  # whether `bench` runs it unasked


class OutsideKeys(Schema):
    """How to tell outside code for this back end."""

    folder_names: str | None = None  # a regular expression
    assembly: str | None = None  # the same, for its assembly files


class Permutation(Schema):
    """One of a back end's versions of Keccak-f[1600]."""

    source: File
    more_stack: int  # in bytes, than the first, with which every stack.toml is measured
    least_flash_rate: float  # in bytes a cycle, at which it is quicker than those after it


class BackEndKeys(Schema):
    title: str
    position: int = 99  # in lists and tables
    implementations: dict[
        Annotated[str, Field(pattern=r"^[a-z][a-z0-9]*$")], _ImplementationKeys
    ] = {}
    desktops: list[str] = []  # that run it, by `uname -m`; a core names its own back ends
    cpu_features: list[str] = []  # as Linux names them
    flags: list[str] = []
    keccak: list[File] = []
    # To go with those sources, from the one with the least stack to the one with the least code.
    permutations: dict[str, Permutation] = {}
    # With a suffix for its symbols, it has a copy of common/ of its own, with its flags, its Keccak
    # and these sources. Without one, it shares the processor's.
    suffix: str | None = None
    sources: list[File] = []
    outside: OutsideKeys | None = None


@dataclass(frozen=True, eq=False)
class BackEnd:
    folder: Path
    keys: BackEndKeys

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_portable(self) -> bool:
        return self.name == PORTABLE

    @property
    def is_for_desktops(self) -> bool:
        return bool(self.keys.desktops)

    @property
    def macro(self) -> str:
        return f"KPQC_KERNELS_{re.sub(r'[^A-Z0-9]', '_', self.name.upper())}"

    def permutation(self, name: str | None) -> Permutation | None:
        """The first one for None, and None if the back end has no choice of them."""
        offered = self.keys.permutations
        return offered.get(name or next(iter(offered), ""))

    def keccak_sources(self, name: str | None = None) -> list[Path]:
        permutation = self.permutation(name)
        return [*self.keys.keccak, *([permutation.source] if permutation else [])]

    def more_stack(self, name: str | None) -> int:
        permutation = self.permutation(name)
        return permutation.more_stack if permutation else 0


@dataclass(frozen=True)
class Implementation:
    """A memory strategy with a back end."""

    name: str
    back_end: BackEnd
    streaming: bool = False
    in_default_run: bool = True
    keccak: str | None = None  # the permutation that goes with it, where it is not the first

    @property
    def is_tuned_for_speed(self) -> bool:
        return not self.streaming and not self.back_end.is_portable


@functools.cache
def _load(folder: Path) -> dict[str, BackEnd]:
    files = sorted(folder.glob("*/back_end.toml"))
    found = (BackEnd(path.parent, read_toml(path, BackEndKeys, paths.COMMON)) for path in files)
    return {each.name: each for each in sorted(found, key=lambda each: each.keys.position)}


def back_ends() -> dict[str, BackEnd]:
    return _load(paths.BACK_ENDS)


def portable() -> BackEnd:
    return back_ends()[PORTABLE]


def keccak_names() -> list[str]:
    return [*dict.fromkeys(n for each in back_ends().values() for n in each.keys.permutations)]


def implementations() -> dict[str, Implementation]:
    return {
        name: Implementation(name, back_end, keys.streaming, keys.default)
        for back_end in back_ends().values()
        for name, keys in back_end.keys.implementations.items()
    }


def _known_back_end(name: str) -> str:
    if name not in back_ends():
        raise ValueError(unknown("back end", name, back_ends()))
    return name


def _known_implementation(name: str) -> str:
    if name not in implementations():
        raise ValueError(unknown("implementation", name, implementations()))
    return name


BackEndName = Annotated[str, AfterValidator(_known_back_end)]
ImplementationName = Annotated[str, AfterValidator(_known_implementation)]
