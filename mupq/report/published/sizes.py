"""The sizes of well-known schemes that are not built in."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal

from mupq.catalog.facts import Facts
from mupq.catalog.schema import Schema, read_toml
from mupq.catalog.schemes import Scheme
from mupq.catalog.selection import KnownByName

TABLE = Path(__file__).with_name("sizes.toml")


class _ListedFamily(Schema):
    kind: Literal["kem", "sign"]
    aliases: list[str] = []
    source: str
    sets: dict[str, dict[str, int]]  # the level and the sizes


class _ListedFamilies(Schema):
    families: dict[str, _ListedFamily]


def listed() -> dict[KnownByName, Facts]:
    found = {}
    for title, family in read_toml(TABLE, _ListedFamilies).families.items():
        for name, keys in family.sets.items():
            sizes = {key: size for key, size in keys.items() if key != "level"}
            found[KnownByName(name, (), (title, *family.aliases))] = Facts(
                family.kind, title, "not built in", keys["level"], sizes, source=family.source
            )
    return found


def by_name(schemes: Iterable[Scheme], others: Mapping[KnownByName, Facts]) -> dict[str, Facts]:
    """What a report knows of each set. Code at hand replaces a listed set of its name."""
    own = {scheme.name: Facts.of(scheme) for scheme in schemes if scheme.sizes}
    return {each.name: facts for each, facts in others.items()} | own
