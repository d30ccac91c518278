"""Packing and compression for the Cortex-M4, on whole words of the byte string."""

import math
from collections.abc import Callable

from common.generate.m4 import register_list
from common.generate.m4_registers import at
from kpqc_schemes.mlkem.generate.m4_asm import Kernel, by_rank, read_fields
from kpqc_schemes.mlkem.generate.ring import N, Q, fraction

OUT, IN = "r0", "r1"
POLY_BYTES = 2 * N
WIDTHS = {3: (10, 4), 4: (11, 5)}  # of u and v, up to each rank

# SMLAW with 2^37 / q gives x / q with 21 fractional bits. The constant is so near a whole number
# that no x of 16 bits is moved across the edge between two fields.
FRACTION_BITS = 21
RECIPROCAL, REMAINDER = divmod(2 ** (16 + FRACTION_BITS), Q)
assert 2**15 * REMAINDER / 2**16 < 2 ** (FRACTION_BITS - 11) / 2

# Puts the field of a word's half, "b" or "t", somewhere in a register, and returns its lowest bit.
Encoder = Callable[[str, str, str], int]


def _group(bits: int) -> int:
    """The fewest values that fill whole words."""
    return 32 // math.gcd(32, bits)


def _write_fields(k: Kernel, bits: int, encode: Encoder) -> str:
    waiting = k.named("bits that wait for a whole word")
    with k.until(IN, k.end_of(IN, POLY_BYTES)), k.scratch() as field:
        words: list[str] = []
        for i in range(max(_group(bits), 16)):
            if not words:
                words = [k.take() for _ in range(4)]
                k("ldm", f"{IN}!", register_list(words))
            lowest = encode(field, words[0], "bt"[i % 2])
            if i % 2:
                k.free(words.pop(0))
            place = i * bits % 32
            k("ubfx", field if place else waiting, field, lowest, bits)
            if place:
                k("orr", waiting, waiting, field, f"lsl #{place}")
            if place + bits >= 32:
                k.unaligned_post("str", waiting, OUT, 4)
            if place + bits > 32:
                k("lsr", waiting, field, 32 - place)
    return k.text()


def _pack() -> str:
    """The multiplication of field.h by 1, with both steps shifted so that it ends in [0, q)."""
    k = Kernel("pack", "the bytes", "the values")
    middle = (Q // 2 << 16) // Q
    one, q = k.constant(fraction(1), "2^32 / q"), k.constant(Q, "q")
    down = k.constant(-middle, "the fraction of -(q - 1) / 2")
    up = k.constant(middle * Q + 0x8000, "what undoes that, and rounds")

    def encode(field: str, word: str, half: str) -> int:
        k(f"smlaw{half}", field, one, word, down)
        k("smlabb", field, field, q, up)
        return 16

    return _write_fields(k, 12, encode)


def _compress(name: str, bits: int) -> str:
    k = Kernel(name, "the bytes", "the values")
    reciprocal = k.constant(RECIPROCAL, "2^37 / q")
    rounding = k.constant(1 << (FRACTION_BITS - bits - 1), "half a step")

    def encode(field: str, word: str, half: str) -> int:
        k(f"smlaw{half}", field, reciprocal, word, rounding)
        return FRACTION_BITS - bits

    return _write_fields(k, bits, encode)


def _unpack() -> str:
    k = Kernel("unpack", "the values", "the bytes", "the count, then the end of r0")
    k("add", "r2", OUT, "r2", "lsl #1")
    with k.until(OUT, "r2"):
        fields = read_fields(k, IN, 12, 16)
        for low in fields:
            high = next(fields)
            k("pkhbt", low, low, high, "lsl #16")
            k("str", low, at(OUT, 0), 4)
            k.free(low, high)
    return k.text()


def _decompress(name: str, bits: int, combine: str = "") -> str:
    k = Kernel(name, "the values", "the bytes")
    step = k.constant(Q << (16 - bits), "a step, with 16 fractional bits")
    rounding = k.constant(0x8000, "a half")
    with k.until(OUT, k.end_of(OUT, POLY_BYTES)):
        fields = read_fields(k, IN, bits, _group(bits))
        for low in fields:
            high = next(fields)
            old = k.load(at(OUT, 0)) if combine else ""
            k("mla", low, low, step, rounding)
            k("mla", high, high, step, rounding)
            k("pkhtb", low, high, low, "asr #16")
            if combine:
                k(combine, low, old, low)
                k.free(old)
            k("str", low, at(OUT, 0), 4)
            k.free(low, high)
    return k.text()


def source() -> str:
    ciphertext = {
        rank: _compress("compress_u", u)
        + _compress("compress_v", v)
        + _decompress("decompress_u", u)
        + _decompress("subtract_v", v, "ssub16")
        for rank, (u, v) in WIDTHS.items()
    }
    message = _compress("compress_message", 1) + _decompress("add_message", 1, "sadd16")
    return _pack() + _unpack() + message + by_rank(ciphertext)
