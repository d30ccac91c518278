"""Cortex-M4 kernels for products and inverses modulo x^block_length - w."""

from collections.abc import Iterator
from typing import NamedTuple

from kpqc_schemes.ntruplus.generate.m4_asm import Barrett, Kernel, at, data
from kpqc_schemes.ntruplus.generate.m4_pack import FIELD_MASK, Fields
from kpqc_schemes.ntruplus.generate.ring import Q, Ring, centred

ROOTS = "block_roots"
END = "s0"
PRODUCT_RANGES = (
    "A sum of products is under 4 * 2^15 * q < 2^29. The terms that wrap round are reduced before\n"
    "they meet w. Out: under 2048. Two blocks a turn, as they fill whole bytes."
)


class Half(NamedTuple):
    register: str
    half: str  # "b" for the bottom and "t" for the top halfword


class Source(NamedTuple):
    pointer: str
    packed: bool


def _sum_products(k: Kernel, total: str, terms: list[tuple[Half, Half]], started: bool) -> None:
    """Adds products to `total`, two in one instruction where they share their registers."""
    groups: dict[tuple[str, str], list[str]] = {}
    for x, y in terms:
        groups.setdefault((x.register, y.register), []).append(x.half + y.half)
    for registers, halves in groups.items():
        if len(halves) == 1:
            mnemonic = ("smla" if started else "smul") + halves[0]
        else:
            mnemonic = ("smlad" if started else "smuad") + ("x" if "bt" in halves else "")
        k(mnemonic, total, *registers, *([total] if started else []))
        started = True


class Product:
    """The loop that all product kernels share."""

    def __init__(self, k: Kernel, ring: Ring, b: Source, c: Source, first: str = "") -> None:
        self._k = k
        self._length = ring.block_length
        self._sources = (b, c)
        self._roots = k.table(ROOTS, "the next w", first, 2)
        self._field = Barrett(k)
        self._mask = k.constant(FIELD_MASK, "a mask for two values")

    def _load(self, source: Source, block: int) -> tuple[list[Half], list[Fields]]:
        k, start = self._k, block * self._length
        values: list[Half] = []
        pending = []
        while len(values) < self._length:
            index = start + len(values)
            count = 2 if index % 2 == 0 and len(values) + 1 < self._length else 1
            if source.packed:
                pending.append(Fields.load(k, source.pointer, index, count, 3 * self._length))
                register = pending[-1].register
            else:
                register = k.take()
                k("ldr" if count == 2 else "ldrh", register, at(source.pointer, 2 * index))
            values += [Half(register, half) for half in "bt"[:count]]
        return values, pending

    def values(self, lanes: range, addend: str = "") -> Iterator[tuple[int, int, str]]:
        """Works out two blocks. Yields the block, the lane and the register of each value."""
        k, length = self._k, self._length
        for block in (0, 1):
            (b, b_fields), (c, c_fields) = (self._load(s, block) for s in self._sources)
            root, total = k.take(), k.take()
            k("ldrsh", root, f"[{self._roots}]", 2)
            for fields in b_fields + c_fields:
                fields.spread(k, self._mask)
            for j in lanes:
                wrapped = [(b[t], c[length + j - t]) for t in range(j + 1, length)]
                if wrapped:
                    _sum_products(k, total, wrapped, started=False)
                    self._field.reduce(total)
                    self._twist(total, root, addend and at(addend, 2 * (block * length + j)))
                elif addend:
                    k("ldrsh", total, at(addend, 2 * (block * length + j)))
                low = [(b[t], c[j - t]) for t in range(j + 1)]
                _sum_products(k, total, low, started=bool(wrapped or addend))
                self._field.reduce(total)
                yield block, j, total
            k.free(root, total, *dict.fromkeys(x.register for x in b + c))
        for source in self._sources:
            if source.packed:
                k("add", source.pointer, 3 * length)

    def _twist(self, total: str, root: str, addend_address: str) -> None:
        if not addend_address:
            self._k("mul", total, total, root)
            return
        with self._k.scratch() as addend:
            self._k("ldrsh", addend, addend_address)
            self._k("mla", total, total, root, addend)


def _end_of_blocks(k: Kernel, ring: Ring, a: str, count: str) -> None:
    k.advance(count, a, count, 2 * ring.block_length)
    k("vmov", END, count)
    k.note(END, "the end of a")
    k.free(count)


def _update_blocks(k: Kernel, ring: Ring, a: str, product: Product, addend: str = "") -> None:
    with k.loop(a, END):
        for block, j, value in product.values(range(ring.block_length), addend):
            k("strh", value, at(a, 2 * (block * ring.block_length + j)))
        k("add", a, 4 * ring.block_length)


def multiply(ring: Ring) -> Kernel:
    k = Kernel("multiply", PRODUCT_RANGES)
    a, b, first, count = k.arguments("a", "b", "first", "count")
    _end_of_blocks(k, ring, a, count)
    _update_blocks(k, ring, a, Product(k, ring, Source(a, False), Source(b, True), first))
    return k


def multiply_add(ring: Ring) -> Kernel:
    k = Kernel("multiply_add", PRODUCT_RANGES)
    a, b, c, first, count = k.arguments("a", "b", "c", "first", "count")
    _end_of_blocks(k, ring, a, count)
    _update_blocks(k, ring, a, Product(k, ring, Source(b, True), Source(c, True), first), a)
    return k


def _write_lanes(k: Kernel, ring: Ring, out: str, product: Product, lanes: range) -> None:
    with k.loop(out, END):
        for block, j, value in product.values(lanes):
            k("strh", value, at(out, 2 * ((j - lanes.start) * ring.blocks + block)))
        k("add", out, 4)


def multiply_lanes(ring: Ring) -> Kernel:
    k = Kernel("multiply_lanes", PRODUCT_RANGES)
    out, b, c = k.arguments("lanes", "b", "c")
    k.set_end(END, out, 2 * ring.blocks)
    k.note(END, "the end of the first lane")
    product = Product(k, ring, Source(b, True), Source(c, True))
    _write_lanes(k, ring, out, product, range(ring.block_length))
    return k


def multiply_lane(ring: Ring) -> Kernel:
    k = Kernel("multiply_lane", PRODUCT_RANGES + "\nEach lane has its own loop.")
    out, b, c, lane = k.arguments("lane", "b", "c", "j, until the loop starts")
    k.set_end(END, out, 2 * ring.blocks)
    k.note(END, "the end of the lane")
    product = Product(k, ring, Source(b, True), Source(c, True))
    k.free(lane)
    done = k.label()
    for j in range(ring.block_length):
        other = k.label()
        k("cmp", lane, j)
        k("bne", other)
        _write_lanes(k, ring, out, product, range(j, j + 1))
        k("b", done)
        k.place(other)
    k.place(done)
    return k


def _adjugate_cubic(k: Kernel, field: Barrett, pointer: str, a: list[str], w: str) -> str:
    """Stores the adjugate, and returns the register of the unreduced norm."""
    a0, a1, a2 = a
    w_a2, x = k.take(), k.take()
    field.multiply(w_a2, a2, w)
    field.multiply(w, a1, w)
    w_a1 = w
    k("mul", x, a1, a1)
    k("mls", x, a0, a2, x)
    field.reduce(x)
    k("strh", x, at(pointer, 4))
    norm = w_a1
    k("mul", norm, w_a1, x)
    for offset, plus, minus, factor in (
        (2, (w_a2, a2), (a0, a1), w_a2),
        (0, (a0, a0), (w_a2, a1), a0),
    ):
        k("mul", x, *plus)
        k("mls", x, *minus, x)
        field.reduce(x)
        k("strh", x, at(pointer, offset))
        k("mla", norm, factor, x, norm)
    k.free(w_a2, x)
    return norm


def _adjugate_quartic(k: Kernel, field: Barrett, pointer: str, a: list[str], w: str) -> str:
    """Stores the adjugate, and returns the register of the unreduced norm."""
    a0, a1, a2, a3 = a
    s, t, x = k.take(), k.take(), k.take()
    k.comment("s = a0^2 + w (a2^2 - 2 a1 a3)")
    k("mul", s, a2, a2)
    k("mul", x, a1, a3)
    k("sub", s, s, x, "lsl #1")
    field.reduce(s)
    k("mul", s, s, w)
    k("mla", s, a0, a0, s)
    field.reduce(s)
    k.comment("t = 2 a0 a2 - a1^2 - w a3^2")
    field.multiply(t, a3, a3)
    k("mul", t, t, w)
    k("mla", t, a1, a1, t)
    k("mul", x, a0, a2)
    k("rsb", t, t, x, "lsl #1")
    field.reduce(t)
    k.comment("The adjugate is a(-x) (s - t x^2), and the norm is s^2 - w t^2.")
    field.multiply(w, w, t)
    w_t = w
    values = [((a0, s), (a2, w_t)), ((a3, w_t), (a1, s)), ((a2, s), (a0, t)), ((a1, t), (a3, s))]
    for j, (plus, minus) in enumerate(values):
        k("mul", x, *plus)
        k("mls", x, *minus, x)
        field.reduce(x)
        k("strh", x, at(pointer, 2 * j))
    k("mul", x, s, s)
    k("mls", w, t, w_t, x)
    k.free(s, t, x)
    return w


def adjugate(ring: Ring) -> Kernel:
    k = Kernel(
        "adjugate",
        "In: any. Every factor is reduced to under 2048 first, so sums stay under 2^24.\n"
        "For each block, `norms` gets its norm and the product of all the norms before it.",
    )
    pointer, norms, first, count = k.arguments("a", "norms", "first", "count")
    _end_of_blocks(k, ring, pointer, count)
    roots = k.table(ROOTS, "the next w", first, 2)
    field = Barrett(k)
    k.note("s1", "the product of the norms so far")
    a = [k.take() for _ in range(ring.block_length)]
    w, product = k.take(), a[0]
    k("mov", product, 1)
    k("vmov", "s1", product)
    with k.loop(pointer, END):
        for j, x in enumerate(a):
            k("ldrsh", x, at(pointer, 2 * j))
        k("ldrsh", w, f"[{roots}]", 2)
        for x in a:
            field.reduce(x)
        formulas = _adjugate_cubic if ring.block_length == 3 else _adjugate_quartic
        norm = formulas(k, field, pointer, a, w)
        field.reduce(norm)
        k("vmov", product, "s1")
        k("strh", product, at(norms, 2))
        k("strh", norm, f"[{norms}]", 4)
        field.multiply(product, product, norm)
        k("vmov", "s1", product)
        k("add", pointer, 2 * ring.block_length)
    k("clz", "r0", product)
    k("lsr", "r0", "r0", 5)
    return k


def divide_by_norms(ring: Ring) -> Kernel:
    k = Kernel(
        "divide_by_norms",
        "Inverts the product of all norms, and peels one norm after another off it, from the last\n"
        "block back. In and out: under 2048.",
    )
    start, norms, pointer = k.arguments("a", "norms", "count, then the end of the current block")
    k("add", norms, norms, pointer, "lsl #2")
    k.advance(pointer, start, pointer, 2 * ring.block_length)
    field = Barrett(k)
    inverse = k.take("1 / the product of the norms up to this block")
    norm, factor = k.take(), k.take()
    k("ldrsh", norm, at(norms, -4))
    k("ldrsh", factor, at(norms, -2))
    field.multiply(norm, norm, factor)
    k.comment("The inverse is the power q - 2.")
    k("mov", inverse, norm)
    for bit in f"{Q - 2:b}"[1:]:
        field.multiply(inverse, inverse, inverse)
        if bit == "1":
            field.multiply(inverse, inverse, norm)
    a = [k.take() for _ in range(ring.block_length)]
    with k.loop(start, pointer):
        k("ldrsh", factor, at(norms, -2))
        k("ldrsh", norm, at(norms, -4) + "!")
        for x in reversed(a):
            k("ldrsh", x, at(pointer, -2) + "!")
        field.multiply(factor, factor, inverse)
        field.multiply(inverse, inverse, norm)
        for j, x in enumerate(a):
            field.multiply(x, x, factor)
            k("strh", x, at(pointer, 2 * j))
    return k


def source(ring: Ring) -> str:
    kernels = (multiply, multiply_add, multiply_lanes, multiply_lane, adjugate, divide_by_norms)
    roots = [centred(w) for w in ring.node_roots[ring.blocks]]
    rows = [roots[i : i + 8] for i in range(0, ring.blocks, 8)]
    return "".join(kernel(ring).text() for kernel in kernels) + data(ROOTS, ".short", rows)
