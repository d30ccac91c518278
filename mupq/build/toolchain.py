"""Compilers, and the steps that call them."""

import functools
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from mupq import paths
from mupq.build.graph import Step, fingerprint
from mupq.build.inputs import Snapshot
from mupq.errors import FatalError

ON_MACOS = sys.platform == "darwin"
WARNINGS = ("-Wall", "-Wextra", "-Wshadow", "-Wvla")
# With these, our tests keep the code free of warnings. Another's new warning must not stop a run.
STRICT_COMPILERS = re.compile(r"\) 12\.2\.|clang version 14\.")
SEPARATE_SECTIONS = ("-ffunction-sections", "-fdata-sections")
# Findings need only line tables, which compile in half the time under a sanitizer.
ALWAYS = ("-std=c11", "-g1", *SEPARATE_SECTIONS, *WARNINGS)
LIBRARIES = ("libc.a", "libc.so.6", "libm.a", "libm.so.6", "libgcc.a")
CXX_LIBRARY = "-lc++" if ON_MACOS else "-lstdc++"
SEARCH_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH")


@functools.cache
def _version(program: str, package: str) -> str:
    if not shutil.which(program):
        raise FatalError(f"{program} is not installed; on Debian and Ubuntu it is in {package}")
    answer = subprocess.run([program, "--version"], capture_output=True, text=True, check=False)
    if answer.returncode != 0 or not answer.stdout:
        raise FatalError(f"`{program} --version` fails: {answer.stderr.strip()}")
    return answer.stdout.splitlines()[0]


def said_by(*command: str) -> str:
    answer = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env={**os.environ, "LC_ALL": "C"},
        check=False,
    )
    return os.fsdecode(answer.stdout + answer.stderr)


@functools.cache
def _libraries(*compiler: str) -> list[str]:
    listing = re.search(r"^libraries: =(.*)", said_by(*compiler, "-print-search-dirs"), re.M)
    folders = listing[1].split(os.pathsep) if listing else []
    found = (next(filter(Path.exists, (Path(f, n) for f in folders)), None) for n in LIBRARIES)
    return [str(path) for path in found if path]


@functools.cache
def _digest(*compiler: str) -> str:
    return fingerprint(
        Snapshot().digests([shutil.which(compiler[0]) or "", *_libraries(*compiler)])
    )


@functools.cache
def header_folders(language: str, *compiler: str) -> tuple[str, ...]:
    said = said_by(*compiler, f"-x{language}", "-E", "-v", "-")
    listed = re.findall(r"^ (/.*)$", said.partition("<...> search starts here:")[2], re.M)
    return tuple(map(os.path.realpath, listed))


@functools.cache
def _library_file(compiler: str, name: str, _library_path: str | None) -> Path | None:
    answers = (said_by(compiler, f"-print-file-name=lib{name}.{e}") for e in ("so", "dylib", "a"))
    return next((Path(said.strip()) for said in answers if said.startswith("/")), None)


@functools.cache
def _is_within(file: str, folders: tuple[str, ...]) -> bool:
    return any(map(Path(file).resolve().is_relative_to, folders))


@dataclass(frozen=True)
class Toolchain:
    compiler: str
    package: str  # that has the compiler
    flags: tuple[str, ...]  # for compiling and linking alike
    linker_flags: tuple[str, ...] = ("-Wl,--gc-sections",)
    optimises_at_link_time: ClassVar[bool] = True

    def driver(self, language: str = "c") -> tuple[str, ...]:
        """How the command that compiles that language begins."""
        return (self.compiler, *self.flags)

    @property
    def version(self) -> str:
        """Raises FatalError if the compiler is missing."""
        return _version(self.compiler, self.package)

    @property
    def digest(self) -> str:
        """Of the compiler, and of the libraries that it links unasked."""
        return fingerprint(self.version, _digest(*self.driver()))

    def owns(self, header: str) -> bool:
        return _is_within(header, header_folders("c", *self.driver()))

    def library_files(self, flags: Sequence[str]) -> list[Path]:
        """What the options -lNAME among these stand for, as far as it is installed."""
        names = (flag[2:] for flag in flags if flag.startswith("-l"))
        found = (_library_file(self.compiler, n, os.environ.get("LIBRARY_PATH")) for n in names)
        return list(filter(None, found))

    def has_library(self, name: str) -> bool:
        return bool(self.library_files([f"-l{name}"]))

    def for_valgrind(self) -> "Toolchain":
        """Valgrind before 3.20 gives up on the DWARF 5 that Clang writes."""
        return replace(self, flags=(*self.flags, "-gdwarf-4")) if "clang" in self.version else self

    def compile(self, source: Path, flags: Sequence[str]) -> Step:
        """Programs that compile a file alike share its object."""
        strict = ["-Werror"] if STRICT_COMPILERS.search(self.version) else []
        options = (*self.driver("c" if source.suffix == ".c" else "c++"), *ALWAYS, *strict, *flags)
        searched = [os.environ.get(name) for name in SEARCH_VARIABLES]
        key = fingerprint(self.digest, options, searched, source.parent)
        output = paths.build_folder() / "objects" / key / f"{source.name}.o"
        listing = ("-MD", "-MT", "object", "-MF", f"{output}.d")
        command = (*options, *listing, "-c", str(source), "-o", str(output))
        return Step(output, command, source=source)

    def heap_counting_flags(self, allocators: Sequence[str]) -> list[str]:
        """Routes the allocator through the harness's heap.c."""
        return [f"-Wl,--wrap={name}" for name in allocators]

    def link_probe(
        self, output: Path, objects: Sequence[Step], roots: Sequence[str], flags: Sequence[str]
    ) -> Step:
        """Links only what the roots reach. The result is examined, and never run."""
        supplied = self.compile(paths.HARNESS / "uncounted.c", [f"-I{paths.COMMON}"])
        kept = [f"-Wl,-e,{roots[0]}", *(f"-Wl,--undefined={root}" for root in roots)]
        bare = ["-nostartfiles", "-Wl,--unresolved-symbols=ignore-all"]
        return self.link(output, [*objects, supplied], [*bare, *kept, *flags])

    def link(
        self,
        output: Path,
        objects: Sequence[Step],
        flags: Sequence[str],
        files: Sequence[Path] = (),
    ) -> Step:
        inputs = [str(step.output) for step in objects]
        # With link-time optimisation, it is here that the code gets its sections.
        options = (self.compiler, *self.flags, *SEPARATE_SECTIONS)
        command = (*options, *inputs, *self.linker_flags, *flags)
        read = (*files, *self.library_files(flags))
        return Step(output, (*command, "-o", str(output)), files=read, needs=tuple(objects))


@dataclass(frozen=True)
class AppleToolchain(Toolchain):
    """Apple's linker has its own words."""

    linker_flags: tuple[str, ...] = ("-Wl,-dead_strip",)

    def heap_counting_flags(self, allocators: Sequence[str]) -> list[str]:
        """host/heap_macos.c takes the place of --wrap."""
        return [str(paths.HOST / "heap_macos.c")]

    def link_probe(
        self, output: Path, objects: Sequence[Step], roots: Sequence[str], flags: Sequence[str]
    ) -> Step:
        kept = [f"-Wl,-e,_{roots[0]}", *(f"-Wl,-u,_{root}" for root in roots)]
        return self.link(output, objects, ["-Wl,-undefined,dynamic_lookup", *kept, *flags])


# Systems differ in the hardening that they switch on, which would show in stack and cycles.
UNHARDENED = ("-fno-stack-protector", "-U_FORTIFY_SOURCE")
# Fixed addresses let a crash be traced to its function. Binding libc lazily would run the dynamic
# linker on the scheme's stack and time.
LINUX_GCC = Toolchain(
    "gcc", "build-essential", ("-fno-pie", *UNHARDENED), ("-no-pie", "-Wl,--gc-sections,-z,now")
)
AARCH64_GCC = replace(
    LINUX_GCC,
    compiler="aarch64-linux-gnu-gcc",
    package="gcc-aarch64-linux-gnu and libc6-dev-arm64-cross",
)
APPLE_CLANG = AppleToolchain("cc", "Xcode's command line tools", UNHARDENED)
HOST_GCC = APPLE_CLANG if ON_MACOS else LINUX_GCC


def define_flags(macros: Mapping[str, object]) -> list[str]:
    return [f"-D{name}={value}" for name, value in macros.items()]
