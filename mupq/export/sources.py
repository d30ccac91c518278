"""The files of one implementation, rewritten so that they compile with no -I and no -D."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path, PurePosixPath

from mupq import paths
from mupq.build import library
from mupq.catalog.back_ends import BackEnd, Implementation, back_ends, portable
from mupq.catalog.cores import default_core
from mupq.catalog.schemes import Scheme
from mupq.errors import RunError
from mupq.export.config import CONFIG, as_macros, config_text, tag_macros
from mupq.export.template import Files

COMPILED_SUFFIXES = (".c", ".S")
_INCLUDE = re.compile(r'^(\s*#\s*include\s*)"([^"]+)"', re.MULTILINE)
_SUPPORTED = '#include "supported.h"\n'
# What a file holds for a target that does not use it.
_OTHERWISE = {".c": "typedef int kpqc_not_an_empty_file;\n", ".S": '#include "elf_notes.inc"\n'}

Placer = Callable[[Path], PurePosixPath]


def _joined(path: Path, folder: Path) -> str:
    return "_".join(path.relative_to(folder).parts).removeprefix("generated_")


def common_place(path: Path) -> PurePosixPath:
    """Files of common/ get a prefix, so that they clash with nothing in another project."""
    return PurePosixPath("common", f"kpqc_{_joined(path, paths.COMMON)}")


def flat_name(path: Path, scheme: Scheme) -> str:
    is_own = path.is_relative_to(scheme.folder)
    return _joined(path, scheme.folder) if is_own else common_place(path).name


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _keccak_texts(implementation: Implementation) -> dict[Path, str]:
    """As in our benchmarks, a Cortex-M4 gets the assembly. The compiler's target decides."""
    if implementation.back_end.keys.suffix:
        return {path: _read(path) for path in implementation.back_end.keys.keccak}
    on_host = portable().keys.keccak
    on_m4 = back_ends()[default_core().keys.keccak_of].keccak_sources(implementation.keccak)
    return {
        path: f'#include "back_end.h"\n\n{test} KPQC_BACK_END_M4\n\n{_read(path)}\n'
        f"#else\n{_OTHERWISE[path.suffix]}#endif\n"
        for test, sources in (("#ifndef", on_host), ("#ifdef", on_m4))
        for path in sources
    }


def _resolve(name: str, includer: Path, scheme: Scheme, back_end: BackEnd) -> Path:
    if name == CONFIG:
        return scheme.folder / CONFIG
    for folder in (includer.parent, *library.include_folders(scheme, back_end)):
        if (folder / name).is_file():
            return (folder / name).resolve()
    raise RunError(f"{includer} includes {name}, which is missing")


def copied(
    roots: Iterable[Path],
    scheme: Scheme,
    place: Placer,
    text_of: Callable[[Path], str] = _read,
    shared: Iterable[Path] = (),
    back_end: BackEnd | None = None,
) -> Files:
    """The roots, every header under them, and each shared source whose header is among those."""
    source_of = {source.with_suffix(".h"): source for source in shared}
    found, files = list(roots), {}

    def moved(include: re.Match[str], includer: Path) -> str:
        header = _resolve(include[2], includer, scheme, back_end or portable())
        found.extend(new for new in (header, source_of.get(header)) if new and new not in found)
        return f'{include[1]}"{os.path.relpath(place(header), place(includer).parent)}"'

    for path in found:
        if place(path) in files:
            raise RunError(f"two files of {scheme.name} would be exported as {place(path)}")
        files[place(path)] = _INCLUDE.sub(partial(moved, includer=path), text_of(path))
    return files


def rewritten_sources(
    scheme: Scheme, implementation: Implementation, place: Placer, replaced: Mapping[Path, str]
) -> Files:
    """Texts by their place in the export. `replaced` has other texts for some of the headers."""
    own = library.scheme_sources(scheme, implementation)
    keccak = _keccak_texts(implementation)
    texts = {scheme.folder / CONFIG: config_text(scheme, implementation), **keccak, **replaced}
    macros = as_macros(library.back_end_macros(implementation.back_end))
    macros |= tag_macros(implementation)
    back_end = "".join(f"#define {name} {value}\n" for name, value in macros.items())

    def text_of(path: Path) -> str:
        text = texts.get(path) or _read(path)
        if path in own:
            return f'#include "{CONFIG}"\n{_SUPPORTED}\n{text}'
        return f"{back_end}{_SUPPORTED}\n{text}" if path.suffix in COMPILED_SUFFIXES else text

    shared = library.common_sources(implementation.back_end)
    return copied([*own, *keccak], scheme, place, text_of, shared, implementation.back_end)
