"""What one export holds, and the names and places that follow from that."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path, PurePosixPath

import mupq
from mupq.build.toolchain import SEPARATE_SECTIONS
from mupq.catalog.back_ends import BackEnd, Implementation, implementations
from mupq.catalog.cores import default_core
from mupq.catalog.schemes import Scheme
from mupq.errors import UsageError


def abi_version() -> str:
    """Exports that agree in it can share the code of common/."""
    return ".".join(mupq.__version__.split(".")[:2])


def set_name(scheme: Scheme) -> str:
    return scheme.symbol_prefix.rstrip("_")


def own_name(scheme: Scheme, implementation: Implementation) -> str:
    """It begins the implementation's symbols, so that the set's others can share its program."""
    return f"{scheme.symbol_prefix}{implementation.name}"


def runs_on_cortex_m4(implementation: Implementation) -> bool:
    return implementation.back_end.name in default_core().keys.back_ends


def choice_header(back_end: BackEnd) -> Path:
    """A back end that has this file can be chosen at run time."""
    return back_end.folder / "choice.h"


def paired(given: Sequence[Implementation]) -> list[Implementation]:
    """In the order that a package wants. Refuses those that no program could choose between."""
    if len(given) == 1:
        return list(given)
    known = implementations().values()
    portable = [each.name for each in known if each.back_end.is_portable]
    tuned = [each.name for each in known if choice_header(each.back_end).exists()]
    ordered = sorted(given, key=lambda each: each.name in tuned)
    if [each.name for each in ordered] not in map(list, product(portable, tuned)):
        raise UsageError(
            f"a program cannot choose at run time among {', '.join(each.name for each in given)};"
            f" give one implementation, or {' or '.join(portable)} with {' or '.join(tuned)}"
        )
    return ordered


@dataclass(frozen=True)
class Package:
    """Sets that all have the same implementations."""

    schemes: Sequence[Scheme]
    base: Implementation
    choice: Implementation | None = None  # it runs in place of the base where the processor allows

    @property
    def implementations(self) -> list[Implementation]:
        return [self.base, self.choice] if self.choice else [self.base]

    @property
    def parts(self) -> list[tuple[Scheme, Implementation]]:
        return list(product(self.schemes, self.implementations))

    @property
    def name(self) -> str:
        return set_name(self.schemes[0]) if len(self.schemes) == 1 else "kpqc"

    @property
    def own_name(self) -> str:
        """For a program that has another package of the same name."""
        return "_".join([self.name, *(each.name for each in self.implementations)])

    @property
    def implementation_names(self) -> str:
        return " and ".join(each.name for each in self.implementations)

    @property
    def suits_cortex_m4(self) -> bool:
        return all(runs_on_cortex_m4(each) for each in self.implementations)

    @property
    def flags(self) -> str:
        """That every source needs, or that let the linker drop what nobody calls."""
        return " ".join([*SEPARATE_SECTIONS, *self.base.back_end.keys.flags])

    def linked_name(self, scheme: Scheme) -> str:
        """It begins the symbols that the set's header declares."""
        return set_name(scheme) if self.choice else own_name(scheme, self.base)

    def source_folder(self, scheme: Scheme, implementation: Implementation) -> PurePosixPath:
        is_alone = len(self.parts) == 1
        return PurePosixPath("src" if is_alone else f"src/{scheme.name}_{implementation.name}")

    def example_folder(self, scheme: Scheme) -> PurePosixPath:
        return PurePosixPath("example" if len(self.schemes) == 1 else f"example/{scheme.name}")

    def program(self, name: str, scheme: Scheme) -> str:
        return name if len(self.schemes) == 1 else f"{name}_{scheme.name}"
