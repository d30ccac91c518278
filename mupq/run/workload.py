"""The calls of one iteration: the same on every platform, with fresh keys and a fresh message."""

import hashlib

from mupq.build.keys import LargeKey
from mupq.catalog.operations import KEYGEN, RECEIVE, Operation
from mupq.catalog.schemes import Scheme
from mupq.protocol import commands
from mupq.protocol.commands import SEED_BYTES, Command, Function, Span
from mupq.run import arena

SEEDS = "SHAKE256('kpqc-bench/NAME/ITERATION'), with the operation or 'message' as NAME"
# The harness runs encryption and decryption in a KEM's two places.
FUNCTIONS = {
    "keygen": Function.KEYGEN,
    **dict.fromkeys(("encaps", "encrypt"), Function.ENCAPS),
    **dict.fromkeys(("decaps", "decrypt"), Function.DECAPS),
    "sign": Function.SIGN,
    "verify": Function.OPEN,
}


def _derive(name: str, iteration: int, length: int) -> bytes:
    return hashlib.shake_256(f"kpqc-bench/{name}/{iteration}".encode()).digest(length)


class Workload:
    def __init__(
        self,
        scheme: Scheme,
        message_bytes: int,
        large_key: LargeKey | None = None,
        *,
        one_key: bool = False,
    ) -> None:
        """With `one_key`, every iteration has the first one's keys, as they are hard to change."""
        self.large_key = large_key
        self.one_key = one_key
        self.takes_message = scheme.kind != "kem"
        self.has_fixed_lengths = scheme.contract.fixed_lengths or not self.takes_message
        self.operations = scheme.operations
        lengths = arena.lengths_in_ram(scheme, message_bytes, large_key)
        self.spans = arena.lay_out(lengths, arena.CACHE_FRIENDLY)

    def _span(self, name: str, sent_bytes: int | None) -> Span:
        """Without fixed lengths, it may fill only `sent_bytes` of its room for a signed message."""
        span = self.spans[name]
        return Span(span.offset, sent_bytes) if name == "sent" and sent_bytes else span

    def expected_written(self, operation: Operation, sent_bytes: int | None = None) -> int:
        """The length that signing or opening must report."""
        reports_length = self.takes_message and operation.inputs
        return self._span(operation.outputs[0], sent_bytes).length if reports_length else 0

    def digest(self, operation: Operation, sent_bytes: int | None = None) -> Command:
        return commands.digest(*(self._span(name, sent_bytes) for name in operation.outputs))

    def message(self, iteration: int) -> list[Command]:
        if not self.takes_message:
            return []
        offset, length = self.spans["plain"]
        return commands.write(offset, _derive("message", iteration, length))

    def call(
        self,
        operation: Operation,
        iteration: int,
        mark_stack: bool,
        sent_bytes: int | None = None,
    ) -> list[Command]:
        """Ends with the call and the digest of its outputs. Each operation has its own seed, so
        that it gives the same answer when others cannot run."""
        buffers = {
            "plain" if name == "recovered" else name: self._span(name, sent_bytes)
            for name in operation.inputs + operation.outputs
        }
        if self.one_key and operation.stage == KEYGEN:
            iteration = 0
        seed = commands.seed(_derive(operation.name, iteration, SEED_BYTES))
        batch = [] if operation.stage == RECEIVE else [seed]
        for preparation, key in self._key_deliveries():
            batch += [
                *preparation,
                commands.call(FUNCTIONS[operation.name], buffers | key, mark_stack),
            ]
        return [*batch, self.digest(operation, sent_bytes)]

    def _key_deliveries(self) -> list[tuple[list[Command], dict[str, Span]]]:
        """For each call of an operation: what brings the key, and where that then lies."""
        key = self.large_key
        if not key:
            return [([], {})]
        if not key.streamed:
            return [([], {key.name: Span(commands.FLASH_KEY_OFFSET, len(key.data))})]
        offset = self.spans[key.name].offset
        return [(commands.write(offset, p), {key.name: Span(offset, len(p))}) for p in key.pieces]
