"""One operation of one implementation on one platform: what was measured, and how."""

import math
import operator
import statistics
from dataclasses import dataclass, field, replace
from typing import Any

OK, DOES_NOT_FIT, FAILED = "ok", "does-not-fit", "failed"
HOST_PARITY, ROUND_TRIP_ONLY = "host parity", "round trip only"
NOISY_PERCENT = 3  # a row with more noise than this is not to be trusted

# Student's t for 95 %, by degrees of freedom; beyond these, 1.96 + 2.6 / df is within 1 %.
_STUDENT_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447, 7: 2.365, 8: 2.306}


@dataclass(frozen=True)
class Setup:
    """Figures may stand side by side without a remark only if all of this is equal."""

    scheme_version: str
    processor: str
    compiler: str
    flags: str
    clock_hz: int | None  # a board's
    wait_states: int | None
    message_bytes: int | None
    skipped: str  # the measurements that were switched off, with commas between
    placement: str | None = None  # one that the user forced
    hal: str | None = None  # where it is not our own
    keys: str | None = None  # a location that the user forced
    tree: str | None = None  # of outside code: the name of the folder that holds it
    # Digests, which format 1 lacks; see build/identity.py.
    harness: str | None = None
    board: str | None = None
    model: str | None = None

    def as_chosen(self) -> "Setup":
        """Without what changes with kpqc-bench itself."""
        return replace(self, harness=None, board=None, model=None)


@dataclass(frozen=True)
class Provenance:
    measured_at: str  # ISO 8601, UTC
    tool_version: str
    source_digest: str
    build_id: str
    placement: str | None
    seeds: str
    toolchain_digest: str | None = None
    core: int | None = None  # to which a host's process was pinned


@dataclass(frozen=True)
class Row:
    scheme: str
    implementation: str
    platform: str
    operation: str
    status: str
    security_status: str
    setup: Setup
    provenance: Provenance
    reason: str | None = None
    inconclusive: bool = False  # of a failure that says nothing of the code
    iterations: int | None = None  # that were checked, or that it took to fail
    passes: int | None = None  # on the host: how often each iteration was timed
    checked_by: str | None = None  # HOST_PARITY or ROUND_TRIP_ONLY, in a row that is OK
    counter: str = "none"
    counter_hz: int | None = None
    raw_samples: list[int] = field(default_factory=list)
    hashing_percent: float | None = None
    stack_bytes: int | None = None
    stack_pointer_bytes: int | None = None  # the simulator's own, exact figure
    static_bytes: int | None = None
    heap_bytes: int | None = None
    heap_taken_bytes: int | None = None  # on a board: with the allocator's overhead
    buffer_bytes: int | None = None
    flash_bytes: int | None = None
    flash_all_operations_bytes: int | None = None
    shortfall_bytes: int | None = None
    # None for keys in RAM. With KEYS_IN_FLASH or KEYS_STREAMED, buffer_bytes leaves the key out;
    # when streamed, it includes one piece, and the state is static data.
    keys: str | None = None
    key_flash_bytes: int | None = None  # not included in flash_bytes
    # On the host: how far the mean may be from that of an undisturbed machine; see bench/noise.py.
    noise_percent: float | None = None
    sizes: dict[str, int] | None = None  # of keys, ciphertext and so on, as in scheme.toml

    @property
    def is_too_noisy(self) -> bool:
        """A host run that was too short to tell its noise is not trusted either."""
        if self.noise_percent is None:
            return self.passes is not None
        return self.noise_percent > NOISY_PERCENT

    def summary(self) -> dict[str, Any]:
        """The row of `report --format json`: statistics in place of the samples."""
        stored = {name: value for name, value in vars(self).items() if name != "raw_samples"}
        setup, provenance = stored.pop("setup"), stored.pop("provenance")
        return {
            **stored,
            **self._statistics(),
            **self._totals(),
            "setup": dict(vars(setup)),
            "provenance": dict(vars(provenance)),
        }

    def _statistics(self) -> dict[str, float | None]:
        samples = self.raw_samples
        if not samples:
            names = ("samples", "mean", "mean_ci95", "median", "min", "max", "milliseconds")
            return dict.fromkeys(names)
        mean = sum(samples) / len(samples)
        ordered = sorted(samples)
        return {
            "samples": len(samples),
            "mean": round(mean, 1),
            "mean_ci95": _confidence_interval(samples),
            "median": statistics.median(ordered),
            "min": ordered[0],
            "max": ordered[-1],
            "milliseconds": round(1000 * mean / self.counter_hz, 6) if self.counter_hz else None,
        }

    def _totals(self) -> dict[str, int | bool | None]:
        ram = _sum_if_known(self.stack_bytes, self.static_bytes, self.heap_bytes)
        judged = self.provenance.placement is not None and self.status != FAILED
        return {
            "ram_bytes": ram,
            "total_ram_bytes": _sum_if_known(ram, self.buffer_bytes),
            "fits": self.status == OK if judged else None,
        }


def _sum_if_known(*parts: int | None) -> int | None:
    return None if None in parts else sum(filter(None, parts))


def student_t(freedom: int) -> float:
    return _STUDENT_T.get(freedom, 1.96 + 2.6 / freedom)


def _confidence_interval(samples: list[int]) -> float | None:
    """Half the width of the mean's 95 % interval."""
    freedom = len(samples) - 1
    if freedom == 0:
        return None
    squares = sum(map(operator.mul, samples, samples))  # whole numbers, so nothing cancels
    variance = (len(samples) * squares - sum(samples) ** 2) / (len(samples) * freedom)
    return round(student_t(freedom) * math.sqrt(variance / len(samples)), 1)
