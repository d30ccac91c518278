"""The transforms for the Cortex-M4, on two values to a register.

Multiplication is that of field.h, in five instructions for both values. A pass takes two or three
layers. The bound of every register is followed, so generation fails if a sum could overflow.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from common.generate.m4_registers import at
from kpqc_schemes.mlkem.generate.m4_asm import Kernel
from kpqc_schemes.mlkem.generate.ring import (
    FOLD_BOUND,
    PRODUCT_BOUND,
    QUARTER,
    TRANSFORM_BOUND,
    Q,
    fraction,
    root,
)

ROUNDING = 0x8000  # anything from 2q to 2^16 - q would do, so the loop counter rides on it
LARGEST = 2**15 - 1
VALUES, INDEX = "r0", "r1"
GROUPS = 8  # of eight values, in a quarter
GROUP_BYTES = 16
QUARTER_BYTES = 2 * QUARTER

Roots = Callable[[int], str]  # gives the register with the root of a node of the pass, from 1


def _subtree(node: int, layers: int) -> list[int]:
    return [(node << layer) + i for layer in range(layers) for i in range(2**layer)]


def _inverse_root(node: int) -> int:
    return pow(root(node), -1, Q)


class Butterflies:
    """The words of one turn of a pass."""

    def __init__(self, k: Kernel) -> None:
        self.k = k
        self._q = k.constant(Q, "q")
        self._turns = k.named("2^15 for rounding, plus the turns that are left")
        self._words: list[str] = []
        self.bounds: list[int] = []

    @contextmanager
    def repeat(self, turns: int) -> Iterator[None]:
        self.k("movw", self._turns, ROUNDING + turns)
        with self.k.until(self._turns, ROUNDING):
            yield
            self.k("sub", self._turns, self._turns, 1)

    def load(self, count: int, stride: int, bound: int) -> None:
        self._words = [self.k.load(at(VALUES, i * stride)) for i in range(count)]
        self.bounds = [bound] * count

    def store(self, stride: int, step: int) -> None:
        for i in range(1, len(self._words)):
            self.k("str", self._words[i], at(VALUES, i * stride))
        self.k("str", self._words[0], at(VALUES, 0), step)
        self.k.free(*self._words)

    def multiply(self, i: int, w: str) -> None:
        k, x = self.k, self._words[i]
        with k.scratch() as low:
            k("smulwb", low, w, x)
            k("smulwt", x, w, x)
            k("smlabb", low, low, self._q, self._turns)
            k("smlabb", x, x, self._q, self._turns)
            k("pkhtb", x, x, low, "asr #16")
        self.bounds[i] = Q // 2

    def _sum_and_difference(self, i: int, j: int) -> None:
        x, y = self._words[i], self._words[j]
        self._words[i] = self.k.take()
        self.k("sadd16", self._words[i], x, y)
        self.k("ssub16", y, x, y)
        self.k.free(x)
        self.bounds[i] = self.bounds[j] = self.bounds[i] + self.bounds[j]
        assert self.bounds[i] <= LARGEST

    def _pairs(self, node: int) -> list[tuple[int, int]]:
        layer = node.bit_length() - 1
        half = len(self._words) >> (layer + 1)
        first = (node - 2**layer) * 2 * half
        return [(i, i + half) for i in range(first, first + half)]

    def split(self, roots: Roots) -> None:
        for node in range(1, len(self._words)):
            w = roots(node)
            for i, j in self._pairs(node):
                self.multiply(j, w)
                self._sum_and_difference(i, j)

    def join(self, roots: Roots) -> None:
        """Node 0 stands for the constant 1, which reduces."""
        for node in reversed(range(1, len(self._words))):
            pairs = self._pairs(node)
            if large := [n for pair in pairs for n in pair if 2 * self.bounds[n] > LARGEST]:
                one = roots(0)
                for n in large:
                    self.multiply(n, one)
            w = roots(node)
            for i, j in pairs:
                self._sum_and_difference(i, j)
                self.multiply(j, w)


Layers = Callable[[Butterflies, Roots], None]


def _wide_pass(b: Butterflies, table: str, layers: Layers, bound: int) -> int:
    """The three layers between the groups of a quarter. There is room for one root at a time."""
    with b.k.scratch() as w, b.repeat(GROUP_BYTES // 4):

        def load_root(node: int) -> str:
            b.k("ldr", w, at(table, 4 * node))
            return w

        b.load(GROUPS, GROUP_BYTES, bound)
        layers(b, load_root)
        b.store(GROUP_BYTES, 4)
    return max(b.bounds)


def _narrow_pass(b: Butterflies, table: str, layers: Layers, bound: int) -> int:
    """The two layers within each group."""
    with b.repeat(GROUPS // 2):
        for _ in range(2):
            roots = {node: b.k.load(at(table, 4 * (node - 1))) for node in (2, 3)}
            roots[1] = b.k.load(f"[{table}], #12")
            b.load(4, 4, bound)
            layers(b, roots.__getitem__)
            b.store(4, GROUP_BYTES)
            b.k.free(*roots.values())
    return max(b.bounds)


def _wide_nodes(index: int) -> list[int]:
    return [0, *_subtree(4 + index, 3)]


def _narrow_nodes(index: int) -> list[int]:
    return [node for i in range(GROUPS) for node in _subtree(GROUPS * (4 + index) + i, 2)]


def _table(label: str, quarters: list[list[int]]) -> str:
    """A quarter's constants take QUARTER_BYTES."""
    words = [f"{fraction(w):#010x}" for constants in quarters for w in constants]
    assert 4 * len(words) == 4 * QUARTER_BYTES
    rows = "".join(f"    .word {', '.join(words[i : i + 8])}\n" for i in range(0, len(words), 8))
    return f'\n    .section .rodata{label}, "a"\n    .balign 4\n{label}:\n{rows}'


def _quarter_kernel(name: str) -> tuple[Butterflies, str]:
    k = Kernel(name, "the values", "the index")
    table = k.address(f".L{name}", "the quarter's roots")
    k("add", table, table, INDEX, f"lsl #{QUARTER_BYTES.bit_length() - 1}")
    k.free(INDEX)
    return Butterflies(k), table


def _split_quarter() -> str:
    b, table = _quarter_kernel("split_quarter")
    bound = _wide_pass(b, table, Butterflies.split, FOLD_BOUND)
    b.k("sub", VALUES, VALUES, GROUP_BYTES)
    b.k("add", table, table, 4 * len(_wide_nodes(0)))
    assert _narrow_pass(b, table, Butterflies.split, bound) <= TRANSFORM_BOUND
    roots = [list(map(root, _wide_nodes(i) + _narrow_nodes(i))) for i in range(4)]
    return b.k.text() + _table(".Lsplit_quarter", roots)


def _join_quarter() -> str:
    b, table = _quarter_kernel("join_quarter")
    bound = _narrow_pass(b, table, Butterflies.join, PRODUCT_BOUND)
    b.k("sub", VALUES, VALUES, QUARTER_BYTES)
    assert _wide_pass(b, table, Butterflies.join, bound) <= 4 * PRODUCT_BOUND
    roots = [list(map(_inverse_root, _narrow_nodes(i) + _wide_nodes(i))) for i in range(4)]
    return b.k.text() + _table(".Ljoin_quarter", roots)


def _split_poly() -> str:
    b = Butterflies(Kernel("split_poly", "the values"))
    roots = {node: b.k.constant(fraction(root(node)), f"root {node}") for node in (1, 2, 3)}
    with b.repeat(QUARTER // 4):
        for _ in range(2):
            b.load(4, QUARTER_BYTES, Q)
            b.split(roots.__getitem__)
            b.store(QUARTER_BYTES, 4)
    assert max(b.bounds) <= FOLD_BOUND
    return b.k.text()


def _join_poly() -> str:
    b = Butterflies(Kernel("join_poly", "the values"))
    scale = pow(128, -1, Q)
    constants = {1: scale * _inverse_root(1), 2: _inverse_root(2), 3: _inverse_root(3)}
    roots = {n: b.k.constant(fraction(w), f"the factor of node {n}") for n, w in constants.items()}
    scaling = b.k.constant(fraction(scale), "1 / 128")
    with b.repeat(QUARTER // 4):
        for _ in range(2):
            b.load(4, QUARTER_BYTES, 4 * PRODUCT_BOUND)
            b.join(roots.__getitem__)
            b.multiply(0, scaling)
            b.multiply(1, scaling)
            b.store(QUARTER_BYTES, 4)
    assert max(b.bounds) <= Q
    return b.k.text()


def source() -> str:
    return _split_poly() + _split_quarter() + _join_quarter() + _join_poly()
