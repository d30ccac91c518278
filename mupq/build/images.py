"""An image: one implementation with the harness, for one target."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mupq import paths
from mupq.build import elf, graph, library
from mupq.build.code import Code, code_of
from mupq.build.graph import SOURCES_CHANGED, BuildError, Step, fingerprint
from mupq.build.identity import Identity, identify
from mupq.build.keys import LargeKey, flash_key_object
from mupq.build.links import with_real_paths
from mupq.build.programs import SUPPORT_FLAGS, Program, hal_objects, link_program
from mupq.build.targets import BoardTarget, Target
from mupq.catalog.back_ends import Implementation
from mupq.catalog.names import slug
from mupq.catalog.operations import DEFAULT_MESSAGE_BYTES
from mupq.catalog.schemes import Scheme
from mupq.errors import FatalError, RunError

OPTIMISATIONS = {"speed": "-O3", "size": "-Os", "debug": "-O0", "o2": "-O2", "o3": "-O3"}
LINKER_LACKS_ROOM = "ld: the (data|code) does not fit"  # the assertions of the linker script
HARNESS_SOURCES = ("main.c", "frame.c", "measure.c", "entropy.c", "heap.c", "probe.c")


@dataclass(frozen=True)
class BuildOptions:
    optimisation: str = "speed"
    lto: bool = False
    message_bytes: int = DEFAULT_MESSAGE_BYTES
    keccak: str | None = None  # on a board, in place of the usual one

    @classmethod
    def with_flags(cls, flags: Sequence[str], message_bytes: int) -> "BuildOptions":
        names = (name for name, flag in OPTIMISATIONS.items() if flag in flags)
        return cls(next(names, cls.optimisation), "-flto" in flags, message_bytes)

    @property
    def flags(self) -> list[str]:
        return [OPTIMISATIONS[self.optimisation], *(["-flto"] if self.lto else [])]


class TooLargeError(BuildError):
    """The code or the data does not fit the placement."""


@dataclass(frozen=True)
class Image:
    target: Target
    scheme: Scheme
    implementation: Implementation
    options: BuildOptions
    arena_bytes: int
    times_hashing: bool = False
    large_key: LargeKey | None = None

    @property
    def code(self) -> Code:
        return code_of(self.scheme, self.implementation)

    @property
    def keccak(self) -> str | None:
        """The name of its permutation, where there is a choice."""
        if not isinstance(self.target, BoardTarget):
            return None
        for_size = self.options.optimisation == "size"
        usual = self.target.usual_keccak(self.implementation, for_size=for_size)
        return usual and (self.options.keccak or usual)

    @cached_property
    def _harness_objects(self) -> list[Step]:
        toolchain = self.target.toolchain
        flags = [*SUPPORT_FLAGS, *library.back_end_macros(self.implementation.back_end)]
        objects = [toolchain.compile(paths.HARNESS / s, flags) for s in HARNESS_SOURCES]
        return [*objects, flash_key_object(toolchain, self.large_key)]

    @cached_property
    def _plain(self) -> "Image":
        """Timing the hashes and moving a key leave it the same code."""
        is_plain = not (self.times_hashing or self.large_key)
        return self if is_plain else replace(self, times_hashing=False, large_key=None)

    @cached_property
    def objects(self) -> list[Step]:
        """They tell the identity, so they are compiled before a program can be described."""
        own = [o for i in (self._plain, self) for o in (*i._measured_objects, *i._harness_objects)]
        return [*own, *hal_objects(self.target)]

    @property
    def was_built(self) -> bool:
        return all(step.output.exists() for step in self.objects)

    def identity_when_last_built(self) -> Identity:
        """Today's content of the files that were read then. It compiles nothing."""
        plain = self._plain
        return identify(
            self.target,
            plain._measured_objects,
            self.code.macros,
            plain._harness_objects,
            self._libraries,
        )

    @cached_property
    def identity(self) -> Identity:
        """Also of code that does not compile."""
        graph.build_ahead(self.objects)
        return self.identity_when_last_built()

    @cached_property
    def _variant(self) -> object:
        layout = [f for f in self.target.link_flags(self.arena_bytes) if "--defsym" in f]
        key = self.large_key and (self.large_key, self.large_key.digest)
        return layout, self.times_hashing, key

    def build_id_with(self, identity: Identity) -> str:
        return fingerprint(identity, self._variant)

    @cached_property
    def build_id(self) -> str:
        return self.build_id_with(self.identity)

    @cached_property
    def _stem(self) -> Path:
        name = f"{slug(self.scheme.name)}_{slug(self.implementation.name)}"
        folder = fingerprint([step.output for step in self.objects], self._variant)
        return paths.build_folder() / self.target.name / folder / name

    @cached_property
    def _objects_or_problem(self) -> list[Step] | str:
        flags = self.options.flags
        hashing_flags = [*flags, "-DKPQC_TIME_HASHING"] if self.times_hashing else flags
        target = replace(self.target, keccak=self.keccak)
        try:
            return self.code.objects(target, flags, hashing_flags, self.large_key)
        except FatalError:
            raise
        except RunError as error:
            return str(error)

    @property
    def _measured_objects(self) -> list[Step]:
        """The scheme, the shared code, and the adapter that calls into them."""
        objects = self._objects_or_problem
        never = Step(paths.build_folder() / "never", ("false",))
        return [never] if isinstance(objects, str) else objects

    @property
    def _libraries(self) -> list[str]:
        of_system = [] if isinstance(self.target, BoardTarget) else self.code.system_libraries()
        return [*self.code.libraries(self._measured_objects), *of_system]

    def _require_buildable(self) -> None:
        if isinstance(self._objects_or_problem, str):
            raise BuildError(self._objects_or_problem)

    @property
    def without_harness(self) -> tuple[list[Step], list[str]]:
        """The objects and the libraries, for another program that calls the adapter."""
        self._require_buildable()
        return self._measured_objects, self._libraries

    @cached_property
    def program(self) -> Program:
        build_id = self.target.toolchain.compile(
            paths.HARNESS / "build_id.c", [f"-DKPQC_BUILD_ID={self.build_id}"]
        )
        heap_flags = self.target.toolchain.heap_counting_flags(self.code.allocators)
        return link_program(
            self.target,
            Path(f"{self._stem}.elf"),
            [*self._measured_objects, *self._harness_objects, build_id],
            [*self.options.flags, *heap_flags, *self._libraries],
            self.arena_bytes,
        )

    @property
    def has_changed(self) -> bool:
        return self.identity != self.identity_when_last_built()

    def require_unchanged(self) -> None:
        """What is measured after an edit must not be stored under the identity from before it."""
        if self.has_changed:
            raise BuildError(SOURCES_CHANGED)

    def build(self) -> None:
        self._require_buildable()
        try:
            graph.build([self.program.runnable])
        except BuildError as error:
            kind = TooLargeError if re.search(LINKER_LACKS_ROOM, str(error)) else BuildError
            raise kind(with_real_paths(str(error))) from error
        self.require_unchanged()

    def size_probe(self, operations: Sequence[str]) -> Step:
        roots = [f"adapter_{operation}" for operation in operations]
        flags = [*self.options.flags, *self._libraries]
        output = Path(f"{self._stem}.{'-'.join(operations)}.size")
        return self.target.toolchain.link_probe(output, self._measured_objects, roots, flags)

    def footprint(self, operations: Sequence[str]) -> elf.Footprint:
        probe = self.size_probe(operations)
        graph.build([probe])
        return elf.footprint(probe.output)


def compile_ahead(images: Iterable[Image]) -> None:
    """On every core, where asking each for its identity or program would take them in turn."""
    graph.build_ahead([step for image in images for step in image.objects])
