"""The tables of the C code. roots.h and avx2/layers.h describe them."""

from kpqc_schemes.ntruplus.generate.ring import Q, Ring, inverse, montgomery

PER_LINE = 8


def _array(declaration: str, values: list[int]) -> str:
    rows = [values[i : i + PER_LINE] for i in range(0, len(values), PER_LINE)]
    body = "".join("   " + "".join(f"{value:7}," for value in row) + "\n" for row in rows)
    return f"\n{declaration} = {{\n{body}}};\n"


def _root_tables(ring: Ring) -> tuple[list[int], list[int]]:
    layers = [nodes for nodes in ring.node_roots if nodes < ring.blocks]
    forward = [w for nodes in layers for node in range(nodes) for w in ring.twiddles(nodes, node)]
    unused = [0, 0]
    return (
        unused + [montgomery(w) for w in forward],
        unused + [montgomery(inverse(w)) for w in forward],
    )


def roots(ring: Ring) -> str:
    forward, backward = _root_tables(ring)
    return (
        '#include "roots.h"\n'
        + _array("const int16_t roots[BLOCKS]", forward)
        + _array("const int16_t inverse_roots[BLOCKS]", backward)
        + _array("const int16_t join_factors[2]", [montgomery(w) for w in ring.join_factors])
    )


def _factor(values: list[int]) -> str:
    """Sixteen values, and their products by 1/q mod 2^16."""
    over_q = [(x * pow(Q, -1, 2**16) + 2**15) % 2**16 - 2**15 for x in values]
    rows = (", ".join(map(str, row)) for row in (values, over_q))
    return "    {{" + "},\n     {".join(rows) + "}},\n"


def _inner_entries(ring: Ring, pair: int, layer: int) -> list[int]:
    """For each place in a vector, the entry of `roots` that it needs."""
    nodes = ring.branches << layer
    if ring.branch_layers == 4:
        return [nodes + ((2 * pair + i // 8) << layer) + i % 2**layer for i in range(16)]
    return [nodes + (2 * pair << layer) + i % 2 ** (layer + 1) for i in range(16)]


def vector_roots(ring: Ring) -> str:
    text = '#include "avx2/layers.h"\n'
    for prefix, table in zip(("", "inverse_"), _root_tables(ring), strict=True):
        outer = [[w] * 16 for w in table[2 : ring.branches]]
        inner = [
            [table[entry] for entry in _inner_entries(ring, pair, layer)]
            for pair in range(ring.branches // 2)
            for layer in range(ring.branch_layers)
        ]
        for name, vectors in ((f"outer_{prefix}roots", outer), (f"inner_{prefix}roots", inner)):
            text += f"\nconst stored_factor {name}[] = {{\n{''.join(map(_factor, vectors))}}};\n"
    return text
