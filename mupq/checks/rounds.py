"""The calls of a scenario. Each round has a key pair, a round trip, and damaged inputs."""

import hashlib
import random
from collections.abc import Callable, Mapping
from dataclasses import replace

from mupq.catalog.operations import buffer_title, operation_title
from mupq.catalog.schemes import Scheme
from mupq.checks.recorded_call import RecordedCall, judge, stage_of
from mupq.errors import CheckError
from mupq.protocol.commands import SEED_BYTES, Function
from mupq.run.api import Answer, SchemeCalls
from mupq.run.arena import LEAST_MESSAGE_ROOM, MAX_CONTEXT_BYTES
from mupq.run.round_trip import round_trip

# Of the message and the context in the first rounds. 201 is more than a block of any hash.
FIRST_LENGTHS = ((201, 32), (0, MAX_CONTEXT_BYTES), (LEAST_MESSAGE_ROOM, 0), (1, 1))
DAMAGES = ("a flipped bit", "four changed bytes", "noise", "all ones", "all zeros")

Source = Callable[[RecordedCall], tuple[Answer, float]]  # and the seconds that it took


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


class CallRecorder(SchemeCalls):
    def __init__(self, scheme: Scheme, source: Source) -> None:
        self.scheme = scheme
        self.calls: list[RecordedCall] = []
        self._source = source
        self._contract = scheme.contract
        self._generator = random.Random(0)
        self._round = 0

    def call(
        self,
        function: Function,
        inputs: Mapping[str, bytes],
        outputs: Mapping[str, tuple[str, int]],
        in_place: bool = False,
    ) -> Answer:
        stage = stage_of(inputs)
        title = operation_title(self.scheme.kind, stage)
        what = f"{title} in place" if in_place else title
        seed = hashlib.shake_128(f"{stage} {self._round}".encode()).digest(SEED_BYTES)
        skew = self._round % 8 if self._contract.unaligned_buffers else 0
        call = RecordedCall(what, stage, function, inputs, outputs, seed)
        self._record(replace(call, in_place=in_place, skew=skew))
        return self._last_answer

    @property
    def _last_answer(self) -> Answer:
        assert self.calls[-1].expected
        return self.calls[-1].expected

    def _record(self, call: RecordedCall) -> None:
        self.calls.append(call)  # it stays if the program ends here
        answer, seconds = self._source(call)
        self.calls[-1] = replace(call, expected=answer, seconds=seconds)
        judge(self.scheme, self.calls[-1], answer)

    def _vary(
        self, call: RecordedCall, how: str, role: str, data: bytes, refused: bool = False
    ) -> None:
        inputs, outputs = {**call.inputs, role: data}, dict(call.outputs)
        if role == "sent" and self.scheme.kind != "kem":  # the output's room follows its length
            name, room = outputs["plain"]
            fixed = self._contract.fixed_lengths and self.scheme.kind == "pke"
            shorter = 0 if fixed else len(call.inputs[role]) - len(data)
            outputs["plain"] = (name, max(0, room - shorter))
        what = f"{call.what} with {how}"
        self._record(
            replace(call, what=what, inputs=inputs, outputs=outputs, damaged=role, expected=None)
        )
        if refused and self._last_answer.status == 0:
            raise CheckError("it returned 0")

    def _damage(self, call: RecordedCall, role: str, damage: str) -> None:
        data = _damaged(call.inputs[role], damage, self._generator)
        self._vary(call, f"{damage} in the {buffer_title(self.scheme.kind, role)}", role, data)

    def _message_and_context(self) -> tuple[bytes, bytes | None]:
        draw = self._generator
        if self._round < len(FIRST_LENGTHS):
            message, context = FIRST_LENGTHS[self._round]
        else:
            message, context = draw.randrange(LEAST_MESSAGE_ROOM), draw.randrange(MAX_CONTEXT_BYTES)
        if self.scheme.kind == "pke":
            longest = self.scheme.sizes["msg"]
            message = min(message, longest) if self._round < 2 else message % (longest + 1)
            message = message if self._contract.fixed_lengths else longest
        in_use = self._contract.contexts and context
        return draw.randbytes(message), draw.randbytes(context) if in_use else None

    def play_round(self, number: int) -> None:
        self._round = number
        in_place = self._contract.signing_in_place and number % 2 == 1
        round_trip(self, *self._message_and_context(), in_place=in_place)

    def damage_sent(self, opening: RecordedCall, damages: tuple[str, ...]) -> None:
        for damage in damages:
            self._damage(opening, "sent", damage)

    def damage_keys(self, sending: RecordedCall, opening: RecordedCall) -> None:
        """The customary API promises nothing of a damaged secret key; signing may never end."""
        for call in (sending, opening):
            for role in ("pk", "sk") if self._contract.damaged_secret_keys else ("pk",):
                if role in call.inputs:
                    self._damage(call, role, DAMAGES[self._round % len(DAMAGES)])

    def wrong_lengths(self, sending: RecordedCall, opening: RecordedCall) -> None:
        if self.scheme.kind == "kem":
            return
        sent = opening.inputs["sent"]
        overhead = len(sent) - (len(sending.inputs["plain"]) if self.scheme.kind == "sign" else 0)
        contract = self._contract
        refuses = contract.clean_failures and contract.fixed_lengths
        for length in (0, 1, overhead - 1):
            self._vary(opening, f"only {length} bytes", "sent", sent[:length], refuses)
        if refuses and self.scheme.kind == "pke":
            self._vary(sending, "too long a message", "plain", sending.inputs["plain"] + b"!", True)
        elif contract.whole_sign_api:
            context = bytes(MAX_CONTEXT_BYTES + 1 if contract.contexts else 1)
            signing = replace(sending, function=Function.SIGN_DETACHED)
            self._vary(signing, "too long a context", "context", context, True)
            verifying = replace(opening, function=Function.OPEN_WITH_CONTEXT)
            self._vary(verifying, "too long a context", "context", context, True)

    def failing_generator(self, keygen: RecordedCall, sending: RecordedCall) -> None:
        """At its first, second and last call."""
        forms = [keygen, sending]
        if self.scheme.kind == "sign" and self._contract.whole_sign_api:
            forms[1:] = (
                replace(sending, in_place=True),
                replace(sending, function=Function.SIGN_DETACHED),
            )
        for call in forms:
            assert call.expected
            needed = call.expected.random_calls
            for draws in sorted({0, 1, needed - 1}.intersection(range(needed))):
                what = f"{call.what} with randombytes failing at its call {draws + 1}"
                self._record(replace(call, what=what, draws=draws, expected=None))


def play(recorder: CallRecorder, rounds: int, seconds: float) -> None:
    """With no `rounds`, it is the first round trip alone."""

    def has_time() -> bool:
        return sum(call.seconds for call in recorder.calls) < seconds

    for number in range(max(rounds, 1)):
        recorder.play_round(number)
        keygen, sending, opening = recorder.calls[-3:]
        if not rounds:
            return
        recorder.damage_sent(opening, DAMAGES[:1])
        if number == 0:
            recorder.wrong_lengths(sending, opening)
            if recorder.scheme.contract.failing_generator:
                recorder.failing_generator(keygen, sending)
        if has_time():
            recorder.damage_sent(opening, DAMAGES[1:])
            recorder.damage_keys(sending, opening)
        if not has_time():
            return
