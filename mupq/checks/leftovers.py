"""What the host's and the simulator's halves of the residue check share."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mupq.build.images import Image
from mupq.build.keys import LargeKey
from mupq.catalog.schemes import Scheme
from mupq.checks.calls import Call
from mupq.checks.constant_time import secret_mask
from mupq.protocol.commands import Function


@dataclass(frozen=True)
class Leftover:
    """What depends on a secret after one call."""

    stack_bytes: int
    deepest: int  # of those bytes, below the caller
    registers: Sequence[str]

    def __bool__(self) -> bool:
        return bool(self.stack_bytes or self.registers)

    def __str__(self) -> str:
        parts = []
        if self.stack_bytes:
            unit = "byte" if self.stack_bytes == 1 else "bytes"
            parts.append(f"{self.stack_bytes:,} {unit} of stack, down to depth {self.deepest:,}")
        if self.registers:
            parts.append(" ".join(self.registers))
        return "; ".join(parts)


@dataclass
class Search:
    """The calls that were looked at, each with what it left, and those that took too long."""

    looked_at: list[tuple[Call, Leftover]] = field(default_factory=list)
    too_slow: list[Call] = field(default_factory=list)


def calls_with_secrets(recorded: Sequence[Call]) -> list[Call]:
    """One call for each way in which a function with secrets may end, key generation first."""
    chosen: dict[object, Call] = {}
    for call in recorded:
        assert call.expected
        has_secrets = "sk" in call.inputs or call.operation != "open"
        if has_secrets and call.damaged not in ("pk", "sk"):
            way = (call.function, call.in_place, call.damaged, call.draws, call.expected.status)
            chosen.setdefault(way, call)
    return list(chosen.values())


def key_mask(calls: Sequence[Call]) -> bytes:
    """The secret bits of the key that the calls use."""
    assert calls[0].expected
    keys = calls[0].expected.outputs
    return secret_mask(keys["sk"], keys["pk"])


def has_secret_message(scheme: Scheme, call: Call) -> bool:
    return scheme.kind == "pke" and call.operation == "seal"


def in_pieces(image: Image, calls: Sequence[Call]) -> tuple[Image, list[Call]] | None:
    """The image and the calls of an encapsulation whose key is streamed, if the scheme has one.

    After the whole key come two that fail: one with too short a key, and one with no coins."""
    if image.scheme.kind != "kem" or not image.scheme.streams_public_key:
        return None
    whole = next(call for call in calls if call.function == Function.ENCAPS)
    key = LargeKey("pk", Function.ENCAPS, streamed=True, data=whole.inputs["pk"])
    begin, *fed, finish = (
        replace(whole, what="feeding a piece of the key", inputs={"pk": piece}, expected=None)
        for piece in key.pieces
    )
    begin = replace(begin, what="beginning an encapsulation")
    finish = replace(finish, what="finishing an encapsulation")
    early = replace(finish, what=f"{finish.what} too early", damaged="pk")
    no_coins = replace(begin, what=f"{begin.what} with randombytes failing", draws=0)
    return replace(image, large_key=key), [begin, *fed, finish, begin, fed[0], early, no_coins]
