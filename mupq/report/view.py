"""What the table and Markdown share: the order of rows, their cells, and the notes under them."""

import itertools
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from mupq.catalog.schemes import IMPLEMENTATIONS
from mupq.report.calibration import MODEL_ERROR
from mupq.results.rows import DOES_NOT_FIT, FAILED, ROUND_TRIP_ONLY, Row

Summary = dict[str, Any]

OPERATION_ORDER = ("keygen", "encaps", "decaps", "sign", "verify", "encrypt", "decrypt")
MODELLED_MARK = "~"
USUAL_PLACEMENT = "sram1"
UNITS = {
    "model": f"{MODELLED_MARK} modelled cycles, not measured on silicon ({MODEL_ERROR})",
    "dwt": "core cycles measured on silicon",
    "perf": "core cycles",
    "tsc": "timer ticks (TSC), not core cycles",
    "cntvct": "timer ticks (CNTVCT), not core cycles",
}
MEMORY_NOTE = "Memory is in bytes. Total RAM is stack, static data, heap and the caller's buffers."


def _natural(name: str) -> list[tuple[int, str]]:
    """Puts ntruplus864 before ntruplus1152."""
    return [(int(digits or 0), text) for digits, text in re.findall(r"(\d{0,9})(\D*)", name)]


def _rank(name: str, order: Sequence[str]) -> tuple[int, str]:
    return order.index(name) if name in order else len(order), name


def summaries(rows: Iterable[Row]) -> list[Summary]:
    def place(row: Row) -> tuple[object, ...]:
        return (
            _natural(row.scheme),
            row.scheme,
            row.security_status,
            _rank(row.platform, ["host"]),
            repr(row.setup),
            _rank(row.implementation, list(IMPLEMENTATIONS)),
            _rank(row.operation, OPERATION_ORDER),
        )

    ordered = sorted(rows, key=place)
    return [row.summary() | {"counter_note": UNITS.get(row.counter)} for row in ordered]


def implementation_label(row: Summary) -> str:
    doubt = f" ({ROUND_TRIP_ONLY})" if row["checked_by"] == ROUND_TRIP_ONLY else ""
    return f"{row['implementation']}{doubt}"


def without_repeated_failures(rows: Iterable[Summary]) -> list[Summary]:
    """For rows of one scheme and set-up. An implementation whose operations all fail for one
    reason, as when it does not build, is one row."""
    shown: list[Summary] = []
    for _, group in itertools.groupby(rows, lambda row: row["implementation"]):
        own = list(group)
        alike = all(row["status"] == FAILED and row["reason"] == own[0]["reason"] for row in own)
        shown += [own[0] | {"operation": "all"}] if alike and len(own) > 1 else own
    return shown


def _mark(row: Summary) -> str:
    return MODELLED_MARK if row["counter"] == "model" else ""


def _whole(key: str) -> Callable[[Summary], str]:
    return lambda row: "" if row[key] is None else f"{row[key]:,.0f}"


def _count(key: str) -> Callable[[Summary], str]:
    return lambda row: "" if row[key] is None else f"{_mark(row)}{row[key]:,.0f}"


def _interval(row: Summary) -> str:
    if row["mean_ci95"] is None or not row["mean"]:
        return ""
    return f"{100 * row['mean_ci95'] / row['mean']:.1f}%"


def _milliseconds(row: Summary) -> str:
    time = row["milliseconds"]
    if time is None:
        return ""
    bound = ">" if row["counter"] == "model" and row["setup"]["wait_states"] else ""
    return f"{bound}{_mark(row)}{time:,.{4 if time < 1 else 2 if time < 100 else 0}f}"


def _hashing(row: Summary) -> str:
    share = row["hashing_percent"]
    mark = MODELLED_MARK if row["platform"].endswith("-sim") else _mark(row)  # --nospeed too
    return "" if share is None else f"{mark}{share:.0f}%"


def _verdict(row: Summary) -> str:
    if not row["fits"]:
        return {FAILED: "FAILED", DOES_NOT_FIT: "no"}.get(row["status"], "")
    placement = row["provenance"]["placement"]
    return "yes" if placement == USUAL_PLACEMENT else f"yes ({placement})"


@dataclass(frozen=True)
class Column:
    title: str
    cell: Callable[[Summary], str]
    dispensable: int = 0  # a narrow terminal loses the highest first


COLUMNS = (
    Column("runs", _whole("samples"), 5),
    Column("mean", _count("mean")),
    Column("±95%", _interval, 4),
    Column("median", _count("median"), 3),
    Column("min", _count("min"), 6),
    Column("max", _count("max"), 6),
    Column("ms", _milliseconds),
    Column("hash", _hashing, 2),
    Column("stack", _whole("stack_bytes")),
    Column("static", _whole("static_bytes"), 7),
    Column("heap", _whole("heap_bytes"), 7),
    Column("total RAM", _whole("total_ram_bytes")),
    Column("flash", _whole("flash_bytes"), 1),
    Column("fits", _verdict),
)


def setup_note(rows: Sequence[Summary]) -> str:
    """For rows of one platform and set-up."""
    setup = rows[0]["setup"]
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
