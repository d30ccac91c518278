"""A KEM and a signature in one program."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from mupq.fit.verdict import Verdict, best
from mupq.results.needs import Need
from mupq.results.standing import grouped

# Gives the flash that the needs take when they are linked together, if they can be.
Link = Callable[[Sequence[Need]], int | None]


def pairs(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Each KEM with each signature, of those that might be recommended by themselves. They are not
    linked yet, and have the least flash that they could take."""
    kinds = grouped((v for v in verdicts if v.may_be_recommended), lambda v: v.needs[0].scheme.kind)
    return [
        Verdict([*kem.needs, *sign.needs], kem.budget, max(kem.flash_bytes, sign.flash_bytes))
        for kem, sign in itertools.product(kinds.get("kem", []), kinds.get("sign", []))
    ]


def linked_pairs(verdicts: Iterable[Verdict], measure: str, link: Link) -> list[Verdict]:
    """Links the most promising pair, until a linked one is still the best."""
    unlinked = pairs(verdicts)
    linked: list[Verdict] = []
    while (choice := best([*linked, *unlinked], measure)) and choice in unlinked:
        unlinked.remove(choice)
        linked.append(replace(choice, linked_flash_bytes=link(choice.needs)))
    return linked


def best_pair(verdicts: Iterable[Verdict], measure: str, link: Link) -> Verdict | None:
    return best(linked_pairs(verdicts, measure, link), measure)
