"""Words for what tells set-ups apart."""

from collections.abc import Sequence
from dataclasses import fields

from mupq.catalog.cores import ABI_FLAG
from mupq.results.rows import Setup

_PHRASES = {
    "scheme_version": "version {}",
    "clock_hz": "{} MHz",
    "wait_states": "{} wait states",
    "message_bytes": "{}-byte messages",
    "placement": "placement {}",
    "keys": "keys {}",
    "keccak": "{} Keccak",
    "tree": "from {}",
    "harness": "harness {}",
    "board": "board files {}",
    "model": "model {}",
}


def chosen_flags(setup: Setup) -> list[str]:
    """The optimiser's, and any float ABI but the hard one."""
    chosen = ("-O", "-flto", f"{ABI_FLAG}soft")
    return [flag for flag in setup.flags.split() if flag.startswith(chosen)]


def differing(setups: Sequence[Setup]) -> list[str]:
    """The names of the fields that are not the same in all."""
    return [f.name for f in fields(Setup) if len({getattr(each, f.name) for each in setups}) > 1]


def _phrase(name: str, value: str | int | None, others: Sequence[object]) -> str:
    if name == "flags":
        shared = set.intersection(*(set(str(other).split()) for other in others))
        value = " ".join(flag for flag in str(value).split() if flag not in shared)
    if name == "skipped" and value:
        value = " ".join(f"--no{each}" for each in str(value).split(","))
    if name == "clock_hz" and value:
        value = f"{int(value) / 1e6:g}"
    return "" if value in (None, "") else _PHRASES.get(name, "{}").format(value)


def distinction(setup: Setup, among: Sequence[Setup]) -> list[str]:
    """Such as '-Os' and '168 MHz'. It is empty where the others only add to this one."""
    phrases = (
        _phrase(name, getattr(setup, name), [getattr(other, name) for other in among])
        for name in differing(among)
    )
    return list(filter(None, phrases))
