"""Cortex-M4 kernels that convert between values, packed bytes and planes of bits."""

from dataclasses import dataclass

from common.generate.m4 import register_list
from common.generate.m4_registers import at
from kpqc_schemes.ntruplus.generate.m4_asm import RECIPROCAL, Kernel, by_version
from kpqc_schemes.ntruplus.generate.ring import Q, Ring

FIELD_MASK = 0x0FFF0FFF


@dataclass(frozen=True)
class Fields:
    """One or two packed values that have been loaded, and start at bit `shift` of a register.

    Loading and spreading are separate steps, because loads are quickest side by side.
    """

    register: str
    shift: int
    count: int

    @staticmethod
    def load(k: Kernel, pointer: str, index: int, count: int, limit: int) -> "Fields":
        """Loads from value number `index` on, as aligned as can be, and below byte `limit`."""
        size = 2 * count
        start, stop = 12 * index, 12 * (index + count)
        offsets = [o for o in range(limit - size + 1) if 8 * o <= start and stop <= 8 * (o + size)]
        offset = min(offsets, key=lambda o: (o % 2, o % 4))
        register = k.take()
        k.unaligned("ldr" if count == 2 else "ldrh", register, pointer, offset)
        return Fields(register, start - 8 * offset, count)

    def spread(self, k: Kernel, mask: str) -> None:
        """Gives each value a halfword."""
        x = self.register
        if self.count == 1:
            k("ubfx", x, x, self.shift, 12)
        elif self.shift == 0:
            k("pkhbt", x, x, x, "lsl #4")
            k("and", x, x, mask)
        else:
            k("pkhtb", x, x, x, "asr #4")
            k("and", x, mask, x, *([f"lsr #{self.shift - 4}"] if self.shift > 4 else []))


def out_of_range(ring: Ring) -> Kernel:
    k = Kernel(
        "out_of_range",
        "Adds 2^12 - q to every value, as one long number. That constant is odd, so the lowest\n"
        "bit of each value flips unless the value before it carried.",
    )
    (packed,) = k.arguments("packed")
    end = k.take("end")
    slack = sum(4096 - Q << 12 * i for i in range(8))
    lowest_bits = sum(1 << 12 * i for i in range(8))
    slacks = [k.constant(slack >> 32 * i, f"word {i} of the addend") for i in range(3)]
    flips = [k.constant(-1, f"bits that always flipped in word {i}") for i in range(3)]
    words = [k.take() for _ in range(3)]
    total = k.take()
    k.set_end(end, packed, 3 * ring.n // 2)
    k("cmn", packed, 0)
    top = k.label()
    k.place(top)
    for _ in range(4):
        for word in words:
            k.unaligned_post("ldr", word, packed, 4)
        for word, addend, flipped in zip(words, slacks, flips, strict=True):
            k("adcs", total, word, addend)
            k("eor", total, total, word)
            k("and", flipped, flipped, total)
    k.comment("Unlike cmp, teq keeps the carry.")
    k("teq", packed, end)
    k("bne", top)
    k("mov", "r0", 0)
    k("adc", "r0", "r0", 0)
    for i, flipped in enumerate(flips):
        k.set(total, lowest_bits >> 32 * i)
        k("bic", total, total, flipped)
        k("orr", "r0", "r0", total)
    return k


def pack(ring: Ring) -> Kernel:
    k = Kernel("pack", "In: any. A value in [0, q) is q times the fractional part of x / q + 10.")
    packed, a, end = k.arguments("packed", "a", "count, then the end of a")
    k.advance(end, a, end, 2 * ring.block_length)
    q = k.constant(Q, "q")
    reciprocal = k.constant(RECIPROCAL + 1, "2^32 / q, rounded up")
    bias = k.constant(10 * Q * (RECIPROCAL + 1), "10q times that")
    word = k.take("the next word of output")
    with k.loop(a, end):
        for first in range(0, 16, 4):
            values = [k.take() for _ in range(4)]
            for x in values:
                k("ldrsh", x, f"[{a}]", 2)
            for i, x in enumerate(values, first):
                shift = 12 * i % 32
                k("mla", x, x, reciprocal, bias)
                with k.scratch() as unused:
                    k("umull", unused, x if shift else word, x, q)
                if shift:
                    k("orr", word, word, x, f"lsl #{shift}")
                if shift >= 20:
                    k.unaligned_post("str", word, packed, 4)
                if shift > 20:
                    k("lsr", word, x, 32 - shift)
            k.free(*values)
    return k


def subtract_from(ring: Ring, packed: bool) -> Kernel:
    k = Kernel("subtract_from", "In: b - a must fit in 16 bits. Out: any. Eight values a turn.")
    a, b, end = k.arguments("a", "b", "count, then the end of a")
    k.advance(end, a, end, 2 * ring.block_length)
    mask = k.constant(FIELD_MASK, "a mask for two values") if packed else ""
    words = [k.take() for _ in range(4)]
    with k.loop(a, end):
        k("ldm", a, register_list(words))
        if packed:
            pairs = [Fields.load(k, b, 2 * i, 2, 12) for i in range(4)]
            for pair in pairs:
                pair.spread(k, mask)
            minuends = [pair.register for pair in pairs]
            k("add", b, 12)
        else:
            minuends = [k.take() for _ in words]
            k("ldm", f"{b}!", register_list(minuends))
        for word, minuend in zip(words, minuends, strict=True):
            k("ssub16", word, minuend, word)
        k("stm", f"{a}!", register_list(words))
    return k


def any_nonzero(ring: Ring) -> Kernel:
    k = Kernel(
        "any_nonzero",
        "In: any. The fractional part of x / q, in 16 bits, moves by 19 from one residue to the\n"
        "next. With 8 added it is below 16 for a multiple of q, and for nothing else.",
    )
    a, end = k.arguments("a", "count, then the end of a")
    k.advance(end, a, end, 2 * ring.block_length)
    reciprocal = k.constant(RECIPROCAL, "2^32 / q")
    bias = k.constant(8, "8")
    bits = k.constant(0, "the OR of all fractions")
    fraction = k.take()
    words = [k.take() for _ in range(8)]
    with k.loop(a, end):
        k("ldm", f"{a}!", register_list(words))
        for word in words:
            for half in "bt":
                k(f"smlaw{half}", fraction, reciprocal, word, bias)
                k("orr", bits, bits, fraction)
    k("ubfx", "r0", bits, 4, 12)
    return k


def deposit_lane(ring: Ring) -> Kernel:
    k = Kernel(
        "deposit_lane",
        "In: (q-1)/2. The fractional part of x / 3 + 1/16 starts with the bits 00, 01 or 10: the\n"
        "minus and the plus bit. Eight values a turn.",
    )
    stride = ring.block_length
    ternary, lane, j = k.arguments("ternary", "lane", "j")
    end = k.take("end")
    third = k.constant(0x55555555, "2^32 / 3")
    bias = k.constant(0x1000, "2^16 / 16")
    mask = k.constant(sum(1 << stride * i for i in range(8)), "where lane 0 has its bits")
    digits = k.take("two bits for each value")
    pieces = [(0, "")] if stride == 4 else [(0, "h"), (2, "b")]

    def transfer(mnemonic: str, register: str, offset: int) -> None:
        if mnemonic.endswith("b"):
            k(mnemonic, register, at(ternary, offset))
        else:
            k.unaligned(mnemonic, register, ternary, offset)

    k.set_end(end, lane, 2 * ring.blocks)
    with k.loop(lane, end):
        words = [k.take() for _ in range(4)]
        k("ldm", f"{lane}!", register_list(words))
        for i in range(8):
            with k.scratch() as digit:
                k(f"smlaw{'bt'[i % 2]}", digit, third, words[i // 2], bias)
                k("ubfx", digit if i else digits, digit, 14, 2)
                if i:
                    k("orr", digits, digits, digit, f"lsl #{stride * i}")
        k.free(*words)
        planes = [(plane, offset, size, k.take()) for plane in (0, 1) for offset, size in pieces]
        for plane, offset, size, old in planes:
            transfer(f"ldr{size}", old, plane * ring.n // 8 + offset)
        with k.scratch() as bits:
            for plane, offset, size, old in planes:
                if offset == 0:
                    k("and", bits, mask, digits, *(["lsr #1"] if plane else []))
                    k("lsl", bits, bits, j)
                k("orr", old, old, bits, *([f"lsr #{8 * offset}"] if offset else []))
                transfer(f"str{size}", old, plane * ring.n // 8 + offset)
                k.free(old)
        k("add", ternary, stride)
    return k


def source(ring: Ring) -> str:
    final = [out_of_range(ring), pack(ring), subtract_from(ring, packed=True)]
    shared = any_nonzero(ring).text() + deposit_lane(ring).text()
    return by_version(final, [subtract_from(ring, packed=False)]) + shared
