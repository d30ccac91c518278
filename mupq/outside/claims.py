"""What a folder says that it is: its display name, its level, and the built-in set behind it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq.catalog.levels import known_level
from mupq.catalog.names import bare
from mupq.catalog.schemes import Scheme
from mupq.errors import UsageError, unknown
from mupq.files import read_text
from mupq.outside.discovery import SETTINGS_FILE, Place
from mupq.outside.settings import read_settings

MAX_META_BYTES = 1 << 20


@dataclass(frozen=True)
class Claims:
    display_name: str | None = None
    level: int = 0
    namesake: Scheme | None = None
    implements: bool = False  # it must give its namesake's answers


def set_named(name: str, built_in: Sequence[Scheme]) -> Scheme | None:
    return next((s for s in built_in if bare(name) in map(bare, (s.name, *s.aliases))), None)


def _level_in_meta(path: Path) -> int:
    text = read_text(path, MAX_META_BYTES) if path.is_file() else ""
    found = re.search(r"""^claimed-nist-level:\s*["']?([1-5])\b""", text, re.MULTILINE)
    return int(found[1]) if found else 0


def read_claims(place: Place, beside: Sequence[Path], built_in: Sequence[Scheme]) -> Claims:
    """`beside` are the scheme's other folders, which may lie in a tree that has its META.yml."""
    folder, name = place.path, place.scheme
    settings = read_settings(folder)
    namesake = set_named(settings.implements or name, built_in)
    if settings.implements and not namesake:
        problem = unknown("set", settings.implements, (scheme.name for scheme in built_in))
        raise UsageError(f"{folder / SETTINGS_FILE}: implements: {problem}")
    in_meta = (_level_in_meta(each.parent / "META.yml") for each in [folder, *beside])
    known = namesake.level if namesake else known_level(name)
    level = settings.level or next(filter(None, in_meta), known)
    return Claims(settings.name, level, namesake, implements=bool(settings.implements))
