"""The compiler's options for outside code, and paths to it that Ninja can take."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mupq import paths
from mupq.build import library
from mupq.build.graph import fingerprint
from mupq.errors import RunError
from mupq.outside.recipe import CUSTOMARY_HEADERS, Recipe, is_for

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
_PLAIN_PATH = re.compile(r"[A-Za-z0-9_+./ -]*")


def _links() -> Path:
    return paths.build_folder() / "outside" / "links"


def plain_folder(folder: Path) -> Path:
    """Ninja and dependency files cannot spell every name; such a folder is reached by a link."""
    if _PLAIN_PATH.fullmatch(str(folder)):
        return folder
    link = _links() / fingerprint(folder)
    link.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        link.symlink_to(folder, target_is_directory=True)
    return link


def plain_file(path: Path) -> Path:
    if re.search(r"[|\x00-\x1f]", path.name):
        raise RunError(f"{path.parent}: the build cannot take the file name {path.name!r}")
    return plain_folder(path.parent) / path.name


def with_real_paths(message: str) -> str:
    pattern = re.escape(str(_links())) + r"/[0-9a-f]{12}"
    return re.sub(pattern, lambda found: str(Path(found[0]).readlink()), message)


def usable_commons(recipe: Recipe, processor: str) -> list[Path]:
    return [common for common in recipe.commons if is_for(common, processor)]


def _without_location(folders: Iterable[Path]) -> list[str]:
    """Or each `assert` would put the folder's path into the flash figure."""
    return [f"-fmacro-prefix-map={folder}=." for folder in folders]


def shared_flags(recipe: Recipe, processor: str) -> list[str]:
    """For the folder and the tree's common/ alike. `processor` is the target's: m4 on a board."""
    theirs = [plain_folder(common) for common in usable_commons(recipe, processor)]
    order = [*theirs, CUSTOMARY_HEADERS] if recipe.own_common else [CUSTOMARY_HEADERS, *theirs]
    instructions = library.KERNEL_FLAGS.get(recipe.processor, [])
    return [
        *LENIENT,
        *(f"-I{folder}" for folder in order),
        *(flag for flag in instructions if flag.startswith("-m")),
        *library.back_end_macros(recipe.processor),
        *(BOARD_MACROS if processor == "m4" else ()),
        *_without_location(theirs),
    ]


def folder_flags(recipe: Recipe, processor: str) -> list[str]:
    folders = [plain_folder(folder) for folder in recipe.includes]
    homes = (plain_folder(source.parent) for source in recipe.sources)
    return [
        *(f"-I{folder}" for folder in folders),
        *_without_location(sorted({*folders, *homes})),  # of those that match, the last counts
        *shared_flags(recipe, processor),
        *recipe.flags,
    ]
