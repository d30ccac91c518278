"""Reads a TOML description, and turns every fault in it into one message."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mupq.errors import RunError
from mupq.files import read_text

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

MAX_FILE_BYTES = 1 << 20


@contextmanager
def manifest(path: Path) -> Iterator[dict[str, Any]]:
    """Missing keys and wrong values that the `with` block meets are blamed on the file."""
    try:
        yield tomllib.loads(read_text(path, MAX_FILE_BYTES))
    except KeyError as error:
        raise RunError(f"{path}: {error} is missing") from error
    except (OSError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise RunError(f"{path}: {error}") from error
