"""What a reviewer needs to repeat a run: its command line and the commits of its sources."""

import functools
import re
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

from mupq import paths
from mupq.catalog.names import one_line

GIT_SECONDS = 20
KIND_FOLDERS = ("crypto_kem", "crypto_sign")


@dataclass
class _Invocation:
    command: str | None = None


invocation = _Invocation()


def _without_location(word: str) -> str:
    """Of a path there stays its last name, or what lies within a tree of schemes."""
    option, value = re.findall(r"^(--[\w-]+=)?(.*)", word, re.DOTALL)[0]
    if "/" not in value or re.fullmatch(r"\d+/\d+", value):  # a shard
        return word
    if PurePath(value) == Path.home():
        return f"{option}~"
    parts = PurePath(value).parts
    first = next((at - 1 for at, part in enumerate(parts) if at and part in KIND_FOLDERS), -1)
    return f"{option}{PurePath(*parts[first:])}"


def note_command(words: Sequence[str]) -> None:
    commit_of.cache_clear()
    invocation.command = one_line(shlex.join(["kpqc-bench", *map(_without_location, words)]))


def _git(folder: Path, *words: str) -> str:
    """It writes nothing, and starts no program that the repository names as its monitor."""
    return subprocess.run(
        ["git", "--no-optional-locks", "-c", "core.fsmonitor=false", "-C", folder, *words],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        timeout=GIT_SECONDS,
        check=True,
    ).stdout.strip()


@functools.cache
def commit_of(folder: Path) -> str | None:
    """None unless Git tracks the folder. "-dirty" follows if a tracked file has changed."""
    try:
        if not _git(folder, "ls-files"):
            return None
        is_dirty = _git(folder, "status", "--porcelain", "--untracked-files=no")
        return _git(folder, "rev-parse", "HEAD") + ("-dirty" if is_dirty else "")
    except (OSError, subprocess.SubprocessError):
        return None


def tool_commit() -> str | None:
    return commit_of(paths.PACKAGE) if paths.IS_CHECKOUT else None
