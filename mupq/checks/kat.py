"""Known answers: the set's own vectors, or a response file."""

from collections.abc import Sequence

from mupq.checks import records, vectors
from mupq.checks.api import CheckError, NotRunError, SchemeApi
from mupq.checks.effort import Effort
from mupq.checks.response_file import ResponseRecord
from mupq.platforms.host import Host

MOST_RECORDS_ON_A_BOARD = 10  # the messages of more would not fit the image's arena


def _records_to_run(api: SchemeApi, effort: Effort, counts: list[int], cost: float) -> int:
    """`cost` is one record's share of the budget."""
    if not isinstance(api.device.platform, Host):
        counts = [count for count in counts if count <= MOST_RECORDS_ON_A_BOARD]
        cost *= 5  # most of a board's budget is better spent on the cases
    if effort.records:
        return max(count for count in counts if count <= effort.records)
    return max(count for count in counts if count == 1 or count * cost <= 1)


def is_slow(case: vectors.Case) -> bool:
    """These come last and have half the budget, so that a board gets to all the rejections."""
    return case["op"] in ("sign", "keygen") and bool(case["expect"])


def check_vectors(api: SchemeApi, effort: Effort) -> str:
    if api.scheme.is_outside:
        raise NotRunError("outside code has no vectors here; give --kat FILE.rsp")
    known = vectors.load(api.scheme)
    first = vectors.check_digests(api, known, 1)
    cost = effort.share_spent(api, with_keys=True)
    count = _records_to_run(api, effort, list(known.digests), cost)

    done = 0
    on_host = isinstance(api.device.platform, Host)
    for case in sorted(known.cases, key=is_slow):
        if on_host or effort.share_spent(api) < (1 if is_slow(case) else 2):
            vectors.check_case(api, case, first)
            done += 1
    if count > 1:
        vectors.check_digests(api, known, count)
    return f"{count} of {max(known.digests)} records, {done} of {len(known.cases)} cases"


def _difference(field: str, wanted: bytes, got: bytes) -> str:
    if len(wanted) != len(got):
        return f"{field} has {len(wanted)} bytes in the file, but the scheme gives {len(got)}"
    at = next(i for i in range(len(got)) if wanted[i] != got[i])
    return f"{field} differs at byte {at}: {wanted[at]:02X} in the file, {got[at]:02X} computed"


def check_response_file(api: SchemeApi, effort: Effort, wanted: Sequence[ResponseRecord]) -> str:
    on_host = isinstance(api.device.platform, Host)
    done = 0
    for record in wanted[: effort.records]:
        if done and not on_host and not effort.records and effort.share_spent(api) >= 1:
            break
        try:
            computed = records.compute(api, record.fields)
            for field in records.OUTPUT_FIELDS[api.scheme.kind]:
                if computed[field] != record.fields[field]:
                    raise CheckError(_difference(field, record.fields[field], computed[field]))
        except CheckError as error:
            raise CheckError(f"record {record.count} (line {record.line}): {error}") from error
        done += 1
    return f"{done} of {len(wanted)} records of the file"
