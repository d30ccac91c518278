"""Writes the byte-shuffle tables of the AVX2 kernels."""

from collections.abc import Sequence

# Each field is the one below it with a root of u^2 = u + k; this gives k by the lower one's bits.
TOWER = {1: 1, 2: 2, 4: 8}


def multiply(x: int, y: int, bits: int = 8) -> int:
    if bits == 1:
        return x & y
    half = bits // 2
    (x1, x0), (y1, y0) = divmod(x, 1 << half), divmod(y, 1 << half)
    lows, highs = multiply(x0, y0, half), multiply(x1, y1, half)
    high = multiply(x0 ^ x1, y0 ^ y1, half) ^ lows
    return high << half | lows ^ multiply(highs, TOWER[half], half)


def invert(x: int) -> int:
    """The 254th power."""
    product = 1
    for _ in range(7):
        x = multiply(x, x)
        product = multiply(product, x)
    return product


def products(element: int, step: int) -> list[int]:
    return [multiply(element, nibble * step) for nibble in range(16)]


def vectors(comment: str, name: str, rows: Sequence[Sequence[int]]) -> str:
    def lane(values: Sequence[int]) -> str:
        return ", ".join(f"0x{value:02X}" for value in values)

    body = "".join(f"    {{{lane(row[:16])},\n     {lane(row[16:])}}},\n" for row in rows)
    declaration = f"static const _Alignas(32) uint8_t {name}[{len(rows)}][32]"
    return f"\n// {comment}\n{declaration} = {{\n{body}}};\n"


def outputs() -> dict[str, str]:
    basis = [products(1 << bit, 1) + products(1 << bit, 16) for bit in range(8)]
    steps = [
        products(element, step) + products(16 * element, step)
        for element in (1, 2, 4, 8)
        for step in (1, 16)
    ]
    inverses = [[invert(x) for x in range(first, first + 32)] for first in range(0, 256, 32)]
    return {
        "avx2_tables.h": vectors("The factor of each bit's element.", "basis_factors", basis)
        + vectors(
            "Rows 2b and 2b + 1 multiply a low and a high nibble by bit b's element in the first\n"
            "// lane, and by that of bit b + 4 in the second.",
            "basis_steps",
            steps,
        )
        + vectors("The inverse of each element, and 0 for 0.", "inverses", inverses)
    }
