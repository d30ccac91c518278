"""NIST's known-answer procedure."""

import hashlib

from mupq.catalog.vectors import Vectors
from mupq.errors import CheckError
from mupq.protocol.commands import SEED_BYTES
from mupq.run.api import SchemeApi
from mupq.run.round_trip import Record, round_trip

NIST_ENTROPY = bytes(range(48))
OUTPUT_FIELDS = {
    "kem": ("pk", "sk", "ct", "ss"),
    "sign": ("pk", "sk", "sm"),
    "pke": ("pk", "sk", "c"),
}


def message_bytes(kind: str, index: int) -> int:
    return 33 * (index + 1) if kind == "sign" else index % 33


def standard_inputs(api: SchemeApi, count: int) -> list[Record]:
    """One DRBG draws each record's seed and, unless it is a KEM's, its message."""
    api.seed(NIST_ENTROPY)
    inputs = []
    for index in range(count):
        record = {"seed": api.draw(SEED_BYTES)}
        if api.scheme.kind != "kem":
            record["msg"] = api.draw(message_bytes(api.scheme.kind, index))
        inputs.append(record)
    return inputs


def compute(api: SchemeApi, inputs: Record) -> Record:
    """The outputs for a seed and message, once they have survived the round trip."""
    api.seed(inputs["seed"])
    return round_trip(api, inputs.get("msg", b""))


def check_digests(api: SchemeApi, vectors: Vectors, count: int) -> Record:
    """Computes `count` records, compares every digest on the way, and returns the first record."""
    state = hashlib.sha256()
    computed = []
    for number, inputs in enumerate(standard_inputs(api, count), 1):
        try:
            computed.append(inputs | compute(api, inputs))
        except CheckError as error:
            raise CheckError(f"record {number - 1}: {error}") from error
        state.update(b"".join(computed[-1][field] for field in OUTPUT_FIELDS[api.scheme.kind]))
        if vectors.digests.get(number, state.digest()) != state.digest():
            raise CheckError(f"the digest of records 0 to {number - 1} is not the known answer")
    return computed[0]


def signature_of(sm: bytes, message: bytes) -> bytes:
    return sm.removesuffix(message) if sm.endswith(message) else sm.removeprefix(message)
