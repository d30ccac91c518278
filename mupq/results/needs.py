"""What an implementation needs for a role."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mupq.catalog.memory import Demand
from mupq.catalog.schemes import Scheme
from mupq.results.summary import Summary


class MessageCost(NamedTuple):
    """Modelled cycles for each further byte of a message."""

    cycles: float
    most_cycles: float  # with the most waits for flash


@dataclass(frozen=True, eq=False)
class Need:
    scheme: Scheme
    implementation: str
    rows: Sequence[Summary]  # of the role's operations
    static_bytes: int
    flash_bytes: int  # with the keys that lie there
    message_cost: MessageCost | None = None

    @property
    def keccak(self) -> str | None:
        """Of built-in code, where there is a choice."""
        return None if self.scheme.is_outside else self.rows[0].provenance.keccak

    @property
    def is_complete(self) -> bool:
        return all(row.total_ram_bytes is not None for row in self.rows)


def _demand(row: Summary, static: int) -> Demand:
    stack = max(row.demand.stack, row.stack_bound_bytes or 0)
    return row.demand._replace(stack=stack, static=static)


def demands(needs: Sequence[Need]) -> list[Demand]:
    """Of each operation, when these are linked into one program. A proven stack counts."""
    static = sum(need.static_bytes for need in needs)
    return [_demand(row, static) for need in needs for row in need.rows]
