"""What the host's and the simulator's halves of the residue check share."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mupq.build.images import Image
from mupq.catalog.operations import SEND
from mupq.checks.recorded_call import RecordedCall, in_pieces
from mupq.checks.secrets.masks import handles_secrets, secret_mask
from mupq.run.session import Session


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

    looked_at: list[tuple[RecordedCall, Leftover]] = field(default_factory=list)
    too_slow: list[RecordedCall] = field(default_factory=list)


def calls_with_secrets(recorded: Sequence[RecordedCall]) -> list[RecordedCall]:
    """One call for each way in which a function with secrets may end, key generation first."""
    chosen: dict[object, RecordedCall] = {}
    for call in recorded:
        assert call.expected
        if handles_secrets(call) and call.damaged not in ("pk", "sk"):
            way = (call.function, call.in_place, call.damaged, call.draws, call.expected.status)
            chosen.setdefault(way, call)
    return list(chosen.values())


def key_mask(calls: Sequence[RecordedCall]) -> bytes:
    """The secret bits of the key that the calls use."""
    assert calls[0].expected
    keys = calls[0].expected.outputs
    return secret_mask(keys["sk"], keys["pk"])


def streamed_calls(
    session: Session, image: Image, calls: Sequence[RecordedCall]
) -> tuple[Image, list[RecordedCall]] | None:
    """After the whole key come two encapsulations that fail: with too short a key, and no coins."""
    streamed = in_pieces(session, image, next(call for call in calls if call.stage == SEND))
    if not streamed:
        return None
    begin, *fed, finish = (replace(call, what="feeding a piece of the key") for call in streamed[1])
    begin = replace(begin, what="beginning an encapsulation")
    finish = replace(finish, what="finishing an encapsulation")
    early = replace(finish, what=f"{finish.what} too early", damaged="pk")
    no_coins = replace(begin, what=f"{begin.what} with randombytes failing", draws=0)
    return streamed[0], [begin, *fed, finish, begin, fed[0], early, no_coins]
