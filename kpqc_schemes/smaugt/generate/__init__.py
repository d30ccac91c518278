"""Writes kpqc_schemes/smaugt/generated/."""

from kpqc_schemes.smaugt.generate import m4_passes, m4_product, m4_transform, m4_unpack
from kpqc_schemes.smaugt.generate.m4_asm import HEADER, MULTIPLIER_HEADER


def outputs() -> dict[str, str]:
    multiplier = m4_unpack.source() + m4_transform.source() + m4_product.source()
    return {
        "multiplier_m4.S": HEADER + MULTIPLIER_HEADER + multiplier,
        "passes_m4.S": HEADER + m4_passes.source(),
    }
