"""NIST's known-answer procedure."""

from mupq.checks.api import CheckError, SchemeApi

NIST_ENTROPY = bytes(range(48))
SEED_BYTES = 48
OUTPUT_FIELDS = {
    "kem": ("pk", "sk", "ct", "ss"),
    "sign": ("pk", "sk", "sm"),
    "pke": ("pk", "sk", "c"),
}

Record = dict[str, bytes]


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
    record = api.keygen().require_success("key generation")
    if api.scheme.kind == "kem":
        record |= api.encaps(record["pk"]).require_success("encapsulation")
        opened = api.decaps(record["ct"], record["sk"]).require_success("decapsulation")
        if opened["ss"] != record["ss"]:
            raise CheckError("decapsulation gives another shared secret than encapsulation")
        return record
    if api.scheme.kind == "pke":
        sealed = api.encrypt(inputs["msg"], record["pk"])
        record["c"] = sealed.reported("c", "encryption")
        message = api.decrypt(record["c"], record["sk"]).reported("msg", "decryption")
    else:
        record["sm"] = api.sign(inputs["msg"], record["sk"]).reported("sm", "signing")
        message = api.open(record["sm"], record["pk"]).reported("msg", "verification")
    if message != inputs["msg"]:
        verbs = ("decryption", "encrypted") if "c" in record else ("opening", "signed")
        raise CheckError("{} gives another message than was {}".format(*verbs))
    return record
