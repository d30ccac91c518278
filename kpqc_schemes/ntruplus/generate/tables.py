"""The tables of the portable code. roots.h describes them."""

from common.generate.c_text import array
from kpqc_schemes.ntruplus.generate.ring import Ring, inverse, montgomery


def root_tables(ring: Ring) -> tuple[list[int], list[int]]:
    layers = [nodes for nodes in ring.node_roots if nodes < ring.blocks]
    forward = [w for nodes in layers for node in range(nodes) for w in ring.twiddles(nodes, node)]
    unused = [0, 0]
    return (
        unused + [montgomery(w) for w in forward],
        unused + [montgomery(inverse(w)) for w in forward],
    )


def roots(ring: Ring) -> str:
    forward, backward = root_tables(ring)
    return (
        '#include "roots.h"\n'
        + array("const int16_t roots[BLOCKS]", forward)
        + array("const int16_t inverse_roots[BLOCKS]", backward)
        + array("const int16_t join_factors[2]", [montgomery(w) for w in ring.join_factors])
    )
