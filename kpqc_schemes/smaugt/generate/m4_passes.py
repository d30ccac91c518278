"""The inner loop of the block product. m4/block_product.c describes the method."""

from common.generate.m4_registers import at
from kpqc_schemes.smaugt.generate.m4_asm import Function

BLOCK_WORDS = 32
PASS_WORDS = 4
FACTORS = ["r2", "r3", "r4", "r5"]
# Each pass starts PASS_WORDS further on, so a word of the sums moves down through the places of a
# pass. It is reduced as it enters, and then at every third pass.
REDUCED_PLACES = [n for n in range(BLOCK_WORDS + PASS_WORDS) if n // PASS_WORDS % 3 == 2]


def _reduce(f: Function, register: str) -> None:
    f("bic", register, register, "#0x78007800")
    f("orr", register, register, "#0x80008000")


def _load_factors(f: Function) -> None:
    pointer, codes = f.take(), f.take()
    f.unpark(pointer, "s1")
    f.unaligned_post("ldrh", codes, pointer, 2)
    f.park("s1", pointer)
    f.comment("Odd codes go to the high lane.")
    f("orr", codes, codes, codes, "lsl #14")
    f("mov", pointer, "#0x00030003")
    for i, factor in enumerate(FACTORS):
        f("and", factor, pointer, codes, *([f"lsr #{4 * i}"] if i else []))
        f("rsb", factor, factor, "#0x00010001")
    f.free(pointer, codes)


def source() -> str:
    f = Function(
        "add_passes",
        "In: r0 sums, r1 block, r2 codes, r3 end. Then r2-r5 four pairs of the secret, r6-r12 and\n"
        "lr pairs of the sums and the block, s0 end, s1 codes.\n"
        "Products are at most 1024 in magnitude. A lane of the sums is in [2^15, 2^15 + 2^11)\n"
        "once reduced, and takes 24 products before it is reduced again.",
        first_free=6,
    )
    f.park_two(("s0", "s1"), ("r3", "r2"))
    f.comment("Later words are reduced as they enter.")
    for first in range(0, BLOCK_WORDS, PASS_WORDS):
        words = {n: f.load(at("r0", 4 * n)) for n in range(first, first + PASS_WORDS)}
        for n, register in words.items():
            _reduce(f, register)
            f.store(register, at("r0", 4 * n))
    with f.until_end("r0", "r2"):
        _load_factors(f)
        sums = [f.load(at("r0", 4 * n)) for n in range(PASS_WORDS)]
        for first in range(0, BLOCK_WORDS, 2):
            operands = {n: f.load(at("r1", 4 * n)) for n in (first, first + 1)}
            sums += [f.load(at("r0", 4 * (n + PASS_WORDS))) for n in operands]
            for n, operand in operands.items():
                if n + PASS_WORDS in REDUCED_PLACES:
                    _reduce(f, sums[n + PASS_WORDS])
                for i, factor in enumerate(FACTORS):
                    f("smlal", sums[n + i], sums[n + i + 1], operand, factor)
                f.store(sums[n], at("r0", 4 * n))
                f.free(operand)
        for n in range(BLOCK_WORDS, BLOCK_WORDS + PASS_WORDS):
            f.store(sums[n], at("r0", 4 * n))
        f("adds", "r0", 4 * PASS_WORDS)
    return f.text()
