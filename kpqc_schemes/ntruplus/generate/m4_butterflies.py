"""Butterflies for the Cortex-M4, with Plantard's multiplication by constants.

A constant w is kept as w / q in 32 fractional bits. The low word of its product with x is the
fractional part of x w / q, and q times that, rounded, is x w mod q: at most (q-1)/2, for any
|x| < 2^20. That takes two instructions for one value, and five for a register of two.

A butterfly works on one node. `parts` lists the node's equal parts, each a list of registers.
It may move a value to another register, and then updates the list.
"""

from kpqc_schemes.ntruplus.generate.m4_asm import RECIPROCAL, Kernel
from kpqc_schemes.ntruplus.generate.ring import Q

Parts = list[list[str]]
ROUNDING = 0x8000


def plantard(w: int) -> int:
    return ((w % Q << 33) + Q) // (2 * Q)


class Twiddles:
    """A node's constants, in core registers where some are free; see take_constants in m4.inc."""

    def __init__(self, k: Kernel, table: str, in_core: int) -> None:
        self._k, self._table = k, table
        self._current = k.take()
        self._core_registers = [k.take() for _ in range(in_core)]

    def load(self, count: int) -> None:
        self._k("take_constants", self._table, str(count - 1))
        for index, register in enumerate(self._core_registers):
            self._k("get_constant", register, self._table, str(index))

    def get(self, index: int) -> str:
        """The register is valid until the next call."""
        if index < len(self._core_registers):
            return self._core_registers[index]
        self._k("get_constant", self._current, self._table, str(index))
        return self._current

    def release(self) -> None:
        self._k.free(self._current, *self._core_registers)


class Forward:
    """Splits nodes. Each product adds at most (q-1)/2, and nothing else is reduced."""

    def __init__(self, k: Kernel) -> None:
        self._k = k
        self._q = k.constant(Q, "q")
        self._rounding = k.constant(ROUNDING, "2^15, for rounding")

    def _multiply_pair(self, x: str, w: str) -> None:
        k = self._k
        with k.scratch() as low:
            k("smulwb", low, w, x)
            k("smulwt", x, w, x)
            k("smlabb", low, low, self._q, self._rounding)
            k("smlabb", x, x, self._q, self._rounding)
            k("pkhtb", x, x, low, "asr #16")

    def radix2(self, parts: Parts, twiddles: Twiddles, index: int, paired: bool) -> None:
        k, w = self._k, twiddles.get(index)
        for i, (x, y) in enumerate(zip(*parts, strict=True)):
            if paired:
                self._multiply_pair(y, w)
                parts[0][i] = k.take()
                k("sadd16", parts[0][i], x, y)
                k("ssub16", y, x, y)
            else:
                parts[0][i] = k.take()
                k("mul", y, y, w)
                k("smmlar", parts[0][i], y, self._q, x)
                k("rsb", y, parts[0][i], x, "lsl #1")
            k.free(x)

    def radix3(self, parts: Parts, twiddles: Twiddles, index: int) -> None:
        """For pairs only. The constants are w, w^2 and the cube root of unity."""
        k = self._k
        for power in (1, 2):
            w = twiddles.get(index + power - 1)
            for x in parts[power]:
                self._multiply_pair(x, w)
        cube_root = twiddles.get(index + 2)
        for i, (x, y, z) in enumerate(zip(*parts, strict=True)):
            t = k.take()
            k("ssub16", t, y, z)
            self._multiply_pair(t, cube_root)
            last = k.take()
            k("ssub16", last, x, y)
            k("ssub16", last, last, t)
            k("sadd16", t, t, x)
            k("ssub16", t, t, z)
            k("sadd16", x, x, y)
            k("sadd16", x, x, z)
            parts[1][i], parts[2][i] = t, last
            k.free(y, z)


class Backward:
    """Joins nodes, a value to a register. `bounds` follows how large each value can be."""

    def __init__(self, k: Kernel) -> None:
        self._k = k
        self._q = k.constant(Q, "q")
        self._one = k.constant(RECIPROCAL, "the constant for w = 1")
        self.bounds: dict[str, int] = {}

    def _multiply(self, x: str, w: str) -> None:
        self._k("mul", x, x, w)
        self._round(x)

    def _round(self, x: str) -> None:
        self._k("smmulr", x, x, self._q)
        self.bounds[x] = Q // 2

    def limit(self, x: str, bound: int) -> None:
        if self.bounds[x] > bound:
            self._multiply(x, self._one)

    def radix2(self, parts: Parts, twiddles: Twiddles, index: int) -> None:
        w = twiddles.get(index)
        for x, y in zip(*parts, strict=True):
            self._k("add", x, x, y)
            self._k("sub", y, x, y, "lsl #1")
            self.bounds[x] += self.bounds[y]
            self._multiply(y, w)

    def radix3(self, parts: Parts, twiddles: Twiddles, index: int) -> None:
        """The constants are 1/w, 1/w^2 and the cube root of unity."""
        k, cube_root = self._k, twiddles.get(index + 2)
        for i, (x, y, z) in enumerate(zip(*parts, strict=True)):
            t, total = k.take(), k.take()
            k("sub", t, z, y)
            self._multiply(t, cube_root)
            k("add", total, x, y)
            k("add", total, total, z)
            self.bounds[total] = self.bounds[x] + self.bounds[y] + self.bounds[z]
            k("sub", y, x, y)
            k("add", y, y, t)
            k("sub", z, x, z)
            k("sub", z, z, t)
            parts[0][i] = total
            k.free(x, t)
        for power in (1, 2):
            w = twiddles.get(index + power - 1)
            for x in parts[power]:
                self._multiply(x, w)

    def halves(self, parts: Parts, twiddles: Twiddles, index: int) -> None:
        """The last layer. With d = x - y it gives c0 x + c1 d and c2 d, for constants c0 to c2."""
        k, pairs = self._k, list(zip(*parts, strict=True))
        w = twiddles.get(index)
        for x, y in pairs:
            k("sub", y, x, y)
            k("mul", x, x, w)
        w = twiddles.get(index + 1)
        for x, d in pairs:
            k("mla", x, d, w, x)
            self._round(x)
        w = twiddles.get(index + 2)
        for _, d in pairs:
            self._multiply(d, w)
