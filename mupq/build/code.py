"""What an image needs of an implementation's code, be it built-in or from outside."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.build import library
from mupq.build.graph import Step
from mupq.build.keys import LargeKey
from mupq.build.targets import Target
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme


class Code(ABC):
    allocators: Sequence[str] = ("malloc", "calloc", "realloc", "free")  # that it may call
    may_bring_hashing = False  # in place of that of common/

    @property
    @abstractmethod
    def macros(self) -> list[str]:
        """The options that make the code what it is."""

    @abstractmethod
    def objects(
        self,
        target: Target,
        flags: Sequence[str],
        hashing_flags: Sequence[str],
        key: LargeKey | None,
    ) -> list[Step]:
        """With the shared code and the adapter. Raises RunError if it cannot be built at all."""

    def libraries(self, objects: Sequence[Step]) -> list[str]:
        return []

    def system_libraries(self) -> list[str]:
        """The linker's options for them, on a desktop."""
        return []

    def public_functions(self) -> Sequence[str]:
        """Those whose findings in the constant-time check the author accepts."""
        return ()

    def sources_without_warnings(self) -> Collection[Path]:
        return ()

    def declassifying_flags(self) -> list[str]:
        """What it takes for the code's declassifications to reach a checker."""
        return []


@dataclass(frozen=True)
class BuiltInCode(Code):
    scheme: Scheme
    implementation: Implementation
    adapter: str = "adapter.c"
    adapter_macros: tuple[str, ...] = ()

    @property
    def macros(self) -> list[str]:
        flags = library.scheme_flags(self.scheme, self.implementation)
        return [flag for flag in flags if flag.startswith("-D")]

    def objects(
        self,
        target: Target,
        flags: Sequence[str],
        hashing_flags: Sequence[str],
        key: LargeKey | None,
    ) -> list[Step]:
        adapter_flags = ["-O2", *library.scheme_flags(self.scheme, self.implementation)]
        adapter_flags += key.adapter_flags if key else self.adapter_macros
        return [
            *library.common_objects(target, self.implementation.back_end, hashing_flags),
            *library.scheme_objects(target, self.scheme, self.implementation, flags),
            target.toolchain.compile(paths.HARNESS / self.adapter, adapter_flags),
        ]


def code_of(scheme: Scheme, implementation: Implementation) -> Code:
    """An outside implementation is its own."""
    if isinstance(implementation, Code):
        return implementation
    return BuiltInCode(scheme, implementation)
