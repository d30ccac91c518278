"""Keccak-f[1600] for the Cortex-M4, in three versions; docs/performance.md compares them."""

from common.generate.keccak_m4 import compact, dense, unrolled


def outputs() -> dict[str, str]:
    return {
        "keccak_m4.S": unrolled.source(),
        "keccak_dense_m4.S": dense.source(),
        "keccak_compact_m4.S": compact.source(),
    }
