"""The roots of the transform (FIPS 203, section 4.3), and the portable code's tables of them."""

from common.generate.c_text import array

Q = 3329
N = 256
QUARTER = N // 4
RANKS = (2, 3, 4)
PRIMITIVE_ROOT = 17

# As in poly.h.
FOLD_WEIGHT = 2390
FOLD_BOUND = 3 * Q + 3 * FOLD_WEIGHT
TRANSFORM_BOUND = FOLD_BOUND + 5 * (Q // 2)
PRODUCT_BOUND = 2047


def centred(x: int) -> int:
    return (x + Q // 2) % Q - Q // 2


def root(node: int) -> int:
    """It splits this node into nodes 2 * node and 2 * node + 1."""
    return pow(PRIMITIVE_ROOT, int(f"{node:07b}"[::-1], 2), Q)


def modulus(node: int) -> int:
    """A node of m values is a remainder modulo X^m minus this."""
    return centred(root(node // 2) * (-1) ** node)


def fraction(w: int) -> int:
    """w / q in 32 fractional bits."""
    return ((w % Q << 32) + Q // 2) // Q


def tables() -> str:
    weights = [[centred(modulus(4 + i) ** power) for power in (1, 2, 3)] for i in range(4)]
    assert all(1 + sum(map(abs, row)) == FOLD_WEIGHT for row in weights)
    nodes = range(N // 2)
    return "\n".join(
        [
            '#include "roots.h"\n',
            array("const uint32_t node_roots[]", (f"{fraction(root(i)):#010x}" for i in nodes)),
            array("const int16_t block_roots[]", (modulus(N // 2 + i) for i in nodes)),
            array("const int16_t fold_weights[][3]", (f"{{{a}, {b}, {c}}}" for a, b, c in weights)),
        ]
    )
