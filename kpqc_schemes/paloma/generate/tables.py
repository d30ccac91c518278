"""The constants of roots.c and shuffle.c."""

from collections.abc import Iterable

from common.generate.c_text import array

FIELD_BITS = 13
FIELD_SIZE = 1 << FIELD_BITS
MODULUS = 0x20E1
LAYERS = 7
DRAWS = 16


def multiply(a: int, b: int) -> int:
    product = 0
    for bit in reversed(range(FIELD_BITS)):
        product = product << 1 ^ (a if b >> bit & 1 else 0)
        product ^= MODULUS if product >= FIELD_SIZE else 0
    return product


def vanishing(k: int, x: int) -> int:
    """s_k(x), the product of x + a over all a below 2^k."""
    product = 1
    for a in range(1 << k):
        product = multiply(product, x ^ a)
    return product


def twiddles(layer: int, points: Iterable[int]) -> list[int]:
    """t_layer at each point."""
    scale = vanishing(layer, 1 << layer)
    inverse = next(a for a in range(FIELD_SIZE) if multiply(a, scale) == 1)
    return [multiply(vanishing(layer, x), inverse) for x in points]


def _lanes(layer: int) -> list[int]:
    """Bit-sliced. At a layer, the binary places from `layer` up of a lane's number are known."""
    values = twiddles(layer, (2 * (lane >> layer << layer) for lane in range(32)))
    return [sum((v >> b & 1) << lane for lane, v in enumerate(values)) for b in range(FIELD_BITS)]


def _row(values: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, values)) + "}"


def subspaces() -> str:
    high_bits = [1 << b for b in range(6, FIELD_BITS)]
    images = (_row(twiddles(layer, high_bits)) for layer in range(LAYERS))
    lanes = (_row(map(hex, _lanes(layer))) for layer in range(LAYERS))
    leading = [_row(vanishing(k, x) for x in high_bits) for k in (6, 7)]
    return f"""\
// t_layer at 2^6 to 2^12.
{array(f"static const uint16_t twiddle_images[{LAYERS}][{len(high_bits)}]", images)}
// What the lane adds to t_layer, bit-sliced.
{array(f"static const uint32_t twiddle_lanes[{LAYERS}][{FIELD_BITS}]", lanes)}
// s_(log T) at 2^6 to 2^12.
#if PALOMA_LOG_T == 6
static const uint16_t leading_images[{len(high_bits)}] = {leading[0]};
#else
static const uint16_t leading_images[{len(high_bits)}] = {leading[1]};
#endif
"""


def reciprocals() -> str:
    """A row for each 16 divisors. Most rows repeat, and are stored once."""
    every_row = [
        _row((2**16 - 1) // d for d in range(first + 1, first + DRAWS + 1))
        for first in range(0, FIELD_SIZE, DRAWS)
    ]
    rows = list(dict.fromkeys(every_row))
    indices = ", ".join(str(rows.index(row)) for row in every_row)
    return f"""\
// Row reciprocal_row_of[i] has (2^16 - 1) / d, rounded down, for d from 16 i + 1 to 16 i + 16.
{array(f"static const uint16_t reciprocal_rows[{len(rows)}][{DRAWS}]", rows)}
{array(f"static const uint8_t reciprocal_row_of[{len(every_row)}]", [indices])}"""
