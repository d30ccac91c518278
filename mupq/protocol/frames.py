"""Frames: length, sequence number, type, payload and CRC-32, delimited as in SLIP."""

import re
import struct
import zlib
from typing import NamedTuple

MAX_PAYLOAD = 260
END, ESCAPE = b"\xc0", b"\xdb"
ESCAPED_END, ESCAPED_ESCAPE = b"\xdb\xdc", b"\xdb\xdd"

_HEADER = struct.Struct("<HBB")
_CRC_BYTES = 4
_LONGEST_ENCODED = 2 * (_HEADER.size + MAX_PAYLOAD + _CRC_BYTES)
_BAD_ESCAPE = re.compile(rb"\xdb(?![\xdc\xdd])")


class Frame(NamedTuple):
    sequence: int
    type: int
    payload: bytes


def _crc(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CRC_BYTES, "little")


def encode(frame: Frame) -> bytes:
    body = _HEADER.pack(len(frame.payload), frame.sequence, frame.type) + frame.payload
    return END + (body + _crc(body)).replace(ESCAPE, ESCAPED_ESCAPE).replace(END, ESCAPED_END) + END


def as_message(frame: Frame) -> bytes:
    """For a link that keeps frames apart and whole by itself."""
    return bytes([frame.sequence, frame.type]) + frame.payload


def from_message(message: bytes) -> Frame:
    return Frame(message[0], message[1], message[2:])


def _decode(encoded: bytes) -> Frame | None:
    raw = encoded.replace(ESCAPED_END, END).replace(ESCAPED_ESCAPE, ESCAPE)
    body, crc = raw[:-_CRC_BYTES], raw[-_CRC_BYTES:]
    if len(body) < _HEADER.size or crc != _crc(body) or _BAD_ESCAPE.search(encoded):
        return None
    length, sequence, kind = _HEADER.unpack_from(body)
    payload = body[_HEADER.size :]
    return Frame(sequence, kind, payload) if length == len(payload) <= MAX_PAYLOAD else None


class Decoder:
    """Takes a stream in pieces of any size."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[Frame | None]:
        """The frames that `data` completes, with None for each damaged one."""
        *whole, rest = (self._unfinished + data).split(END)
        self._unfinished = rest[: _LONGEST_ENCODED + 1]  # what is longer is damaged anyway
        return [_decode(encoded) for encoded in whole if encoded]
