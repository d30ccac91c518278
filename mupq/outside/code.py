"""An outside folder's objects. Everything that is made goes to the build folder."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from mupq import paths
from mupq.build import library
from mupq.build.code import BuiltInCode, Code
from mupq.build.graph import Step, fingerprint
from mupq.build.keys import LargeKey
from mupq.build.links import plain_file
from mupq.build.targets import BoardTarget, Target
from mupq.build.toolchain import CXX_LIBRARY
from mupq.catalog.back_ends import BackEnd, Implementation
from mupq.errors import RunError
from mupq.outside import compiling
from mupq.outside.code_files import defines_randombytes
from mupq.outside.discovery import CXX_SUFFIXES
from mupq.outside.probe import ADAPTER, Interface
from mupq.outside.recipe import COMPAT, CUSTOMARY_HEADERS, Recipe, common_optional_sources

COMPAT_SOURCES = ("fips202.c", "sp800-185.c", "sha2.c", "aes.c")
MORE_ALLOCATORS = ("aligned_alloc", "memalign", "posix_memalign", "strdup")
# Runs its arguments. If they fail, it lists the headers that they reach and makes an empty object.
# The second names the processor.
OR_NOTHING = (
    'exec 2>/dev/null; "$@" && exit;'
    ' for word; do shift; [ "$word" = -MD ] || set -- "$@" "$word"; done;'
    ' "$@" -M -MG; "$1" "$2" -c -xc /dev/null -o "$0"'
)


def _compile(target: Target, source: Path, flags: Sequence[str]) -> Step:
    if source.suffix in CXX_SUFFIXES:
        on_board = isinstance(target, BoardTarget)
        flags = [*compiling.for_cxx(flags), *(compiling.BARE_CXX if on_board else ())]
    elif source.suffix != ".c":
        flags = [flag for flag in flags if not flag.startswith("-include")]
        if not isinstance(target, BoardTarget):
            flags.append("-Wa,--noexecstack")
    return target.toolchain.compile(plain_file(source), flags)


def _compile_if_possible(target: Target, source: Path, flags: Sequence[str]) -> Step:
    renamed = ["-Dmain=kpqc_unused_main"]
    if defines_randombytes(source):
        renamed += ["-Urandombytes", "-Drandombytes=kpqc_unused_randombytes"]
    step = _compile(target, source, [*flags, *renamed])
    return replace(step, command=("sh", "-c", OR_NOTHING, str(step.output), *step.command))


def _archive(target: Target, members: Sequence[Step]) -> list[Step]:
    """The linker takes from it only what is still missing."""
    if not members:
        return []
    outputs = [str(member.output) for member in members]
    archive = paths.build_folder() / "outside" / f"{fingerprint(outputs)}.a"
    compiler = target.toolchain.compiler
    binutils = target.board.core.keys.binutils if isinstance(target, BoardTarget) else ""
    archiver = f"{compiler}-ar" if compiler.endswith("gcc") else f"{binutils}ar"
    command = ("sh", "-c", 'rm -f "$0" && "$@"', str(archive), archiver, "qcs", str(archive))
    return [Step(archive, (*command, *outputs), needs=tuple(members))]


@dataclass(frozen=True)
class OutsideImplementation(Implementation, Code):
    """It has a recipe and an interface, or else a problem."""

    recipe: Recipe | None = None
    interface: Interface | None = field(default=None, compare=False)
    problem: str | None = None

    allocators = (*Code.allocators, *MORE_ALLOCATORS)
    may_bring_hashing = True

    @property
    def macros(self) -> list[str]:
        if not self.recipe:
            return []
        recipe = self.recipe
        flags = [flag.removeprefix(f"-include{CUSTOMARY_HEADERS}") for flag in recipe.flags]
        return [*flags, recipe.header, self.back_end.name, *recipe.libraries, *recipe.declarations]

    @property
    def _has_cxx(self) -> bool:
        sources = self.recipe.sources if self.recipe else ()
        return any(source.suffix in CXX_SUFFIXES for source in sources)

    def system_libraries(self) -> list[str]:
        named = [f"-l{name}" for name in self.recipe.libraries] if self.recipe else []
        return [*named, CXX_LIBRARY] if self._has_cxx else named

    def public_functions(self) -> Sequence[str]:
        return self.recipe.public if self.recipe else ()

    def libraries(self, objects: Sequence[Step]) -> list[str]:
        """Our common/ comes a second time, for the harness."""
        archives = [step.output for step in objects if step.output.suffix == ".a"]
        return [*map(str, archives[-1:]), "-lm"]

    def sources_without_warnings(self) -> set[Path]:
        return set(map(plain_file, self.recipe.sources if self.recipe else ()))

    def declassifying_flags(self) -> list[str]:
        """A tree's own crypto_declassify.h does nothing."""
        is_theirs = self.recipe and self.recipe.own_common
        return [f"-include{CUSTOMARY_HEADERS / 'crypto_declassify.h'}"] if is_theirs else []

    def _back_end_on(self, target: Target) -> BackEnd:
        if isinstance(target, BoardTarget):
            return target.usual_back_end
        if not self.back_end.is_for_desktops:
            raise RunError(f"it is for {self.back_end.keys.title}")
        return self.back_end

    def objects(
        self,
        target: Target,
        flags: Sequence[str],
        hashing_flags: Sequence[str],
        key: LargeKey | None,
    ) -> list[Step]:
        recipe = self.recipe
        if not recipe or not self.interface:
            raise RunError(self.problem)
        back_end, on_board = self._back_end_on(target), isinstance(target, BoardTarget)
        own = [*compiling.folder_flags(recipe, back_end, on_board), *flags]
        shared = [*compiling.shared_flags(recipe, back_end, on_board), *flags]
        ours = [*hashing_flags, *library.common_flags(self.back_end)]
        layers = [] if recipe.own_common else [COMPAT / name for name in COMPAT_SOURCES]
        of_tree = common_optional_sources(recipe, compiling.usable_commons(recipe, back_end))
        optional = [_compile_if_possible(target, source, own) for source in recipe.optional_sources]
        optional += [_compile_if_possible(target, source, shared) for source in of_tree]
        cxx_support = [COMPAT / "allocation.cpp"] if self._has_cxx else []
        adapter_flags = [*own, "-O2", "-fno-lto", *self.interface.adapter_macros]
        return [
            target.toolchain.compile(ADAPTER, adapter_flags),
            *(_compile(target, source, own) for source in recipe.sources),
            *(target.toolchain.compile(s, ours) for s in [*layers, paths.COMMON / "sha2.c"]),
            target.toolchain.compile(COMPAT / "runtime.c", ["-O2"]),
            *(_compile(target, source, [*compiling.LENIENT, "-O2"]) for source in cxx_support),
            *_archive(target, optional),
            *_archive(target, library.common_objects(target, self.back_end, ours)),
        ]


@dataclass(frozen=True)
class BuiltInReference(Implementation, Code):
    """Our own code, as the reference of a folder that implements its set."""

    code: BuiltInCode = field(kw_only=True)

    @property
    def macros(self) -> list[str]:
        return self.code.macros

    def objects(
        self,
        target: Target,
        flags: Sequence[str],
        hashing_flags: Sequence[str],
        key: LargeKey | None,
    ) -> list[Step]:
        return self.code.objects(target, flags, hashing_flags, key)
