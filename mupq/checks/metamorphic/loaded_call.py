"""A call whose buffers stay on the device, so that trying it with one bit changed costs a few
bytes on the link however large the keys are."""

from collections.abc import Sequence
from typing import NamedTuple

from mupq.catalog.operations import RECEIVE, SEND
from mupq.checks.recorded_call import SIGNING, RecordedCall, reports_length
from mupq.errors import CheckError
from mupq.protocol import commands
from mupq.protocol.commands import CallResult, Command, Span
from mupq.run.api import UNTOUCHED, SchemeApi
from mupq.run.arena import GUARD_BYTES

Flip = tuple[int, bytes]  # an offset in the arena, and what to XOR there


class Effect(NamedTuple):
    succeeded: bool
    written: int
    digest: bytes  # of the outputs


class LoadedCall:
    """Good until something else uses the device's arena."""

    def __init__(self, api: SchemeApi, call: RecordedCall) -> None:
        self.api, self.call = api, call
        api.skew = 0
        self.spans, size = api.lay_out(call.lengths, in_place=False)
        self._arena = bytearray([UNTOUCHED]) * size
        for role, data in call.inputs.items():
            self._arena[self.spans[role].offset : sum(self.spans[role])] = data
        api.device.write(0, bytes(self._arena))
        self._watched: list[Span] = []

    def _run(self, batch: Sequence[Command]) -> list[bytes]:
        return self.api.device.run(batch, at_once=self.api.session.platform.is_desktop)

    def _parsed(self, reply: bytes) -> CallResult:
        result = commands.parse_call(reply)
        self.api.cycles_spent += result.cycles
        return result

    def measure(self, seed: bytes, mark_stack: bool = False) -> tuple[CallResult, int]:
        """With the number of random bytes that it drew."""
        call = commands.call(self.call.function, self.spans, mark_stack)
        counting = commands.seed(seed, flipped_bit=0)  # only this form is answered
        _, result, drawn = self._run([commands.seed(seed), call, counting])
        return self._parsed(result), int.from_bytes(drawn, "little")

    def baseline(self, seed: bytes) -> tuple[Effect, int]:
        """Runs it unchanged, and learns which bytes are its output. A signed message's copy of the
        message is not, or a signature that ignores the message would seem to follow it."""
        result, drawn = self.measure(seed)
        if result.status != 0:
            raise CheckError(f"it returned {result.status}")
        self._watched = []
        # Of an encapsulation it is the ciphertext that must change, not only the shared secret.
        for role in ["sent"] if self.call.stage == SEND else self.call.outputs:
            offset, length = self.spans[role]
            if reports_length(self.api.scheme, self.call):
                length = min(length, result.written)
            whole = Span(offset, length)
            if self.call.function in SIGNING:
                self._watched += around(
                    self.call.inputs["plain"], self.api.device.read(whole), whole
                )
            else:
                self._watched.append(whole)
        digest = self.api.device.ask(commands.digest(*self._watched))
        return Effect(True, result.written, digest), drawn

    def attempt(
        self, seed: bytes, changes: Sequence[Flip] = (), coin_bit: int | None = None
    ) -> Effect:
        changing, restoring = [], []
        for offset, mask in changes:
            original = bytes(self._arena[offset : offset + len(mask)])
            changed = bytes(a ^ b for a, b in zip(original, mask, strict=True))
            changing += commands.write(offset, changed)
            restoring += commands.write(offset, original)
        if self.call.stage == RECEIVE:  # the last answer must not pass for this one
            offset, length = self.spans["plain"]
            changing += commands.write(offset, bytes([UNTOUCHED]) * min(length, GUARD_BYTES))
        else:
            changing.append(commands.seed(seed, flipped_bit=coin_bit))
        call = commands.call(self.call.function, self.spans)
        replies = self._run([*changing, call, commands.digest(*self._watched), *restoring])
        result = self._parsed(replies[len(changing)])
        return Effect(result.status == 0, result.written, replies[len(changing) + 1])

    def guards(self, role: str) -> list[Flip]:
        """Inverts the bytes just before and after a buffer."""
        span, mask = self.spans[role], b"\xff" * GUARD_BYTES
        return [(span.offset - GUARD_BYTES, mask), (sum(span), mask)]


def around(message: bytes, signed: bytes, whole: Span) -> list[Span]:
    """The parts of a signed message, lying at `whole`, that are not the message."""
    at = signed.find(message) if len(message) >= GUARD_BYTES else -1  # a short one may be chance
    if at < 0:
        return [whole]
    after = at + len(message)
    parts = (Span(whole.offset, at), Span(whole.offset + after, whole.length - after))
    return [part for part in parts if part.length]
