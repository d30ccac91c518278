"""Each built file has a stamp beside it, which says what it was made from, and when it was last
of use. Only files with a stamp are ever deleted, as the build folder may hold a user's too."""

import contextlib
import os
import time
from pathlib import Path

STAMP_SUFFIX = ".made-from"
DAY_SECONDS = 24 * 60 * 60
KEPT_DAYS = 14


def stamp_file(output: Path) -> Path:
    return Path(f"{output}{STAMP_SUFFIX}")


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def stamp_of(output: Path) -> str | None:
    """None unless the output is there. Asking counts as using it."""
    stamp = stamp_file(output)
    try:
        if _age(stamp) > DAY_SECONDS:
            os.utime(stamp)
        return stamp.read_text(errors="replace") if output.exists() else None
    except FileNotFoundError:
        return None


def discard(output: Path) -> None:
    for path in (stamp_file(output), output, Path(f"{output}.d")):
        path.unlink(missing_ok=True)


def prune(folder: Path) -> None:
    """Deletes what has not been used for KEPT_DAYS. It looks once a day."""
    last_look = folder / "pruned"
    if last_look.exists() and _age(last_look) < DAY_SECONDS:
        return
    last_look.touch()
    for stamp in list(folder.rglob(f"*{STAMP_SUFFIX}")):
        with contextlib.suppress(OSError):  # its folder has more in it
            if _age(stamp) > KEPT_DAYS * DAY_SECONDS:
                discard(stamp.with_suffix(""))
                stamp.parent.rmdir()
