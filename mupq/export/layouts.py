"""The two shapes of an export: a library with a CMake file, and a folder for pqm4."""

from collections.abc import Callable
from importlib import metadata
from pathlib import Path, PurePosixPath

from mupq import paths
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme
from mupq.export import interface
from mupq.export.example import example_files, secure_boot_files
from mupq.export.needs import needs_text
from mupq.export.sources import COMPILED_SUFFIXES, flat_name, rewritten_sources
from mupq.export.template import Files, filled, library_name, own_name


def _licence() -> str:
    text = metadata.distribution("kpqc-bench").read_text("licenses/LICENSE")
    assert text
    return text


def _by_path(texts: dict[str, str]) -> Files:
    return {PurePosixPath(name): text for name, text in texts.items()}


def library_files(scheme: Scheme, implementation: Implementation) -> Files:
    def place(path: Path) -> PurePosixPath:
        """A name in common/ has the same text in every export, so that a firmware needs it once."""
        name = PurePosixPath(flat_name(path, scheme))
        if path.is_relative_to(scheme.folder) or path.stem.endswith("_api"):
            return "src" / name
        suffix = implementation.back_end.keys.suffix or implementation.keccak
        if path.suffix in COMPILED_SUFFIXES and suffix:
            name = name.with_stem(f"{name.stem}_{suffix}")
        return "common" / name

    export = scheme, implementation
    api = {scheme.folder / "api.h": interface.api_header(*export)}
    files = rewritten_sources(*export, place, api)
    files[PurePosixPath("src/kpqc_set_symbols.c")] = interface.set_symbols(*export)
    sources = "\n".join(f"    {p}" for p in sorted(files) if p.suffix in COMPILED_SUFFIXES)
    texts = {
        f"include/{library_name(scheme)}.h": interface.public_header(*export),
        f"include/{own_name(*export)}.h": filled("own_header.h", *export),
        "CMakeLists.txt": filled("CMakeLists.txt", *export, sources=sources),
        "README.md": filled("README.md", *export, needs=needs_text(*export)),
        "LICENSE": _licence(),
    }
    if scheme.kind == "sign":
        files |= secure_boot_files(*export)
        texts["README.md"] += filled("secure_boot.md", *export)
    return files | example_files(*export) | _by_path(texts)


def pqm4_files(scheme: Scheme, implementation: Implementation) -> Files:
    """pqm4 compiles what lies directly in the folder, and has a randombytes.h of its own."""

    def place(path: Path) -> PurePosixPath:
        return PurePosixPath(flat_name(path, scheme))

    export = scheme, implementation
    api = {scheme.folder / "api.h": interface.api_header(*export)}
    files = rewritten_sources(*export, place, api)
    for name in ("hash_timer.h", "randombytes.h"):
        files[place(paths.COMMON / name)] = filled(f"pqm4_{name}", *export)
    readme = filled("pqm4_README.md", *export, needs=needs_text(*export))
    return files | _by_path({"README.md": readme, "LICENSE": _licence()})


LAYOUTS: dict[str, Callable[[Scheme, Implementation], Files]] = {
    "library": library_files,
    "pqm4": pqm4_files,
}
