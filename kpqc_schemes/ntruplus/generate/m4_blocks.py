"""Cortex-M4 kernels for products modulo x^block_length - w."""

from collections.abc import Iterator
from typing import NamedTuple

from common.generate.m4_registers import at
from kpqc_schemes.ntruplus.generate.m4_asm import Barrett, Kernel, by_version, data
from kpqc_schemes.ntruplus.generate.m4_butterflies import plantard
from kpqc_schemes.ntruplus.generate.m4_pack import FIELD_MASK, Fields
from kpqc_schemes.ntruplus.generate.ring import ROUND_2_KEY_SCALE, Ring, centred, inverse

ROOTS = "block_roots"
END = "s0"
ROUND_2_LANE_BLOCKS = 8
PRODUCT_RANGES = (
    "A sum of products is under 4 * 2^15 * 2^12. The terms that wrap round are reduced before\n"
    "they meet w. A product is under 2048. Two blocks a turn, as packed they fill whole bytes."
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

    def __init__(
        self, k: Kernel, ring: Ring, b: Source, c: Source, first: str, divisor: int = 1
    ) -> None:
        self._k = k
        self._length = ring.block_length
        self._sources = (b, c)
        self._roots = k.table(ROOTS, "the next w", first, 2)
        self._field = Barrett(k)
        self._mask = k.constant(FIELD_MASK, "a mask for two values") if c.packed else ""
        self._factor = (
            k.constant(plantard(inverse(divisor)), "1 / KEY_SCALE, for Plantard's multiplication")
            if divisor != 1
            else ""
        )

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

    def values(self, lanes: range, output: str, addend: str = "") -> Iterator[tuple[int, int, str]]:
        """Works out two blocks. Yields the block, the lane and the register of each value."""
        k, length = self._k, self._length
        for block in (0, 1):
            (b, b_fields), (c, c_fields) = (self._load(s, block) for s in self._sources)
            root, total = k.take(), k.take()
            k("ldrsh", root, f"[{self._roots}]", 2)
            for fields in b_fields + c_fields:
                fields.spread(k, self._mask)
            for j in lanes:
                address = addend and at(addend, 2 * (block * length + j))
                self._value(total, b, c, j, root, "" if self._factor else address)
                if self._factor:
                    self._scale(total, address)
                yield block, j, total
            k.free(root, total, *dict.fromkeys(x.register for x in b + c))
        for source in self._sources:
            if source.pointer != output:
                k("add", source.pointer, (3 if source.packed else 4) * length)

    def _value(
        self, total: str, b: list[Half], c: list[Half], j: int, root: str, addend_address: str
    ) -> None:
        k, length = self._k, self._length
        wrapped = [(b[t], c[length + j - t]) for t in range(j + 1, length)]
        if wrapped:
            _sum_products(k, total, wrapped, started=False)
            self._field.reduce(total)
            self._multiply_add("mul", "mla", total, root, addend_address)
        elif addend_address:
            k("ldrsh", total, addend_address)
        low = [(b[t], c[j - t]) for t in range(j + 1)]
        _sum_products(k, total, low, started=bool(wrapped or addend_address))
        self._field.reduce(total)

    def _scale(self, total: str, addend_address: str) -> None:
        self._k("mul", total, total, self._factor)
        self._multiply_add("smmulr", "smmlar", total, self._field.q, addend_address)

    def _multiply_add(self, plain: str, adding: str, x: str, y: str, addend_address: str) -> None:
        if not addend_address:
            self._k(plain, x, x, y)
            return
        with self._k.scratch() as addend:
            self._k("ldrsh", addend, addend_address)
            self._k(adding, x, x, y, addend)


def end_of_blocks(k: Kernel, ring: Ring, a: str, count: str) -> None:
    k.advance(count, a, count, 2 * ring.block_length)
    k.park(END, count)
    k.note(END, "the end of a")
    k.free(count)


def _update_blocks(k: Kernel, ring: Ring, a: str, product: Product, addend: str = "") -> None:
    with k.loop(a, END):
        for block, j, value in product.values(range(ring.block_length), a, addend):
            k("strh", value, at(a, 2 * (block * ring.block_length + j)))
        k("add", a, 4 * ring.block_length)


def _key_scale(packed: bool) -> int:
    """Round 2 has unpacked operands and scaled keys."""
    return 1 if packed else ROUND_2_KEY_SCALE


def multiply(ring: Ring, packed: bool) -> Kernel:
    k = Kernel("multiply", PRODUCT_RANGES)
    a, b, first, count = k.arguments("a", "b", "first", "count")
    end_of_blocks(k, ring, a, count)
    product = Product(k, ring, Source(a, False), Source(b, packed), first, _key_scale(packed))
    _update_blocks(k, ring, a, product)
    return k


def multiply_add(ring: Ring, packed: bool) -> Kernel:
    k = Kernel("multiply_add", PRODUCT_RANGES)
    a, b, c, first, count = k.arguments("a", "b", "c", "first", "count")
    end_of_blocks(k, ring, a, count)
    product = Product(k, ring, Source(b, packed), Source(c, packed), first, _key_scale(packed))
    _update_blocks(k, ring, a, product, a)
    return k


def _write_lanes(k: Kernel, ring: Ring, out: str, product: Product, lanes: range) -> None:
    with k.loop(out, END):
        for block, j, value in product.values(lanes, out):
            k("strh", value, at(out, 2 * ((j - lanes.start) * ring.blocks + block)))
        k("add", out, 4)


def multiply_lanes(ring: Ring, packed: bool) -> Kernel:
    k = Kernel("multiply_lanes", PRODUCT_RANGES)
    out, b, c = k.arguments("lanes", "b", "c")
    k.set_end(END, out, 2 * ring.blocks)
    k.note(END, "the end of the first lane")
    product = Product(k, ring, Source(b, packed), Source(c, packed), first="")
    _write_lanes(k, ring, out, product, range(ring.block_length))
    return k


def multiply_lane(ring: Ring, packed: bool) -> Kernel:
    k = Kernel("multiply_lane", PRODUCT_RANGES + "\nEach lane has its own loop.")
    out, b, c, lane, first = k.arguments("lane", "b", "c", "j, until the loop starts", "first")
    k.set_end(END, out, 2 * (ring.blocks if packed else ROUND_2_LANE_BLOCKS))
    k.note(END, "the end of the lane")
    product = Product(k, ring, Source(b, packed), Source(c, packed), first)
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


def source(ring: Ring) -> str:
    products = (multiply, multiply_add, multiply_lanes, multiply_lane)
    final, round_2 = ([kernel(ring, packed) for kernel in products] for packed in (True, False))
    roots = [centred(w) for w in ring.node_roots[ring.blocks]]
    rows = [roots[i : i + 8] for i in range(0, ring.blocks, 8)]
    return by_version(final, round_2) + data(ROOTS, ".short", rows)
