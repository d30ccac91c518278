"""The calls of one iteration: the same on every platform, with fresh keys and a fresh message."""

import hashlib
from dataclasses import dataclass

from mupq.build.keys import LargeKey
from mupq.catalog.schemes import OPERATION_NAMES, Scheme
from mupq.protocol import commands
from mupq.protocol.commands import Command, Function, Span

SEEDS = "SHAKE256('kpqc-bench/NAME/ITERATION'), with the operation or 'message' as NAME"


@dataclass(frozen=True)
class Operation:
    name: str
    function: Function
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    draws: bool = True

    @property
    def key(self) -> str | None:
        return next((name for name in self.inputs if name in ("pk", "sk")), None)


# By kind, the function, inputs and outputs of sealing and of opening. "opened" is a second buffer
# for the shared secret or message, so that it can be compared.
_DECAPSULATING = (Function.DECAPS, ("sealed", "sk"), ("opened",))
_CALLS = {
    "kem": ((Function.ENCAPS, ("pk",), ("sealed", "plain")), _DECAPSULATING),
    "sign": (
        (Function.SIGN, ("plain", "sk"), ("sealed",)),
        (Function.OPEN, ("sealed", "pk"), ("opened",)),
    ),
    # The harness runs these in a KEM's two places.
    "pke": ((Function.ENCAPS, ("plain", "pk"), ("sealed",)), _DECAPSULATING),
}
OPERATIONS = {
    kind: (
        Operation(keygen, Function.KEYGEN, (), ("pk", "sk")),
        Operation(sealing, *_CALLS[kind][0]),
        Operation(opening, *_CALLS[kind][1], draws=False),
    )
    for kind, (keygen, sealing, opening) in OPERATION_NAMES.items()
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
        self.signs = scheme.kind == "sign"
        self.takes_message = scheme.kind != "kem"
        self.operations = OPERATIONS[scheme.kind]
        sizes = scheme.sizes
        plain = message_bytes if self.signs else sizes["msg" if self.takes_message else "ss"]
        sealed = sizes["sig"] + plain if self.signs else sizes["ct"]
        lengths = {"pk": sizes["pk"], "sk": sizes["sk"], "sealed": sealed}
        if large_key:
            lengths |= {"pk": large_key.ram_bytes, "sk": 0}
        self.spans: dict[str, Span] = {}
        offset = 0
        for name, length in (lengths | {"plain": plain, "opened": plain}).items():
            self.spans[name] = Span(offset, length)
            offset += -(-length // 32) * 32

    def buffer_bytes(self, operation: Operation) -> int:
        """In RAM."""
        return sum(self.spans[name].length for name in operation.inputs + operation.outputs)

    def _span(self, name: str, sealed_bytes: int | None) -> Span:
        """Outside code may fill only `sealed_bytes` of its room for a signed message."""
        span = self.spans[name]
        return Span(span.offset, sealed_bytes) if name == "sealed" and sealed_bytes else span

    def expected_written(self, operation: Operation, sealed_bytes: int | None = None) -> int:
        """The length that signing or opening must report."""
        reports_length = self.takes_message and operation.inputs
        return self._span(operation.outputs[0], sealed_bytes).length if reports_length else 0

    def digest(self, operation: Operation, sealed_bytes: int | None = None) -> Command:
        return commands.digest(*(self._span(name, sealed_bytes) for name in operation.outputs))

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
        sealed_bytes: int | None = None,
    ) -> list[Command]:
        """Ends with the call and the digest of its outputs. Each operation has its own seed, so
        that it gives the same answer when others cannot run."""
        buffers = {
            "plain" if name == "opened" else name: self._span(name, sealed_bytes)
            for name in operation.inputs + operation.outputs
        }
        if self.one_key and operation.function == Function.KEYGEN:
            iteration = 0
        batch = [commands.seed(_derive(operation.name, iteration, 48))] if operation.draws else []
        for preparation, key in self._key_deliveries():
            batch += [*preparation, commands.call(operation.function, buffers | key, mark_stack)]
        return [*batch, self.digest(operation, sealed_bytes)]

    def _key_deliveries(self) -> list[tuple[list[Command], dict[str, Span]]]:
        """For each call of an operation: what brings the key, and where that then lies."""
        key = self.large_key
        if not key:
            return [([], {})]
        if not key.streamed:
            return [([], {key.name: Span(commands.FLASH_KEY_OFFSET, len(key.data))})]
        offset = self.spans[key.name].offset
        return [(commands.write(offset, p), {key.name: Span(offset, len(p))}) for p in key.pieces]
