"""The two shapes of an export: a library with a CMake file, and a folder for pqm4."""

from importlib import metadata
from pathlib import Path, PurePosixPath

from mupq import paths
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme
from mupq.export import example, interface
from mupq.export.cmake import cmake_text
from mupq.export.needs import needs_text
from mupq.export.package import Package, set_name
from mupq.export.sources import COMPILED_SUFFIXES, common_place, flat_name, rewritten_sources
from mupq.export.template import Files, filled

README = PurePosixPath("README.md")


def _licence() -> Files:
    text = metadata.distribution("kpqc-bench").read_text("licenses/LICENSE")
    assert text
    return {PurePosixPath("LICENSE"): text}


def _library_sources(package: Package, scheme: Scheme, implementation: Implementation) -> Files:
    def place(path: Path) -> PurePosixPath:
        """A name in common/ has the same text in every export, so that a program needs it once."""
        if path.is_relative_to(scheme.folder) or path.stem.endswith("_api"):
            return package.source_folder(scheme, implementation) / flat_name(path, scheme)
        shared = common_place(path)
        suffix = implementation.back_end.keys.suffix or implementation.keccak
        if path.suffix in COMPILED_SUFFIXES and suffix:
            return shared.with_stem(f"{shared.stem}_{suffix}")
        return shared

    headers = interface.source_headers(package, scheme, implementation)
    return rewritten_sources(scheme, implementation, place, headers)


def _readme(package: Package) -> str:
    rows = [
        f"| {each.name} | {each.family_title}, version {each.version} | {each.security_status}"
        f" | `include/{set_name(each)}.h` |"
        for each in package.schemes
    ]
    is_for_desktops = package.base.back_end.is_for_desktops
    return filled(
        "README.md",
        sets=", ".join(each.name for each in package.schemes),
        implementations=package.implementation_names,
        rows="\n".join(rows),
        name=package.name,
        own=package.own_name,
        flags=package.flags,
        installing=filled("installing.md", name=package.name) if is_for_desktops else "",
        example=package.example_folder(package.schemes[0]),
        needs=needs_text(package),
    ) + example.secure_boot_text(package)


def library_files(package: Package) -> Files:
    of_base: Files = {}
    of_choice: Files = {}
    others = _licence()
    for scheme in package.schemes:
        of_base |= interface.interface_files(package, scheme)
        of_base |= _library_sources(package, scheme, package.base)
        if package.choice:
            of_choice |= _library_sources(package, scheme, package.choice)
        others |= example.example_files(package, scheme)
    others[PurePosixPath("CMakeLists.txt")] = cmake_text(package, of_base, of_choice)
    others[README] = _readme(package)
    return of_base | of_choice | others


def pqm4_files(scheme: Scheme, implementation: Implementation) -> Files:
    """pqm4 compiles what lies directly in the folder, and has a randombytes.h of its own."""

    def place(path: Path) -> PurePosixPath:
        return PurePosixPath(flat_name(path, scheme))

    package = Package([scheme], implementation)
    headers = interface.source_headers(package, scheme, implementation)
    files = rewritten_sources(scheme, implementation, place, headers)
    for name in ("hash_timer.h", "randombytes.h"):
        files[place(paths.COMMON / name)] = filled(f"pqm4_{name}")
    files[README] = filled(
        "pqm4_README.md", scheme, implementation=implementation.name, needs=needs_text(package)
    )
    return files | _licence()
