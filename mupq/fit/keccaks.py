"""Another Keccak may fit where the usual one does not: they trade stack for flash."""

from collections.abc import Callable, Iterable, Sequence

from mupq.catalog.back_ends import back_ends, keccak_names
from mupq.catalog.stack import GRAIN, UNOPTIMISED_SHARE
from mupq.fit.verdict import Verdict, ranked
from mupq.results.needs import Need
from mupq.results.rows import FAILED
from mupq.results.standing import grouped

FlashSaved = Callable[[Need, str], int]

PADDING_BYTES = 64  # by which a saving may differ in another program


def _more_stack(name: str | None) -> int:
    return max(each.more_stack(name) for each in back_ends().values())


def _may_fit(verdict: Verdict, name: str, flash_saved: FlashSaved) -> bool:
    """Whether it is worth a run. A pair always is, as one Keccak for both saves much more."""
    if len(verdict.needs) > 1:
        return True
    (need,) = verdict.needs
    frame = _more_stack(need.keccak) - _more_stack(name)
    most_stack_saved = frame * (1 + UNOPTIMISED_SHARE) + GRAIN if frame > 0 else 0
    return (
        verdict.layout.headroom + most_stack_saved >= 0
        and verdict.flash_headroom + flash_saved(need, name) + PADDING_BYTES >= 0
    )


def _code(need: Need) -> tuple[str, str]:
    return need.scheme.name, need.implementation


def worth_trying(
    verdicts: Sequence[Verdict], pairs: Sequence[Verdict], flash_saved: FlashSaved
) -> list[tuple[Need, str]]:
    """Only what has no verdict yet."""
    judged = {(_code(need), need.keccak) for verdict in verdicts for need in verdict.needs}
    wanted = {
        (_code(need), name): (need, name)
        for verdict in [*one_for_each(verdicts, "time"), *pairs]
        if verdict.is_short_of_memory
        for need in verdict.needs
        for name in keccak_names()
        if need.keccak
        and (_code(need), name) not in judged
        and _may_fit(verdict, name, flash_saved)
    }
    return list(wanted.values())


def one_for_each(verdicts: Iterable[Verdict], measure: str) -> list[Verdict]:
    """Of each implementation: the first, with its usual Keccak, unless that is short of memory. A
    failure is never hidden."""

    def choice(own: list[Verdict]) -> Verdict:
        usual = ranked(own, measure)[0] if own[0].is_short_of_memory else own[0]
        return next((verdict for verdict in own if verdict.outcome == FAILED), usual)

    alike = grouped(verdicts, lambda verdict: _code(verdict.needs[0]))
    return [choice(own) for own in alike.values()]


def export_option(verdict: Verdict) -> list[str]:
    """What `export` needs to write the code that was judged."""
    others = [need for need in verdict.needs if need.keccak not in (None, keccak_names()[0])]
    if len(others) == len(verdict.needs) and len({need.keccak for need in others}) == 1:
        return [f"export with --keccak {others[0].keccak}"]
    return [f"export {need.scheme.name} with --keccak {need.keccak}" for need in others]
