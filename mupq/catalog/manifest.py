"""Reads a TOML description, and turns every fault in it into one message."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mupq.errors import RunError

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib


@contextmanager
def manifest(path: Path) -> Iterator[dict[str, Any]]:
    """Missing keys and wrong values that the `with` block meets are blamed on the file."""
    try:
        yield tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except KeyError as error:
        raise RunError(f"{path}: {error} is missing") from error
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise RunError(f"{path}: {error}") from error
