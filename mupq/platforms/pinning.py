"""Which of this machine's cores to time on. Linux alone can pin a process."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

DEVICES = Path("/sys/devices")


def _text(name: str) -> str:
    try:
        return (DEVICES / name).read_text().strip()
    except OSError:
        return ""


def _listed(name: str) -> set[int]:
    """From such as 0-7,12."""
    ranges = (part.split("-") for part in _text(name).split(",") if part)
    return {core for ends in ranges for core in range(int(ends[0]), int(ends[-1]) + 1)}


def _strength(core: int) -> tuple[bool, int, int]:
    """Intel lists its efficiency cores, Arm gives each core a capacity, and AMD's compact cores
    have a lower top clock."""
    facts = ("cpu_capacity", "cpufreq/cpuinfo_max_freq")
    capacity, hz = (int(_text(f"system/cpu/cpu{core}/{name}") or 0) for name in facts)
    return core not in _listed("cpu_atom/cpus"), capacity, hz


def best_core() -> int | None:
    """Of equals the last, as the first tends to serve the most interrupts."""
    if not hasattr(os, "sched_getaffinity"):
        return None
    return max(os.sched_getaffinity(0), key=lambda core: (_strength(core), core))


def is_efficiency_core(core: int) -> bool:
    """The run may be confined to such cores."""
    is_large, capacity, _ = _strength(core)
    most = max((_strength(other)[1] for other in _listed("system/cpu/online")), default=0)
    return not is_large or capacity < 0.75 * most


@contextlib.contextmanager
def pinned_to(core: int | None) -> Iterator[None]:
    """A process that this thread starts meanwhile is on that core from its first instruction."""
    if core is None:
        yield
        return
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {core})
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)
