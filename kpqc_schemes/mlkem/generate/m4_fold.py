"""The folds of packed noise for the Cortex-M4. noise.c describes the layout and the method."""

from common.generate.m4_registers import at
from kpqc_schemes.mlkem.generate.m4_asm import Kernel, load_words
from kpqc_schemes.mlkem.generate.ring import QUARTER, Q, centred, root

OUT, IN = "r0", "r1"
PACKED_BYTES = 96
HALVES = 0x00010001
TOP_BITS = 0x88888888
PAIR_SHIFTS = (0, 8, 4, 12)
ETAS = f"#MLKEM_ETA1 * {HALVES:#x}"


def _load_quarters(k: Kernel) -> list[str]:
    """Eight coefficients of each quarter."""
    words = load_words(k, IN, 3)
    first = k.take()
    k("and", first, words[2], TOP_BITS)
    with k.scratch() as bits:
        for word in (words[1], words[0]):
            k("and", bits, word, TOP_BITS)
            k("orr", first, bits, first, "lsr #1")
    k("lsr", first, first, 1)
    return [first, *words]


def _pair(k: Kernel, mask: str, word: str, shift: int) -> str:
    pair = k.take()
    k("and", pair, mask, word, *([f"lsr #{shift}"] if shift else []))
    return pair


def _fold_quarter() -> str:
    k = Kernel("fold_quarter", "the values", "the packed noise", "the index, then the offset")
    offset = "r2"
    weights = [k.named(f"the weight of quarter {i}") for i in (1, 2, 3)]
    with k.scratch() as row:
        k("ldr", row, "=KPQC_NAME(fold_weights)")
        k("add", offset, offset, offset, "lsl #1")
        k("add", row, row, offset, "lsl #1")
        for i, weight in enumerate(weights):
            k("ldrsh", weight, at(row, 2 * i))
        k("add", offset, weights[0], weights[1])
        k("add", offset, offset, weights[2])
        k("mov", row, "#MLKEM_ETA1")
        k("mla", offset, offset, row, row)
        k("movw", row, 3 * Q)
        k("sub", offset, row, offset)
        k("add", offset, offset, offset, "lsl #16")
    mask = k.constant(7 * HALVES, "the mask of a pair")
    with k.until(IN, k.end_of(IN, PACKED_BYTES)):
        words = _load_quarters(k)
        for shift in PAIR_SHIFTS:
            total = _pair(k, mask, words[0], shift)
            k("add", total, total, offset)
            for word, weight in zip(words[1:], weights, strict=True):
                pair = _pair(k, mask, word, shift)
                k("mla", total, pair, weight, total)
                k.free(pair)
            k("str", total, at(OUT, 0), 4)
            k.free(total)
    return k.text()


def _fold_poly() -> str:
    """The quarters are (y0 + w1 y2) +- (w2 y1 + w3 y3) and (y0 - w1 y2) +- (w3 y1 + w2 y3).

    There is no register for w1, which is -w3^2, nor for 3q, which is added in two immediates.
    """
    k = Kernel("fold_poly", "the values", "the packed noise")
    roots = [centred(root(node)) for node in (1, 2, 3)]
    assert [centred(roots[0] * roots[1]), centred(-roots[0] * roots[2])] == [roots[2], roots[1]]
    w2, w3 = k.constant(roots[1], "w2"), k.constant(roots[2], "w3")
    assert roots[0] == -(roots[2] ** 2)
    mask = k.constant(7 * HALVES, "the mask of a pair")

    def signed_pair(word: str, shift: int) -> str:
        pair = _pair(k, mask, word, shift)
        k("sub", pair, pair, ETAS)
        return pair

    def store_both(even: str, odd: str, quarter: int, pair: int) -> None:
        k("add", even, even, odd)
        k("str", even, at(OUT, 2 * QUARTER * quarter + 4 * pair))
        k("sub", even, even, odd, "lsl #1")
        k("str", even, at(OUT, 2 * QUARTER * (quarter + 1) + 4 * pair))
        k.free(even, odd)

    with k.until(IN, k.end_of(IN, PACKED_BYTES)):
        words = _load_quarters(k)
        for i, shift in enumerate(PAIR_SHIFTS):
            y1, y3, odd = signed_pair(words[1], shift), signed_pair(words[3], shift), k.take()
            k("mul", odd, y1, w2)
            k("mla", odd, y3, w3, odd)
            k("mul", y1, y1, w3)
            k("mla", y1, y3, w2, y1)
            k.free(y3)
            y2, even = signed_pair(words[2], shift), _pair(k, mask, words[0], shift)
            k("add", even, even, f"#{3 * Q >> 8 << 8} * {HALVES:#x}")
            k("add", even, even, f"#({3 * Q & 0xFF} - MLKEM_ETA1) * {HALVES:#x}")
            k("mul", y2, y2, w3)
            k("mla", y2, y2, w3, even)
            k("rsb", even, y2, even, "lsl #1")
            store_both(even, odd, 0, i)
            store_both(y2, y1, 2, i)
        k("add", OUT, OUT, 16)
    return k.text()


def source() -> str:
    return _fold_quarter() + _fold_poly()
