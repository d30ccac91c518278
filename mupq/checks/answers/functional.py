"""What must hold for any keys: round trips, rejection, unaligned buffers, a failing generator."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext

from mupq.catalog.schemes import Scheme
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.errors import CheckError
from mupq.results.rows import HOST_PARITY, ROUND_TRIP_ONLY
from mupq.run import known_answers
from mupq.run.api import Answer, SchemeApi
from mupq.run.reference import start_reference
from mupq.run.round_trip import Record, round_trip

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
        sent = api.encaps(record["pk"])
    elif api.scheme.kind == "pke":
        sent = api.encrypt(record["msg"], record["pk"])
    else:
        sent = api.sign(record["msg"], record["sk"])
    for answer in (api.keygen(), sent):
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


def _works_in_place_with_context(api: SchemeApi, record: Record) -> None:
    """As far as the contract has either."""
    contract = api.scheme.contract
    context = record["seed"] if contract.contexts else b"" if contract.whole_sign_api else None
    api.seed(record["seed"])
    try:
        sm = round_trip(
            api, record["msg"], context, in_place=contract.signing_in_place, keys=record
        )["sm"]
    except CheckError as error:
        how = "in place" if contract.signing_in_place else "with a context"
        raise CheckError(f"{how}: {error}") from error
    if context is not None:
        other = None if context else record["seed"]
        _require_refusal(api.open(sm, record["pk"], other), "opening with another context")


def _properties(scheme: Scheme) -> list[Property]:
    """A second key pair comes last, as it may use up the budget."""
    contract = scheme.contract
    by_kind: dict[str, dict[Property, bool]] = {
        "kem": {_rejects_changed_ciphertext: True, _rejects_other_key: True},
        "pke": {
            _refuses_changed_ciphertext: contract.clean_failures,
            _refuses_long_message: contract.clean_failures and contract.fixed_lengths,
            _hides_message_from_other_key: True,
        },
        "sign": {
            _rejects_changed_signature: True,
            _works_in_place_with_context: contract.signing_in_place or contract.contexts,
            _rejects_other_key: True,
        },
    }
    promised = {_reports_failing_generator: contract.failing_generator} | by_kind[scheme.kind]
    return [check for check, is_promised in promised.items() if is_promised]


def _not_promised(scheme: Scheme) -> list[str]:
    contract = scheme.contract
    promised = {
        "a failing randombytes": contract.failing_generator,
        "unaligned buffers": contract.unaligned_buffers,
    }
    if scheme.kind == "sign":
        promised["signing in place"] = contract.signing_in_place
        promised["contexts"] = contract.contexts or contract.whole_sign_api
    return [name for name, is_promised in promised.items() if not is_promised]


def _steps(
    api: SchemeApi, seed: bytes, properties: Sequence[Property], reference: SchemeApi | None
) -> Iterator[None]:
    length = api.scheme.sizes.get("msg", MESSAGE_BYTES)
    inputs = {"seed": seed, "msg": hashlib.shake_128(seed).digest(length)}
    record = inputs | known_answers.compute(api, inputs)
    for name, value in known_answers.compute(reference, inputs).items() if reference else ():
        if value != record[name]:
            raise CheckError(f"{name} differs from that of {api.scheme.reference} on the host")
    yield
    for check in properties:
        check(api, record)
        yield


def check_functional(api: SchemeApi, effort: Effort) -> Coverage:
    """The keys come from the platform's own generator, which is thereby checked too."""
    seed = api.device.random_seed()
    scheme = api.scheme
    if scheme.contract.unaligned_buffers:
        api.skew = 1  # known answers are computed on aligned buffers
    is_compared = not scheme.vectors_path and not api.session.is_its_own_reference
    reference = start_reference(api.session) if is_compared else None
    with reference or nullcontext():
        coverage = _check(api, effort, seed, _properties(scheme), reference)
    remarks = []
    if not scheme.vectors_path:
        remarks.append(f"{HOST_PARITY} with {scheme.reference}" if reference else ROUND_TRIP_ONLY)
    if skipped := _not_promised(scheme):
        remarks.append(f"skipped: {', '.join(skipped)}")
    return Coverage.joined([coverage, "; ".join(remarks)], ", ") if remarks else coverage


def _check(
    api: SchemeApi,
    effort: Effort,
    seed: bytes,
    properties: Sequence[Property],
    reference: SchemeApi | None,
) -> Coverage:
    done = 0
    try:
        for _ in _steps(api, seed, properties, reference):
            done += 1
            if effort.share_spent(api) >= 1:
                break
    except CheckError as error:
        raise CheckError(f"{error} (DRBG seed {seed.hex()})") from error
    asked = 1 + len(properties)
    return Coverage.counted(done, asked, f"{done} of {asked} properties")
