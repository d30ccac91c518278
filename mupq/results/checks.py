"""The outcomes of `kpqc-bench test`, kept in a results folder beside the measurements."""

import json
import re
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from mupq.files import write_atomically
from mupq.results import decoding
from mupq.results.rows import DOES_NOT_FIT, FAILED, Setup

SUFFIX = ".checks.json"
PASSED, PARTIAL, NOT_RUN = "passed", "partial", "not run"
STATUSES = (PASSED, PARTIAL, FAILED, NOT_RUN, DOES_NOT_FIT)
# In the order of the matrix's columns. A stored row may name another.
CHECK_NAMES = ("functional", "kat", "metamorphic", "memory", "constant-time", "residue")
ALL_THE_WAY = 2**32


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
    setup: Setup | None = None  # format 1 has none
    inputs: str | None = None  # a digest, unless they are the check's own seeded ones
    # As -i counts, or ALL_THE_WAY: how far a pass surely went, and how far a failure may lie.
    reach: int = 0
    inconclusive: bool = False  # of a failure that says nothing of the code


def save(folder: Path, rows: Sequence[CheckRow]) -> None:
    """Each call makes a new file, so that runs can share a folder and folders can be merged."""
    time = re.sub(r"\D", "", rows[0].measured_at)[:14]
    content = {"format": decoding.FORMAT, "checks": [asdict(row) for row in rows]}
    write_atomically(folder / f"{time}_{uuid.uuid4().hex[:8]}{SUFFIX}", json.dumps(content) + "\n")


def _read_file(path: Path) -> list[CheckRow]:
    entries = decoding.entries(path, "checks", "a file of checks")
    rows = [decoding.typed(stored, CheckRow) for stored in entries]
    if any(row.status not in STATUSES for row in rows):
        raise ValueError("'status' has a wrong value")
    return rows


def load(folders: Iterable[Path]) -> tuple[list[CheckRow], list[str]]:
    """Every outcome in the folders and below, and a message for each file that could not be
    read."""
    problems: list[str] = []
    files = (p for f in folders for p in sorted(filter(Path.is_file, f.rglob(f"*{SUFFIX}"))))
    return list(decoding.from_files(files, _read_file, problems)), problems
