"""Reads NIST's known-answer response files (.rsp), however they were saved."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from mupq.errors import UsageError
from mupq.files import read_text
from mupq.protocol.commands import SEED_BYTES
from mupq.run.arena import MAX_CONTEXT_BYTES
from mupq.run.known_answers import OUTPUT_FIELDS
from mupq.run.round_trip import Record

MAX_FILE_BYTES = 256 << 20
LENGTH_FIELDS = {"mlen": "msg", "smlen": "sm", "siglen": "sig", "ctxlen": "ctx", "clen": "c"}
INPUT_FIELDS = {"kem": ("seed",), "sign": ("seed", "msg", "ctx"), "pke": ("seed", "msg")}


@dataclass
class ResponseRecord:
    count: int
    line: int
    fields: Record = field(default_factory=dict)
    lengths: dict[str, int] = field(default_factory=dict)


def _number(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text):
        raise ValueError(f"{name} is '{text[:20]}', not a number")
    return int(text)


def _bytes(name: str, text: str) -> bytes:
    try:
        return bytes.fromhex(text)
    except ValueError:
        raise ValueError(f"{name} is not an even number of hexadecimal digits") from None


def _add_line(records: list[ResponseRecord], line: str, number: int) -> None:
    name, equals, text = (part.strip() for part in line.partition("="))
    name = name.lower()
    if not equals or not name.isidentifier():
        raise ValueError(f"'{line[:30]}' is not of the form NAME = VALUE")
    if name == "count":
        records.append(ResponseRecord(_number(name, text), number))
    elif not records:
        raise ValueError(f"{name} comes before the first count")
    elif name in records[-1].fields or name in records[-1].lengths:
        raise ValueError(f"record {records[-1].count} has a second {name}")
    elif name in LENGTH_FIELDS:
        records[-1].lengths[name] = _number(name, text)
    else:
        records[-1].fields[name] = _bytes(name, text)


def _validate(record: ResponseRecord, kind: str) -> None:
    fields = record.fields
    known = [*INPUT_FIELDS[kind], *OUTPUT_FIELDS[kind], *(["sig"] if kind == "sign" else [])]
    for name in ("seed", *OUTPUT_FIELDS[kind]):
        if not fields.get(name) and not (name == "sm" and fields.get("sig")):
            raise ValueError(f"has no {name}")
    for name in (*fields, *record.lengths):
        if LENGTH_FIELDS.get(name, name) not in known:
            raise ValueError(f"has {name}, which would go unchecked; known are {', '.join(known)}")
    for length_name, name in LENGTH_FIELDS.items():
        if record.lengths.get(length_name) == 0 and fields.get(name) == b"\0":
            fields[name] = b""  # NIST's generator prints an empty string as 00
    if kind != "kem" and "msg" not in fields:
        raise ValueError("has no msg")
    if len(fields.get("ctx", b"")) > MAX_CONTEXT_BYTES:
        raise ValueError(f"has a ctx of over {MAX_CONTEXT_BYTES} bytes")
    if len(fields["seed"]) != SEED_BYTES:
        raise ValueError(f"has a seed of {len(fields['seed'])} bytes, not {SEED_BYTES}")
    for name, length in record.lengths.items():
        actual = len(fields.get(LENGTH_FIELDS[name], b""))
        if length != actual:
            raise ValueError(f"has {name} = {length}, but {actual} bytes of {LENGTH_FIELDS[name]}")


def read(path: Path, kind: str) -> list[ResponseRecord]:
    records: list[ResponseRecord] = []
    for number, raw in enumerate(read_text(path, MAX_FILE_BYTES).splitlines(), 1):
        line = raw.partition("#")[0].strip()
        try:
            if line:
                _add_line(records, line, number)
        except ValueError as error:
            raise UsageError(f"{path}, line {number}: {error}") from error
    if not records:
        raise UsageError(f"{path} has no records")
    for record in records:
        try:
            _validate(record, kind)
        except ValueError as error:
            raise UsageError(
                f"{path}, line {record.line}: record {record.count} {error}"
            ) from error
    return records
