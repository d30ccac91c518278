"""A results folder: one JSON file for each implementation on each platform in each run."""

import array
import contextlib
import dataclasses
import json
import os
import re
import types
import typing
import uuid
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timezone
from functools import cache
from pathlib import Path
from typing import Any

from mupq.catalog.names import slug
from mupq.errors import UsageError
from mupq.files import read_text, write_atomically
from mupq.results import checks
from mupq.results.rows import DOES_NOT_FIT, FAILED, OK, Provenance, Row, Setup

FORMAT = 1
MAX_FILE_BYTES = 64 << 20


def now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="microseconds")


def prepare(folder: Path) -> None:
    """Fails before the measuring does, if the results could not be kept."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot keep results in {folder}: {error.strerror}") from error
    if not os.access(folder, os.W_OK | os.X_OK):
        raise UsageError(f"cannot keep results in {folder}: it is not writable")


def save(folder: Path, rows: Sequence[Row]) -> None:
    """Each call makes a new file, so that runs can share a folder and folders can be merged."""
    first = rows[0]
    time = re.sub(r"\D", "", first.provenance.measured_at)[:14]
    parts = map(slug, (first.scheme, first.implementation, first.platform))
    name = "_".join([time, *parts, uuid.uuid4().hex[:8]])
    content = {"format": FORMAT, "results": [dataclasses.asdict(row) for row in rows]}
    write_atomically(folder / f"{name}.json", json.dumps(content) + "\n")


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    return typing.get_type_hints(kind)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < 2**64


def _checked(name: str, value: Any, kind: Any) -> Any:
    """The JSON value as the annotated type, or ValueError."""
    if isinstance(kind, types.UnionType):
        return None if value is None else _checked(name, value, typing.get_args(kind)[0])
    if kind in (Row, Setup, Provenance) and isinstance(value, dict):
        hints = _field_types(kind)
        given = {key: _checked(key, value[key], hints[key]) for key in hints if key in value}
        return kind(**given)
    if typing.get_origin(kind) is list and isinstance(value, list):
        with contextlib.suppress(TypeError, OverflowError):
            return array.array("Q", value).tolist()  # the quickest check of millions of samples
        return [_checked(name, item, int) for item in value]
    if typing.get_origin(kind) is dict and isinstance(value, dict):
        return {key: _checked(name, item, int) for key, item in value.items()}
    if kind is str and isinstance(value, str):
        return value.encode(errors="replace").decode()  # JSON can spell half a character
    if kind in (int, float) and _is_number(value) and (kind is float or value == int(value)):
        return int(value) if kind is int else value
    raise ValueError(f"'{name}' has a wrong value")


def _read_file(path: Path) -> list[Row]:
    content = json.loads(read_text(path, MAX_FILE_BYTES))
    if not isinstance(content, dict) or not isinstance(content.get("results"), list):
        raise ValueError("it is not a results file")
    if content.get("format") != FORMAT:
        raise ValueError(
            f"it has format {content.get('format')!r}, and this version reads {FORMAT}"
        )
    if any(
        isinstance(stored, dict) and "raw_samples" not in stored for stored in content["results"]
    ):
        raise ValueError("it is a report, which lacks the samples")
    rows: list[Row] = [_checked("results", stored, Row) for stored in content["results"]]
    if any(row.status not in (OK, DOES_NOT_FIT, FAILED) for row in rows):
        raise ValueError("'status' has a wrong value")
    return rows


def _rows_in(place: Path, problems: list[str]) -> Iterator[Row]:
    files = [place] if place.is_file() else sorted(filter(Path.is_file, place.rglob("*.json")))
    for path in files:
        if path.name.endswith(checks.SUFFIX):
            continue
        try:
            yield from _read_file(path)
        except UsageError as error:
            problems.append(str(error))
        except (ValueError, TypeError, RecursionError) as error:
            problems.append(f"{path} is left out: {error}")


def load(*places: Path) -> tuple[list[Row], list[str]]:
    """The newest of like rows in the files, or in the folders and below, and a message for each
    file that could not be read."""
    problems: list[str] = []
    return newest(row for place in places for row in _rows_in(place, problems)), problems


def identity(row: Row) -> tuple[object, ...]:
    """Equal for rows that answer the same question on like set-ups."""
    return row.scheme, row.implementation, row.platform, row.operation, row.setup


def newest(rows: Iterable[Row]) -> list[Row]:
    """Of like rows, the newest. Unlike ones all stay, and are never averaged."""
    kept: dict[tuple[object, ...], Row] = {}
    for row in rows:
        key = identity(row)
        if row.provenance.measured_at >= kept.get(key, row).provenance.measured_at:
            kept[key] = row
    return list(kept.values())
