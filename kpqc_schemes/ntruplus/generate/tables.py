"""The tables of the portable code. roots.h describes them."""

from kpqc_schemes.ntruplus.generate.ring import Ring, inverse, montgomery

PER_LINE = 8


def _array(declaration: str, values: list[int]) -> str:
    rows = [values[i : i + PER_LINE] for i in range(0, len(values), PER_LINE)]
    body = "".join("   " + "".join(f"{value:7}," for value in row) + "\n" for row in rows)
    return f"\n{declaration} = {{\n{body}}};\n"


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
        + _array("const int16_t roots[BLOCKS]", forward)
        + _array("const int16_t inverse_roots[BLOCKS]", backward)
        + _array("const int16_t join_factors[2]", [montgomery(w) for w in ring.join_factors])
    )
