"""Reads the stored figures."""

import csv
import functools

from mupq import paths
from mupq.catalog.schemes import Scheme, load_schemes
from mupq.catalog.selection import default_schemes
from mupq.platforms import DEFAULT_SIMULATOR
from mupq.results import csv_rows
from mupq.results.summary import Summary

FOLDER = paths.ROOT / "docs" / "figures"
USUAL, OTHER_SETUPS = paths.ROOT / "benchmarks.csv", FOLDER / "other-setups.csv"

_read = functools.cache(csv_rows.read)
schemes = functools.cache(load_schemes)


def default_sets() -> list[Scheme]:
    return default_schemes(schemes())


def lines(name: str) -> list[dict[str, str]]:
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def rows(
    scheme: Scheme, implementation: str, platform: str = DEFAULT_SIMULATOR, *, usual: bool = True
) -> list[Summary]:
    """One for each operation."""
    found = {
        row.operation: row
        for row in _read(USUAL if usual else OTHER_SETUPS)
        if (row.scheme, row.implementation, row.platform) == (scheme.name, implementation, platform)
    }
    return [found[name] for name in scheme.operation_names]
