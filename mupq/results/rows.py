"""One operation of one implementation on one platform: what was measured, and how."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from mupq.catalog.boards import INSTRUCTIONS, SIMULATED
from mupq.catalog.memory import Demand
from mupq.catalog.schemes import BENCHMARK_ONLY

OK, DOES_NOT_FIT, FAILED = "ok", "does-not-fit", "failed"
HOST_PARITY, ROUND_TRIP_ONLY = "host parity", "round trip only"
BY_ATTEMPTS, BY_SAMPLES = "attempts", "samples"
NOISY_PERCENT = 3  # a row with more noise than this is not to be trusted

SILICON, MODELLED, PUBLISHED, DESKTOP = "silicon", "modelled", "published", "desktop"
EMULATED = "emulated"  # instructions, which are neither cycles nor time

Count = Annotated[int, Field(ge=0, lt=2**64)]
Amount = Annotated[float, Field(ge=0, lt=2**64)]


@dataclass(frozen=True)
class Setup:
    """Figures may stand side by side without a remark only if all of this is equal."""

    scheme_version: str
    processor: str
    compiler: str
    flags: str
    clock_hz: Count | None  # a board's
    wait_states: Count | None
    message_bytes: Count | None
    skipped: str  # the measurements that were switched off, with commas between
    placement: str | None = None  # one that the user forced
    hal: str | None = None  # where it is not our own
    keys: str | None = None  # a location that the user forced
    keccak: str | None = None  # a permutation that the user forced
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
    core: Count | None = None  # to which a host's process was pinned
    command: str | None = None  # with no more of a path than its last names
    tool_commit: str | None = None
    tree_commit: str | None = None  # of outside code
    # Of a real or virtual board.
    chip_id: str | None = None  # DBGMCU_IDCODE in hexadecimal
    flasher: str | None = None  # with its version
    link: str | None = None
    keccak: str | None = None  # the permutation of common/, where there is a choice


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
    iterations: Count | None = None  # that were checked, or that it took to fail
    passes: Count | None = None  # on the host: how often each iteration was timed
    checked_by: str | None = None  # HOST_PARITY or ROUND_TRIP_ONLY, in a row that is OK
    counter: str = "none"
    counter_hz: Count | None = None
    raw_samples: list[Count] = field(default_factory=list)
    mean_upper_bound: Amount | None = None  # on the simulator: with the most waits for flash
    # Of an operation that may retry, with 95 % intervals; see estimates.py.
    estimated_by: str | None = None  # BY_ATTEMPTS or BY_SAMPLES
    expected_mean: Amount | None = None
    expected_mean_low: Amount | None = None
    expected_mean_high: Amount | None = None
    p99: Amount | None = None
    p99_low: Amount | None = None
    p99_high: Amount | None = None
    hashing_percent: Amount | None = None
    stack_bytes: Count | None = None
    stack_pointer_bytes: Count | None = None  # the simulator's own, exact figure
    stack_bound_bytes: Count | None = None  # over every path, without the generator's frames
    why_no_stack_bound: str | None = None
    static_bytes: Count | None = None
    heap_bytes: Count | None = None
    heap_taken_bytes: Count | None = None  # on a board: with the allocator's overhead
    buffer_bytes: Count | None = None
    flash_bytes: Count | None = None
    flash_all_operations_bytes: Count | None = None
    shortfall_bytes: Count | None = None
    # None for keys in RAM. With KEYS_IN_FLASH or KEYS_STREAMED, buffer_bytes leaves the key out;
    # when streamed, it includes one piece, and the state is static data.
    keys: str | None = None
    key_flash_bytes: Count | None = None  # not included in flash_bytes
    # On the host: how far the mean may be from that of an undisturbed machine; see bench/noise.py.
    noise_percent: Amount | None = None
    sizes: dict[str, Count] | None = None  # of keys, ciphertext and so on, as in scheme.toml
    level: Count | None = None
    display_name: str | None = None  # that outside code gives itself
    # One of these names the built-in set that outside code implements, or whose name it has.
    same_bytes_as: str | None = None
    other_bytes_than: str | None = None

    @property
    def is_too_noisy(self) -> bool:
        """A host run that was too short to tell its noise is not trusted either."""
        if self.noise_percent is None:
            return self.passes is not None
        return self.noise_percent > NOISY_PERCENT

    @property
    def origin(self) -> str | None:
        has_model = self.setup.model or self.platform.endswith(SIMULATED)  # with --nospeed too
        if self.counter == "model" or has_model:
            return MODELLED
        by_counter = {"dwt": SILICON, PUBLISHED: PUBLISHED, INSTRUCTIONS: EMULATED}
        return by_counter.get(self.counter, DESKTOP if self.platform == "host" else None)

    @property
    def is_lower_bound(self) -> bool:
        """Of its time: a row without a bound may be from a simulator that counted no waits."""
        waits = self.origin == MODELLED and bool(self.setup.wait_states)
        return waits and self.mean_upper_bound is None

    @property
    def is_benchmark_only(self) -> bool:
        return self.security_status.startswith(BENCHMARK_ONLY)

    @property
    def ram_bytes(self) -> int | None:
        return _sum_if_known(self.stack_bytes, self.static_bytes, self.heap_bytes)

    @property
    def total_ram_bytes(self) -> int | None:
        return _sum_if_known(self.ram_bytes, self.buffer_bytes)

    @property
    def demand(self) -> Demand:
        """What is not known counts as nothing."""
        heap = max(self.heap_bytes or 0, self.heap_taken_bytes or 0)
        return Demand(self.stack_bytes or 0, self.static_bytes or 0, heap, self.buffer_bytes or 0)

    @property
    def fits(self) -> bool | None:
        is_judged = self.provenance.placement is not None and self.status != FAILED
        return self.status == OK if is_judged else None


def _sum_if_known(*parts: int | None) -> int | None:
    return None if None in parts else sum(filter(None, parts))
