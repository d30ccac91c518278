"""An image: one implementation with the harness, for one target."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mupq import paths
from mupq.build import elf, graph, library
from mupq.build.graph import BuildError, Step, fingerprint
from mupq.build.keys import LargeKey, flash_key_object
from mupq.build.programs import SUPPORT_FLAGS, Program, link_program
from mupq.build.targets import Target
from mupq.catalog.names import slug
from mupq.catalog.schemes import Implementation, Scheme

OPTIMISATIONS = {"speed": "-O3", "size": "-Os", "debug": "-O0", "o2": "-O2", "o3": "-O3"}
DEFAULT_MESSAGE_BYTES = 59
# Enough for the checks' own messages, so that the image that is checked is the one that is timed.
LEAST_MESSAGE_ROOM = 384
CONTEXT_ROOM = 256
PADDING_ROOM = 192  # for alignment and guard bytes

HARNESS_SOURCES = ("main.c", "frame.c", "measure.c", "entropy.c", "heap.c")
SOURCE_SUFFIXES = (".c", ".h", ".S", ".inc", ".ld", ".toml")


@dataclass(frozen=True)
class BuildOptions:
    optimisation: str = "speed"
    lto: bool = False
    message_bytes: int = DEFAULT_MESSAGE_BYTES

    @property
    def flags(self) -> list[str]:
        return [OPTIMISATIONS[self.optimisation], *(["-flto"] if self.lto else [])]


class TooLargeError(BuildError):
    """The code or the data does not fit the placement."""


def digest_of(folders: Iterable[Path]) -> str:
    state = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.suffix in SOURCE_SUFFIXES and path.is_file():
                state.update(bytes(path.relative_to(folder)) + b"\0")
                state.update(hashlib.sha256(path.read_bytes()).digest())
    return state.hexdigest()[:16]


@dataclass(frozen=True)
class Image:
    target: Target
    scheme: Scheme
    implementation: Implementation
    options: BuildOptions
    times_hashing: bool = False
    large_key: LargeKey | None = None

    @property
    def arena_bytes(self) -> int:
        sizes = self.scheme.sizes
        if self.large_key:
            sizes = sizes | {"pk": self.large_key.ram_bytes, "sk": 0}
        if self.scheme.kind == "kem":
            return sum(sizes.values()) + sizes["ss"] + PADDING_ROOM
        message_room = max(self.options.message_bytes, LEAST_MESSAGE_ROOM)
        return sum(sizes.values()) + 3 * message_room + CONTEXT_ROOM + PADDING_ROOM

    @cached_property
    def source_digest(self) -> str:
        return digest_of([self.scheme.folder, paths.COMMON])

    @property
    def _identity(self) -> object:
        return self.scheme.folder

    @property
    def _libraries(self) -> list[str]:
        return []

    @property
    def _heap_flags(self) -> list[str]:
        return self.target.toolchain.heap_counting_flags()

    @cached_property
    def _variant(self) -> str:
        target = self.target
        return fingerprint(
            target.toolchain.version,
            target.toolchain,
            target.hal_flags(),
            target.link_flags(self.arena_bytes),
            self._identity,
            self.options.flags,
            self.times_hashing,
            self.large_key and (self.large_key, self.large_key.digest),
        )

    @cached_property
    def build_id(self) -> str:
        users = {s.parent for s in self.target.hal_sources() if not s.is_relative_to(paths.ROOT)}
        support = digest_of([paths.HARNESS, paths.HAL, paths.HOST, *sorted(users)])
        names = (self.scheme.name, self.implementation.name)
        return fingerprint(names, self._variant, self.source_digest, support)

    @cached_property
    def _stem(self) -> Path:
        name = f"{slug(self.scheme.name)}_{slug(self.implementation.name)}"
        return paths.build_folder() / self.target.name / self._variant / name

    @cached_property
    def _measured_objects(self) -> list[Step]:
        """The scheme, the shared code, and the adapter that calls into them."""
        target, flags = self.target, self.options.flags
        common_flags = [*flags, *(["-DKPQC_TIME_HASHING"] if self.times_hashing else [])]
        adapter_flags = ["-O2", *library.scheme_flags(self.scheme, self.implementation)]
        adapter_flags += self.large_key.adapter_flags if self.large_key else []
        return [
            *library.common_objects(target, self.implementation.kernels, common_flags),
            *library.scheme_objects(target, self.scheme, self.implementation, flags),
            target.toolchain.compile(paths.HARNESS / "adapter.c", adapter_flags),
        ]

    @property
    def without_harness(self) -> tuple[list[Step], list[str]]:
        """The objects and the libraries, for another program that calls the adapter."""
        return self._measured_objects, self._libraries

    @cached_property
    def program(self) -> Program:
        toolchain = self.target.toolchain
        flags = [*SUPPORT_FLAGS, *library.back_end_macros(self.implementation.kernels)]
        harness = [toolchain.compile(paths.HARNESS / s, flags) for s in HARNESS_SOURCES]
        build_id = toolchain.compile(
            paths.HARNESS / "build_id.c", [f"-DKPQC_BUILD_ID={self.build_id}"]
        )
        return link_program(
            self.target,
            Path(f"{self._stem}.elf"),
            [
                *self._measured_objects,
                *harness,
                build_id,
                flash_key_object(toolchain, self.large_key),
            ],
            [*self.options.flags, *self._heap_flags, *self._libraries],
            self.arena_bytes,
        )

    def build(self) -> None:
        try:
            graph.build([self.program.runnable])
        except BuildError as error:
            if "ld: the data does not fit" in str(error) or "ld: the code does not" in str(error):
                raise TooLargeError(str(error)) from error
            raise

    def size_probe(self, operations: Sequence[str]) -> Step:
        """Links only what the operations reach. The result is measured, never run."""
        roots = [f"adapter_{operation}" for operation in operations]
        flags = [
            *self.options.flags,
            *self.target.toolchain.size_probe_flags(roots),
            *self._libraries,
        ]
        output = Path(f"{self._stem}.{'-'.join(operations)}.size")
        return self.target.toolchain.link(output, self._measured_objects, flags)

    def footprint(self, operations: Sequence[str]) -> elf.Footprint:
        probe = self.size_probe(operations)
        graph.build([probe])
        return elf.footprint(probe.output)
