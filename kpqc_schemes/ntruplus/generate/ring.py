"""The rings of NTRU+ and the roots of their transforms."""

from dataclasses import dataclass
from functools import cached_property

Q = 3457
SIXTH_ROOT_OF_UNITY = -722
CUBE_ROOT_OF_UNITY = -723
ROUND_2_KEY_SCALE = 2**16


def centred(value: int) -> int:
    return (value + Q // 2) % Q - Q // 2


def inverse(value: int) -> int:
    return pow(value, -1, Q)


def montgomery(value: int) -> int:
    return centred(value << 16)


@dataclass(frozen=True)
class Ring:
    n: int
    block_length: int
    zeta: int  # a root of unity of order 3 * blocks
    sixth_radix: int

    @property
    def name(self) -> str:
        return f"ring{self.n}"

    @property
    def blocks(self) -> int:
        return self.n // self.block_length

    @property
    def branches(self) -> int:
        return 6 * self.sixth_radix

    @property
    def branch_layers(self) -> int:
        return (self.blocks // self.branches).bit_length() - 1

    @cached_property
    def node_roots(self) -> dict[int, list[int]]:
        """For each number of nodes that a layer leaves: the r of their moduli x^length - r.

        The order of the last list, the blocks, is part of the format.
        """
        order = 3 * self.blocks
        layers = [[order // 6, 5 * order // 6]]
        for radix in (3, self.sixth_radix, *[2] * self.branch_layers):
            layers.append([(e + j * order) // radix for e in layers[-1] for j in range(radix)])
        return {len(layer): [pow(self.zeta, e, Q) for e in layer] for layer in layers}

    def twiddles(self, nodes: int, node: int) -> list[int]:
        """What splits one of a layer's nodes: [w] with radix 2 and [w, w^2] with radix 3."""
        radix = min(count for count in self.node_roots if count > nodes) // nodes
        root = self.node_roots[nodes * radix][node * radix]
        return [pow(root, power, Q) for power in range(1, radix)]

    @property
    def join_factors(self) -> list[int]:
        """What scales the sum and the difference of the two halves when they are joined."""
        return [inverse(self.blocks), inverse(self.blocks * (2 * SIXTH_ROOT_OF_UNITY - 1))]


RINGS = [Ring(576, 4, 81, 3), Ring(768, 4, 22, 2), Ring(864, 3, 9, 3), Ring(1152, 4, 9, 3)]
