"""Reading users' text files, and writing files so that a kill leaves no half of one."""

import codecs
import os
import shutil
import uuid
from pathlib import Path

from mupq.errors import UsageError


def read_text(path: Path, limit: int) -> str:
    """Takes UTF-8 or UTF-16, with or without a byte-order mark; stray bytes become U+FFFD."""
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
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    # Joining files leaves marks in the middle, and DOS editors end a file with Ctrl-Z.
    return data.decode(encoding, errors="replace").replace("\ufeff", "").rstrip("\x1a")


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
