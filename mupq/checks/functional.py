"""What must hold for any keys: round trips, rejection, unaligned buffers, a failing generator."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from functools import partial

from mupq.checks import records
from mupq.checks.api import Answer, CheckError, SchemeApi
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.records import Record
from mupq.checks.sibling import is_own_reference, start_sibling
from mupq.outside.image import OutsideImage
from mupq.results.rows import HOST_PARITY, ROUND_TRIP_ONLY

MESSAGE_BYTES = 201  # more than one block of any hash, and odd
Property = Callable[[SchemeApi, Record], None]


def _flipped(data: bytes, record: Record) -> bytes:
    byte, bit = divmod(int.from_bytes(record["seed"], "little") % (8 * len(data)), 8)
    return data[:byte] + bytes([data[byte] ^ 1 << bit]) + data[byte + 1 :]


def _require_refusal(answer: Answer, what: str) -> None:
    if answer.status == 0:
        raise CheckError(f"{what} returned 0")


def _reports_failing_generator(api: SchemeApi, record: Record) -> None:
    api.seed(record["seed"], draws=0)
    if api.scheme.kind == "kem":
        sealed = api.encaps(record["pk"])
    elif api.scheme.kind == "pke":
        sealed = api.encrypt(record["msg"], record["pk"])
    else:
        sealed = api.sign(record["msg"], record["sk"])
    for answer in (api.keygen(), sealed):
        if answer.random_calls:
            _require_refusal(answer, "a call whose randombytes failed")


def _rejects_changed_ciphertext(api: SchemeApi, record: Record) -> None:
    if api.decaps(_flipped(record["ct"], record), record["sk"]).outputs["ss"] == record["ss"]:
        raise CheckError("a changed ciphertext gives the same shared secret")


def _refuses_changed_ciphertext(api: SchemeApi, record: Record) -> None:
    for what, c in (("changed", _flipped(record["c"], record)), ("cut", record["c"][:-1])):
        _require_refusal(api.decrypt(c, record["sk"]), f"decrypting a {what} ciphertext")


def _refuses_long_message(api: SchemeApi, record: Record) -> None:
    api.seed(record["seed"])
    _require_refusal(api.encrypt(record["msg"] + b"!", record["pk"]), "encrypting too much")


def _rejects_changed_signature(api: SchemeApi, record: Record) -> None:
    sm, pk = record["sm"], record["pk"]
    _require_refusal(api.open(_flipped(sm, record), pk), "opening a changed signed message")
    _require_refusal(
        api.open(sm[: len(sm) - len(record["msg"]) - 1], pk), "opening a cut signature"
    )


def _other_keys(api: SchemeApi, record: Record) -> Record:
    api.seed(_flipped(record["seed"], record))
    return api.keygen().require_success("key generation")


def _rejects_other_key(api: SchemeApi, record: Record) -> None:
    other = _other_keys(api, record)
    if api.scheme.kind == "sign":
        _require_refusal(api.open(record["sm"], other["pk"]), "opening with another key")
    elif api.decaps(record["ct"], other["sk"]).outputs["ss"] == record["ss"]:
        raise CheckError("another secret key gives the same shared secret")


def _hides_message_from_other_key(api: SchemeApi, record: Record) -> None:
    answer = api.decrypt(record["c"], _other_keys(api, record)["sk"])
    if answer.status == 0 and answer.outputs["msg"][: answer.written] == record["msg"]:
        raise CheckError("another secret key gives the same message")


def _works_with_context(api: SchemeApi, record: Record, in_place: bool = False) -> None:
    msg, context = record["msg"], record["seed"] if api.scheme.takes_context else b""
    how = "in place" if in_place else "with a context"
    api.seed(record["seed"])
    signed = api.sign(msg, record["sk"], context, in_place)
    sm = signed.reported("sm", f"signing {how}")
    opened = api.open(sm, record["pk"], context, in_place)
    if opened.reported("msg", f"opening {how}") != msg:
        raise CheckError(f"opening {how} gives another message than was signed")
    other = b"" if context else record["seed"]
    _require_refusal(api.open(sm, record["pk"], other or None), "opening with another context")


# A second key pair comes last, as it may use up the budget.
PROPERTIES: dict[str, list[Property]] = {
    "kem": [_reports_failing_generator, _rejects_changed_ciphertext, _rejects_other_key],
    "pke": [
        _reports_failing_generator,
        _refuses_changed_ciphertext,
        _refuses_long_message,
        _hides_message_from_other_key,
    ],
    "sign": [
        _reports_failing_generator,
        _rejects_changed_signature,
        partial(_works_with_context, in_place=True),
        _rejects_other_key,
    ],
}
OUTSIDE_PROPERTIES: dict[str, list[Property]] = {
    "kem": [_rejects_changed_ciphertext, _rejects_other_key],
    "sign": [_rejects_changed_signature, _rejects_other_key],
    "pke": [_hides_message_from_other_key],
}


def _steps(
    api: SchemeApi, seed: bytes, properties: Sequence[Property], sibling: SchemeApi | None
) -> Iterator[None]:
    length = api.scheme.sizes.get("msg", MESSAGE_BYTES)
    inputs = {"seed": seed, "msg": hashlib.shake_128(seed).digest(length)}
    record = inputs | records.compute(api, inputs)
    for name, value in records.compute(sibling, inputs).items() if sibling else ():
        if value != record[name]:
            raise CheckError(f"{name} differs from that of {api.scheme.reference} on the host")
    yield
    for check in properties:
        check(api, record)
        yield


def check_functional(api: SchemeApi, effort: Effort) -> Coverage:
    """The keys come from the platform's own generator, which is thereby checked too."""
    seed = api.device.random_seed()
    if api.scheme.is_outside:
        return _check_outside(api, effort, seed)
    api.skew = 1  # known answers are computed on aligned buffers
    return _check(api, effort, seed, PROPERTIES[api.scheme.kind])


def _check_outside(api: SchemeApi, effort: Effort, seed: bytes) -> Coverage:
    """The customary API promises less than ours."""
    image, kind = api.device.image, api.scheme.kind
    assert isinstance(image, OutsideImage)
    properties = list(OUTSIDE_PROPERTIES[kind])
    skipped = ["a failing randombytes", "unaligned buffers"]
    if kind == "sign":
        properties += [_works_with_context] * image.takes_context
        skipped += ["signing in place"] + ["contexts"] * (not image.takes_context)
    alone = is_own_reference(image, api.device.platform)
    sibling = None if alone else start_sibling(api.scheme, api.device.timeout)
    with sibling or nullcontext():
        coverage = _check(api, effort, seed, properties, SchemeApi(sibling) if sibling else None)
    method = f"{HOST_PARITY} with {api.scheme.reference}" if sibling else ROUND_TRIP_ONLY
    return Coverage.joined([coverage, f"{method}; skipped: {', '.join(skipped)}"], ", ")


def _check(
    api: SchemeApi,
    effort: Effort,
    seed: bytes,
    properties: Sequence[Property],
    sibling: SchemeApi | None = None,
) -> Coverage:
    done = 0
    try:
        for _ in _steps(api, seed, properties, sibling):
            done += 1
            if effort.share_spent(api) >= 1:
                break
    except CheckError as error:
        raise CheckError(f"{error} (DRBG seed {seed.hex()})") from error
    asked = 1 + len(properties)
    return Coverage.counted(done, asked, f"{done} of {asked} properties")
