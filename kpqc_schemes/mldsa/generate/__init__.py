"""ML-DSA's roots of unity and the constants that follow from them. ring.h describes the tree."""

from common.generate.c_text import array

Q = 8380417
N = 256
ZETA = 1753  # of order 2 N
RADIX = 2**32
STDINT = "#include <stdint.h>\n"
INVERSE_SCALE = RADIX // N


def centred(value: int) -> int:
    return (value + Q // 2) % Q - Q // 2


def root(number: int) -> int:
    """Block b of the layer with n blocks has the number n + b."""
    return pow(ZETA, int(f"{number:08b}"[::-1], 2), Q)


def inverse_root(number: int) -> int:
    return pow(root(number), -1, Q)


def quotient(value: int) -> int:
    return (centred(value) * RADIX + Q // 2) // Q


def factors(*values: int) -> str:
    return ", ".join(f"{{{centred(value)}, {quotient(value)}}}" for value in values)


def roots() -> str:
    numbers = [number for nodes in (1, 4, 16, 64) for number in range(nodes, 2 * nodes)]
    nodes = "".join(
        f"    {{{factors(-root(n), -root(2 * n), -root(2 * n + 1))}}},\n" for n in numbers
    )
    last = factors(inverse_root(1) * INVERSE_SCALE, inverse_root(2), inverse_root(3), INVERSE_SCALE)
    return (
        f"const node roots[{len(numbers)}] = {{\n{nodes}}};\n"
        f"const struct last_node last_roots = {{\n    {last},\n}};\n"
    )


def constants() -> str:
    values = {
        "MINUS_Q_INVERSE": -pow(Q, -1, RADIX),
        "RADIX_MOD_Q": centred(RADIX),
        "INVERSE_SCALE": centred(INVERSE_SCALE),
    }
    return "".join(f"#define {name} ({value})\n" for name, value in values.items())


def quarter_weights() -> str:
    """Quarter j of the transform is taken mod X^64 - r. Its weights are 2^32 r^k."""
    residues = (root(2), -root(2), root(3), -root(3))
    rows = (", ".join(str(centred(RADIX * r**k)) for k in range(4)) for r in residues)
    return array("static const int32_t quarter_weights[4][4]", (f"{{{row}}}" for row in rows))


def lane_roots(name: str, inverse: bool) -> str:
    """For each 16 coefficients, the last three layers in the lanes of avx2/transform.c: a vector
    of roots, and one of their quotients. A last word follows, for loads that start one lane on."""
    lanes = {32: (0, 0, 0, 0, 1, 1, 1, 1), 64: (0, 1, 0, 1, 2, 3, 2, 3), 128: range(8)}
    words = []
    for group in range(N // 16):
        for blocks, order in lanes.items():
            numbers = (blocks + group * blocks // 16 + lane for lane in order)
            values = [inverse_root(number) if inverse else root(number) for number in numbers]
            words += [*map(centred, values), *map(quotient, values)]
    return array(f"static const _Alignas(32) int32_t {name}[{len(words) + 1}]", [*words, 0])


def vector_roots() -> str:
    """The first five layers have one root for a whole vector."""
    forward = [factors(root(number)) for number in range(32)]
    inverse = [factors(inverse_root(number)) for number in range(32)]
    return (
        array("static const factor block_roots[32]", forward)
        + array("static const factor inverse_block_roots[32]", inverse)
        + lane_roots("lane_roots", inverse=False)
        + lane_roots("inverse_lane_roots", inverse=True)
    )


def outputs() -> dict[str, str]:
    return {
        "avx2_roots.h": '#include "modular.h"\n' + vector_roots(),
        "constants.h": constants(),
        "quarter_weights.h": STDINT + quarter_weights(),
        "roots.c": '#include "ring.h"\n' + roots(),
    }
