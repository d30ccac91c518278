"""Known answers: the set's own vectors, or a response file."""

from collections.abc import Sequence

from mupq.catalog.vectors import Case, load_vectors
from mupq.checks.answers.cases import check_case, is_promised
from mupq.checks.answers.response_file import ResponseRecord
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.errors import CheckError, InconclusiveCheckError, NotRunError, RefusedError
from mupq.run import known_answers
from mupq.run.api import SchemeApi
from mupq.run.namesake import gives_same_bytes
from mupq.run.round_trip import Record, round_trip

HAETAE_SALT_BYTES = 32
MOST_RECORDS_ON_A_BOARD = 10  # the messages of more would not fit the image's arena


def _records_to_run(api: SchemeApi, effort: Effort, counts: list[int], cost: float) -> int:
    """`cost` is one record's share of the budget."""
    if not api.session.platform.is_desktop:
        counts = [count for count in counts if count <= MOST_RECORDS_ON_A_BOARD]
        cost *= 5  # most of a board's budget is better spent on the cases
    if effort.records:
        return max(count for count in counts if count <= effort.records)
    return max(count for count in counts if count == 1 or count * cost <= 1)


def is_slow(case: Case) -> bool:
    """These come last and have half the budget, so that a board gets to all the rejections."""
    return case.op in ("sign", "keygen") and bool(case.expect)


def _compare_with_namesake(api: SchemeApi, name: str) -> Coverage:
    """A name alone is no promise, so other bytes are no failure."""
    remedy = f'implements = "{name}" in its kpqc-bench.toml'
    if not gives_same_bytes(api):
        raise NotRunError(f"its bytes differ from those of {name}; {remedy} makes that a failure")
    text = f"same bytes as {name} in its first records; {remedy} runs all its vectors"
    return Coverage(text, is_cut=True, is_sliver=True)


def check_vectors(api: SchemeApi, effort: Effort) -> Coverage:
    if api.scheme.namesake and not api.scheme.vectors_path:
        return _compare_with_namesake(api, api.scheme.namesake.name)
    known = load_vectors(api.scheme)
    cases = [case for case in known.cases if is_promised(case, api.scheme.contract)]
    first = known_answers.check_digests(api, known, 1)
    cost = effort.share_spent(api, with_keys=True)
    count = _records_to_run(api, effort, list(known.digests), cost)

    done = 0
    on_host = api.session.platform.is_desktop
    for case in sorted(cases, key=is_slow):
        if on_host or effort.share_spent(api) < (1 if is_slow(case) else 2):
            check_case(api, case, first)
            done += 1
    if count > 1:
        known_answers.check_digests(api, known, count)
    most = _records_to_run(api, effort, list(known.digests), cost=0)
    parts = [
        Coverage(f"{count} of {max(known.digests)} records", is_cut=count < most),
        Coverage.counted(done, len(cases), f"{done} of {len(cases)} cases"),
    ]
    if skipped := len(known.cases) - len(cases):
        parts.append(Coverage(f"{skipped} more need what this API does not promise"))
    return Coverage.joined(parts, ", ")


def _difference(field: str, wanted: bytes, got: bytes) -> str:
    if len(wanted) != len(got):
        return f"{field} has {len(wanted)} bytes in the file, but the scheme gives {len(got)}"
    at = next(i for i in range(len(got)) if wanted[i] != got[i])
    return f"{field} differs at byte {at}: {wanted[at]:02X} in the file, {got[at]:02X} computed"


def _signed_as_in_file(api: SchemeApi, given: Record) -> Record:
    """For a record with a detached signature or a context. One that has `sig` alone is in the
    HAETAE team's layout: after the key's seed they draw a salt, a length and a context."""
    api.seed(given["seed"])
    record = api.keygen().require_success("key generation")
    message, context = given["msg"], given.get("ctx", b"")
    if "ctx" not in given and "sm" not in given:
        salt, (length,) = api.draw(HAETAE_SALT_BYTES), api.draw(1)
        context = api.draw(length)
        api.script(salt)
    record = round_trip(api, message, context or None, keys=record)
    return record | {"sig": known_answers.signature_of(record["sm"], message)}


def _check_record(api: SchemeApi, given: Record) -> None:
    plain = "sig" not in given and "ctx" not in given
    try:
        computed = known_answers.compute(api, given) if plain else _signed_as_in_file(api, given)
    except RefusedError as error:  # it may be right to refuse the file's message or context
        raise InconclusiveCheckError(str(error)) from error
    for field, value in computed.items():
        if value != given.get(field, value):
            raise InconclusiveCheckError(_difference(field, given[field], value))


def check_response_file(
    api: SchemeApi, effort: Effort, wanted: Sequence[ResponseRecord]
) -> Coverage:
    """A difference may be the file's fault, so it is not held against the code in later runs."""
    on_host = api.session.platform.is_desktop
    asked, done = wanted[: effort.records], 0
    for record in asked:
        if done and not on_host and not effort.records and effort.share_spent(api) >= 1:
            break
        try:
            _check_record(api, record.fields)
        except CheckError as error:
            raise CheckError(f"record {record.count} (line {record.line}): {error}") from error
        done += 1
    return Coverage(f"{done} of {len(wanted)} records of the file", is_cut=done < len(asked))
