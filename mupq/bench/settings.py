"""What the user chose for a run."""

from dataclasses import dataclass

from mupq.results.rows import OK, Row

MEASUREMENTS = ("speed", "stack", "hashing", "size")


@dataclass(frozen=True)
class Settings:
    iterations: int | None = None  # None follows the platform's budget
    skipped: frozenset[str] = frozenset()  # of MEASUREMENTS
    cycle_budget: int | None = None  # on a board, in place of the usual one

    def measures(self, measurement: str) -> bool:
        return measurement not in self.skipped

    def is_met_by(self, row: Row) -> bool:
        """Whether that run was long enough."""
        return row.status != OK or (row.iterations or 0) >= (self.iterations or 0)
