"""Finds the implementation folders that a --schemes-from argument stands for."""

import os
from dataclasses import dataclass
from pathlib import Path

from mupq.errors import UsageError

KINDS = {"crypto_kem": "kem", "crypto_sign": "sign"}
SETTINGS_FILE = "kpqc-bench.toml"
CXX_SUFFIXES = (".cpp", ".cc", ".cxx")
SOURCE_SUFFIXES = (".c", ".s", ".S", *CXX_SUFFIXES)
NESTING = 2  # a tree may hold other trees, as submodules, down to this depth


@dataclass(frozen=True)
class Place:
    """One folder, SCHEME/IMPL, in its surroundings."""

    path: Path
    tree: Path  # the outermost known folder with a crypto_kem or crypto_sign, or else SCHEME
    commons: tuple[Path, ...] = ()  # the tree's folders of shared code, outermost first

    @property
    def expected_kind(self) -> str:
        return KINDS.get(self.path.parent.parent.name, "kem")


def subfolders(folder: Path) -> list[Path]:
    try:
        return sorted(p for p in folder.iterdir() if not p.name.startswith(".") and p.is_dir())
    except PermissionError:
        return []


def _is_described(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in ("api.h", SETTINGS_FILE))


def _has_code(folder: Path) -> bool:
    return _is_described(folder) or any(path.suffix in SOURCE_SUFFIXES for path in folder.glob("*"))


def _roots(top: Path) -> list[Path]:
    found, level = [], [top]
    for _ in range(NESTING + 1):
        found += [f for f in level if any(os.path.isdir(f / kind) for kind in KINDS)]  # noqa: PTH112
        level = [sub for f in level for sub in subfolders(f) if sub.name not in KINDS]
    return found


def _tree(top: Path) -> list[Place]:
    roots = _roots(top)
    commons = tuple(root / "common" for root in roots if (root / "common").is_dir())
    return [
        Place(folder, top.resolve(), commons)
        for root in roots
        for kind in subfolders(root)
        if kind.name in KINDS
        for scheme in subfolders(kind)
        for folder in subfolders(scheme)
        if _has_code(folder)
    ]


def discover(argument: Path) -> tuple[list[Place], list[Place]]:
    """The folders that were asked for, and all that are known beside them."""
    given = Path(os.path.abspath(argument))  # noqa: PTH100 - a link keeps its own name
    if not given.is_dir():
        raise UsageError(f"--schemes-from: {argument} is not a folder")
    kind_folder = next((f for f in [given, *given.parents[:2]] if f.name in KINDS), None)
    if kind_folder:
        known = _tree(kind_folder.parent)
        asked = [place for place in known if place.path.is_relative_to(given)]
    elif _is_described(given):
        known = asked = [Place(given, given.parent.resolve())]
    elif any((given / kind).is_dir() for kind in KINDS):
        known = asked = _tree(given)
    else:
        described = filter(_is_described, subfolders(given))
        known = asked = [Place(folder, given.resolve()) for folder in described]
        if not asked:  # a folder of trees
            trees = [root for root in _roots(given) if root.parent == given]
            known = asked = [place for tree in trees for place in _tree(tree)]
    if not asked:
        raise UsageError(
            f"--schemes-from: {argument} has no implementation: neither an api.h or a"
            f" {SETTINGS_FILE}, nor crypto_kem/SCHEME/IMPL or crypto_sign/SCHEME/IMPL with sources"
        )
    return asked, known
