"""NCC-Sign's roots of unity and the constants that follow from them. ring.h describes the tree."""

from collections.abc import Callable
from dataclasses import dataclass

from common.generate.c_text import array

ROWS = 16
LANES = 8
STDINT = "#include <stdint.h>\n"
RADIX = 2**32  # of Montgomery's form


@dataclass(frozen=True)
class Ring:
    level: int
    q: int
    zeta: int  # of order 3 * leaves
    halves: int  # the nodes after the last split in two
    leaves: int

    def exponents(self, count: int) -> list[int]:
        """For the level with this many factors X^k - r, the power of zeta that each r is."""
        if count == 2:
            return [self.leaves // 2, 5 * self.leaves // 2]
        radix = 2 if count <= self.halves else 3
        parents = self.exponents(count // radix)
        return [(e + 3 * self.leaves * k) // radix for e in parents for k in range(radix)]

    def constants(self, count: int) -> list[int]:
        return [pow(self.zeta, e, self.q) for e in self.exponents(count)]

    def factor(self, value: int) -> int:
        """In Montgomery's form, and at most q / 2 in size."""
        return (value * RADIX + self.q // 2) % self.q - self.q // 2

    def halving_roots(self) -> list[int]:
        roots = [0, self.constants(2)[0]]
        while len(roots) < self.halves:
            roots += self.constants(2 * len(roots))[::2]
        return [self.factor(root) for root in roots]

    def third_roots(self, nodes: int) -> list[int]:
        return [self.factor(r**power) for r in self.constants(3 * nodes)[::3] for power in (1, 2)]

    def row_gain(self) -> int:
        """What a product gains on its way through a row's transform and back."""
        return self.leaves // ROWS * pow(RADIX, -1, self.q)


RINGS = (
    Ring(1, 8401537, 174396, 128, 1152),
    Ring(3, 8397313, 86054, 512, 512),
    Ring(5, 8404993, 4184677, 256, 2304),
)


def per_set(text: Callable[[Ring], str]) -> str:
    return "".join(f"#if NCCSIGN_LEVEL == {ring.level}\n{text(ring)}#endif\n" for ring in RINGS)


def constants(ring: Ring) -> str:
    rho = ring.constants(2)[0]
    scale = pow((2 * rho - 1) * ring.row_gain() * ROWS // 2, -1, ring.q)
    values = {
        "MINUS_Q_INVERSE": (RADIX // 2 - pow(ring.q, -1, RADIX)) % RADIX - RADIX // 2,
        "FACTOR_ONE": ring.factor(1),
        "CUBE_ROOT": ring.factor(rho - 1),
        "LOW_FROM_LEFT": ring.factor((rho - 1) * scale),
        "LOW_FROM_RIGHT": ring.factor(rho * scale),
        "HIGH_FROM_DIFFERENCE": ring.factor(scale),
    }
    return "".join(f"#define {name} ({value})\n" for name, value in values.items())


def roots(ring: Ring) -> str:
    text = array("const int32_t halving_roots[HALVING_NODES]", ring.halving_roots())
    if ring.leaves > ring.halves:
        text += array("const int32_t upper_third_roots[N / 9 * 2]", ring.third_roots(ring.halves))
        lower = ring.third_roots(3 * ring.halves)
        text += array("const int32_t lower_third_roots[N / 3 * 2]", lower)
    else:
        leaves = map(ring.factor, ring.constants(ring.leaves))
        text += array("const int32_t leaf_constants[N / 3]", leaves)
    return text


def row_weights(ring: Ring) -> str:
    """With Y = X^ROW, the ring's modulus is Y^16 - Y^8 + 1, and each row has one of its roots r.

    Reducing weighs row i by r^i. Interpolating weighs it by coefficient i of Lagrange's polynomial.
    """

    def lagrange(r: int, i: int) -> int:
        half = ROWS // 2
        quotient: int = r ** (ROWS - 1 - i) - (r ** (half - 1 - i) if i < half else 0)
        derivative = ROWS * r ** (ROWS - 1) - half * r ** (half - 1)
        return quotient * pow(int(derivative) * ring.row_gain(), -1, ring.q)

    pairs = [(r, i) for r in ring.constants(ROWS) for i in range(ROWS)]
    weights = {
        "reducing": [ring.factor(r**i) for r, i in pairs],
        "interpolating": [ring.factor(lagrange(r, i)) for r, i in pairs],
    }
    return "".join(
        array(f"static const int32_t {name}_weights[ROWS * ROWS]", values)
        for name, values in weights.items()
    )


def lane_roots(ring: Ring) -> str:
    """Each row's own roots, with a row in each lane; see avx2/ring.c."""
    halving = ring.halving_roots()
    levels = [halving[count : 2 * count] for count in (16, 32, 64, 128, 256) if count < ring.halves]
    if ring.leaves > ring.halves:
        levels += [ring.third_roots(ring.halves), ring.third_roots(3 * ring.halves)]

    def of_row(row: int) -> list[int]:
        shares = ((level, len(level) // ROWS) for level in levels)
        return [root for level, share in shares for root in level[row * share :][:share]]

    groups = (range(LANES), range(ROWS - 1, LANES - 1, -1))
    values = [r for rows in groups for lanes in zip(*map(of_row, rows), strict=True) for r in lanes]
    return array(f"static const _Alignas(32) int32_t lane_roots[{len(values)}]", values)


def kept_lanes() -> str:
    """For each mask of 8 bits, the numbers of its set bits, one in each hexadecimal digit."""
    kept = ([lane for lane in range(LANES) if mask >> lane & 1] for mask in range(2**LANES))
    words = (sum(lane << 4 * i for i, lane in enumerate(lanes)) for lanes in kept)
    return array("static const uint32_t kept_lanes[256]", (f"0x{word:08x}" for word in words))


def outputs() -> dict[str, str]:
    return {
        "avx2_kept_lanes.h": STDINT + kept_lanes(),
        "avx2_roots.h": STDINT + per_set(lane_roots),
        "constants.h": per_set(constants),
        "roots.c": '#include "ring.h"\n' + per_set(roots),
        "row_weights.h": '#include "params.h"\n' + per_set(row_weights),
    }
