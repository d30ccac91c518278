"""The three operations of each kind of scheme, and the buffers that they read and write.

One party *sends* a ciphertext or a signed message, and the other *receives* it. The buffer "plain"
holds the shared secret or the message, and "recovered" what the receiver makes of "sent".
"""

from collections.abc import Mapping
from dataclasses import dataclass

DEFAULT_MESSAGE_BYTES = 59  # as in pqm4
KEYGEN, SEND, RECEIVE = "keygen", "send", "receive"
SIZE_NAMES = {
    "kem": ("pk", "sk", "ct", "ss"),
    "pke": ("pk", "sk", "ct", "msg"),
    "sign": ("pk", "sk", "sig"),
}
KIND_TITLES = {"kem": "KEMs", "sign": "Signatures", "pke": "Encryption"}


@dataclass(frozen=True)
class Operation:
    name: str
    title: str
    stage: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]

    @property
    def key(self) -> str | None:
        return next((name for name in self.inputs if name in ("pk", "sk")), None)

    def buffer_bytes(self, lengths: Mapping[str, int]) -> int:
        return sum(lengths[name] for name in self.inputs + self.outputs)


_KEY_GENERATION = Operation("keygen", "key generation", KEYGEN, (), ("pk", "sk"))
OPERATIONS = {
    "kem": (
        _KEY_GENERATION,
        Operation("encaps", "encapsulation", SEND, ("pk",), ("sent", "plain")),
        Operation("decaps", "decapsulation", RECEIVE, ("sent", "sk"), ("recovered",)),
    ),
    "sign": (
        _KEY_GENERATION,
        Operation("sign", "signing", SEND, ("plain", "sk"), ("sent",)),
        Operation("verify", "verification", RECEIVE, ("sent", "pk"), ("recovered",)),
    ),
    "pke": (
        _KEY_GENERATION,
        Operation("encrypt", "encryption", SEND, ("plain", "pk"), ("sent",)),
        Operation("decrypt", "decryption", RECEIVE, ("sent", "sk"), ("recovered",)),
    ),
}
OPERATION_NAMES = {kind: tuple(each.name for each in own) for kind, own in OPERATIONS.items()}


def operation_at(kind: str, stage: str) -> Operation:
    return next(operation for operation in OPERATIONS[kind] if operation.stage == stage)


def operation_title(kind: str, stage: str) -> str:
    return operation_at(kind, stage).title


def buffer_title(kind: str, name: str) -> str:
    sent = "signed message" if kind == "sign" else "ciphertext"
    plain = "shared secret" if kind == "kem" else "message"
    return {"sent": sent, "plain": plain}.get(name, name)


def buffer_lengths(kind: str, sizes: Mapping[str, int], message_bytes: int) -> dict[str, int]:
    """`message_bytes` is of a message to sign."""
    plain = message_bytes if kind == "sign" else sizes["ss" if kind == "kem" else "msg"]
    sent = sizes["sig"] + plain if kind == "sign" else sizes["ct"]
    return {"pk": sizes["pk"], "sk": sizes["sk"], "sent": sent, "plain": plain, "recovered": plain}
