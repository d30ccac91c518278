"""Where buffers lie in the harness's arena, and how large it must be."""

from collections.abc import Mapping

from mupq.build.keys import LargeKey
from mupq.catalog.operations import buffer_lengths
from mupq.catalog.schemes import Scheme
from mupq.protocol.commands import Span

GUARD_BYTES = 16
CACHE_FRIENDLY = 32  # the alignment of timed buffers
MOST_SKEW = 7
# Enough for the checks' own messages, so that the image that is checked is the one that is timed.
LEAST_MESSAGE_ROOM = 384
MAX_CONTEXT_BYTES = 255
CONTEXT_ROOM = MAX_CONTEXT_BYTES + 1  # for one that must be refused


def lay_out(lengths: Mapping[str, int], alignment: int, gap: int = 0) -> dict[str, Span]:
    """One after another, each `gap` bytes after a multiple of `alignment`."""
    spans, end = {}, 0
    for name, length in lengths.items():
        spans[name] = Span(-(-end // alignment) * alignment + gap, length)
        end = sum(spans[name])
    return spans


def guarded_size(spans: Mapping[str, Span]) -> int:
    return max(map(sum, spans.values())) + GUARD_BYTES


def lengths_in_ram(scheme: Scheme, message_bytes: int, key: LargeKey | None) -> dict[str, int]:
    lengths = buffer_lengths(scheme.kind, scheme.sizes, message_bytes)
    return lengths | {"pk": key.ram_bytes, "sk": 0} if key else lengths


def size_for(scheme: Scheme, message_bytes: int, key: LargeKey | None) -> int:
    """With room for every buffer at once, guarded and unaligned."""
    room = max(message_bytes, LEAST_MESSAGE_ROOM)
    lengths = lengths_in_ram(scheme, room, key)
    if scheme.kind == "pke":
        lengths |= {"sent": lengths["sent"] + room, "plain": room, "recovered": room}
    if scheme.kind != "kem":
        lengths["context"] = CONTEXT_ROOM
        if not scheme.contract.fixed_lengths:
            lengths["recovered"] = lengths["sent"]
    return guarded_size(lay_out(lengths, CACHE_FRIENDLY, GUARD_BYTES + MOST_SKEW))
