"""The inner product of each block, in Z[i][Z]/(Z^4 - i), and the wiping of the blocks."""

from common.generate.m4_registers import at
from kpqc_schemes.smaugt.generate.m4_asm import PART_BYTES, PART_WORDS, PARTS, POINTS, Function

BLOCKS = POINTS * PARTS
RANKS = (2, 3, 4)
OPERAND = ["r1", "r2", "r3", "r4"]
SECRET = "r5"
REAL = ["r6", "r7", "r8", "r9"]
IMAGINARY = ["r10", "r11", "r12", "lr"]
FIRST_PRODUCT = {"smlsd": "smusd", "smladx": "smuadx"}


def _multiply(rank: int) -> str:
    """A term that wraps is times i, which subtracts from the real part. No instruction does that,
    so the real sum is negated while such terms come. Taking the secrets' words upwards and
    downwards by turns keeps those terms together."""
    f = Function(
        "multiply",
        "r0 block, r1-r4 operand, r5 a word of the secret, r6-r9 real sums, r10-r12 and lr\n"
        "imaginary sums, s0 end. Only the low halves of the sums count.",
    )
    f("add", "r1", "r0", f"#{BLOCKS} * BLOCK")
    f.park("s0", "r1")
    negated: dict[int, bool] = {}
    with f.until_end("r0", "r1"):
        for j in range(rank):
            for n, register in enumerate(OPERAND):
                f("ldr", register, at("r0", PART_BYTES * j + 4 * n))
            for t in sorted(range(PART_WORDS), reverse=(rank - j) % 2 == 1):
                f("ldr", SECRET, at("r0", PART_BYTES * (rank + j) + 4 * t))
                for n in range(PART_WORDS):
                    wraps = t > n
                    if negated.get(n, wraps) != wraps:
                        f("rsb", REAL[n], REAL[n], 0)
                    mnemonics = ("smladx", "smlsd") if wraps else ("smlsd", "smladx")
                    for mnemonic, total in zip(mnemonics, (REAL[n], IMAGINARY[n]), strict=True):
                        if n in negated:
                            f(mnemonic, total, OPERAND[n - t], SECRET, total)
                        else:
                            f(FIRST_PRODUCT[mnemonic], total, OPERAND[n - t], SECRET)
                    negated[n] = wraps
        assert not any(negated.values())
        for n in reversed(range(PART_WORDS)):
            f("strh", IMAGINARY[n], at("r0", 4 * n + 2))
            f("strh", REAL[n], at("r0", 4 * n) if n else "[r0], #BLOCK")
    return f"\n#if SMAUGT_RANK == {rank}{f.text()}#endif\n"


def _wipe() -> str:
    f = Function("wipe_multiplier", "r0 multiplier, r1 turns left, r2-r9 zero.")
    for register in range(2, 10):
        f("movs", f"r{register}", 0)
    f.comment("The blocks and the 1,536 bytes of scratch, 384 bytes a turn.")
    with f.repeat("r1", f"#({BLOCKS} * BLOCK + 1536) / 384"):
        for _ in range(12):
            f("stm", "r0!", "{r2-r9}")
    return f.text()


def source() -> str:
    return "".join(map(_multiply, RANKS)) + _wipe()
