"""Writes kpqc_schemes/mlkem/generated/."""

from kpqc_schemes.mlkem.generate import (
    avx2_tables,
    m4_coding,
    m4_fold,
    m4_product,
    m4_sample,
    m4_transform,
    ring,
)
from kpqc_schemes.mlkem.generate.m4_asm import HEADER


def outputs() -> dict[str, str]:
    kernels = (m4_transform, m4_fold, m4_product, m4_sample, m4_coding)
    return {
        "roots.c": ring.tables(),
        "tables_avx2.c": avx2_tables.source(),
        "kernels_m4.S": HEADER + "".join(module.source() for module in kernels),
    }
