"""The tables of the AVX2 code. avx2/layers.h describes them.

The inner layers' tables come from following the kernels' shuffles with block numbers for values.
"""

from kpqc_schemes.ntruplus.generate.ring import Q, Ring, montgomery
from kpqc_schemes.ntruplus.generate.tables import root_tables

Vector = list[int]
BIT_REVERSED = [0, 4, 2, 6, 1, 5, 3, 7]


def _interleave(x: list[int], y: list[int]) -> tuple[list[int], list[int]]:
    both = [block for partners in zip(x, y, strict=True) for block in partners]
    return both[:8], both[8:]


def _inner(ring: Ring, table: list[int], backward: bool) -> list[Vector]:
    """Follows a half of a pair of vectors. It holds sixteen blocks: one branch, or two."""
    x, y = list(range(8)), list(range(8, 16))
    if backward:
        x, y = ([half[i] for i in BIT_REVERSED] for half in (x, y))
    branch_blocks = 2**ring.branch_layers
    upper_half = 16 if branch_blocks == 16 else 0
    vectors = []
    for step in range(ring.branch_layers):
        if backward or step > 0 or branch_blocks == 8:
            x, y = _interleave(x, y)
        node_blocks = 2 * (y[0] - x[0])
        for first in range(0, ring.blocks, 2 * branch_blocks):
            blocks = [first + half + block for half in (0, upper_half) for block in x]
            vectors.append([table[(ring.blocks + block) // node_blocks] for block in blocks])
    return vectors


def _factors(name: str, vectors: list[Vector]) -> str:
    """Each vector, and its product by 1/q mod 2^16."""
    text = f"\nconst stored_factor {name}[] = {{\n"
    for values in vectors:
        over_q = [(x * pow(Q, -1, 2**16) + 2**15) % 2**16 - 2**15 for x in values]
        first, second = (", ".join(map(str, row)) for row in (values, over_q))
        text += f"    {{{{{first}}},\n     {{{second}}}}},\n"
    return text + "};\n"


def roots(ring: Ring) -> str:
    text = '#include "avx2/layers.h"\n'
    for name, table in zip(("roots", "inverse_roots"), root_tables(ring), strict=True):
        text += _factors(f"outer_{name}", [[w] * 16 for w in table[2 : ring.branches]])
        text += _factors(f"inner_{name}", _inner(ring, table, backward=name != "roots"))
    of_blocks = [montgomery(w) for w in ring.node_roots[ring.blocks]]
    groups = [of_blocks[first : first + 16] for first in range(0, ring.blocks, 16)]
    return text + _factors("group_roots", groups)
