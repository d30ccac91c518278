"""Verification as a bootloader does it: with a detached signature, and perhaps in pieces."""

import json
import math
import re
from contextlib import closing
from dataclasses import dataclass, replace

from mupq import paths
from mupq.build import cache, graph, probes
from mupq.build.code import BuiltInCode, Code
from mupq.build.images import Image
from mupq.build.stack_bound import NoBoundError
from mupq.catalog.boards import KEYS_STREAMED
from mupq.files import write_atomically
from mupq.protocol import commands
from mupq.protocol.commands import Function, Span
from mupq.results.needs import MessageCost
from mupq.results.rows import Row
from mupq.run.session import Session

WHOLE = ["crypto_sign_verify"]
IN_PIECES = ["crypto_sign_verify_init", "crypto_sign_update", "crypto_sign_verify_final"]
PIECE_BYTES = 256
# After so many, the pieces and the blocks of SHAKE128 and SHAKE256 all begin together again.
PIECES = math.lcm(PIECE_BYTES, 168, 136) // PIECE_BYTES
KEY_ROOM = 4096  # for any key that is hashed before the message


@dataclass(frozen=True)
class _PiecesImage(Image):
    @property
    def code(self) -> Code:
        macros = f"-DPIECES={PIECES}", f"-DPIECE_BYTES={PIECE_BYTES}"
        return BuiltInCode(self.scheme, self.implementation, "pieces_adapter.c", macros)


def _cycles_of_pieces(session: Session, image: Image) -> list[int]:
    """As modelled, and with the most waits for flash."""
    counts = []
    with closing(session.start(image)) as device:
        for function in (Function.KEYGEN, Function.OPEN):
            reply = device.ask(commands.call(function, {"pk": Span(0, KEY_ROOM)}))
            counts.append(commands.parse_call(reply).cycles)
            margin = device.link.take_wait_margin() or 0
    return [counts[1] - counts[0], counts[1] - counts[0] + margin]


def message_cost(session: Session) -> MessageCost:
    """It is simulated once for each build."""
    image = _PiecesImage(
        session.image.target,
        session.scheme,
        session.implementation,
        session.image.options,
        KEY_ROOM,
    )
    key = graph.fingerprint(image.build_id, session.platform.model(), session.platform.setup)
    kept = paths.build_folder() / "probes" / key / "pieces.json"
    if cache.stamp_of(kept) is None:
        cycles = _cycles_of_pieces(session, image)
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(kept, json.dumps(cycles))
        cache.stamp_file(kept).touch()
    return MessageCost(*(count / (PIECES * PIECE_BYTES) for count in json.loads(kept.read_text())))


def _state_bytes() -> int:
    header = (paths.COMMON / "sign_state.h").read_text(encoding="utf-8")
    return int(re.findall(r"bytes\[(\d+)]", header)[0])


def detached(session: Session, row: Row, *, of_image: bool) -> Row:
    """From the row of an attached signature. For an image the figures hold whether it is given
    whole or in pieces."""
    if row.buffer_bytes is None or row.stack_bytes is None:
        return row
    copies = 2 if of_image else 1
    row = replace(row, buffer_bytes=row.buffer_bytes - copies * session.options.message_bytes)
    if row.keys == KEYS_STREAMED:  # its functions take the signature apart already
        return row
    ways = [WHOLE, IN_PIECES] if of_image else [WHOLE]
    try:
        linked = [probes.of_functions(session.image, way) for way in ways]
    except NoBoundError as error:
        return replace(row, stack_bound_bytes=None, why_no_stack_bound=str(error))
    stack = max(bound for _, bound in linked)
    return replace(
        row,
        stack_bytes=stack,
        stack_bound_bytes=stack,
        flash_bytes=max(footprint.flash_bytes for footprint, _ in linked),
        buffer_bytes=(row.buffer_bytes or 0) + (_state_bytes() if of_image else 0),
    )
