"""Ranks the verdicts, and chooses what to recommend."""

from collections.abc import Sequence

from mupq.catalog.operations import KIND_TITLES
from mupq.fit.budget import Budget
from mupq.fit.keccaks import one_for_each
from mupq.fit.pairs import Link, best_pair
from mupq.fit.verdict import Verdict, best, ranked
from mupq.results.roles import CLIENT, SERVER
from mupq.results.standing import grouped

TOGETHER = "together"


class Advice:
    def __init__(
        self, verdicts: Sequence[Verdict], budget: Budget, role: str, measure: str, link: Link
    ) -> None:
        self.budget, self.role, self.measure = budget, role, measure
        shown = ranked(one_for_each(verdicts, measure), measure)
        kinds = grouped(shown, lambda verdict: verdict.needs[0].scheme.kind)
        self.kinds = {kind: kinds[kind] for kind in KIND_TITLES if kind in kinds}
        self.best = {kind: best(own, measure) for kind, own in self.kinds.items()}
        if role in (CLIENT, SERVER) and self.best.get("kem") and self.best.get("sign"):
            self.best[TOGETHER] = best_pair(verdicts, measure, link)

    def numbered(self, kind: str) -> list[tuple[Verdict, int | None]]:
        own = enumerate(self.kinds[kind], 1)
        return [(verdict, rank if verdict.may_be_recommended else None) for rank, verdict in own]
