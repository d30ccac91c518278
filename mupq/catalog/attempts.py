"""How many attempts the operations that retry take, which is the same in every implementation.

A family's attempts.toml has the counts, and `make attempts` writes it.
"""

import functools
from pathlib import Path

from pydantic import ConfigDict, NonNegativeInt, PositiveInt

from mupq.catalog.schema import Schema, read_toml
from mupq.catalog.schemes import Scheme

FILE_NAME = "attempts.toml"


class Attempts(Schema):
    """With the seeds of the benchmarks, and their usual message."""

    first: list[PositiveInt]  # by iteration
    seeds: list[NonNegativeInt]  # how many took one attempt, two, and so on

    @property
    def of_every_seed(self) -> list[int]:
        """In rising order."""
        return [attempts for attempts, count in enumerate(self.seeds, 1) for _ in range(count)]


class _Table(Schema):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, dict[str, Attempts]]  # by set and operation


@functools.cache
def read_table(path: Path) -> dict[str, dict[str, Attempts]]:
    return read_toml(path, _Table).__pydantic_extra__ if path.exists() else {}


def counted(scheme: Scheme, operation: str) -> Attempts | None:
    if scheme.is_outside:
        return None
    return read_table(scheme.folder / FILE_NAME).get(scheme.name, {}).get(operation)
