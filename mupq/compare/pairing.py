"""Finds each old row's new one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import NamedTuple

from mupq.catalog.names import in_any_tree
from mupq.display import wording
from mupq.results.rows import Row
from mupq.results.setups import differing
from mupq.results.standing import failures, grouped
from mupq.results.summary import summarised


class Difference(NamedTuple):
    what: str
    old: object
    new: object


class Pair(NamedTuple):
    old: Row
    new: Row

    @property
    def differences(self) -> list[Difference]:
        """In set-up. A measurement that was switched off changes no other, and code is the same
        in any tree."""
        old, new = (replace(row.setup, skipped="", tree=None) for row in self)
        found = [Difference(n, getattr(old, n), getattr(new, n)) for n in differing([old, new])]
        if all(summarised(row).samples for row in self) and self.old.counter != self.new.counter:
            found.append(Difference("counter", self.old.counter, self.new.counter))
        return found


@dataclass
class Pairing:
    like: list[Pair] = field(default_factory=list)
    unlike: list[Pair] = field(default_factory=list)
    only_old: list[Row] = field(default_factory=list)
    only_new: list[Row] = field(default_factory=list)


def _by_name(rows: Iterable[Row]) -> dict[tuple[str, ...], list[Row]]:
    """Of rows that differ only in what was switched off, the newest counts, unless a failure of
    that code stands."""
    kept = []
    names = attrgetter("scheme", "implementation", "platform", "operation")
    for alike in grouped(rows, lambda r: (names(r), replace(r.setup, skipped=""))).values():
        newest = max(alike, key=lambda row: row.provenance.measured_at)
        digest = newest.provenance.source_digest
        kept.append(
            next((r for r in failures(alike) if r.provenance.source_digest == digest), newest)
        )
    ordered = sorted(kept, key=wording.place)
    return grouped(ordered, lambda r: (in_any_tree(r.scheme), *names(r)[1:]))


def _distance(pair: Pair) -> tuple[int, bool, bool]:
    old, new = pair
    return len(pair.differences), old.scheme != new.scheme, old.setup.tree != new.setup.tree


def pair_up(old_rows: Iterable[Row], new_rows: Iterable[Row]) -> Pairing:
    """Like set-ups find each other first; what is left pairs with the least unlike."""
    olds, news = _by_name(old_rows), _by_name(new_rows)
    pairing = Pairing()
    for name in olds | news:
        old, new = olds.get(name, []), news.get(name, [])
        while old and new:
            pair = min((Pair(a, b) for a in old for b in new), key=_distance)
            (pairing.unlike if pair.differences else pairing.like).append(pair)
            old.remove(pair.old)
            new.remove(pair.new)
        pairing.only_old += old
        pairing.only_new += new
    return pairing
