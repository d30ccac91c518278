"""Cortex-M4 kernels for inverses modulo x^block_length - w."""

from common.generate.m4_registers import at
from kpqc_schemes.ntruplus.generate.m4_asm import Barrett, Kernel
from kpqc_schemes.ntruplus.generate.m4_blocks import END, ROOTS, end_of_blocks
from kpqc_schemes.ntruplus.generate.ring import Q, Ring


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
    end_of_blocks(k, ring, pointer, count)
    roots = k.table(ROOTS, "the next w", first, 2)
    field = Barrett(k)
    k.note("s1", "the product of the norms so far")
    a = [k.take() for _ in range(ring.block_length)]
    w, product = k.take(), a[0]
    k("mov", product, 1)
    k.park("s1", product)
    with k.loop(pointer, END):
        for j, x in enumerate(a):
            k("ldrsh", x, at(pointer, 2 * j))
        k("ldrsh", w, f"[{roots}]", 2)
        for x in a:
            field.reduce(x)
        formulas = _adjugate_cubic if ring.block_length == 3 else _adjugate_quartic
        norm = formulas(k, field, pointer, a, w)
        field.reduce(norm)
        k.unpark(product, "s1")
        k("strh", product, at(norms, 2))
        k("strh", norm, f"[{norms}]", 4)
        field.multiply(product, product, norm)
        k.park("s1", product)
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
    k("movw", factor, "#KEY_SCALE_SQUARED")
    field.multiply(inverse, inverse, factor)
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
    return adjugate(ring).text() + divide_by_norms(ring).text()
