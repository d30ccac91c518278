"""The harness's commands and the layout of their replies."""

import struct
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

VERSION = 2
CHUNK_BYTES = 256
SEED_BYTES = 48
FLASH_KEY_OFFSET = 0x80000000  # of the key that an image carries, in place of one in the arena
UNLIMITED_DRAWS = 0xFFFFFFFF


class Type(IntEnum):
    HELLO = 1
    SEED = 2
    SCRIPT = 3
    WRITE = 4
    READ = 5
    DIGEST = 6
    CALL = 7
    RANDOM = 8
    PROBE = 9
    OK = 0x80
    DAMAGED = 0x81
    REFUSED = 0x82
    FAULT = 0x83
    RESTARTED = 0x84
    NO_COUNT = 0x85


class Function(IntEnum):
    KEYGEN = 0
    ENCAPS = 1
    DECAPS = 2
    SIGN = 3
    OPEN = 4
    SIGN_WITH_CONTEXT = 5
    OPEN_WITH_CONTEXT = 6
    SIGN_DETACHED = 7
    VERIFY_DETACHED = 8
    DO_NOTHING = 0x80
    DRAW = 0x81
    HASH_NOTHING = 0x82


# "sent" is the ciphertext, signature or signed message; "plain" the shared secret or message.
ROLES = ("pk", "sk", "sent", "plain", "context")


class Span(NamedTuple):
    """Bytes of the harness's arena."""

    offset: int
    length: int


class Command(NamedTuple):
    type: Type
    payload: bytes = b""


class Greeting(NamedTuple):
    version: int
    chip_id: int
    counter_hz: int
    counter_value: int
    sizes: tuple[int, ...]
    build_id: str
    counter: str
    problem: str


class CallResult(NamedTuple):
    status: int
    written: int
    cycles: int
    random_calls: int
    hash_cycles: int
    hash_calls: int
    stack_bytes: int
    heap_bytes: int
    heap_taken_bytes: int
    calls: int = 1


class Probe(NamedTuple):
    """The times of the two loops of harness/probe.h."""

    chain: int
    wide: int


class FaultKind(IntEnum):
    CRASH = 1
    STACK_OVERFLOW = 2
    HEAP_EXHAUSTED = 3


class Fault(NamedTuple):
    kind: int
    status: int
    pc: int
    address: int


_SPAN = struct.Struct("<II")
_GREETING = struct.Struct("<IIQQ4I")
_CALL_RESULT = struct.Struct("<iIQIQIIII")
_PROBE = struct.Struct("<II")
_FAULT = struct.Struct("<IIQQ")


def seed(value: bytes, draws: int = UNLIMITED_DRAWS, flipped_bit: int | None = None) -> Command:
    """Starts NIST's DRBG as randombytes, which fails after `draws` calls."""
    flip = b"" if flipped_bit is None else flipped_bit.to_bytes(4, "little")
    return Command(Type.SEED, value + draws.to_bytes(4, "little") + flip)


def write(offset: int, data: bytes) -> list[Command]:
    return [
        Command(Type.WRITE, (offset + at).to_bytes(4, "little") + data[at : at + CHUNK_BYTES])
        for at in range(0, len(data), CHUNK_BYTES)
    ]


def read(span: Span) -> list[Command]:
    return [
        Command(Type.READ, _SPAN.pack(span.offset + at, min(CHUNK_BYTES, span.length - at)))
        for at in range(0, span.length, CHUNK_BYTES)
    ]


def digest(*spans: Span) -> Command:
    return Command(Type.DIGEST, b"".join(_SPAN.pack(*span) for span in spans))


def call(function: Function, buffers: Mapping[str, Span], mark_stack: bool = False) -> Command:
    spans = b"".join(_SPAN.pack(*buffers.get(role, (0, 0))) for role in ROLES)
    return Command(Type.CALL, bytes([function, mark_stack]) + spans)


def probed(batch: Sequence[Command]) -> list[Command]:
    """With a probe just before and after each call."""
    probe = Command(Type.PROBE)
    return [each for c in batch for each in ((probe, c, probe) if c.type == Type.CALL else (c,))]


def parse_greeting(payload: bytes) -> Greeting | None:
    """None if it is not a greeting of this protocol version."""
    texts = payload[_GREETING.size :].decode(errors="replace").split("\0")
    if len(texts) != 4:
        return None
    version, chip_id, hz, value, *sizes = _GREETING.unpack_from(payload)
    greeting = Greeting(version, chip_id, hz, value, tuple(sizes), texts[0], texts[1], texts[2])
    return greeting if version == VERSION else None


def parse_call(payload: bytes) -> CallResult:
    return CallResult(*_CALL_RESULT.unpack(payload))


def calls_in(batch: Sequence[Command], replies: Sequence[bytes]) -> tuple[CallResult, list[Probe]]:
    """What the replies say of an operation, and of the probes round it."""
    pairs = list(zip(batch, replies, strict=True))
    results = [parse_call(reply) for command, reply in pairs if command.type == Type.CALL]
    probes = [
        Probe(*_PROBE.unpack(reply)) for command, reply in pairs if command.type == Type.PROBE
    ]
    return combined(results), probes


def combined(results: Sequence[CallResult]) -> CallResult:
    """Of an operation that takes several calls."""
    return CallResult(*map(sum, zip(*results, strict=True)))._replace(
        status=next((result.status for result in results if result.status), 0),
        stack_bytes=max(result.stack_bytes for result in results),
        heap_bytes=max(result.heap_bytes for result in results),
        heap_taken_bytes=results[-1].heap_taken_bytes,
    )


def parse_fault(payload: bytes) -> Fault:
    return Fault._make(_FAULT.unpack(payload))
