"""The tables of m4/sliced_search.c, and the proof that its estimate is close enough."""

from itertools import pairwise

from kpqc_schemes.haetae.generate.emit import array
from kpqc_schemes.haetae.generate.gauss import TAILS

TAIL_BITS = 83
GROUP = 8
# From each of these depths on, in octaves, the estimate rises by so many 256ths for each octave.
# Any slopes will do that pass the check in _bends.
SLOPES = {0: 2621, 1: 1858, 3: 1156, 7: 791, 14: 572, 25: 431, 42: 336, 66: 278, 75: 224}


def _depth(tail: int) -> int:
    """As in the kernel. It never falls as the tail falls."""
    value = 2 * tail + 1
    dropped = next(bits for bits in (52, 26, 0) if bits == 0 or value >> bits >= 64)
    value = value >> dropped << dropped
    return 256 * (TAIL_BITS + 3 - value.bit_length()) - (value << 9 >> value.bit_length())


def _coarse(tail: int) -> int:
    return sum(each > tail for each in TAILS)


def _bends() -> list[int]:
    """The change of slope at each knee."""
    bends = [after - before for before, after in pairwise((0, *SLOPES.values()))]
    # The estimate never falls as the tail falls, so it is enough to try both sides of each step.
    assert min(SLOPES.values()) > 0
    for tail in (0, *TAILS, *(edge - 1 for edge in TAILS), 2**TAIL_BITS - 1):
        beyond = (max(0, _depth(tail) - 256 * knee) for knee in SLOPES)
        estimate = sum(bend * far for bend, far in zip(bends, beyond, strict=True)) >> 16
        assert _coarse(tail) - estimate in (0, 1)
    return bends


def _pairs(values: list[int]) -> list[str]:
    halves = [f"{value % 2**16:04X}" for value in values] + ["0000"] * (len(values) % 2)
    return [f"0x{high}{low}" for low, high in zip(halves[::2], halves[1::2], strict=True)]


def m4_search_tables() -> str:
    groups = [TAILS[first : first + GROUP] for first in range(0, len(TAILS), GROUP)]
    counts, columns = [], []
    for low in range(0, TAIL_BITS, 8):
        long_enough = [group for group in groups if group[0] >> low]
        counts.append(len(long_enough))
        columns += [
            f"0x{sum((tail >> bit & 1) << place for place, tail in enumerate(group)):02X}"
            for group in reversed(long_enough)
            for bit in range(low, low + 8)
        ]
    return (
        "// Two to a word: the depths at which the estimate bends, and by how much.\n"
        + array("uint32_t", "estimate_knees", _pairs([256 * knee for knee in SLOPES]))
        + array("uint32_t", "estimate_bends", _pairs(_bends()))
        + "// For each byte of a tail, how many groups of eight tails reach it.\n"
        + array("uint8_t", "groups_with_byte", counts)
        + "// For each byte, each such group from the last, and each bit: that bit of its tails.\n"
        + array("uint8_t", "tail_columns", columns)
    )
