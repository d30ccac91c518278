"""Stored JSON as typed rows. Unknown keys are passed over, as a later version may add some."""

import functools
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from mupq.catalog.schema import MAX_JSON_BYTES, described
from mupq.errors import UsageError
from mupq.files import read_utf8

FORMAT = 2
READABLE_FORMATS = (1, FORMAT)  # format 1 only lacks some keys

Stored = TypeVar("Stored")
_adapter: Callable[[type], TypeAdapter[Any]] = functools.cache(TypeAdapter)


def typed(stored: object, kind: type[Stored]) -> Stored:
    try:
        row: Stored = _adapter(kind).validate_python(stored)
    except ValidationError as error:
        raise ValueError(described(error)) from error
    return row


def _whole_characters(table: dict[str, object]) -> dict[str, object]:
    """JSON can spell half a character, and a file name in a message may have one."""
    return {
        key: value.encode(errors="replace").decode() if isinstance(value, str) else value
        for key, value in table.items()
    }


def entries(path: Path, key: str, what: str) -> list[object]:
    """The list that a file has under this key."""
    content = json.loads(read_utf8(path, MAX_JSON_BYTES), object_hook=_whole_characters)
    if not isinstance(content, dict) or not isinstance(content.get(key), list):
        raise ValueError(f"it is not {what}")
    if content.get("format") not in READABLE_FORMATS:
        raise ValueError(
            f"it has format {content.get('format')!r}, and this version reads up to {FORMAT}"
        )
    return list(content[key])


def from_files(
    files: Iterable[Path], read: Callable[[Path], list[Stored]], problems: list[str]
) -> Iterator[Stored]:
    """A file that cannot be read adds a message to `problems`, and hides no other."""
    for path in files:
        try:
            yield from read(path)
        except UsageError as error:
            problems.append(str(error))
        except (ValueError, RecursionError) as error:
            problems.append(f"{path} is left out: {error}")
