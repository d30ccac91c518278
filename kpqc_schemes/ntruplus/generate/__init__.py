"""Writes kpqc_schemes/ntruplus/generated/."""

from kpqc_schemes.ntruplus.generate import m4_asm, m4_blocks, m4_ntt, m4_pack, tables
from kpqc_schemes.ntruplus.generate.ring import RINGS, Ring


def _m4_source(ring: Ring) -> str:
    return m4_asm.HEADER + m4_pack.source(ring) + m4_blocks.source(ring) + m4_ntt.source(ring)


def outputs() -> dict[str, str]:
    writers = {"roots.c": tables.roots, "m4.S": _m4_source}
    return {f"{ring.name}_{end}": write(ring) for ring in RINGS for end, write in writers.items()}
