"""What an implementation needs for a role."""

from collections.abc import Sequence
from dataclasses import dataclass

from mupq.catalog.memory import Demand
from mupq.catalog.schemes import Scheme
from mupq.results.summary import Summary


@dataclass(frozen=True, eq=False)
class Need:
    scheme: Scheme
    implementation: str
    rows: Sequence[Summary]  # of the role's operations
    static_bytes: int
    flash_bytes: int  # with the keys that lie there

    @property
    def is_complete(self) -> bool:
        return all(row.total_ram_bytes is not None for row in self.rows)


def demands(needs: Sequence[Need]) -> list[Demand]:
    """Of each operation, when these are linked into one program."""
    static = sum(need.static_bytes for need in needs)
    return [row.demand._replace(static=static) for need in needs for row in need.rows]
