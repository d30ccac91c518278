"""Which inputs of a call are secret."""

from mupq.catalog.operations import RECEIVE, SEND
from mupq.catalog.schemes import Scheme
from mupq.checks.recorded_call import RecordedCall

SECRET = b"\xff"
PUBLIC_RUN_BYTES = 16


def secret_mask(sk: bytes, pk: bytes) -> bytes:
    """All of the secret key, except what it shares with the public key: runs of 16 bytes or more,
    too varied to be the same by chance."""
    mask = bytearray(SECRET) * len(sk)
    if sk == pk:  # as in a toy
        return bytes(mask)
    size = PUBLIC_RUN_BYTES
    half = size // 2  # any run has a whole block of this size, wherever it starts
    blocks = {pk[at : at + half]: at for at in range(0, len(pk) - half + 1, half)}
    at = 0
    while at < len(sk):
        start, end, source = at, at + half, blocks.get(sk[at : at + half])
        at += 1
        if source is None:
            continue
        shift = source - start
        while start and start + shift and sk[start - 1] == pk[start - 1 + shift]:
            start -= 1
        while end < min(len(sk), len(pk) - shift) and sk[end] == pk[end + shift]:
            end += 1
        if end - start >= size and len(set(sk[start:end])) > half:
            mask[start:end] = bytes(end - start)
        at = max(at, end - half)
    return bytes(mask)


def handles_secrets(call: RecordedCall) -> bool:
    return "sk" in call.inputs or call.stage != RECEIVE


def masks_of(scheme: Scheme, call: RecordedCall, key_mask: bytes) -> dict[str, bytes]:
    """The secret bits of each buffer that has any: the secret key, and a message to encrypt."""
    masks = {"sk": key_mask} if "sk" in call.inputs else {}
    if scheme.kind == "pke" and call.stage == SEND:
        masks["plain"] = SECRET * len(call.inputs["plain"])
    return masks
