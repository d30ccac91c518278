"""Finds a folder's code by name or pattern, and reads it."""

import glob
import re
from pathlib import Path

from mupq.errors import RunError
from mupq.outside.discovery import SOURCE_SUFFIXES, subfolders

CODE_SUFFIXES = (*SOURCE_SUFFIXES, ".h", ".hpp", ".i", ".inc", ".macros", ".data")
SCANNED_BYTES = 1 << 20
MOST_FOLDERS = 10_000

_MAIN = r"\bmain\s*\([^(){};]*\)\s*\{"
_RANDOMBYTES = r"\b(int|void)\s+(kpqc_)?randombytes\s*\([^(){};]*\)\s*\{"


def code_text(path: Path) -> str:
    """Without comments."""
    with path.open("rb") as file:
        text = file.read(SCANNED_BYTES).decode(errors="replace")
    return re.sub(r"/\*.*?(\*/|\Z)|//[^\n]*", " ", text, flags=re.DOTALL)


def defines_main(source: Path) -> bool:
    return bool(re.search(_MAIN, code_text(source)))


def defines_randombytes(source: Path) -> bool:
    return bool(re.search(_RANDOMBYTES, code_text(source)))


def code_files(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(
        path
        for path in folder.glob(pattern)
        if path.suffix in CODE_SUFFIXES and not path.name.startswith(".") and path.is_file()
    )


def _folders_below(top: Path) -> list[Path]:
    """Each once, by the shortest way, however many links lead to it."""
    found, seen = [top], {top.resolve()}
    for folder in found:  # which grows
        for below in subfolders(folder):
            if below.resolve() not in seen:
                seen.add(below.resolve())
                found.append(below)
        if len(found) > MOST_FOLDERS:
            raise RunError(f"{top} has over {MOST_FOLDERS:,} folders for ** to search")
    return found


def _expanded(folder: Path, pattern: str) -> list[Path]:
    """As glob would, were it not that its ** goes round a loop of links without end."""
    before, stars, after = re.sub(r"(^|/)\*\*$", r"\1**/*", pattern).partition("**/")
    if not stars or (before and not before.endswith("/")):
        return [folder / name for name in glob.glob(pattern, root_dir=folder)]  # noqa: PTH207
    tops = filter(Path.is_dir, _expanded(folder, before)) if before else [folder]
    return [path for top in tops for each in _folders_below(top) for path in _expanded(each, after)]


def sources_matching(folder: Path, pattern: str) -> list[Path]:
    found = sorted(_expanded(folder, pattern), key=str) or [folder / pattern]
    return [path for path in found if path.suffix in SOURCE_SUFFIXES and path.is_file()]
