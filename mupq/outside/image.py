"""An outside folder with the harness. Everything that is made goes to the build folder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mupq import paths
from mupq.build import library
from mupq.build.graph import BuildError, Step, fingerprint
from mupq.build.images import BuildOptions, Image
from mupq.build.targets import BoardTarget, Target
from mupq.catalog.schemes import Scheme
from mupq.errors import RunError
from mupq.outside import compiling
from mupq.outside.probe import ADAPTER, Interface
from mupq.outside.recipe import (
    COMPAT,
    CUSTOMARY_HEADERS,
    Recipe,
    common_spares,
    defines_randombytes,
)
from mupq.outside.schemes import Folder, OutsideScheme

COMPAT_SOURCES = ("fips202.c", "sp800-185.c", "sha2.c", "aes.c")
MORE_ALLOCATORS = ("aligned_alloc", "memalign", "posix_memalign", "strdup")
# Runs its arguments. If they fail, it lists the headers that they reach and makes an empty object.
OR_NOTHING = (
    'exec 2>/dev/null; "$@" && exit;'
    ' for word; do shift; [ "$word" = -MD ] || set -- "$@" "$word"; done;'
    ' "$@" -M -MG; "$1" -c -xc /dev/null -o "$0"'
)


@dataclass(frozen=True)
class OutsideImage(Image):
    @property
    def folder(self) -> Folder:
        assert isinstance(self.scheme, OutsideScheme)
        return self.scheme.folders[self.implementation.name]

    @property
    def takes_context(self) -> bool:
        return bool(self.folder.interface and self.folder.interface.takes_context)

    @property
    def arena_bytes(self) -> int:
        """NIST's API lets opening use as much of its output as the sealed message has."""
        sizes = self.scheme.sizes
        return super().arena_bytes + (0 if self.scheme.kind == "kem" else list(sizes.values())[2])

    def build(self) -> None:
        if isinstance(self._objects_or_problem, str):
            raise BuildError(self._objects_or_problem)
        try:
            super().build()
        except BuildError as error:
            raise type(error)(compiling.with_real_paths(str(error))) from error

    @property
    def _processor(self) -> str:
        if isinstance(self.target, BoardTarget):
            return "m4"
        return "portable" if self.folder.processor == "m4" else self.folder.processor

    @property
    def _macros(self) -> list[str]:
        recipe = self.folder.recipe
        if not recipe:
            return []
        flags = [flag.removeprefix(f"-include{CUSTOMARY_HEADERS}") for flag in recipe.flags]
        return [*flags, recipe.header, recipe.processor]

    @property
    def _libraries(self) -> list[str]:
        """Our common/ comes a second time, for the harness."""
        archives = [s.output for s in self._measured_objects if s.output.suffix == ".a"]
        return [*map(str, archives[-1:]), "-lm"]

    @property
    def _heap_flags(self) -> list[str]:
        usual = super()._heap_flags
        return [*usual, *(f"-Wl,--wrap={name}" for name in MORE_ALLOCATORS if usual)]

    @cached_property
    def _measured_objects(self) -> list[Step]:
        objects = self._objects_or_problem
        return (
            [Step(paths.build_folder() / "never", ("false",))]
            if isinstance(objects, str)
            else objects
        )

    @cached_property
    def _objects_or_problem(self) -> list[Step] | str:
        folder = self.folder
        if not folder.recipe or not folder.interface:
            return str(folder.problem)
        if folder.processor == "m4" != self._processor:
            return "it is for the Cortex-M4"
        try:
            return self._objects(folder.recipe, folder.interface)
        except RunError as error:
            return str(error)

    def _objects(self, recipe: Recipe, interface: Interface) -> list[Step]:
        target, optimise = self.target, self.options.flags
        flags = [*compiling.folder_flags(recipe, self._processor), *optimise]
        ours = [*optimise, *(["-DKPQC_TIME_HASHING"] if self.times_hashing else [])]
        ours += library.common_flags(recipe.processor)
        layers = [] if recipe.own_common else [COMPAT / name for name in COMPAT_SOURCES]
        return [
            target.toolchain.compile(
                ADAPTER, [*flags, "-O2", "-fno-lto", *interface.adapter_macros]
            ),
            *(self._compile(source, flags) for source in recipe.sources),
            *(target.toolchain.compile(s, ours) for s in [*layers, paths.COMMON / "sha2.c"]),
            target.toolchain.compile(COMPAT / "runtime.c", ["-O2"]),
            *self._archive(self._spares(recipe, flags)),
            # An exported folder has these files itself.
            *self._archive(library.common_objects(target, recipe.processor, ours)),
        ]

    def _compile(self, source: Path, flags: Sequence[str]) -> Step:
        if source.suffix != ".c":
            flags = [flag for flag in flags if not flag.startswith("-include")]
            if self._processor != "m4":
                flags.append("-Wa,--noexecstack")
        return self.target.toolchain.compile(compiling.plain_file(source), flags)

    def _spare(self, source: Path, flags: Sequence[str]) -> Step:
        renamed = ["-Dmain=kpqc_unused_main"]
        if defines_randombytes(source):
            renamed += ["-Urandombytes", "-Drandombytes=kpqc_unused_randombytes"]
        step = self._compile(source, [*flags, *renamed])
        return replace(step, command=("sh", "-c", OR_NOTHING, str(step.output), *step.command))

    def _spares(self, recipe: Recipe, flags: Sequence[str]) -> list[Step]:
        commons = compiling.usable_commons(recipe, self._processor)
        shared_flags = [*compiling.shared_flags(recipe, self._processor), *self.options.flags]
        members = [self._spare(source, flags) for source in recipe.spares]
        members += [self._spare(s, shared_flags) for s in common_spares(recipe, commons)]
        return members

    def _archive(self, members: Sequence[Step]) -> list[Step]:
        """The linker takes from it only what is still missing."""
        if not members:
            return []
        outputs = [str(member.output) for member in members]
        archive = paths.build_folder() / "outside" / f"{fingerprint(outputs)}.a"
        compiler = self.target.toolchain.compiler
        archiver = f"{compiler}-ar" if compiler.endswith("gcc") else "ar"
        command = ("sh", "-c", 'rm -f "$0" && "$@"', str(archive), archiver, "qcs", str(archive))
        return [Step(archive, (*command, *outputs), needs=tuple(members))]


def image_of(target: Target, scheme: Scheme, implementation: str, options: BuildOptions) -> Image:
    kind = OutsideImage if scheme.is_outside else Image
    return kind(target, scheme, scheme.implementation(implementation), options)
