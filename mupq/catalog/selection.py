"""Turns the SCHEME words of a command line into parameter sets."""

import fnmatch
import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from mupq.catalog.names import bare
from mupq.catalog.schemes import Scheme
from mupq.errors import UsageError, unknown


class KnownByName(NamedTuple):
    """A set of which there are only figures."""

    name: str
    aliases: tuple[str, ...]
    family_names: tuple[str, ...]


Named = TypeVar("Named", bound=Scheme | KnownByName)


def _spellings(scheme: Scheme | KnownByName) -> list[str]:
    return [scheme.name, *scheme.aliases]


def matching(word: str, schemes: Sequence[Named]) -> list[Named]:
    """The sets that a set's name, a family's name or a glob stands for."""
    literal = any(word in _spellings(scheme) for scheme in schemes)  # a folder may be named so
    if re.search(r"[*?\[]", word) and not literal:
        found = [
            scheme
            for scheme in schemes
            if any(fnmatch.fnmatchcase(name.lower(), word.lower()) for name in _spellings(scheme))
        ]
    else:
        found = [s for s in schemes if bare(word) in map(bare, _spellings(s))] or [
            s for s in schemes if bare(word) in map(bare, s.family_names)
        ]
    if not found:
        raise unknown(
            "scheme", word, (n for s in schemes for n in (*_spellings(s), s.family_names[0]))
        )
    return found


def default_schemes(schemes: Sequence[Scheme]) -> list[Scheme]:
    """The lowest level of each recommended family, unless there are outside schemes."""
    if outside := [scheme for scheme in schemes if scheme.is_outside]:
        return outside
    lowest: dict[str, Scheme] = {}
    for scheme in schemes:
        if scheme.in_default_run and scheme.level < lowest.setdefault(scheme.family, scheme).level:
            lowest[scheme.family] = scheme
    return list(lowest.values())


def named_or_all(schemes: Sequence[Named], words: Sequence[str], *, exclude: bool) -> list[Named]:
    """With `exclude`, as in pqm4, the words name what to leave out of all sets."""
    named = {scheme for word in words for scheme in matching(word, schemes)}
    if exclude:
        if not words:
            raise UsageError("--exclude needs the schemes to leave out")
        if len(named) == len(schemes):
            raise UsageError("--exclude leaves no scheme")
        return [scheme for scheme in schemes if scheme not in named]
    return [scheme for scheme in schemes if scheme in named or not words]


def select(
    schemes: Sequence[Scheme], words: Sequence[str], *, everything: bool, exclude: bool
) -> list[Scheme]:
    if words or everything or exclude:
        return named_or_all(schemes, words, exclude=exclude)
    return default_schemes(schemes)
