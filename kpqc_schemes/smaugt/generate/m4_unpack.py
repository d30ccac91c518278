"""From packed and ternary polynomials to rows. A turn of each loop fills one word of every row."""

from common.generate.m4_registers import at
from kpqc_schemes.smaugt.generate.m4_asm import ROW_BYTES, ROW_WORDS, Function

ROWS = 16
WIDTHS = range(8, 12)


def _field(f: Function, low: list[str], high: list[str], shift: int) -> str:
    """Joins the fields at `shift` of two strings, each given as one word or two."""
    result, other = f.take(), f.take()
    if len(low) == 2:
        for register, words in (result, low), (other, high):
            f("lsr", register, words[0], shift)
            f("orr", register, register, words[1], f"lsl #{32 - shift}")
        f("pkhbt", result, result, other, "lsl #16")
    elif shift == 0:
        f("pkhbt", result, low[0], high[0], "lsl #16")
    elif shift == 16:
        f("pkhtb", result, high[0], low[0], "asr #16")
    elif shift < 16:
        f("lsl", result, high[0], 16 - shift)
        f("pkhtb", result, result, low[0], f"asr #{shift}")
    else:
        f("lsr", result, high[0], shift - 16)
        f("pkhtb", result, result, low[0], f"asr #{shift}")
    f.free(other)
    return result


def _packed_rows(bits: int) -> str:
    f = Function(
        f"rows_of_{bits}_bits",
        "r0 rows, r1 packed, r2 turns left; the rest hold fields.\n"
        f"Out: lanes that are right modulo 2^{bits}.",
        first_free=3,
    )
    length = ROWS * bits // 8
    low: list[str] = []
    high: list[str] = []
    with f.repeat("r2", ROW_WORDS):
        for row in range(ROWS):
            first, last = row * bits // 32, (row * bits + bits - 1) // 32
            if last == len(low):
                mnemonic = "ldr" if 4 * last + 4 <= length else "ldrh"
                low.append(f.load_unaligned("r1", 4 * last, mnemonic))
                high.append(f.load_unaligned("r1", 4 * last + ROW_WORDS * length, mnemonic))
            word = _field(f, low[first:], high[first:], row * bits % 32)
            f.store(word, at("r0", ROW_BYTES * row))
            if (row + 1) * bits // 32 > first:
                f.free(low[first], high[first])
        f("adds", "r0", 4)
        f("adds", "r1", length)
    return f.text()


def _ternary_rows() -> str:
    f = Function(
        "rows_of_codes",
        "r0 rows, r1 codes, r2 turns left, r3-r5 codes, r6 ones, r7 threes. Out: [-2, 1].",
    )
    f("mov", "r6", "#0x00010001")
    f("mov", "r7", "#0x00030003")
    with f.repeat("r2", ROW_WORDS):
        f.unaligned("ldr", "r4", "r1", 4 * ROW_WORDS)
        f.unaligned_post("ldr", "r5", "r1", 4)
        f("pkhbt", "r3", "r5", "r4", "lsl #16")
        f("pkhtb", "r4", "r4", "r5", "asr #16")
        for row in range(ROWS):
            shift = [f"lsr #{2 * (row % 8)}"] if row % 8 else []
            f("and", "r5", "r7", "r3" if row < 8 else "r4", *shift)
            f("ssub16", "r5", "r6", "r5")
            f("str", "r5", at("r0", ROW_BYTES * row))
        f("adds", "r0", 4)
    return f.text()


def source() -> str:
    return "".join(map(_packed_rows, WIDTHS)) + _ternary_rows()
