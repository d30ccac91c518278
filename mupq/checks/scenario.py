"""Seeded calls on honest and damaged input, recorded once and made again on every build.

Replaying needs no earlier call, so a slow platform can leave out what it cannot afford."""

import hashlib
import random
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from mupq.build.images import LEAST_MESSAGE_ROOM, Image
from mupq.catalog.schemes import Scheme
from mupq.checks import replay
from mupq.checks.api import Answer, CheckError, SchemeApi, SchemeCalls
from mupq.checks.calls import Call, judge, operation_name, results
from mupq.checks.effort import BOARD_CYCLES_A_DESKTOP_SECOND, Effort
from mupq.checks.sibling import reference_image
from mupq.outside.image import OutsideImage
from mupq.platforms.host import Host
from mupq.protocol.commands import SEED_BYTES, Function
from mupq.protocol.device import DeviceError, OutOfMemoryError

ROUNDS = 10
SECONDS = 0.5  # after which no round begins
MAX_CONTEXT_BYTES = 255
# Of the message and the context in the first rounds. 201 is more than a block of any hash.
FIRST_LENGTHS = ((201, 32), (0, MAX_CONTEXT_BYTES), (LEAST_MESSAGE_ROOM, 0), (1, 1))
DAMAGES = ("a flipped bit", "four changed bytes", "noise", "all ones", "all zeros")

Source = Callable[[Call], tuple[Answer, float]]  # and the seconds that it took


@dataclass(frozen=True)
class Recording:
    """It starts with an honest round trip: key generation, sealing and opening."""

    calls: list[Call]
    failure: CheckError | None  # of the last call, which a tool may be able to explain

    def complete(self) -> list[Call]:
        if self.failure:
            raise self.failure
        return self.calls


def _damaged(data: bytes, damage: str, generator: random.Random) -> bytes:
    at = generator.randrange(len(data))
    if damage == "a flipped bit":
        return data[:at] + bytes([data[at] ^ 1 << generator.randrange(8)]) + data[at + 1 :]
    if damage == "four changed bytes":
        changed = bytes(byte ^ generator.randrange(1, 256) for byte in data[at : at + 4])
        return data[:at] + changed + data[at + 4 :]
    if damage == "noise":
        return generator.randbytes(len(data))
    return (b"\xff" if damage == "all ones" else b"\0") * len(data)


class _Recorder(SchemeCalls):
    def __init__(self, image: Image, source: Source) -> None:
        self.scheme = image.scheme
        self.calls: list[Call] = []
        self._source = source
        self._ours = not self.scheme.is_outside
        outside = isinstance(image, OutsideImage) and image.takes_context
        self._takes_context = self.scheme.takes_context if self._ours else outside
        self._generator = random.Random(0)
        self._round = 0

    def call(
        self,
        function: Function,
        inputs: Mapping[str, bytes],
        outputs: Mapping[str, tuple[str, int]],
        in_place: bool = False,
    ) -> Answer:
        operation = "keygen" if not inputs else "open" if "sealed" in inputs else "seal"
        what = operation_name(self.scheme, operation) + " in place" * in_place
        seed = hashlib.shake_128(f"{operation} {self._round}".encode()).digest(SEED_BYTES)
        skew = self._round % 8 if self._ours else 0
        self._record(Call(what, operation, function, inputs, outputs, seed, skew=skew), in_place)
        return self._last_answer

    @property
    def _last_answer(self) -> Answer:
        assert self.calls[-1].expected
        return self.calls[-1].expected

    def _record(self, call: Call, in_place: bool = False) -> None:
        self.calls.append(call := replace(call, in_place=in_place))
        answer, seconds = self._source(call)
        self.calls[-1] = replace(call, expected=answer, seconds=seconds)
        judge(self.scheme, self.calls[-1], answer)

    def _vary(self, call: Call, how: str, role: str, data: bytes, refused: bool = False) -> None:
        inputs, outputs = {**call.inputs, role: data}, dict(call.outputs)
        if role == "sealed" and self.scheme.kind != "kem":  # the output's room follows its length
            name, room = outputs["plain"]
            fixed = self._ours and self.scheme.kind == "pke"
            shorter = 0 if fixed else len(call.inputs[role]) - len(data)
            outputs["plain"] = (name, max(0, room - shorter))
        what = f"{call.what} with {how}"
        varied = replace(call, what=what, inputs=inputs, outputs=outputs, expected=None)
        self._record(replace(varied, damaged=role), call.in_place)
        if refused and self._last_answer.status == 0:
            raise CheckError("it returned 0")

    def _damage(self, call: Call, role: str, damage: str) -> None:
        sealed = "signed message" if self.scheme.kind == "sign" else "ciphertext"
        data = _damaged(call.inputs[role], damage, self._generator)
        self._vary(call, f"{damage} in the {sealed if role == 'sealed' else role}", role, data)

    def _message_and_context(self) -> tuple[bytes, bytes | None]:
        draw = self._generator
        if self._round < len(FIRST_LENGTHS):
            message, context = FIRST_LENGTHS[self._round]
        else:
            message, context = draw.randrange(LEAST_MESSAGE_ROOM), draw.randrange(MAX_CONTEXT_BYTES)
        if self.scheme.kind == "pke":
            longest = self.scheme.sizes["msg"]
            message = min(message, longest) if self._round < 2 else message % (longest + 1)
            message = message if self._ours else longest
        in_use = self._takes_context and context
        return draw.randbytes(message), draw.randbytes(context) if in_use else None

    def round_trip(self, number: int) -> None:
        self._round = number
        keys = self.keygen().require_success("it")
        pk, sk = keys["pk"], keys["sk"]
        message, context = self._message_and_context()
        if self.scheme.kind == "kem":
            sealed = self.encaps(pk).require_success("it")
            message, opened = sealed["ss"], self.decaps(sealed["ct"], sk)
        elif self.scheme.kind == "pke":
            opened = self.decrypt(self.encrypt(message, pk).reported("c", "it"), sk)
        else:
            in_place = self._ours and number % 2 == 1
            sm = self.sign(message, sk, context, in_place).reported("sm", "it")
            opened = self.open(sm, pk, context, in_place)
        opened.require_success("it")
        if [*results(self.scheme, self.calls[-1], opened).values()] != [message]:
            raise CheckError("the round trip does not close")

    def damage_sealed(self, opening: Call, damages: tuple[str, ...]) -> None:
        for damage in damages:
            self._damage(opening, "sealed", damage)

    def damage_keys(self, seal: Call, opening: Call) -> None:
        """The customary API promises nothing of a damaged secret key; signing may never end."""
        for call in (seal, opening):
            for role in ("pk", "sk") if self._ours else ("pk",):
                if role in call.inputs:
                    self._damage(call, role, DAMAGES[self._round % len(DAMAGES)])

    def wrong_lengths(self, seal: Call, opening: Call) -> None:
        if self.scheme.kind == "kem":
            return
        sealed = opening.inputs["sealed"]
        overhead = len(sealed) - len(seal.inputs["plain"]) * (self.scheme.kind == "sign")
        for length in (0, 1, overhead - 1):
            self._vary(opening, f"only {length} bytes", "sealed", sealed[:length], self._ours)
        if self._ours and self.scheme.kind == "pke":
            self._vary(seal, "too long a message", "plain", seal.inputs["plain"] + b"!", True)
        elif self._ours:
            context = bytes(1 + MAX_CONTEXT_BYTES * self._takes_context)
            signing = replace(seal, function=Function.SIGN_DETACHED)
            self._vary(signing, "too long a context", "context", context, True)
            verifying = replace(opening, function=Function.OPEN_WITH_CONTEXT)
            self._vary(verifying, "too long a context", "context", context, True)

    def failing_generator(self, keygen: Call, seal: Call) -> None:
        """At its first, second and last call."""
        forms = [keygen, seal]
        if self.scheme.kind == "sign":
            forms[1:] = replace(seal, in_place=True), replace(seal, function=Function.SIGN_DETACHED)
        for call in forms:
            assert call.expected
            needed = call.expected.random_calls
            for draws in sorted({0, 1, needed - 1}.intersection(range(needed))):
                what = f"{call.what} with randombytes failing at its call {draws + 1}"
                self._record(replace(call, what=what, draws=draws, expected=None), call.in_place)


def _play(recorder: _Recorder, rounds: int, seconds: float) -> None:
    def has_time() -> bool:
        return sum(call.seconds for call in recorder.calls) < seconds

    for number in range(max(rounds, 1)):
        recorder.round_trip(number)
        keygen, seal, opening = recorder.calls[-3:]
        if not rounds:
            return
        recorder.damage_sealed(opening, DAMAGES[:1])
        if number == 0:
            recorder.wrong_lengths(seal, opening)
            if not recorder.scheme.is_outside:
                recorder.failing_generator(keygen, seal)
        if has_time():
            recorder.damage_sealed(opening, DAMAGES[1:])
            recorder.damage_keys(seal, opening)
        if not has_time():
            return


def _record(image: Image, source: Source, effort: Effort | None) -> Recording:
    recorder = _Recorder(image, source)
    try:
        rounds = (effort.records or ROUNDS) if effort else 0
        _play(recorder, rounds, float("inf") if effort and effort.full else SECONDS)
    except OutOfMemoryError:
        raise
    except (CheckError, DeviceError) as error:
        whose = "" if image.scheme.is_outside else " (in clean on the host)"
        failure = recorder.calls[-1].failure(image.scheme, f"{error}{whose}")
        failure.__cause__ = error
        return Recording(recorder.calls, failure)
    return Recording(recorder.calls, None)


def _record_on_host(image: Image, effort: Effort | None, timeout: float | None) -> Recording:
    program = replay.program(image)
    replay.build([program])
    with replay.Replayer(
        [str(program.output)], timeout or Host().default_timeout(image)
    ) as process:

        def source(call: Call) -> tuple[Answer, float]:
            reply = process.run(call)
            return reply.answer, reply.seconds

        return _record(image, source, effort)


_recording_lock = threading.Lock()


@lru_cache(maxsize=4)
def _of_clean(scheme: Scheme, effort: Effort | None, timeout: float | None) -> Recording:
    return _record_on_host(reference_image(scheme), effort, timeout)


def on_host(image: Image, effort: Effort | None, timeout: float | None) -> Recording:
    """Our schemes are recorded on clean, and outside code on itself. With no `effort`, it is the
    first round trip alone."""
    if image.scheme.is_outside:
        image.build()  # which explains a folder that cannot be built
        return _record_on_host(image, effort, timeout)
    with _recording_lock:
        return _of_clean(image.scheme, effort, timeout)


def for_device(api: SchemeApi, effort: Effort | None) -> Recording:
    """Outside code may have no host build, so it is recorded where it runs."""
    if not api.scheme.is_outside:
        return on_host(api.device.image, effort, None)

    def source(call: Call) -> tuple[Answer, float]:
        cycles, seconds = api.cycles_spent, api.seconds_spent
        answer = call.on(api)
        if api.counts_board_cycles:
            return answer, (api.cycles_spent - cycles) / BOARD_CYCLES_A_DESKTOP_SECOND
        return answer, api.seconds_spent - seconds

    return _record(api.device.image, source, effort)
