"""Which files a compilation read, and what is in them. A file's date decides nothing."""

# Every build looks at thousands of paths, for which pathlib is several times too slow.
# ruff: noqa: PTH110, PTH116, PTH118, PTH120, PTH123, PTH206, PTH208

import functools
import hashlib
import os
import re
import stat
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

HEADER_SUFFIXES = (".h", ".inc")


class _Content(NamedTuple):
    digest: str
    assembler_includes: tuple[str, ...] = ()  # the compiler's list lacks these


MISSING = _Content("missing")


@functools.lru_cache(maxsize=1 << 14)
def _read(path: str, _version: tuple[int, ...]) -> _Content:
    with open(path, "rb") as file:
        data = file.read()
    names = re.findall(rb'\.(?:include|incbin)\s+\\?"([^"\\\n\0]{1,200})', data)
    return _Content(hashlib.sha256(data).hexdigest()[:32], tuple(map(os.fsdecode, names)))


def _content(path: str) -> _Content:
    try:
        facts = os.stat(path)
        # Any write sets the time of the last change, and no program can set that back.
        version = (facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns)
        return _read(path, version) if stat.S_ISREG(facts.st_mode) else MISSING
    except OSError:
        return MISSING


def _listed_in(dependency_file: str) -> list[str]:
    try:
        with open(dependency_file, "rb") as file:
            rule = os.fsdecode(file.read()).replace("\\\n", " ")
    except FileNotFoundError:  # of plain assembly, or of a source with a missing header
        return []
    words = rule.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$").split()
    return [word.replace("\0", " ") for word in words[1:]]


def _include_folders(command: Sequence[str]) -> list[str]:
    return [word[2:] for word in command if word.startswith("-I")]


def _names_in(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


class Snapshot:
    """Looks at each file and folder once."""

    def __init__(self) -> None:
        self._content = functools.cache(_content)
        self._names_in = functools.cache(_names_in)

    def digests(self, files: Iterable[str | Path]) -> list[str]:
        return [self._content(str(file)).digest for file in files]

    def files_read(self, source: Path, output: Path, command: Sequence[str]) -> list[str]:
        """By the latest compilation, the source first."""
        files = list(dict.fromkeys([str(source), *_listed_in(f"{output}.d")]))
        for file in files:  # which grows
            for name in self._content(file).assembler_includes:
                places = (os.path.join(folder, name) for folder in _include_folders(command))
                found = next(filter(os.path.isfile, places), None)
                if found and found not in files:
                    files.append(found)
        return files

    def rival_headers(self, files: Sequence[str], command: Sequence[str]) -> list[list[str]]:
        """What lies where the compiler searches: a new header there may hide one that it read."""
        searched = (os.path.dirname(files[0]), *_include_folders(command))
        own = (os.path.dirname(file) for file in files if file.startswith(searched))
        parts = set(os.sep.join(files).split(os.sep))
        return [
            [n for n in self._names_in(folder) if n.endswith(HEADER_SUFFIXES) or n in parts]
            for folder in dict.fromkeys([*searched, *own])
        ]


def changed_between(files: Iterable[str | Path], began: float, ended: float) -> bool:
    return any(os.path.exists(f) and began <= os.stat(f).st_ctime <= ended for f in files)
