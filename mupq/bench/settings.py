"""What the user chose for a run."""

from dataclasses import dataclass, field

from mupq.build.images import BuildOptions

MEASUREMENTS = ("speed", "stack", "hashing", "size")


@dataclass(frozen=True)
class Settings:
    options: BuildOptions = field(default_factory=BuildOptions)
    iterations: int | None = None  # None follows the platform's budget
    timeout: float | None = None
    skipped: frozenset[str] = frozenset()  # of MEASUREMENTS
    cycle_budget: int | None = None  # on a board, in place of the usual one

    def measures(self, measurement: str) -> bool:
        return measurement not in self.skipped
