"""Writes common/generated/."""

from common.generate import keccak_avx2, keccak_m4, keccak_spec, keccak_x86_64, x86_64


def outputs() -> dict[str, str]:
    return {
        "keccak_tables.h": keccak_spec.c_tables(),
        **keccak_m4.outputs(),
        "keccak_x86_64.S": x86_64.HEADER + keccak_x86_64.source() + keccak_avx2.source(),
    }
