"""The tables of the AVX2 kernels."""

from kpqc_schemes.haetae.generate.emit import array
from kpqc_schemes.haetae.generate.gauss import THRESHOLDS
from kpqc_schemes.haetae.generate.transforms import ROOTS, Q

U_BYTES = 11


def avx2_ntt_tables() -> str:
    nodes = [2**layer + i % 2**layer for layer in range(8) for i in range(max(16, 2**layer))]
    return (
        "// Each layer's twiddles or their inverses, times 2^16, repeated to fill a vector.\n"
        + array("uint16_t", "forward_roots", [(ROOTS[node] << 16) % Q for node in nodes])
        + array(
            "uint16_t", "inverse_roots", [(pow(ROOTS[node], -1, Q) << 16) % Q for node in nodes]
        )
    )


def avx2_ternary_tables() -> str:
    return (
        "// For digit i of 16 bytes: the shuffle that fetches its byte,\n"
        "// and 2^16 / 3^(i mod 5 + 1), rounded up.\n"
        + array("uint16_t", "digit_bytes", [f"0x{0x8000 + i // 5:04X}" for i in range(80)])
        + array("uint16_t", "digit_reciprocals", [2**16 // 3 ** (i % 5 + 1) + 1 for i in range(80)])
    )


def avx2_threshold_tables() -> str:
    padded = THRESHOLDS + [2**83] * 4096  # above every u
    parts, table = [], []
    for step in (128, 64, 32, 16, 8, 4, 2, 1):
        parts.append(len(THRESHOLDS) // (2 * step) // 16 + 1)
        pivots = [padded[(2 * node + 1) * step - 1] for node in range(16 * parts[-1])]
        table += [(pivot >> 8 * byte) % 256 ^ 128 for byte in range(U_BYTES) for pivot in pivots]
    return (
        "// Each level of the binary search has its nodes in parts of 16. For each level and each\n"
        "// byte of a threshold, lowest first: that byte at all nodes, minus 128.\n"
        + array("uint8_t", "search_parts", parts)
        + array("uint8_t", "search_bytes", table)
    )
