"""A row as readers see it: its origin, its cells, and the notes under it."""

import itertools
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from mupq.build.images import DEFAULT_MESSAGE_BYTES
from mupq.catalog.boards import KEYS_IN_FLASH, KEYS_STREAMED, SIMULATED
from mupq.catalog.schemes import IMPLEMENTATIONS, OPERATION_NAMES
from mupq.report.calibration import MODEL_ERROR
from mupq.results.rows import (
    DOES_NOT_FIT,
    FAILED,
    NOISY_PERCENT,
    ROUND_TRIP_ONLY,
    Row,
)

Summary = dict[str, Any]

OPERATION_ORDER = tuple(dict.fromkeys(itertools.chain(*OPERATION_NAMES.values())))
SILICON, MODELLED, PUBLISHED, DESKTOP = "silicon", "modelled", "published", "desktop"
MODELLED_MARK, PUBLISHED_MARK = "~", "†"
USUAL_PLACEMENT = "sram1"
UNITS = {
    "model": f"{MODELLED_MARK} modelled cycles, not measured on silicon ({MODEL_ERROR})",
    "dwt": "core cycles measured on silicon",
    "perf": "core cycles",
    "tsc": "timer ticks (TSC), not core cycles",
    "cntvct": "timer ticks (CNTVCT), not core cycles",
}
KEY_LABELS = {KEYS_IN_FLASH: "keys in flash", KEYS_STREAMED: "key streamed"}
NOISY, OUTDATED = "noisy", "outdated"
CAVEAT_NOTES = {
    KEY_LABELS[KEYS_IN_FLASH]: "the key was in flash, and is in neither the RAM nor the code size",
    KEY_LABELS[KEYS_STREAMED]: "the public key came in pieces; its transfer is not in the time",
    NOISY: f"not to be trusted within {NOISY_PERCENT} %: the machine was busy, or the run short",
    OUTDATED: "measured before the code, the harness, the board or the model last changed",
}
MEMORY_NOTE = "Memory is in bytes. Total RAM is stack, static data, heap and the caller's buffers."


def natural(name: str) -> list[tuple[int, str]]:
    """Puts ntruplus864 before ntruplus1152."""
    return [(int(digits or 0), text) for digits, text in re.findall(r"(\d{0,9})(\D*)", name)]


def _rank(name: str, order: Sequence[str]) -> tuple[int, str]:
    return order.index(name) if name in order else len(order), name


def place(row: Row) -> tuple[object, ...]:
    """The order of rows."""
    return (
        natural(row.scheme),
        row.scheme,
        row.security_status,
        _rank(row.platform, ["host"]),
        repr(row.setup),
        _rank(row.implementation, list(IMPLEMENTATIONS)),
        _rank(row.operation, OPERATION_ORDER),
    )


def origin(row: Row) -> str | None:
    if row.counter == "model" or row.platform.endswith(SIMULATED):  # with --nospeed too
        return MODELLED
    if row.counter == "dwt":
        return SILICON
    return DESKTOP if row.platform == "host" else None


def summary(row: Row, *, outdated: bool = False) -> Summary:
    extras = {"counter_note": UNITS.get(row.counter), "origin": origin(row)}
    return row.summary() | extras | {"too_noisy": row.is_too_noisy, "outdated": outdated}


def caveats(rows: Iterable[Summary]) -> list[str]:
    """What a reader must know of these rows wherever their figures stand."""
    found = []
    for row in rows:
        found += [ROUND_TRIP_ONLY] * (row["checked_by"] == ROUND_TRIP_ONLY)
        found += [KEY_LABELS.get(row["keys"]) or row["keys"]] * bool(row["keys"])
        found += [NOISY] * row["too_noisy"]
        found += [OUTDATED] * row["outdated"]
        if (length := row["setup"]["message_bytes"]) not in (None, DEFAULT_MESSAGE_BYTES):
            found.append(f"{length}-byte messages")
    return list(dict.fromkeys(found))


def caveat_notes(rows: Iterable[Summary]) -> list[str]:
    return [f"({name}): {CAVEAT_NOTES[name]}." for name in caveats(rows) if name in CAVEAT_NOTES]


def with_remarks(name: str, remarks: Sequence[str]) -> str:
    return f"{name} ({', '.join(remarks)})" if remarks else name


def is_lower_bound(row: Summary) -> bool:
    """Of its time: the simulator models no wait states."""
    return row["origin"] == MODELLED and bool(row["setup"]["wait_states"])


def milliseconds_text(time: float) -> str:
    return f"{time:,.{4 if time < 1 else 2 if time < 100 else 0}f}"


def without_repeated_failures(rows: Iterable[Summary]) -> list[Summary]:
    """For rows of one scheme and set-up. An implementation whose operations all fail for one
    reason, as when it does not build, is one row."""
    shown: list[Summary] = []
    for _, group in itertools.groupby(rows, lambda row: row["implementation"]):
        own = list(group)
        alike = all(row["status"] == FAILED and row["reason"] == own[0]["reason"] for row in own)
        shown += [own[0] | {"operation": "all"}] if alike and len(own) > 1 else own
    return shown


def mark(row: Summary) -> str:
    return {MODELLED: MODELLED_MARK, PUBLISHED: PUBLISHED_MARK}.get(row["origin"], "")


def _whole(key: str) -> Callable[[Summary], str]:
    """The simulator's bytes are exact, so only published ones are marked."""
    return lambda row: (
        ""
        if row[key] is None
        else f"{PUBLISHED_MARK * (row['origin'] == PUBLISHED)}{row[key]:,.0f}"
    )


def _count(key: str) -> Callable[[Summary], str]:
    return lambda row: "" if row[key] is None else f"{mark(row)}{row[key]:,.0f}"


def _interval(row: Summary) -> str:
    if row["mean_ci95"] is None or not row["mean"]:
        return ""
    return f"{100 * row['mean_ci95'] / row['mean']:.1f}%"


def _milliseconds(row: Summary) -> str:
    time = row["milliseconds"]
    if time is None:
        return ""
    return f"{'>' * is_lower_bound(row)}{mark(row)}{milliseconds_text(time)}"


def _hashing(row: Summary) -> str:
    share = row["hashing_percent"]
    return "" if share is None else f"{mark(row)}{share:.0f}%"


def _verdict(row: Summary) -> str:
    if not row["fits"]:
        return {FAILED: "FAILED", DOES_NOT_FIT: "no"}.get(row["status"], "")
    placement = row["provenance"]["placement"]
    return "yes" if placement == USUAL_PLACEMENT else f"yes ({placement})"


@dataclass(frozen=True)
class Figure:
    title: str
    cell: Callable[[Summary], str]
    dispensable: int = 0  # a narrow terminal loses the highest first


FIGURES = (
    Figure("runs", _whole("samples"), 6),
    Figure("mean", _count("mean")),
    Figure("±95%", _interval, 5),
    Figure("median", _count("median"), 4),
    Figure("min", _count("min"), 7),
    Figure("max", _count("max"), 7),
    Figure("ms", _milliseconds),
    Figure("hash", _hashing, 3),
    Figure("stack", _whole("stack_bytes"), 1),
    Figure("static", _whole("static_bytes"), 8),
    Figure("heap", _whole("heap_bytes"), 8),
    Figure("total RAM", _whole("total_ram_bytes")),
    Figure("flash", _whole("flash_bytes"), 2),
    Figure("fits", _verdict),
)


def setup_note(rows: Sequence[Summary]) -> str:
    """For rows of one platform and set-up."""
    setup = rows[0]["setup"]
    if rows[0]["origin"] == PUBLISHED:
        return str(rows[0]["counter_note"])
    units = [UNITS[counter] for counter in UNITS if any(r["counter"] == counter for r in rows)]
    facts = [*units, setup["processor"]]
    if setup["clock_hz"]:
        facts[-1] += f" at {setup['clock_hz'] / 1e6:g} MHz, {setup['wait_states']} wait states"
        if setup["wait_states"] and UNITS["model"] in units:
            facts.append("wait states are not modelled, so times are lower bounds")
    flags = [flag for flag in setup["flags"].split() if flag.startswith(("-O", "-flto"))]
    facts.append(" ".join([setup["compiler"], *flags]))
    if setup["placement"]:
        facts.append(f"placement {setup['placement']}")
    if setup["hal"]:
        facts.append(f"HAL: {setup['hal']}")
    if setup["keys"]:
        facts.append(f"keys forced: {setup['keys']}")
    if setup["message_bytes"] is not None:
        facts.append(f"{setup['message_bytes']}-byte messages")
    if setup["skipped"]:
        facts.append(f"not measured: {setup['skipped']}")
    return "; ".join(facts)


class Notes:
    """Numbers each distinct note once."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def refer(self, text: str) -> str:
        return f"[{self._numbers.setdefault(text, len(self._numbers) + 1)}]"

    def abridged(self, text: str) -> str:
        """Leaves what follows a colon to a note."""
        brief, _, more = text.partition(":")
        return f"{brief} {self.refer(text)}" if more else text

    def lines(self) -> list[str]:
        return [f"[{number}] {text}" for text, number in self._numbers.items()]
