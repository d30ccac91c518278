"""What readers are told of rows: their marks, their caveats and their set-up."""

import itertools
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mupq.catalog.back_ends import implementations, keccak_names
from mupq.catalog.boards import INSTRUCTIONS, KEYS_IN_FLASH, KEYS_STREAMED
from mupq.catalog.operations import DEFAULT_MESSAGE_BYTES, OPERATION_NAMES
from mupq.results.calibration import model_error
from mupq.results.rows import (
    EMULATED,
    FAILED,
    MODELLED,
    NOISY_PERCENT,
    PUBLISHED,
    ROUND_TRIP_ONLY,
    Row,
    Setup,
)
from mupq.results.setups import chosen_flags
from mupq.results.standing import grouped
from mupq.results.summary import Summary

OPERATION_ORDER = tuple(dict.fromkeys(itertools.chain(*OPERATION_NAMES.values())))
MODELLED_MARK, PUBLISHED_MARK, EMULATED_MARK = "~", "†", "#"
MARKS = {MODELLED: MODELLED_MARK, PUBLISHED: PUBLISHED_MARK, EMULATED: EMULATED_MARK}
UNITS = {
    "model": f"{MODELLED_MARK} modelled cycles, not measured on silicon",
    "dwt": "core cycles measured on silicon",
    "perf": "core cycles",
    "tsc": "timer ticks (TSC), not core cycles",
    "cntvct": "timer ticks (CNTVCT), not core cycles",
    INSTRUCTIONS: f"{EMULATED_MARK} instructions counted by QEMU, neither cycles nor time",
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
        _rank(row.implementation, list(implementations())),
        _rank(row.operation, OPERATION_ORDER),
    )


def model_note(row: Row) -> str:
    return f"{UNITS['model']} ({model_error(row)})"


def counter_note(row: Summary) -> str | None:
    if row.credit:
        return f"{PUBLISHED_MARK} published, not measured here: {row.credit}"
    return model_note(row) if row.counter == "model" else UNITS.get(row.counter)


def caveats(rows: Iterable[Summary]) -> list[str]:
    """What a reader must know of these rows wherever their figures stand."""
    found: list[str] = []
    for row in rows:
        length = row.setup.message_bytes
        applies = {
            f"same bytes as {row.same_bytes_as}": bool(row.same_bytes_as),
            f"bytes differ from {row.other_bytes_than}": bool(row.other_bytes_than),
            ROUND_TRIP_ONLY: row.checked_by == ROUND_TRIP_ONLY,
            KEY_LABELS.get(row.keys or "", str(row.keys)): bool(row.keys),
            NOISY: row.is_too_noisy,
            OUTDATED: row.outdated,
            f"{length}-byte messages": length not in (None, DEFAULT_MESSAGE_BYTES),
        }
        found += filter(applies.get, applies)
    return list(dict.fromkeys(found))


def caveat_notes(rows: Iterable[Summary]) -> list[str]:
    return [f"({name}): {CAVEAT_NOTES[name]}." for name in caveats(rows) if name in CAVEAT_NOTES]


def with_remarks(name: str, remarks: Sequence[str]) -> str:
    return f"{name} ({', '.join(remarks)})" if remarks else name


def milliseconds_text(time: float) -> str:
    return f"{time:,.{4 if time < 1 else 2 if time < 100 else 0}f}"


def without_repeated_failures(rows: Iterable[Summary]) -> list[Summary]:
    """For rows of one scheme and set-up. An implementation whose operations all fail for one
    reason, as when it does not build, is one row."""
    shown: list[Summary] = []
    for _, group in itertools.groupby(rows, lambda row: row.implementation):
        own = list(group)
        alike = all(row.status == FAILED and row.reason == own[0].reason for row in own)
        shown += [replace(own[0], operation="all")] if alike and len(own) > 1 else own
    return shown


def mark(row: Summary) -> str:
    return MARKS.get(row.origin or "", "")


def _other_keccaks(rows: Sequence[Summary]) -> str:
    """Unless all have the usual one of a board without wait states."""
    used = grouped((row for row in rows if row.provenance.keccak), lambda r: r.provenance.keccak)
    if len(used) > 1:
        users = {n: dict.fromkeys(row.implementation for row in own) for n, own in used.items()}
        return ", ".join(f"{name} Keccak in {' and '.join(own)}" for name, own in users.items())
    is_usual = not rows[0].setup.keccak and [*used] == keccak_names()[:1]
    return "" if is_usual else "".join(f"{name} Keccak" for name in used)


def setup_note(rows: Sequence[Summary], setup: Setup) -> str:
    """For rows of one platform, and what their set-ups share."""
    if rows[0].origin == PUBLISHED:
        return str(counter_note(rows[0]))
    units = [counter_note(row) for counter in UNITS for row in rows if row.counter == counter]
    facts = [*dict.fromkeys(filter(None, units)), setup.processor]
    if setup.clock_hz:
        facts[-1] += f" at {setup.clock_hz / 1e6:g} MHz, {setup.wait_states} wait states"
        if any(row.is_lower_bound and row.mean for row in rows):
            facts.append("times marked > may not count them")
    facts.append(" ".join([setup.compiler, *chosen_flags(setup)]))
    if setup.placement:
        facts.append(f"placement {setup.placement}")
    if others := _other_keccaks(rows):
        facts.append(others)
    if setup.hal:
        facts.append(f"HAL: {setup.hal}")
    if setup.keys:
        facts.append(f"keys forced: {setup.keys}")
    if setup.message_bytes is not None:
        facts.append(f"{setup.message_bytes}-byte messages")
    if setup.skipped:
        facts.append(f"not measured: {setup.skipped}")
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
