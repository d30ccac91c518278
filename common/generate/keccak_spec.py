"""The constants of Keccak-f[1600], derived as FIPS 202 section 3.2 defines them."""

ROUNDS = 24


def _rho() -> dict[tuple[int, int], int]:
    offsets = {(0, 0): 0}
    x, y = 1, 0
    for step in range(24):
        offsets[x, y] = (step + 1) * (step + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return offsets


def _round_constants() -> list[int]:
    constants = []
    register = 1
    for _ in range(ROUNDS):
        constant = 0
        for j in range(7):
            constant |= (register & 1) << (2**j - 1)
            register = (register << 1) ^ (0x171 if register & 0x80 else 0)
        constants.append(constant)
    return constants


RHO = _rho()
ROUND_CONSTANTS = _round_constants()


def pi_source(x: int, y: int) -> tuple[int, int]:
    """The lane that pi moves to (x, y)."""
    return (x + 3 * y) % 5, x


def c_tables() -> str:
    rho = ", ".join(str(RHO[x, y]) for y in range(5) for x in range(5))
    constants = "".join(f"    0x{constant:016X},\n" for constant in ROUND_CONSTANTS)
    return (
        "#include <stdint.h>\n\n"
        f"static const uint8_t keccak_rho[25] = {{\n    {rho}}};\n\n"
        f"static const uint64_t keccak_round_constants[{ROUNDS}] = {{\n{constants}}};\n"
    )
