"""Relations between a call and the same call slightly changed, with the randomness fixed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mupq.checks import scenario
from mupq.checks.api import CheckError, SchemeApi
from mupq.checks.calls import Call, operation_name, results
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.flips import (
    CiphertextFlips,
    CoinFlips,
    Flips,
    InputFlips,
    KeyFlips,
    RejectedFlips,
)
from mupq.checks.resident import Effect, Resident, around
from mupq.checks.update import check_update
from mupq.protocol.commands import Function, Span

LEAST_BITS = 2  # the last and the first
ENOUGH_BITS = 16  # the last byte and the first; fewer are a sliver
CALLS_FOR_THE_LEAST = {"open": 11, "seal": 10, "keygen": 3}
# Of the budget, for bits beyond the least.
SAMPLING_SHARES = {"open": 0.2, "seal": 0.1, "keygen": 0.03}
SHORT_MESSAGE_BYTES = (0, 1, 7)
SHORT_MESSAGES_SHARE = 0.1


def _check_exclusion(resident: Resident, baseline: Effect) -> None:
    call = resident.call

    def ignores(roles: Sequence[str]) -> bool:
        guards = dict(change for role in roles for change in resident.guards(role))
        return resident.attempt(call.seed, list(guards.items())) == baseline

    if call.inputs and not ignores(list(call.inputs)):
        culprits = [role for role in call.inputs if not ignores([role])]
        problem = f"the bytes next to the {' or '.join(culprits)} buffer change the output"
        if not ignores([]):
            problem = "the same input and seed give another output the second time"
        raise call.failure(resident.api.scheme, problem)


def _with_short_messages(api: SchemeApi, seal: Call) -> Iterator[Call]:
    """An outside encryption scheme may take one length only."""
    if api.scheme.kind == "sign" or (api.scheme.kind == "pke" and not api.scheme.is_outside):
        for length in SHORT_MESSAGE_BYTES:
            inputs = {**seal.inputs, "plain": seal.inputs["plain"][:length]}
            yield replace(seal, what=f"{seal.what} of {length} bytes", inputs=inputs)


def _with_other_lengths(api: SchemeApi, opening: Call, message: bytes) -> Iterator[Call]:
    """Our signatures are cut by themselves, so that the message does not shift into them."""
    sealed, (name, room) = opening.inputs["sealed"], opening.outputs["plain"]
    call = replace(opening, outputs={"plain": (name, room + 1)})
    if api.scheme.kind == "sign" and not api.scheme.is_outside:
        sealed, inputs = sealed.replace(message, b"", 1), {**opening.inputs, "plain": message}
        call = replace(opening, function=Function.VERIFY_DETACHED, inputs=inputs, outputs={})
    for how, data in (("cut", sealed[:-1]), ("extended", sealed + b"\0")):
        what = f"{opening.what} of an input that is {how} by a byte"
        yield replace(call, what=what, inputs={**call.inputs, "sealed": data})


def _check_lengths(api: SchemeApi, opening: Call, message: bytes) -> None:
    for call in _with_other_lengths(api, opening, message):
        answer = call.on(api)
        opened = results(api.scheme, call, answer).get("msg")
        if answer.status == 0 and (api.scheme.kind == "sign" or opened == message):
            raise call.failure(api.scheme, "it is accepted")


def _opening_flips(resident: Resident, baseline: Effect, message: bytes) -> list[Flips]:
    spans, whole = resident.spans, resident.spans["sealed"]
    if resident.api.scheme.kind != "sign":
        return [CiphertextFlips("ciphertext", resident, baseline, [whole])]
    signed = resident.call.inputs["sealed"]
    parts = {"signature": around(message, signed, whole), "context": [spans["context"]]}
    if message in signed:
        parts["message"] = [Span(whole.offset + signed.find(message), len(message))]
    return [RejectedFlips(name, resident, baseline, where) for name, where in parts.items()]


def _making_flips(resident: Resident, baseline: Effect, drawn: int) -> list[Flips]:
    flips: list[Flips] = [CoinFlips("coins", resident, baseline, drawn)]
    for role, name, kind in (
        ("plain", "message", InputFlips),
        ("context", "context", InputFlips),
        ("pk", "public key", KeyFlips),
    ):
        if role in resident.call.inputs:
            flips.append(kind(name, resident, baseline, [resident.spans[role]]))
    return flips


def _walk(api: SchemeApi, effort: Effort, walks: Sequence[Flips], share: float) -> None:
    """They take turns, so that each has a like part of the budget."""
    limit = effort.share_worked(api) + share

    def goes_on(walk: Flips) -> bool:
        if walk.done < LEAST_BITS or effort.records:
            return walk.done < min(walk.bits, max(LEAST_BITS, effort.records or 0))
        return walk.done < walk.bits and effort.share_worked(api) < limit

    while any(map(goes_on, walks)):
        for walk in filter(goes_on, walks):
            walk.step()


def _covered(walk: Flips, effort: Effort) -> Coverage:
    return Coverage(
        f"{walk.name} {walk.done}/{walk.bits}",
        is_cut=walk.done < min(walk.bits, effort.records or walk.bits),
        is_sliver=walk.done < min(walk.bits, ENOUGH_BITS),
    )


def _baseline(resident: Resident) -> tuple[Effect, int]:
    try:
        return resident.baseline(resident.call.seed)
    except CheckError as error:
        raise resident.call.failure(resident.api.scheme, error) from error


def _check_operation(
    api: SchemeApi, effort: Effort, call: Call, seal: Call, whole: bool
) -> Coverage:
    """Unless it is `whole`, only the first relation's least bits are tried."""
    message = seal.inputs.get("plain", b"")
    resident = Resident(api, call)
    baseline, drawn = _baseline(resident)
    if call.operation == "open":
        walks = _opening_flips(resident, baseline, message)
    else:
        walks = _making_flips(resident, baseline, drawn)
    walks = [walk for walk in walks if walk.bits]
    if whole:
        _check_exclusion(resident, baseline)
        _walk(api, effort, walks, SAMPLING_SHARES[call.operation])
    else:
        for _ in range(LEAST_BITS):
            walks[0].step()
    parts: list[Coverage | str] = [_covered(walk, effort) for walk in walks]
    parts += ["exclusion"] * (whole and bool(call.inputs))
    if whole and call.operation == "open" and api.scheme.kind != "kem":
        _check_lengths(api, call, message)
        parts.append("lengths")
    short_cost = effort.share_expected(api, 2 * len(SHORT_MESSAGE_BYTES) * call.seconds)
    if call is seal and short_cost < SHORT_MESSAGES_SHARE:
        for short in _with_short_messages(api, seal):
            resident = Resident(api, short)
            _check_exclusion(resident, _baseline(resident)[0])
    coverage = Coverage.joined(parts or ["draws no coins"], ", ")
    return coverage.titled(operation_name(api.scheme, call.operation))


def check_metamorphic(api: SchemeApi, effort: Effort) -> Coverage:
    update = check_update(api)
    keygen, seal, opening = scenario.for_device(api, None).complete()
    planned, parts, left_out = 0.0, [], []
    for call in (opening, seal, keygen):
        cost = effort.share_expected(api, call.seconds * CALLS_FOR_THE_LEAST[call.operation])
        fits = planned + cost <= 1
        if fits or call is opening:
            parts.append(_check_operation(api, effort, call, seal, fits))
            planned = min(planned + cost, effort.share_spent(api))  # it may have been quicker
        else:
            left_out.append(operation_name(api.scheme, call.operation))
    omitted = Coverage(f"too slow without --full: {', '.join(left_out)}", True, True)
    return Coverage.joined([*parts, update, *([omitted] if left_out else [])])
