"""The samplers for the Cortex-M4."""

from common.generate.m4_registers import at
from kpqc_schemes.mlkem.generate.m4_asm import Kernel, read_fields
from kpqc_schemes.mlkem.generate.ring import N, Q

OUT, IN = "r0", "r1"


def _sample_uniform() -> str:
    """The comparison has low registers, so that it is narrow and the IT after it takes no cycle."""
    k = Kernel("sample_uniform", "the next value", "the bytes", "the length")
    start, end = "lr", "r12"
    k.available = [register for register in k.available if register not in (start, end)]
    k("mov", start, OUT)
    k("add", end, IN, "r2")
    k.free("r2")
    q = k.constant(Q, "q")
    with k.until(IN, end):
        for field in read_fields(k, IN, 12, 16):
            k("cmp", field, q)
            k("it", "lo")
            k("strhlo", field, at(OUT, 0), 2)
            k.free(field)
    k("sub", OUT, OUT, start)
    k("lsr", OUT, OUT, 1)
    return k.text()


def _add_error() -> str:
    """A word of the stream gives the even and the odd coefficients as signed bytes."""
    k = Kernel("add_error", "the values", "the stream")
    ones, threes = k.constant(0x55555555, "even bits"), k.constant(0x03030303, "two bits a byte")
    with k.until(OUT, k.end_of(OUT, 2 * N)):
        sums, even, odd = k.take(), k.take(), k.take()
        k.unaligned_post("ldr", sums, IN, 4)
        words = [k.load(at(OUT, 4 * i)) for i in range(4)]
        k("and", even, ones, sums, "lsr #1")
        k("sub", sums, sums, even)
        k("and", even, threes, sums)
        k("and", odd, threes, sums, "lsr #2")
        k("ssub8", even, even, odd)
        k("and", odd, threes, sums, "lsr #4")
        k("and", sums, threes, sums, "lsr #6")
        k("ssub8", odd, odd, sums)
        k("pkhbt", sums, even, odd, "lsl #16")
        k("pkhtb", odd, odd, even, "asr #16")
        for i, word in reversed(list(enumerate(words))):
            k("sxtab16", word, word, (sums, odd)[i // 2], *(["ror #8"] if i % 2 else []))
            k("str", word, at(OUT, 4 * i) if i else f"[{OUT}], #16")
    return k.text()


def source() -> str:
    return _sample_uniform() + _add_error()
