"""Relations between a call and the same call slightly changed, with the randomness fixed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mupq.catalog.operations import KEYGEN, RECEIVE, SEND, buffer_title, operation_title
from mupq.checks import scenario
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.metamorphic.flips import (
    CiphertextFlips,
    CoinFlips,
    Flips,
    InputFlips,
    KeyFlips,
    RejectedFlips,
)
from mupq.checks.metamorphic.loaded_call import Effect, LoadedCall, around
from mupq.checks.metamorphic.update import check_update
from mupq.checks.recorded_call import RecordedCall, results
from mupq.errors import CheckError
from mupq.protocol.commands import Function, Span
from mupq.run.api import SchemeApi

LEAST_BITS = 2  # the last and the first
ENOUGH_BITS = 16  # the last byte and the first; fewer are a sliver
CALLS_FOR_THE_LEAST = {RECEIVE: 11, SEND: 10, KEYGEN: 3}
# Of the budget, for bits beyond the least.
SAMPLING_SHARES = {RECEIVE: 0.2, SEND: 0.1, KEYGEN: 0.03}
SHORT_MESSAGE_BYTES = (0, 1, 7)
SHORT_MESSAGES_SHARE = 0.1


def _check_exclusion(loaded: LoadedCall, baseline: Effect) -> None:
    call = loaded.call

    def ignores(roles: Sequence[str]) -> bool:
        guards = dict(change for role in roles for change in loaded.guards(role))
        return loaded.attempt(call.seed, list(guards.items())) == baseline

    if call.inputs and not ignores(list(call.inputs)):
        culprits = [role for role in call.inputs if not ignores([role])]
        titles = (buffer_title(loaded.api.scheme.kind, role) for role in culprits)
        problem = f"the bytes next to the {' or '.join(titles)} buffer change the output"
        if not ignores([]):
            problem = "the same input and seed give another output the second time"
        raise call.failure(loaded.api.scheme, problem)


def _with_short_messages(api: SchemeApi, sending: RecordedCall) -> Iterator[RecordedCall]:
    """A customary encryption scheme may take one length only."""
    scheme = api.scheme
    if scheme.kind == "sign" or (scheme.kind == "pke" and scheme.contract.fixed_lengths):
        for length in SHORT_MESSAGE_BYTES:
            inputs = {**sending.inputs, "plain": sending.inputs["plain"][:length]}
            yield replace(sending, what=f"{sending.what} of {length} bytes", inputs=inputs)


def _with_other_lengths(
    api: SchemeApi, opening: RecordedCall, message: bytes
) -> Iterator[RecordedCall]:
    """Detached signatures are cut by themselves, so that the message does not shift into them."""
    sent, (name, room) = opening.inputs["sent"], opening.outputs["plain"]
    call = replace(opening, outputs={"plain": (name, room + 1)})
    if api.scheme.kind == "sign" and api.scheme.contract.whole_sign_api:
        sent, inputs = sent.replace(message, b"", 1), {**opening.inputs, "plain": message}
        call = replace(opening, function=Function.VERIFY_DETACHED, inputs=inputs, outputs={})
    for how, data in (("cut", sent[:-1]), ("extended", sent + b"\0")):
        what = f"{opening.what} of an input that is {how} by a byte"
        yield replace(call, what=what, inputs={**call.inputs, "sent": data})


def _check_lengths(api: SchemeApi, opening: RecordedCall, message: bytes) -> None:
    for call in _with_other_lengths(api, opening, message):
        answer = call.on(api)
        opened = results(api.scheme, call, answer).get("msg")
        if answer.status == 0 and (api.scheme.kind == "sign" or opened == message):
            raise call.failure(api.scheme, "it is accepted")


def _opening_flips(loaded: LoadedCall, baseline: Effect, message: bytes) -> list[Flips]:
    spans, whole = loaded.spans, loaded.spans["sent"]
    if loaded.api.scheme.kind != "sign":
        return [CiphertextFlips("ciphertext", loaded, baseline, [whole])]
    signed = loaded.call.inputs["sent"]
    parts = {"signature": around(message, signed, whole), "context": [spans["context"]]}
    if message in signed:
        parts["message"] = [Span(whole.offset + signed.find(message), len(message))]
    return [RejectedFlips(name, loaded, baseline, where) for name, where in parts.items()]


def _making_flips(loaded: LoadedCall, baseline: Effect, drawn: int) -> list[Flips]:
    flips: list[Flips] = [CoinFlips("coins", loaded, baseline, drawn)]
    for role, name, kind in (
        ("plain", "message", InputFlips),
        ("context", "context", InputFlips),
        ("pk", "public key", KeyFlips),
    ):
        if role in loaded.call.inputs:
            flips.append(kind(name, loaded, baseline, [loaded.spans[role]]))
    return flips


def _walk(api: SchemeApi, effort: Effort, walks: Sequence[Flips], share: float) -> None:
    """They take turns, so that each has a like part of the budget."""
    limit = effort.share_spent(api) + share

    def goes_on(walk: Flips) -> bool:
        if walk.done < LEAST_BITS or effort.records:
            return walk.done < min(walk.bits, max(LEAST_BITS, effort.records or 0))
        return walk.done < walk.bits and effort.share_spent(api) < limit

    while any(map(goes_on, walks)):
        for walk in filter(goes_on, walks):
            walk.step()


def _covered(walk: Flips, effort: Effort) -> Coverage:
    return Coverage(
        f"{walk.name} {walk.done}/{walk.bits}",
        is_cut=walk.done < min(walk.bits, effort.records or walk.bits),
        is_sliver=walk.done < min(walk.bits, ENOUGH_BITS),
    )


def _baseline(loaded: LoadedCall) -> tuple[Effect, int]:
    try:
        return loaded.baseline(loaded.call.seed)
    except CheckError as error:
        raise loaded.call.failure(loaded.api.scheme, error) from error


def _check_operation(
    api: SchemeApi, effort: Effort, call: RecordedCall, sending: RecordedCall, whole: bool
) -> Coverage:
    """Unless it is `whole`, only the first relation's least bits are tried."""
    message = sending.inputs.get("plain", b"")
    loaded = LoadedCall(api, call)
    baseline, drawn = _baseline(loaded)
    if call.stage == RECEIVE:
        walks = _opening_flips(loaded, baseline, message)
    else:
        walks = _making_flips(loaded, baseline, drawn)
    walks = [walk for walk in walks if walk.bits]
    if whole:
        _check_exclusion(loaded, baseline)
        _walk(api, effort, walks, SAMPLING_SHARES[call.stage])
    else:
        for _ in range(LEAST_BITS):
            walks[0].step()
    parts: list[Coverage | str] = [_covered(walk, effort) for walk in walks]
    if whole and call.inputs:
        parts.append("exclusion")
    if whole and call.stage == RECEIVE and api.scheme.kind != "kem":
        _check_lengths(api, call, message)
        parts.append("lengths")
    short_cost = effort.share_expected(api, 2 * len(SHORT_MESSAGE_BYTES) * call.seconds)
    if call is sending and short_cost < SHORT_MESSAGES_SHARE:
        for short in _with_short_messages(api, sending):
            loaded = LoadedCall(api, short)
            _check_exclusion(loaded, _baseline(loaded)[0])
    coverage = Coverage.joined(parts or ["draws no coins"], ", ")
    return coverage.titled(operation_title(api.scheme.kind, call.stage))


def check_metamorphic(api: SchemeApi, effort: Effort) -> Coverage:
    update = check_update(api)
    keygen, sending, opening = scenario.for_device(api, None).complete()
    planned, parts, left_out = 0.0, [], []
    for call in (opening, sending, keygen):
        cost = effort.share_expected(api, call.seconds * CALLS_FOR_THE_LEAST[call.stage])
        fits = planned + cost <= 1
        if fits or call is opening:
            parts.append(_check_operation(api, effort, call, sending, fits))
            planned = min(planned + cost, effort.share_spent(api))  # it may have been quicker
        else:
            left_out.append(operation_title(api.scheme.kind, call.stage))
    omitted = Coverage(
        f"too slow without --full: {', '.join(left_out)}", is_cut=True, is_sliver=True
    )
    return Coverage.joined([*parts, update, *([omitted] if left_out else [])])
