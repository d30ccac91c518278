"""What must hold for any keys: round trips, rejection, unaligned buffers, a failing generator."""

import hashlib
from collections.abc import Callable, Iterator

from mupq.checks import records
from mupq.checks.api import Answer, CheckError, SchemeApi
from mupq.checks.effort import Effort
from mupq.checks.records import Record
from mupq.protocol.commands import Command, Type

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
    kem = api.scheme.kind == "kem"
    sealed = api.encaps(record["pk"]) if kem else api.sign(record["msg"], record["sk"])
    for answer in (api.keygen(), sealed):
        if answer.random_calls:
            _require_refusal(answer, "a call whose randombytes failed")


def _rejects_changed_ciphertext(api: SchemeApi, record: Record) -> None:
    if api.decaps(_flipped(record["ct"], record), record["sk"]).outputs["ss"] == record["ss"]:
        raise CheckError("a changed ciphertext gives the same shared secret")


def _rejects_changed_signature(api: SchemeApi, record: Record) -> None:
    sm, pk = record["sm"], record["pk"]
    _require_refusal(api.open(_flipped(sm, record), pk), "opening a changed signed message")
    _require_refusal(api.open(sm[: api.scheme.sizes["sig"] - 1], pk), "opening a cut signature")


def _rejects_other_key(api: SchemeApi, record: Record) -> None:
    api.seed(_flipped(record["seed"], record))
    other = api.keygen().require_success("key generation")
    if api.scheme.kind == "sign":
        _require_refusal(api.open(record["sm"], other["pk"]), "opening with another key")
    elif api.decaps(record["ct"], other["sk"]).outputs["ss"] == record["ss"]:
        raise CheckError("another secret key gives the same shared secret")


def _works_in_place_with_context(api: SchemeApi, record: Record) -> None:
    msg, context = record["msg"], record["seed"]
    signed = api.sign(msg, record["sk"], context, in_place=True)
    sm = signed.require_success("signing in place")["sm"][: signed.written]
    opened = api.open(sm, record["pk"], context, in_place=True)
    if opened.require_success("opening in place")["msg"][: opened.written] != msg:
        raise CheckError("opening in place gives another message than was signed")
    _require_refusal(api.open(sm, record["pk"]), "opening without the context")


PROPERTIES: dict[str, list[Property]] = {
    "kem": [_reports_failing_generator, _rejects_changed_ciphertext, _rejects_other_key],
    "sign": [
        _reports_failing_generator,
        _rejects_changed_signature,
        _rejects_other_key,
        _works_in_place_with_context,
    ],
}


def _steps(api: SchemeApi, seed: bytes) -> Iterator[None]:
    record = {"seed": seed, "msg": hashlib.shake_128(seed).digest(MESSAGE_BYTES)}
    record |= records.compute(api, record)
    yield
    for check in PROPERTIES[api.scheme.kind]:
        check(api, record)
        yield


def check_functional(api: SchemeApi, effort: Effort) -> str:
    """The keys come from the platform's own generator, which is thereby checked too."""
    seed = api.device.ask(Command(Type.RANDOM))
    if not seed:
        raise CheckError("the platform's random generator does not work")
    api.skew = 1  # known answers are computed on aligned buffers
    done = 0
    try:
        for _ in _steps(api, seed):
            done += 1
            if effort.share_spent(api) >= 1:
                break
    except CheckError as error:
        raise CheckError(f"{error} (DRBG seed {seed.hex()})") from error
    return f"{done} of {1 + len(PROPERTIES[api.scheme.kind])} properties"
