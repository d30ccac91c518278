"""Finds the implementation folders that a --schemes-from argument stands for."""

import os
from collections.abc import Callable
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
    """One implementation's folder, in its surroundings."""

    path: Path
    scheme: str
    implementation: str
    tree: Path  # the outermost known folder with a crypto_kem or crypto_sign, or else the parent
    commons: tuple[Path, ...] = ()  # the tree's folders of shared code, outermost first
    expected_kind: str = "kem"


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


def _places_of(scheme: Path, tree: Path, commons: tuple[Path, ...]) -> list[Place]:
    """NIST's submissions have no level for IMPL: theirs is IMPL/crypto_kem/SCHEME/api.h."""
    kind, below = KINDS[scheme.parent.name], subfolders(scheme)
    if _is_described(scheme) and not any(map(_is_described, below)):
        return [Place(scheme, scheme.name, scheme.parents[1].name, tree, commons, kind)]
    return [Place(f, scheme.name, f.name, tree, commons, kind) for f in below if _has_code(f)]


def _tree(top: Path) -> list[Place]:
    roots = _roots(top)
    commons = tuple(root / "common" for root in roots if (root / "common").is_dir())
    return [
        place
        for root in roots
        for kind in subfolders(root)
        if kind.name in KINDS
        for scheme in subfolders(kind)
        for place in _places_of(scheme, top.resolve(), commons)
    ]


def _alone(folder: Path, is_set: Callable[[str], bool]) -> Place:
    """SCHEME/IMPL, unless the names show that it is IMPL/SET, as designers publish their code."""
    scheme, implementation = folder.parent.name, folder.name
    if is_set(implementation) and not is_set(scheme):
        scheme, implementation = implementation, scheme
    return Place(folder, scheme, implementation, folder.parent.resolve())


def discover(
    argument: Path, is_set: Callable[[str], bool] = lambda _: False
) -> tuple[list[Place], list[Place]]:
    """The folders that were asked for, and all that are known beside them. `is_set` knows the
    names of the built-in sets."""
    given = Path(os.path.abspath(argument))  # noqa: PTH100 - a link keeps its own name
    if not given.is_dir():
        raise UsageError(f"--schemes-from: {argument} is not a folder")
    kind_folder = next((f for f in [given, *given.parents[:2]] if f.name in KINDS), None)
    if kind_folder:
        known = _tree(kind_folder.parent)
        asked = [place for place in known if place.path.is_relative_to(given)]
    elif _is_described(given):
        known = asked = [_alone(given, is_set)]
    elif any((given / kind).is_dir() for kind in KINDS):
        known = asked = _tree(given)
    else:
        described = filter(_is_described, subfolders(given))
        known = asked = [_alone(folder, is_set) for folder in described]
        if not asked:  # a folder of trees
            trees = [root for root in _roots(given) if root.parent == given]
            known = asked = [place for tree in trees for place in _tree(tree)]
    if not asked:
        raise UsageError(
            f"--schemes-from: {argument} has no implementation: neither an api.h or a"
            f" {SETTINGS_FILE}, nor crypto_kem/SCHEME/IMPL or crypto_sign/SCHEME/IMPL with sources"
        )
    return asked, known
