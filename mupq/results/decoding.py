"""Stored JSON as typed rows."""

import array
import contextlib
import dataclasses
import json
import types
import typing
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from mupq.errors import UsageError
from mupq.files import read_text

FORMAT = 2
READABLE_FORMATS = (1, FORMAT)  # format 1 only lacks some keys
MAX_FILE_BYTES = 64 << 20

Stored = TypeVar("Stored")


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    return typing.get_type_hints(kind)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < 2**64


def typed(name: str, value: Any, kind: Any) -> Any:
    """The JSON value as the annotated type, or ValueError."""
    if isinstance(kind, types.UnionType):
        return None if value is None else typed(name, value, typing.get_args(kind)[0])
    if isinstance(kind, type) and dataclasses.is_dataclass(kind) and isinstance(value, dict):
        hints = _field_types(kind)
        given = {key: typed(key, value[key], hints[key]) for key in hints if key in value}
        return kind(**given)
    if typing.get_origin(kind) is list and isinstance(value, list):
        with contextlib.suppress(TypeError, OverflowError):
            return array.array("Q", value).tolist()  # the quickest check of millions of samples
        return [typed(name, item, int) for item in value]
    if typing.get_origin(kind) is dict and isinstance(value, dict):
        return {key: typed(name, item, int) for key, item in value.items()}
    if kind is str and isinstance(value, str):
        return value.encode(errors="replace").decode()  # JSON can spell half a character
    if kind is bool and isinstance(value, bool):
        return value
    if kind in (int, float) and _is_number(value) and (kind is float or value == int(value)):
        return int(value) if kind is int else value
    raise ValueError(f"'{name}' has a wrong value")


def entries(path: Path, key: str, what: str) -> list[Any]:
    """The list that a file has under this key."""
    content = json.loads(read_text(path, MAX_FILE_BYTES))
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
        except (ValueError, TypeError, RecursionError) as error:
            problems.append(f"{path} is left out: {error}")
