"""Twiddle factors of the NTT and of the key score's Fourier transform."""

import math

from kpqc_schemes.haetae.generate.emit import array

Q = 64513
ROOT = 426


def reverse(value: int, bits: int) -> int:
    return int(f"{value:0{bits}b}"[::-1], 2)


ROOTS = [pow(ROOT, reverse(node, 8), Q) for node in range(256)]
# No value is within 0.009 of a tie, so every platform's doubles round alike.
COSINES = [round(65536 * math.cos(math.pi * angle / 256)) for angle in range(512 + 128)]


def fraction(factor: int) -> int:
    """factor / q with 32 fractional bits, to nearest: the form that multiply_fraction takes."""
    return ((factor % Q << 33) // Q + 1) // 2


def ntt_tables() -> str:
    forward = [f"0x{fraction(root):08X}" for root in ROOTS]
    inverse = [f"0x{fraction(pow(2 * root, -1, Q)):08X}" for root in ROOTS]
    return (
        "// Node n of the tree of factors has children 2n and 2n + 1, and z = 426^reverse(n).\n"
        "// These are z and 1 / 2z, as fractions of q.\n"
        + array("uint32_t", "forward_twiddles", forward)
        + array("uint32_t", "inverse_twiddles", inverse)
    )


def score_tables() -> str:
    return (
        "// 65536 cos(pi i / 256) for a turn and a quarter: entry i + 128 is minus the sine.\n"
        + array("int32_t", "cosines", COSINES)
        + array("uint8_t", "reversed_5_bits", [reverse(value, 5) for value in range(32)])
    )
