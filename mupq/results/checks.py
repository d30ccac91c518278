"""The outcomes of `kpqc-bench test`, kept in a results folder beside the measurements."""

import json
import re
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from mupq.errors import UsageError
from mupq.files import read_text, write_atomically
from mupq.results.rows import DOES_NOT_FIT, FAILED

FORMAT = 1
MAX_FILE_BYTES = 64 << 20
SUFFIX = ".checks.json"
PASSED, NOT_RUN = "passed", "not run"
STATUSES = (PASSED, FAILED, NOT_RUN, DOES_NOT_FIT)
# In the order of the matrix's columns. A stored row may name another.
CHECK_NAMES = ("functional", "kat", "metamorphic", "memory", "constant-time", "residue")


@dataclass(frozen=True)
class CheckRow:
    scheme: str
    implementation: str
    platform: str
    check: str
    status: str  # one of STATUSES
    detail: str  # the coverage, or else the reason; a failure's may have several lines
    measured_at: str  # ISO 8601, UTC
    source_digest: str


def save(folder: Path, rows: Sequence[CheckRow]) -> None:
    """Each call makes a new file, so that runs can share a folder and folders can be merged."""
    time = re.sub(r"\D", "", rows[0].measured_at)[:14]
    content = {"format": FORMAT, "checks": [asdict(row) for row in rows]}
    write_atomically(folder / f"{time}_{uuid.uuid4().hex[:8]}{SUFFIX}", json.dumps(content) + "\n")


def _row(stored: object) -> CheckRow:
    values = {}
    for name in (field.name for field in fields(CheckRow)):
        value = stored.get(name) if isinstance(stored, dict) else None
        if not isinstance(value, str) or (name == "status" and value not in STATUSES):
            raise ValueError(f"'{name}' has a wrong value")
        values[name] = value
    return CheckRow(**values)


def _read_file(path: Path) -> list[CheckRow]:
    content = json.loads(read_text(path, MAX_FILE_BYTES))
    if not isinstance(content, dict) or not isinstance(content.get("checks"), list):
        raise ValueError("it is not a file of checks")
    if content.get("format") != FORMAT:
        raise ValueError(f"it has format {content.get('format')}, and this version reads {FORMAT}")
    return [_row(stored) for stored in content["checks"]]


def load(folders: Iterable[Path]) -> tuple[list[CheckRow], list[str]]:
    """The newest outcome of each check in the folders and below, and a message for each file that
    could not be read."""
    rows, problems = [], []
    for folder in folders:
        for path in sorted(filter(Path.is_file, folder.rglob(f"*{SUFFIX}"))):
            try:
                rows += _read_file(path)
            except UsageError as error:
                problems.append(str(error))
            except (ValueError, RecursionError) as error:
                problems.append(f"{path} is left out: {error}")
    rows.sort(key=lambda row: row.measured_at)
    newest = {(row.scheme, row.implementation, row.platform, row.check): row for row in rows}
    return list(newest.values()), problems
