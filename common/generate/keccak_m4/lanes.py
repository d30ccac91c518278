"""A lane is two words, its even and its odd bits, and a word may owe a rotation."""

from collections.abc import Sequence
from dataclasses import dataclass

from common.generate.keccak_spec import ROUND_CONSTANTS

Half = tuple[int, int]  # column, and 0 for the even or 1 for the odd bits


@dataclass(frozen=True)
class Word:
    """The true value is what `place` holds, rotated left by `owed`."""

    place: str
    owed: int = 0


def rotated_half(count: int, half: int) -> tuple[int, int]:
    """For one half of a lane rotated left by count: the half it comes from, and its rotation."""
    source = half ^ (count & 1)
    return source, (count + source) // 2


def _half_of(lane: int, half: int) -> int:
    return sum((lane >> (2 * bit + half) & 1) << bit for bit in range(32))


def permutation_file(code: Sequence[str], more_constants: Sequence[str] = ()) -> str:
    lines = [
        '#include "m4.inc"',
        "",
        "begin_function KPQC_SHARED(kpqc_keccak_permute)",
        *code,
        ".Lconstants:",
        *(f"    .word 0x{_half_of(c, 0):08X}, 0x{_half_of(c, 1):08X}" for c in ROUND_CONSTANTS),
        *more_constants,
        "end_function KPQC_SHARED(kpqc_keccak_permute)",
    ]
    return "\n".join(lines) + "\n"
