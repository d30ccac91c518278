"""What to compile for an outside folder, by the conventions of PQClean, pqm4 and KpqClean."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mupq import paths
from mupq.build.toolchain import HOST_GCC
from mupq.catalog.back_ends import BackEnd, back_ends, portable
from mupq.errors import RunError
from mupq.outside.code_files import (
    code_files,
    code_text,
    defines_main,
    defines_randombytes,
    sources_matching,
)
from mupq.outside.discovery import SETTINGS_FILE, SOURCE_SUFFIXES, Place
from mupq.outside.makefiles import Makefile
from mupq.outside.processors import back_end_by_name, back_end_of_assembly
from mupq.outside.settings import LIBRARY_NAME, FolderSettings, read_settings

COMPAT = paths.COMMON / "compat"
CUSTOMARY_HEADERS = COMPAT / "common"
_WIDE_RANDOMBYTES = (
    r"\brandombytes\s*\([^(),]*,\s*(const\s+)?(unsigned\s+long\s+long|uint64_t)\b\s*\w*\s*\)"
)


@dataclass(frozen=True)
class Recipe:
    back_end: BackEnd
    promises: tuple[str, ...]
    header: str
    parity: bool
    sources: tuple[Path, ...]
    # Linked only if they compile, and have something that is missing.
    optional_sources: tuple[Path, ...]
    includes: tuple[Path, ...]
    flags: tuple[str, ...]
    commons: tuple[Path, ...]
    own_common: bool
    libraries: tuple[str, ...]  # of the host
    public: tuple[str, ...]
    declarations: tuple[str, ...]


def _is_customary(path: Path) -> bool:
    return (CUSTOMARY_HEADERS / f"{path.stem}.h").exists()


def _named_sources(folder: Path, key: str, patterns: list[str]) -> list[Path]:
    for pattern in patterns:
        if not sources_matching(folder, pattern):
            raise RunError(f"{folder / SETTINGS_FILE}: '{pattern}' in {key} matches no source file")
    return [path for pattern in patterns for path in sources_matching(folder, pattern)]


def _sources(
    folder: Path, settings: FolderSettings, make: Makefile
) -> tuple[list[Path], list[Path]]:
    """Those that must compile, and the optional ones."""
    found = _named_sources(folder, "sources", settings.sources) or [
        path for path in code_files(folder) if path.suffix in SOURCE_SUFFIXES
    ]
    excluded = _named_sources(folder, "exclude", settings.exclude)
    found = [path for path in dict.fromkeys(found) if path not in excluded]
    if not found:
        raise RunError(f"{folder} has no C, C++ or assembly file; a {SETTINGS_FILE} can name them")
    listed = {path for word in make.words("SOURCES") for path in sources_matching(folder, word)}

    def is_optional(path: Path) -> bool:
        unlisted = bool(listed) and not settings.sources and path not in listed
        if unlisted and path.suffix not in (".s", ".S") and not _is_customary(path):
            return True
        return defines_main(path) or defines_randombytes(path)

    optional = list(filter(is_optional, found))
    below = [] if settings.sources else code_files(folder, "*/*")
    optional += [path for path in below if path.suffix in SOURCE_SUFFIXES and path not in excluded]
    return [path for path in found if path not in optional], optional


def _make_defines(place: Place, make: Makefile) -> list[str]:
    rules = [place.path / "config.mk"]
    if place.path.resolve().is_relative_to(place.tree):
        name = "_".join(place.path.resolve().relative_to(place.tree).parts)
        rules.append(place.tree / "mk" / f"{name}.mk")
    makefiles = [make, *(Makefile(path, for_targets=True) for path in rules)]
    return [define for makefile in makefiles for define in makefile.options("D")]


def _defines(place: Place, settings: FolderSettings, make: Makefile) -> list[str]:
    given = [
        f"-U{name}" if value is False else f"-D{name}={1 if value is True else value}"
        for name, value in settings.defines.items()
    ]
    return [*(f"-D{define}" for define in _make_defines(place, make)), *given]


def _included(code: str, search: Sequence[Path]) -> list[Path]:
    found = []
    for name in dict.fromkeys(re.findall(r'#\s*include\s*"([^"\0\n]{1,200})"', code)):
        header = next((base / name for base in search if (base / name).is_file()), None)
        if header:
            found.append(header.parent.resolve() / header.name)
    return found


def _behind_own_headers(
    code: str, includes: Sequence[Path], optional: Iterable[Path]
) -> list[Path]:
    """A folder's own fips202.h needs its own fips202.c. Were that optional, the linker would take
    our functions of the same names, whose contexts have other sizes."""
    headers = _included(code, includes)
    return [
        source
        for source in filter(_is_customary, optional)
        if source.parent.resolve() / f"{source.stem}.h" in headers
        and not (defines_main(source) or defines_randombytes(source))
    ]


def _shared_by_an_export(header: Path) -> list[Path]:
    """Not every source in an export's common/ has a header of its name."""
    if not header.match("common/kpqc_*.h"):
        return []
    return [path for path in code_files(header.parent) if path.suffix in SOURCE_SUFFIXES]


def _refuse_broken_links(folder: Path) -> None:
    """A header that leads nowhere may be unused; if not, the compiler says so."""
    for path in sorted(folder.iterdir()):
        needed = path.suffix in SOURCE_SUFFIXES or path.name == "api.h"
        if needed and path.is_symlink() and not path.exists():
            raise RunError(
                f"{path} is a link to {path.readlink()}, which is missing;"
                " is a submodule not checked out?"
            )


def _libraries(settings: FolderSettings, make: Makefile) -> tuple[str, ...]:
    """A makefile's may serve only its rng.c, so one that is not installed is no fault."""
    words = make.words("LDFLAGS", "LDLIBS", "LIBS")
    named = (word[2:] for word in words if re.fullmatch(f"-l{LIBRARY_NAME}", word))
    installed = (name for name in named if name != "m" and HOST_GCC.has_library(name))
    return tuple(dict.fromkeys([*settings.libraries, *installed]))


def read_outline(place: Place, own_common: bool) -> Recipe:
    """All that can be told without reading the code, so it has no sources."""
    folder = place.path
    settings = read_settings(folder)
    _refuse_broken_links(folder)
    make = Makefile(folder / "Makefile")
    for name in settings.include:
        if not (folder / name).is_dir():
            raise RunError(f"{folder / SETTINGS_FILE}: '{name}' in include is not a folder")
    commons = [common.resolve() for common in place.commons]
    named = [folder / name for name in [*settings.include, *make.options("I")]]
    includes = [folder, *(f for f in named if f.is_dir() and f.resolve() not in commons)]
    return Recipe(
        back_end=_stated_back_end(place, settings) or portable(),
        promises=tuple(settings.promises),
        header=settings.header,
        parity=settings.parity,
        sources=(),
        optional_sources=(),
        includes=tuple(dict.fromkeys(includes)),
        flags=(*_defines(place, settings, make), *settings.flags),
        commons=place.commons,
        own_common=own_common and bool(place.commons),
        libraries=_libraries(settings, make),
        public=tuple(dict.fromkeys(settings.public)),
        declarations=settings.declarations,
    )


def _stated_back_end(place: Place, settings: FolderSettings) -> BackEnd | None:
    return back_ends().get(settings.processor or "") or back_end_by_name(place.implementation)


def read_recipe(place: Place, own_common: bool) -> Recipe:
    folder, outline = place.path, read_outline(place, own_common)
    settings = read_settings(folder)
    sources, optional = _sources(folder, settings, Makefile(folder / "Makefile"))
    commons = [common.resolve() for common in place.commons]
    headers = [p for base in outline.includes for p in code_files(base) if p.suffix == ".h"]
    code = "\n".join(map(code_text, dict.fromkeys([*sources, *headers])))
    sources += _behind_own_headers(code, outline.includes, optional)

    flags = []
    ours = [] if own_common else [CUSTOMARY_HEADERS]
    for header in _included(code, [folder, *ours, *commons]):
        if header.parent == CUSTOMARY_HEADERS or header.is_relative_to(folder.resolve()):
            continue
        if header.parent not in commons:  # a particular variant, which nothing else can replace
            sources += filter(Path.is_file, [header.with_suffix(".c")])
            optional += _shared_by_an_export(header)
        elif _is_customary(header) and not own_common:  # by a path that no -I can redirect
            flags.append(f"-include{CUSTOMARY_HEADERS / header.name}")
        else:
            code += code_text(header)
    if re.search(_WIDE_RANDOMBYTES, code):
        flags += ["-DKPQC_WIDE_RANDOMBYTES", "-Drandombytes=kpqc_wide_randombytes"]

    return replace(
        outline,
        back_end=_stated_back_end(place, settings) or back_end_of_assembly(sources),
        sources=tuple({path.resolve(): path for path in reversed(sources)}.values())[::-1],
        optional_sources=tuple(path for path in dict.fromkeys(optional) if path not in sources),
        flags=(*outline.flags, *flags),
    )


def common_optional_sources(recipe: Recipe, commons: Iterable[Path]) -> list[Path]:
    """The tree's shared sources; by default, only those that we have no match for. As in pqm4, an
    outer common/ overrides an inner one: its keccakf1600.S takes the place of keccakf1600.c."""
    chosen: list[Path] = []
    overridden: set[Path] = set()
    for common in commons:
        files = [*code_files(common), *code_files(common, "*/*")]
        stems = {
            p: p.relative_to(common).with_suffix("") for p in files if p.suffix in SOURCE_SUFFIXES
        }
        chosen += [
            path
            for path, stem in stems.items()
            if stem not in overridden
            and (recipe.own_common or not _is_customary(path))
            and not defines_main(path)
        ]
        overridden.update(stems.values())
    return chosen
