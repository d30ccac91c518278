"""A results folder: one JSON file for each implementation on each platform in each run."""

import dataclasses
import json
import os
import re
import uuid
from collections.abc import Iterator, Sequence
from datetime import datetime, timezone
from pathlib import Path

from mupq.catalog.names import slug
from mupq.errors import UsageError
from mupq.files import write_atomically
from mupq.results import checks, decoding
from mupq.results.rows import DOES_NOT_FIT, FAILED, OK, Row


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
    content = {"format": decoding.FORMAT, "results": [dataclasses.asdict(row) for row in rows]}
    write_atomically(folder / f"{name}.json", json.dumps(content) + "\n")


def _read_file(path: Path) -> list[Row]:
    entries = decoding.entries(path, "results", "a results file")
    if any(isinstance(stored, dict) and "raw_samples" not in stored for stored in entries):
        raise ValueError("it is a report, which lacks the samples")
    rows = [decoding.typed(stored, Row) for stored in entries]
    if any(row.status not in (OK, DOES_NOT_FIT, FAILED) for row in rows):
        raise ValueError("'status' has a wrong value")
    return rows


def _files(places: Sequence[Path]) -> Iterator[Path]:
    for place in places:
        files = [place] if place.is_file() else sorted(filter(Path.is_file, place.rglob("*.json")))
        yield from (path for path in files if not path.name.endswith(checks.SUFFIX))


def load(*places: Path) -> tuple[list[Row], list[str]]:
    """Every row in the files, or in the folders and below, and a message for each file that could
    not be read. standing.py tells which rows count."""
    problems: list[str] = []
    return list(decoding.from_files(_files(places), _read_file, problems)), problems
