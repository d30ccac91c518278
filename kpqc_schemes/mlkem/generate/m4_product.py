"""The products of transforms for the Cortex-M4. A word is a block, as in product.c."""

from common.generate.m4_registers import at
from kpqc_schemes.mlkem.generate.m4_asm import Kernel, by_rank
from kpqc_schemes.mlkem.generate.ring import PRODUCT_BOUND, RANKS, N, Q

P, A, B = "r0", "r1", "r2"
POLY_BYTES = 2 * N
RECIPROCAL = 2**32 // Q
LARGEST_SUM = 900_000_000  # poly.h asserts it

# Barrett's quotient is rounded, and off besides by the error of the reciprocal.
assert Q / 2 + LARGEST_SUM * (2**32 % Q) / 2**32 <= PRODUCT_BOUND


class Blocks:
    def __init__(self, k: Kernel) -> None:
        self._k = k
        self.roots = k.address("KPQC_NAME(block_roots)", "the blocks' roots")
        self._q = k.constant(Q, "q")
        self._reciprocal = k.constant(RECIPROCAL, "2^32 / q")

    def load_root(self) -> str:
        return self._k.load(f"[{self.roots}], #2", "ldrh")

    def _reduce(self, x: str) -> None:
        with self._k.scratch() as quotient:
            self._k("smmulr", quotient, x, self._reciprocal)
            self._k("mls", x, quotient, self._q, x)

    def finish(self, sums: list[str], root: str) -> str:
        """The block of the sums for 1, X and X^2. Frees the other registers."""
        constant, linear, square = sums
        self._reduce(square)
        self._k("smlabb", constant, square, root, constant)
        self._reduce(constant)
        self._reduce(linear)
        self._k("pkhbt", constant, constant, linear, "lsl #16")
        self._k.free(linear, square, root)
        return constant


def _load_term(k: Kernel, j: int) -> tuple[str, str]:
    """Term 0 comes last, and moves the pointers."""
    a, b = (k.load(at(pointer, j * POLY_BYTES) if j else f"[{pointer}], #4") for pointer in (A, B))
    return a, b


def _add_term(k: Kernel, sums: list[str], a: str, b: str) -> None:
    if sums:
        for mnemonic, total in zip(("smlabb", "smladx", "smlatt"), sums, strict=True):
            k(mnemonic, total, a, b, total)
        k.free(a, b)
    else:
        sums += [k.take(), k.take(), a]
        for mnemonic, total in zip(("smulbb", "smuadx", "smultt"), sums, strict=True):
            k(mnemonic, total, a, b)
        k.free(b)


def _inner_product(rank: int, *, adds: bool) -> str:
    k = Kernel("add_inner_product" if adds else "inner_product", "p", "a", "b")
    blocks = Blocks(k)
    terms = list(reversed(range(rank)))
    with k.until(P, k.end_of(P, POLY_BYTES)):
        for _ in range(2):
            sums: list[str] = []
            root = ""
            for batch in (terms[i : i + 2] for i in range(0, rank, 2)):
                loaded = [_load_term(k, j) for j in batch]
                if 0 in batch and k.available:
                    root = blocks.load_root()
                for a, b in loaded:
                    _add_term(k, sums, a, b)
            root = root or blocks.load_root()
            old = k.load(at(P, 0)) if adds else ""
            block = blocks.finish(sums, root)
            if adds:
                k("sadd16", block, block, old)
                k.free(old)
            k("str", block, at(P, 0), 4)
            k.free(block)
    return k.text()


def _add_products() -> str:
    k = Kernel("add_products", "p", "a", "b", "first")
    k.before_push.append("    ldr     r12, [sp]")
    first, end = "r3", "r12"  # it arrives as the count
    k.available.remove(end)
    blocks = Blocks(k)
    k("add", blocks.roots, blocks.roots, first)
    k("add", P, P, first, "lsl #1")
    k("add", end, P, end, "lsl #1")
    k.free(first)
    with k.until(P, end):
        linear, (a, b), root = k.load(at(P, 0)), _load_term(k, 0), blocks.load_root()
        constant = k.take()
        k("sxth", constant, linear)
        k("asr", linear, linear, 16)
        k("smlabb", constant, a, b, constant)
        k("smladx", linear, a, b, linear)
        k("smultt", a, a, b)
        k.free(b)
        k("str", blocks.finish([constant, linear, a], root), at(P, 0), 4)
    return k.text()


def source() -> str:
    whole = {k: _inner_product(k, adds=False) + _inner_product(k, adds=True) for k in RANKS}
    return _add_products() + by_rank(whole)
