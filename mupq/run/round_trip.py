"""The round trip on bytes: make keys, send, receive, and compare."""

from mupq.errors import CheckError
from mupq.run.api import SchemeCalls

Record = dict[str, bytes]  # by the field names of a response file


def round_trip(
    calls: SchemeCalls,
    message: bytes = b"",
    context: bytes | None = None,
    *,
    in_place: bool = False,
    keys: Record | None = None,
) -> Record:
    """Returns the keys and what was sent; for a KEM also the shared secret."""
    keys = keys or calls.keygen().require_success("key generation")
    pk, sk = keys["pk"], keys["sk"]
    if calls.scheme.kind == "kem":
        sent = calls.encaps(pk).require_success("encapsulation")
        if calls.decaps(sent["ct"], sk).require_success("decapsulation")["ss"] != sent["ss"]:
            raise CheckError("decapsulation gives another shared secret than encapsulation")
    elif calls.scheme.kind == "pke":
        sent = {"c": calls.encrypt(message, pk).reported("c", "encryption")}
        if calls.decrypt(sent["c"], sk).reported("msg", "decryption") != message:
            raise CheckError("decryption gives another message than was encrypted")
    else:
        sent = {"sm": calls.sign(message, sk, context, in_place).reported("sm", "signing")}
        if calls.open(sent["sm"], pk, context, in_place).reported("msg", "verification") != message:
            raise CheckError("opening gives another message than was signed")
    return {"pk": pk, "sk": sk} | sent
