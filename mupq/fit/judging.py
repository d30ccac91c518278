"""Measures what a verdict lacks, and goes on while luck could still decide it."""

from collections.abc import Sequence

from mupq import tasks
from mupq.catalog.boards import KEYS_STREAMED
from mupq.fit.budget import Budget
from mupq.fit.interval import LEAST_SAMPLES
from mupq.fit.needs import Evidence, Need
from mupq.fit.verdict import Verdict, pairs
from mupq.plan import Subject
from mupq.report.view import MODELLED
from mupq.results.standing import grouped

GROWTH = 4  # each run starts from the first iteration again
MOST_SAMPLES = LEAST_SAMPLES * GROWTH**4
MOST_CYCLES = 20_000_000_000  # of the role's operations in one run: a minute or two


def _next_iterations(need: Need) -> int:
    """0 where no more can be had."""
    if any(row["origin"] != MODELLED or row["keys"] == KEYS_STREAMED for row in need.rows):
        return 0
    have = min(map(len, need.samples))
    affordable = MOST_CYCLES // max(1, round(sum(row["mean"] for row in need.rows)))
    wanted = max(LEAST_SAMPLES, min(GROWTH * have, affordable, MOST_SAMPLES))
    return wanted if have < LEAST_SAMPLES or wanted >= 1.5 * have else 0


def judge(
    asked: Sequence[Subject],
    others: Sequence[Subject],
    evidence: Evidence,
    budget: Budget,
    *,
    in_pairs: bool,
) -> list[Verdict]:
    """Of the `others`, only what is stored is judged."""
    known = evidence.known([*asked, *others])
    if lacking := [subject for subject in asked if subject not in known]:
        tasks.note(f"measuring what the results lack, once: {len(lacking)} implementations")
        evidence.measure(lacking)
    subjects = [*asked, *(subject for subject in others if subject in known)]
    tried = set()
    while True:
        verdicts = [Verdict([evidence.need(subject)], budget) for subject in subjects]
        undecided = [
            v for v in verdicts + (pairs(verdicts) if in_pairs else []) if v.wants_more_samples
        ]
        runs = dict.fromkeys((n.subject, _next_iterations(n)) for v in undecided for n in v.needs)
        new = [run for run in runs if run[1] and run not in tried]  # a run may time out
        if not new:
            return verdicts
        tried.update(new)
        for iterations, alike in grouped(new, lambda run: run[1]).items():
            tasks.note(f"too close to the limit to tell; measuring {iterations} iterations")
            evidence.measure([subject for subject, _ in alike], iterations)
