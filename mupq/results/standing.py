"""Which stored rows count: the one rule for "current", and which row answers a question that
several runs were asked. docs/results.md says the same in words."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from mupq.results.checks import NOT_RUN, PARTIAL, PASSED, CheckRow
from mupq.results.rows import FAILED, OK, Row

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)

# A time budget gives the host a slightly different number of iterations in each run.
LEAST_SHARE_OF_LONGEST_HOST_RUN = 0.75
REACH_OF_A_BUDGET = 10  # roughly, as -i counts: it only picks the pass to show


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def is_current(row: Row, today: Row) -> bool:
    """Whether it was made by what would make `today`, a row that is yet to be measured: the same
    code, set-up, harness, board, model and toolchain. In which tree the code lay is no matter. A
    row of format 1 lacks these digests, so it never is."""

    def makers(each: Row) -> tuple[object, ...]:
        digests = each.provenance.source_digest, each.provenance.toolchain_digest
        return each.platform, replace(each.setup, tree=None), digests

    return row.setup.harness is not None and makers(row) == makers(today)


def _question(row: Row) -> tuple[object, ...]:
    return row.scheme, row.implementation, row.platform, row.operation, row.setup.as_chosen()


def _time(row: Row) -> str:
    return row.provenance.measured_at


def _is_bad_news(row: Row | CheckRow) -> bool:
    return row.status == FAILED and not row.inconclusive


def _overturns(later: Row, failure: Row) -> bool:
    return (
        later.status == OK
        and _time(later) > _time(failure)
        and later.provenance.source_digest == failure.provenance.source_digest
        and (later.iterations or 0) >= (failure.iterations or 0)
    )


def failures(rows: Iterable[Row]) -> list[Row]:
    """The wrong answers and crashes that no run as long, in the same set-up, has since got past.
    Each holds for the code with its digest."""
    return [
        row
        for alike in grouped(rows, _question).values()
        for row in alike
        if _is_bad_news(row) and not any(_overturns(other, row) for other in alike)
    ]


def longest(rows: Sequence[Row]) -> Row:
    """Of runs of the same thing, the newest of the longest. One that gave no answer comes last."""
    answers = [row for row in rows if row.status != FAILED] or rows
    share = 1 if answers[0].passes is None else LEAST_SHARE_OF_LONGEST_HOST_RUN
    for count in ("iterations", "passes"):
        least = share * max(getattr(row, count) or 0 for row in answers)
        answers = [row for row in answers if (getattr(row, count) or 0) >= least]
    return max(reversed(answers), key=_time)


def _answer(alike: Sequence[Row]) -> Row:
    newest = max(reversed(alike), key=_time)
    if newest.setup.harness is None:  # format 1 does not tell whether the code is the same
        return newest
    digest = newest.provenance.source_digest
    if bad := [row for row in failures(alike) if row.provenance.source_digest == digest]:
        return max(bad, key=_time)
    return longest([row for row in alike if is_current(row, newest)])


def answers(rows: Iterable[Row]) -> list[Row]:
    """One row for each operation in each set-up, about the code that was measured last. Unlike
    set-ups all stay, and nothing is averaged."""
    return [_answer(alike) for alike in grouped(rows, _question).values()]


def _cell(row: CheckRow) -> tuple[object, ...]:
    return row.scheme, row.implementation, row.platform, row.check, row.setup and row.setup.tree


def _check_overturns(later: CheckRow, failure: CheckRow) -> bool:
    def trial(row: CheckRow) -> tuple[object, ...]:
        return row.source_digest, row.setup and row.setup.as_chosen(), row.inputs

    return (
        later.status in (PASSED, PARTIAL)
        and later.measured_at > failure.measured_at
        and trial(later) == trial(failure)
        and later.reach >= failure.reach
    )


def failed_checks(rows: Iterable[CheckRow]) -> list[CheckRow]:
    """Those that have not since passed on the same inputs and set-up, at least as far."""
    return [
        row
        for alike in grouped(rows, _cell).values()
        for row in alike
        if _is_bad_news(row) and not any(_check_overturns(other, row) for other in alike)
    ]


def _outcome(alike: Sequence[CheckRow]) -> CheckRow:
    digest = max(reversed(alike), key=lambda row: row.measured_at).source_digest
    own = [row for row in alike if row.source_digest == digest]

    def weight(row: CheckRow) -> tuple[object, ...]:
        passed = row.status in (PASSED, PARTIAL)
        strength = (
            row.status == PASSED,
            passed,
            (row.reach or REACH_OF_A_BUDGET) if passed else 0,
            row.status != NOT_RUN,
        )
        return *strength, row.measured_at

    return max(reversed(failed_checks(own) or own), key=weight)


def outcomes(rows: Iterable[CheckRow]) -> list[CheckRow]:
    """One for each check, about the code that was checked last: a failure that stands, or else
    the pass that went furthest."""
    return [_outcome(alike) for alike in grouped(rows, _cell).values()]
