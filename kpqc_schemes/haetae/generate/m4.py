"""The tables of the Cortex-M4 kernels, each in the order that its kernel reads it."""

from collections.abc import Sequence

from kpqc_schemes.haetae.generate.gauss import TAILS
from kpqc_schemes.haetae.generate.transforms import COSINES, ROOTS, Q, fraction, reverse

WORDS_PER_LINE = 7


def _table(comment: str, name: str, values: Sequence[int]) -> str:
    words = [f"0x{value % 2**32:08X}" for value in values]
    lines = [f"// {comment}", f'    .section .rodata.{name}, "a"', "    .balign 4", f"{name}:"]
    for first in range(0, len(words), WORDS_PER_LINE):
        lines.append("    .word   " + ", ".join(words[first : first + WORDS_PER_LINE]))
    return "\n".join(lines) + "\n"


def m4_ntt_tables() -> str:
    forward = [fraction(pow(4, -1, Q)), fraction(1), Q]
    inverse = list(forward)
    for first in (1, 4, 16, 64):
        for node in range(first, 2 * first):
            forward += [fraction(ROOTS[index]) for index in (node, 2 * node, 2 * node + 1)]
    for first in (64, 16, 4, 1):
        for node in range(first, 2 * first):
            roots = (ROOTS[node], 4 * ROOTS[2 * node], 4 * ROOTS[2 * node + 1])
            inverse += [fraction(pow(root, -1, Q)) for root in roots]
    comment = (
        "The fractions of 1/4 and 1, then q, then for each node its twiddle and its children's."
    )
    return _table(comment, "forward_table", forward) + _table(comment, "inverse_table", inverse)


def m4_threshold_tables() -> str:
    sizes = [(tail.bit_length() + 31) // 32 for tail in TAILS]
    names = {3: "3_WORDS", 2: "2_WORDS", 1: "1_WORD"}
    text = "".join(f"#define TAILS_OF_{name} {sizes.count(size)}\n" for size, name in names.items())
    words = [tail >> shift for tail in TAILS for shift in range(0, tail.bit_length(), 32)]
    return text + _table("2^83 - 1 - threshold, without leading zero words.", "tails", words)


def m4_score_tables() -> str:
    twiddles = []
    for residue in range(4):
        for step in (16, 4, 1):
            for block in range(16 // step):
                outer = 4 * step * residue + 8 * reverse(block, 5)
                for angle in (outer, outer // 2):
                    twiddles += [COSINES[angle] << 14, COSINES[angle + 128] << 14]
    return _table(
        "Entry i + 128 is minus the sine.", "cosines_times_4", [4 * value for value in COSINES]
    ) + _table("For each residue, pass and block, those of two levels.", "score_twiddles", twiddles)
