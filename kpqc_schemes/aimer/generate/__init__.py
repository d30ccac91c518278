"""The constants of AIM2 and AIM3, and the matrices that stand in for long runs of squarings."""

from collections.abc import Callable, Iterable, Sequence

MODULUS_TAILS = {128: 0x87, 192: 0x87, 256: 0x425}
AIM2_EXPONENTS = {128: (49, 91, 3), 192: (17, 47, 5), 256: (11, 141, 7, 3)}
AIM3_EXPONENTS = {128: (3, 7, 11), 192: (11, 23, 47), 256: (3, 7, 11, 19)}
# From about this many squarings on, one matrix is quicker.
MATRIX_FROM = 20

MatrixWriter = Callable[[Iterable[int], int], str]


def pi_fraction(bits: int) -> int:
    """The first bits after the point, by Machin's formula."""
    guard = 64
    one = 1 << (bits + guard)

    def arctan_of_inverse(x: int) -> int:
        return sum((-1) ** k * (one // x ** (2 * k + 1) // (2 * k + 1)) for k in range(bits // 4))

    return (16 * arctan_of_inverse(5) - 4 * arctan_of_inverse(239)) % one >> guard


def aim2_gammas() -> dict[int, list[int]]:
    """They are cut from the digits of pi, for one field after the other."""
    left = sum(bits * (len(exponents) - 1) for bits, exponents in AIM2_EXPONENTS.items())
    digits = pi_fraction(left)
    gammas: dict[int, list[int]] = {bits: [] for bits in AIM2_EXPONENTS}
    for bits, exponents in AIM2_EXPONENTS.items():
        for _ in exponents[:-1]:
            left -= bits
            gammas[bits].append((digits >> left) % (1 << bits))
    return gammas


def multiply(a: int, b: int, bits: int) -> int:
    product = 0
    for k in reversed(range(bits)):
        product <<= 1
        if product >> bits:
            product ^= 1 << bits | MODULUS_TAILS[bits]
        if b >> k & 1:
            product ^= a
    return product


def frobenius_rows(exponent: int, bits: int) -> list[int]:
    """x -> x^(2^exponent) sends X^k to the k-th power of the image of X."""
    image = 2
    for _ in range(exponent):
        image = multiply(image, image, bits)
    rows = [1]
    while len(rows) < bits:
        rows.append(multiply(rows[-1], image, bits))
    return rows


def element(value: int, bits: int) -> str:
    limbs = (f"0x{(value >> shift) % 2**64:016x}" for shift in range(0, bits, 64))
    return "{{" + ", ".join(limbs) + "}}"


def matrix(rows: Iterable[int], bits: int) -> str:
    return "{{\n" + "".join(f"    {element(row, bits)},\n" for row in rows) + "}}"


def transposed_matrix(rows: Iterable[int], bits: int) -> str:
    images = list(rows)
    columns = (sum((row >> j & 1) << k for k, row in enumerate(images)) for j in range(bits))
    return matrix(columns, bits)


def byte_array(name: str, values: Sequence[int]) -> str:
    return f"static const uint8_t {name}[{len(values)}] = {{{', '.join(map(str, values))}}};\n"


def aim2_tables(bits: int, write: MatrixWriter) -> str:
    exponents, gammas = AIM2_EXPONENTS[bits], aim2_gammas()[bits]
    maps = []
    for exponent, gamma in zip(exponents[:-1], gammas, strict=True):
        rows = enumerate(frobenius_rows(exponent, bits))
        maps.append(write((row ^ multiply(gamma, 1 << k, bits) for k, row in rows), bits))
    return (
        byte_array("exponents", exponents)
        + byte_array("inverse_exponents", [pow(e, -1, bits) for e in exponents[:-1]])
        + "static const gf gammas[AIMER_BOXES] = {\n"
        + "".join(f"    {element(gamma, bits)},\n" for gamma in gammas)
        + "};\n// t -> t^(2^e_j) + gamma_j * t\n"
        + f"static const gf_matrix output_maps[AIMER_BOXES] = {{{', '.join(maps)}}};\n"
    )


def aim3_tables(bits: int, write: MatrixWriter) -> str:
    exponents = AIM3_EXPONENTS[bits]
    maps = "".join(
        f"static const gf_matrix frobenius_{e} = {write(frobenius_rows(e, bits), bits)};\n"
        for e in exponents
        if e >= MATRIX_FROM
    )
    pointers = ", ".join(f"&frobenius_{e}" if e >= MATRIX_FROM else "NULL" for e in exponents)
    return (
        byte_array("exponents", exponents)
        + maps
        + "// x -> x^(2^e_j), or NULL where squaring is quicker\n"
        + f"static const gf_matrix *const frobenius_maps[AIMER_PRODUCTS] = {{{pointers}}};\n"
    )


def header(tables: Callable[[int, MatrixWriter], str], write: MatrixWriter) -> str:
    return "".join(
        f"\n#if AIMER_BITS == {bits}\n{tables(bits, write)}#endif\n" for bits in MODULUS_TAILS
    )


def outputs() -> dict[str, str]:
    """Bit-sliced code takes its matrices transposed."""
    return {
        f"{version}_{form}.h": header(tables, write)
        for version, tables in (("aim2", aim2_tables), ("aim3", aim3_tables))
        for form, write in (("tables", matrix), ("transposed", transposed_matrix))
    }
