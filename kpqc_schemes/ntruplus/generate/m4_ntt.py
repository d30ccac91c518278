"""Cortex-M4 kernels for the transform.

A pass does two or three layers between one load and one store. It takes a node at a time, cuts
it into as many parts as those layers leave, and works through the parts a column at a time.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod

from common.generate.m4 import register_list
from common.generate.m4_registers import at
from kpqc_schemes.ntruplus.generate.m4_asm import Barrett, Kernel, data
from kpqc_schemes.ntruplus.generate.m4_butterflies import Backward, Forward, Twiddles, plantard
from kpqc_schemes.ntruplus.generate.ring import CUBE_ROOT_OF_UNITY, Q, Ring, centred, inverse

REDUCED_BOUND = 2048
STORED_BOUND = 13000  # UNTRANSFORMED_BOUND of kernels.h
NODES_END, COLUMNS_END = "s15", "s14"


@dataclass(frozen=True)
class Butterfly:
    first: int  # its parts are `radix` runs of `size` of the pass's parts, from this one on
    radix: int
    size: int
    constant: int  # where its constants start


@dataclass(frozen=True)
class Pass:
    ring: Ring
    nodes: int  # in the whole polynomial, before a forward pass
    radices: tuple[int, ...]
    backward: bool

    @property
    def parts(self) -> int:
        return prod(self.radices)

    @property
    def part_blocks(self) -> int:
        return self.ring.blocks // self.nodes // self.parts

    def _layout(self, node: int) -> Iterator[tuple[int, int, int, list[int]]]:
        """For each butterfly, in forward order: first, radix, size and the constants."""
        count = 1
        for radix in self.radices:
            size = self.parts // count // radix
            for i in range(count):
                yield i * radix * size, radix, size, self._constants(count, node * count + i, radix)
            count *= radix

    def _constants(self, count: int, node: int, radix: int) -> list[int]:
        if self.nodes * count == 1:
            for_sum, for_difference = self.ring.join_factors
            return [2 * for_sum, -for_sum - for_difference, 2 * for_difference]
        twiddles = self.ring.twiddles(self.nodes * count, node)
        roots = [inverse(w) if self.backward else w for w in twiddles]
        return roots + ([CUBE_ROOT_OF_UNITY] if radix == 3 else [])

    def butterflies(self) -> list[Butterfly]:
        result, used = [], 0
        for first, radix, size, constants in self._layout(0):
            result.append(Butterfly(first, radix, size, used))
            used += len(constants)
        return result[::-1] if self.backward else result

    def row(self, node: int) -> list[int]:
        return [plantard(w) for *_, constants in self._layout(node) for w in constants]


def _sixth_passes(ring: Ring, backward: bool) -> list[Pass]:
    passes = [
        Pass(ring, 6, (ring.sixth_radix, 2), backward),
        Pass(ring, 2 * ring.branches, (2,) * (ring.branch_layers - 1), backward),
    ]
    return passes[::-1] if backward else passes


def _rows(passes: list[Pass], which: int) -> list[list[int]]:
    """The constants for a sixth, in the order of their use."""
    return [p.row(which * p.nodes // 6 + i) for p in passes for i in range(p.nodes // 6)]


class Passes:
    """Writes the passes of one kernel. Each starts and ends with the pointer at the array."""

    def __init__(self, k: Kernel, pointer: str, table: str, arithmetic: Forward | Backward) -> None:
        self._k, self._pointer, self._table, self._arithmetic = k, pointer, table, arithmetic
        self._bound = REDUCED_BOUND
        k.note("s0-s8", "a node's constants")
        k.note(f"{COLUMNS_END}, {NODES_END}", "the ends of loops")

    def write(self, step: Pass, nodes: int, width: int) -> None:
        """Runs a pass over `nodes` nodes, whose blocks have `width` values."""
        k, pointer = self._k, self._pointer
        stride = 2 * width * step.part_blocks
        constants = len(step.row(0))
        k.comment(f"Radices {step.radices}: {step.parts} parts, {stride} bytes apart.")
        k.set_end(NODES_END, pointer, nodes * step.parts * stride)
        scratch = 2 if 3 in step.radices else 1
        left_over = len(k.available) - step.parts - scratch - 1
        end = k.take() if left_over else COLUMNS_END
        twiddles = Twiddles(k, self._table, min(max(left_over - 1, 0), constants))
        size = 2 if step.backward else 4
        bound = self._bound
        with k.loop(pointer, NODES_END):
            twiddles.load(constants)
            if stride <= 2 * size:
                for offset in range(0, stride, size):
                    paired = min(size, stride - offset) == 4
                    self._column(step, twiddles, offset, stride, paired, bound)
                k("add", pointer, step.parts * stride)
            else:
                k.set_end(end, pointer, stride)
                with k.loop(pointer, end):
                    self._column(step, twiddles, 0, stride, size == 4, bound)
                    k("add", pointer, size)
                k("addw", pointer, pointer, (step.parts - 1) * stride)
        k("subw", pointer, pointer, nodes * step.parts * stride)
        twiddles.release()
        if left_over:
            k.free(end)

    def _column(
        self, step: Pass, twiddles: Twiddles, offset: int, stride: int, paired: bool, bound: int
    ) -> None:
        k, arithmetic = self._k, self._arithmetic
        values = [k.take() for _ in range(step.parts)]

        def transfer(mnemonic: str) -> None:
            for i, x in enumerate(values):
                if paired and stride % 4:
                    k.unaligned(mnemonic, x, self._pointer, offset + i * stride)
                else:
                    k(mnemonic, x, at(self._pointer, offset + i * stride))

        transfer("ldr" if paired else "ldrsh")
        if isinstance(arithmetic, Backward):
            arithmetic.bounds = dict.fromkeys(values, bound)
        for b in step.butterflies():
            span = slice(b.first, b.first + b.radix * b.size)
            parts = [values[span][i * b.size : (i + 1) * b.size] for i in range(b.radix)]
            if b.radix == 3:
                arithmetic.radix3(parts, twiddles, b.constant)
            elif isinstance(arithmetic, Forward):
                arithmetic.radix2(parts, twiddles, b.constant, paired)
            elif step.nodes == 1:
                arithmetic.halves(parts, twiddles, b.constant)
            else:
                arithmetic.radix2(parts, twiddles, b.constant)
            values[span] = [x for part in parts for x in part]
        if isinstance(arithmetic, Backward):
            for x in values:
                arithmetic.limit(x, STORED_BOUND)
            self._bound = max(arithmetic.bounds[x] for x in values)
        transfer("str" if paired else "strh")
        k.free(*values)


def _on_sixth(ring: Ring, name: str, ranges: str, backward: bool) -> str:
    k = Kernel(name, ranges)
    a, which = k.arguments("a", "which")
    passes = _sixth_passes(ring, backward)
    label = f"{name}_constants"
    table = k.table(label, "the next constants", which, 4 * sum(map(len, _rows(passes, 0))))
    writer = Passes(k, a, table, Backward(k) if backward else Forward(k))
    for step in passes:
        writer.write(step, step.nodes // 6, ring.block_length)
    return k.text() + data(label, ".word", [row for i in range(6) for row in _rows(passes, i)])


def transform_fold(ring: Ring) -> str:
    ranges = "In: 19100. At most six products add (q-1)/2 each. Out: 29468."
    return _on_sixth(ring, "transform_fold", ranges, backward=False)


def untransform_sixth(ring: Ring) -> str:
    ranges = f"In: {REDUCED_BOUND}. A sum that may pass {STORED_BOUND} is reduced before its store."
    return _on_sixth(ring, "untransform_sixth", ranges, backward=True)


def untransform_lane(ring: Ring) -> str:
    k = Kernel(
        "untransform_lane",
        f"In: {REDUCED_BOUND}. A sum that may pass {STORED_BOUND} is reduced before its store.\n"
        "Every result comes straight from a multiplication, so out: (q-1)/2.",
    )
    (lane,) = k.arguments("lane")
    passes = [*_sixth_passes(ring, backward=True), Pass(ring, 1, (2, 3), backward=True)]
    label = "untransform_lane_constants"
    writer = Passes(k, lane, k.table(label, "the next constants"), Backward(k))
    for step in passes:
        writer.write(step, step.nodes, 1)
    return k.text() + data(label, ".word", [p.row(i) for p in passes for i in range(p.nodes)])


def _fold_weights(k: Kernel, which: str, weight: str) -> None:
    """Puts scale * v^t in s0 to s5, and 3q less their sum in both halves of s6."""
    root = k.table("sixth_roots", "v, at first", which, 2)
    k("ldrsh", root, at(root, 0))
    field = Barrett(k)
    with k.scratch() as bias:
        k.set(bias, 3 * Q)
        for t in range(6):
            if t:
                field.multiply(weight, weight, root)
            k.park(f"s{t}", weight)
            k("sub", bias, bias, weight)
        k("add", bias, bias, bias, "lsl #16")
        k.park("s6", bias)
    field.release()
    k.free(root)
    k.note("s0-s6", "the weights and the bias")


def fold(ring: Ring, add: bool) -> str:
    k = Kernel(
        "fold_add" if add else "fold",
        "Sums six parts times their weights, sixteen values a turn and two to a multiplication.\n"
        "A bias of 3q keeps the sums in [0, 19064], so that no half borrows from the other.",
    )
    a, ternary, which, weight = k.arguments("a", "ternary", "which", "scale, then each weight")
    _fold_weights(k, which, weight)
    k.set_end("s7", a, 2 * ring.n // 6)
    k.note("s7", "the end of a")
    mask = k.constant(0x00030003, "a mask for two digits")
    digits = k.take("coefficients plus one, 2 bits each: even ones below and odd ones above")
    sums = [k.take() for _ in range(8)]
    k.comment("With the carry clear, sbc of 0xAAAAAAAA + minus adds 0x55555555 - minus.")
    k("cmn", a, 0)
    with k.loop(a, "s7"), k.scratch() as x:
        k.unpark(sums[-1], "s6")
        for t in range(6):
            k.unaligned("ldrh", digits, ternary, t * ring.n // 48)
            k.unaligned("ldrh", x, ternary, t * ring.n // 48 + ring.n // 8)
            k.unpark(weight, f"s{t}")
            k("orr", digits, digits, digits, "lsl #15")
            k("orr", x, x, x, "lsl #15")
            k("and", digits, digits, 0x55555555)
            k("orr", x, x, 0xAAAAAAAA)
            k("sbc", digits, digits, x)
            for i, total in enumerate(sums):
                k("and", x, mask, digits, *([f"lsr #{2 * i}"] if i else []))
                k("mla", total, x, weight, total if t else sums[-1])
        for i in range(0, 8 if add else 0, 2):
            k("ldrd", x, digits, at(a, 4 * i))
            k("sadd16", sums[i], sums[i], x)
            k("sadd16", sums[i + 1], sums[i + 1], digits)
        k("stm", f"{a}!", register_list(sums))
        k("add", ternary, 2)
    return k.text()


def source(ring: Ring) -> str:
    return (
        fold(ring, add=False)
        + fold(ring, add=True)
        + data("sixth_roots", ".short", [[centred(v) for v in ring.node_roots[6]]])
        + transform_fold(ring)
        + untransform_sixth(ring)
        + untransform_lane(ring)
    )
