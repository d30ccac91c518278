"""Writes kpqc_schemes/ntruplus/generated/."""

from kpqc_schemes.ntruplus.generate import (
    avx2_tables,
    m4_asm,
    m4_blocks,
    m4_inverse,
    m4_ntt,
    m4_pack,
    tables,
)
from kpqc_schemes.ntruplus.generate.ring import RINGS, Ring


def _m4_source(ring: Ring) -> str:
    parts = (m4_pack, m4_blocks, m4_inverse, m4_ntt)
    return m4_asm.HEADER + "".join(part.source(ring) for part in parts)


def outputs() -> dict[str, str]:
    writers = {"roots.c": tables.roots, "avx2.c": avx2_tables.roots, "m4.S": _m4_source}
    return {f"{ring.name}_{end}": write(ring) for ring in RINGS for end, write in writers.items()}
