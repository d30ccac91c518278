"""The toolchain for a core: its own GCC, another one, or Clang."""

import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from mupq.build.graph import Step, fingerprint
from mupq.build.toolchain import Toolchain, header_folders, said_by
from mupq.catalog.cores import Core
from mupq.errors import UsageError

UNALIGNED_ACCESS = "__ARM_FEATURE_UNALIGNED"


@functools.cache
def _macros(*driver: str) -> str:
    """Or the compiler's complaint."""
    return said_by(*driver, "-dM", "-E", "-xc", os.devnull)


@functools.cache
def _options_for_clang(language: str, *gcc: str) -> tuple[str, ...]:
    """GCC's target and its size of an enum, and after Clang's own headers GCC's libraries'."""
    internal = Path(said_by(*gcc, "-print-file-name=include").strip()).resolve()
    own = (internal, internal.with_name("include-fixed"))
    folders = [each for each in header_folders(language, *gcc) if Path(each) not in own]
    target = said_by(*gcc, "-dumpmachine").strip()
    searched = (f"-idirafter{folder}" for folder in folders)
    return (f"--target={target}", "-fshort-enums", "-nostdlibinc", *searched)


@dataclass(frozen=True)
class BoardClang(Toolchain):
    """Clang has no library for a bare core, and refuses much assembly that people write. So it
    compiles C and C++, and GCC assembles and links."""

    # Only Clang's objects say that they need no executable stack, which the linker remarks on.
    linker_flags: tuple[str, ...] = ("-Wl,--gc-sections,-z,noexecstack",)
    gcc: str = field(kw_only=True)
    optimises_at_link_time = False

    @property
    def _gcc(self) -> Toolchain:
        return Toolchain(self.gcc, self.package, self.flags, self.linker_flags)

    def driver(self, language: str = "c") -> tuple[str, ...]:
        return (self.compiler, *_options_for_clang(language, *self._gcc.driver()), *self.flags)

    @property
    def digest(self) -> str:
        return fingerprint(super().digest, self._gcc.digest)

    def owns(self, header: str) -> bool:
        return super().owns(header) or self._gcc.owns(header)

    def compile(self, source: Path, flags: Sequence[str]) -> Step:
        if source.suffix.lower() == ".s":
            return self._gcc.compile(source, flags)
        return super().compile(source, flags)

    def link(
        self,
        output: Path,
        objects: Sequence[Step],
        flags: Sequence[str],
        files: Sequence[Path] = (),
    ) -> Step:
        return self._gcc.link(output, objects, flags, files)


def _with_clang(compiler: str, gcc: Toolchain) -> BoardClang:
    """The C and the assembly must agree on unaligned access, and Clang 14 avoids it unasked."""
    _ = gcc.version  # it must be there too
    unaligned = ["-munaligned-access"] if UNALIGNED_ACCESS in _macros(*gcc.driver()) else []
    return BoardClang(compiler, gcc.package, (*gcc.flags, *unaligned), gcc=gcc.compiler)


def toolchain_of(
    core: Core, compiler: str | None = None, float_abi: str | None = None
) -> Toolchain:
    """None stands for the core's own compiler or ABI."""
    own = Toolchain(core.keys.compiler, core.keys.package, core.flags_for(float_abi))
    if not compiler:
        return own
    other = Toolchain(compiler, own.package, own.flags)
    if "clang" in other.version:
        other = _with_clang(compiler, own)
    if "#define __GNUC__ " not in (said := _macros(*other.driver())):
        errors = (line for line in said.splitlines() if "error" in line)
        reason = next(errors, "it is neither GCC nor Clang")
        raise UsageError(f"--board-cc {compiler} cannot compile for a {core.keys.title}: {reason}")
    return other
