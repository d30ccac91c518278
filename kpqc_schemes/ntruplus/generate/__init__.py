"""Writes kpqc_schemes/ntruplus/generated/."""

from kpqc_schemes.ntruplus.generate import tables
from kpqc_schemes.ntruplus.generate.ring import RINGS


def outputs() -> dict[str, str]:
    writers = {"roots.c": tables.roots}
    return {f"{ring.name}_{end}": write(ring) for ring in RINGS for end, write in writers.items()}
