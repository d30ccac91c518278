"""The two shapes of an export: a library with a CMake file, and a folder for pqm4."""

import re
from collections.abc import Callable
from importlib import metadata
from pathlib import Path, PurePosixPath
from string import Template

import mupq
from mupq import paths
from mupq.catalog.schemes import Implementation, Scheme
from mupq.export.sources import flat_name, instruction_flags, rewritten_sources

TEMPLATES = Path(__file__).parent / "templates"
SIZE_MACROS = {
    "pk": "PUBLICKEYBYTES",
    "sk": "SECRETKEYBYTES",
    "ct": "CIPHERTEXTBYTES",
    "ss": "BYTES",
    "sig": "BYTES",
    "msg": "MAXPLAINTEXT",
}
STREAMING_NOTE = "//\n// For a key in pieces, include ../src/api.h in place of this header.\n"

Files = dict[PurePosixPath, str]


class _Template(Template):
    delimiter = "@"  # CMake has a use for $


def _filled(name: str, **values: str) -> str:
    return _Template((TEMPLATES / f"{name}.in").read_text(encoding="utf-8")).substitute(values)


def _opening_comment(path: Path) -> str:
    return path.read_text(encoding="utf-8").partition("#ifndef")[0]


def _facts(scheme: Scheme, implementation: Implementation) -> dict[str, str]:
    return {
        "set": scheme.name,
        "implementation": implementation.name,
        "title": scheme.family_title,
        "version": scheme.version,
        "status": scheme.security_status,
        "tool": f"kpqc-bench {mupq.__version__}",
        "library": scheme.symbol_prefix.rstrip("_"),
        "LIBRARY": scheme.symbol_prefix.rstrip("_").upper(),
    }


def _public_header(scheme: Scheme, facts: dict[str, str]) -> str:
    """From the API header of common/, so that the two cannot drift apart."""
    api = paths.COMMON / f"{scheme.kind}_api.h"
    prototypes = re.findall(
        r"^KPQC_MUST_CHECK int (\w+)\(([^;]*)\);", api.read_text(encoding="utf-8"), re.MULTILINE
    )
    sizes = {SIZE_MACROS[name]: size for name, size in scheme.sizes.items()}
    prefix, upper = scheme.symbol_prefix, scheme.symbol_prefix.upper()
    return _filled(
        "header.h",
        notes=_opening_comment(scheme.folder / "api.h").replace(
            f"{api.name} describes", "What follows describes"
        )
        + STREAMING_NOTE * scheme.streams_public_key,
        contract=_opening_comment(api).partition("//\n")[2],
        sizes="\n".join(f"#define {upper}{name} {size}" for name, size in sizes.items()),
        prototypes="\n".join(
            f"KPQC_MUST_CHECK int {prefix}{name}(\n    {' '.join(arguments.split())});"
            for name, arguments in prototypes
        ),
        nist_names="\n".join(
            [f"#define CRYPTO_{name} {upper}{name}" for name in sizes]
            + [f"#define {name} {prefix}{name}" for name, _ in prototypes]
        ),
        **facts,
    )


def _licence() -> Files:
    text = metadata.distribution("kpqc-bench").read_text("licenses/LICENSE")
    assert text
    return {PurePosixPath("LICENSE"): text}


def library_files(scheme: Scheme, implementation: Implementation) -> Files:
    def place(path: Path) -> PurePosixPath:
        """common/ is the same in every export, so that a firmware needs it once."""
        per_set = path.is_relative_to(scheme.folder) or path.stem.endswith("_api")
        return PurePosixPath("src" if per_set else "common", flat_name(path, scheme))

    files = rewritten_sources(scheme, implementation, place)
    facts = _facts(scheme, implementation)
    facts["sources"] = "\n".join(f"    {p}" for p in sorted(files) if p.suffix in (".c", ".S"))
    facts["flags"] = "".join(f" {flag}" for flag in instruction_flags(implementation))
    generated = {
        f"include/{facts['library']}.h": _public_header(scheme, facts),
        "CMakeLists.txt": _filled("CMakeLists.txt", **facts),
        "README.md": _filled("README.md", **facts),
        "example/main.c": _filled(f"example_{scheme.kind}.c", **facts),
        "example/randombytes.c": _filled("randombytes.c", **facts),
    }
    return files | _licence() | {PurePosixPath(name): text for name, text in generated.items()}


def pqm4_files(scheme: Scheme, implementation: Implementation) -> Files:
    """pqm4 compiles what lies directly in the folder, and has a randombytes.h of its own."""

    def place(path: Path) -> PurePosixPath:
        return PurePosixPath(flat_name(path, scheme))

    files = rewritten_sources(scheme, implementation, place)
    for name in ("hash_timer.h", "randombytes.h"):
        files[place(paths.COMMON / name)] = _filled(f"pqm4_{name}")
    return files | _licence()


LAYOUTS: dict[str, Callable[[Scheme, Implementation], Files]] = {
    "library": library_files,
    "pqm4": pqm4_files,
}
