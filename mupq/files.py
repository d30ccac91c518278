"""Reading users' text files, and writing files so that a kill leaves no half of one."""

import json
import os
import shutil
import uuid
from pathlib import Path

from mupq.errors import UsageError


def _read_bytes(path: Path, limit: int) -> bytes:
    too_large = UsageError(f"{path} is larger than the limit of {limit >> 20} MiB")
    try:
        if path.stat().st_size > limit:
            raise too_large
        with path.open("rb") as file:
            data = file.read(limit + 1)  # a pipe or a device has no size
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > limit:
        raise too_large
    return data


def read_utf8(path: Path, limit: int) -> str:
    """For TOML and JSON. It may begin with a byte-order mark."""
    try:
        return _read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not UTF-8 at byte {error.start}; save it as UTF-8") from error


def read_text(path: Path, limit: int) -> str:
    """For other people's formats: UTF-8 or UTF-16, in which stray bytes become U+FFFD."""
    data = _read_bytes(path, limit)
    return data.decode(json.detect_encoding(data), errors="replace")


def write_atomically(path: Path, content: str | bytes) -> None:
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
