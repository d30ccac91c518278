"""How the checks tell what a tool has found."""

from collections.abc import Sequence

from mupq import paths
from mupq.errors import CheckError

MOST_FINDINGS = 25


def is_the_schemes(source: str) -> bool:
    """A finding in shared code is told by the line of the scheme that called it."""
    return not source.startswith((str(paths.COMMON), str(paths.HARNESS), "/usr/"))


def listed(title: str, found: Sequence[str]) -> CheckError:
    lines = list(dict.fromkeys(found))
    more = [f"and {len(lines) - MOST_FINDINGS} more"] if len(lines) > MOST_FINDINGS else []
    return CheckError("\n  ".join([f"{title}:", *lines[:MOST_FINDINGS], *more]))
