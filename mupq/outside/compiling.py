"""The compiler's options for outside code."""

import re
from collections.abc import Iterable
from pathlib import Path

from mupq.build import library
from mupq.build.links import plain_folder
from mupq.catalog.back_ends import BackEnd
from mupq.outside.makefiles import Makefile
from mupq.outside.processors import is_for
from mupq.outside.recipe import CUSTOMARY_HEADERS, Recipe

# GCC 14 made errors of the last three.
LENIENT = (
    "-std=gnu11",
    "-Wno-error",
    "-w",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=int-conversion",
)
# A board has one thread, whose storage is plain static data.
BOARD_MACROS = ("-DPQM4", "-DMUPQ", "-D_Thread_local=", "-D__thread=")
BARE_CXX = ("-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics")  # these need a library


def for_cxx(flags: Iterable[str]) -> list[str]:
    """A standard of C++ among the folder's own flags comes later, and so prevails."""
    return ["-std=gnu++17", *(flag for flag in flags if not re.match(r"-std=\w+$", flag))]


def usable_commons(recipe: Recipe, back_end: BackEnd) -> list[Path]:
    return [common for common in recipe.commons if is_for(common, back_end)]


def _without_location(folders: Iterable[Path]) -> list[str]:
    """Or each `assert` would put the folder's path into the flash figure."""
    return [f"-fmacro-prefix-map={folder}=." for folder in folders]


def _as_its_tree_compiles(recipe: Recipe) -> list[str]:
    """pqm4 compiles and links in one command, so this linker's option reaches its compiler, which
    then inlines no memcpy. That changes some schemes' cycles by 3 %."""
    rules = (Makefile(common.parent / "mk/opencm3.mk") for common in recipe.commons)
    is_freestanding = any("-ffreestanding" in each.words("LDFLAGS") for each in rules)
    return ["-ffreestanding"] if is_freestanding else []


def shared_flags(recipe: Recipe, back_end: BackEnd, on_board: bool) -> list[str]:
    """For the folder and the tree's common/ alike. On a board, `back_end` is the core's."""
    theirs = [plain_folder(common) for common in usable_commons(recipe, back_end)]
    order = [*theirs, CUSTOMARY_HEADERS] if recipe.own_common else [CUSTOMARY_HEADERS, *theirs]
    return [
        *LENIENT,
        *(f"-I{folder}" for folder in order),
        *recipe.back_end.keys.flags,
        *library.back_end_macros(recipe.back_end),
        *(BOARD_MACROS if on_board else ()),
        *(_as_its_tree_compiles(recipe) if on_board and recipe.own_common else ()),
        *_without_location(theirs),
    ]


def folder_flags(recipe: Recipe, back_end: BackEnd, on_board: bool) -> list[str]:
    folders = [plain_folder(folder) for folder in recipe.includes]
    homes = (plain_folder(source.parent) for source in recipe.sources)
    return [
        *(f"-I{folder}" for folder in folders),
        *_without_location(sorted({*folders, *homes})),  # of those that match, the last counts
        *shared_flags(recipe, back_end, on_board),
        *recipe.flags,
    ]
