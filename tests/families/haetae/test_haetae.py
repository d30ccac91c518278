"""HAETAE's kernels against exact arithmetic, and the paths that known answers do not reach."""

import random
import struct
from bisect import bisect_left
from decimal import Decimal, localcontext
from itertools import accumulate, cycle
from pathlib import Path

import pytest

from kpqc_schemes.haetae.generate.gauss import THRESHOLDS
from tests.support import OPTIMISED, SANITIZED, case, run_with_scheme

HERE = Path(__file__).parent
SETS = [case(name, quick=name == "haetae2") for name in ("haetae2", "haetae3", "haetae5")]
LEAST_AND_MOST = [SETS[0], SETS[-1]]
TUNED = [case("avx2", quick=False), "m4stack"]

# haetae2's constants, as its designers give them.
RADIUS, TANGENT_OFFSET, TANGENT_SLOPE = 80658615, 0x9CAA56693861AD937B, 0x1162770077E2E41A
EXP_COEFFICIENTS = (
    55868746, -743564434, 6953427278, -55833338892, 390932311155, -2345623661771,
    11728123872951, -46912496106200, 140737488354861, -281474976710650, 281474976710657,
)  # fmt: skip
SIGNS = 0xA5C3_0FF1


def rounded(value, bits):
    return (value + (1 << bits - 1)) >> bits


def expand(u, fraction):
    """A candidate's coarse part, magnitude and square, and the limit for its coin."""
    coarse = bisect_left(THRESHOLDS, u % 2**83)
    whole = (coarse << 72) + fraction
    square = whole**2 >> 76
    exponent = rounded(square - (coarse**2 << 68), 29)
    limit = 0
    for coefficient in EXP_COEFFICIENTS:
        limit = coefficient - (-limit * exponent >> 48)
    return coarse, rounded(whole, 16), square, limit


def edge_candidates(rng):
    """(u, coin, fraction), with u at each threshold and the coin at the edge of acceptance."""
    nudges = (0, 1, 2**31, -(2**31), 2**62, -(2**62))
    values = [min(max(t + nudge, 0), 2**83 - 1) for t in THRESHOLDS for nudge in nudges]
    cases = []
    for u in values:
        fraction = rng.choice([0, 2**72 - 1, *[rng.getrandbits(72)] * 6])
        coin = min(expand(u, fraction)[3] + rng.randint(-1, 1), 2**48 - 1)
        cases.append((u + (rng.getrandbits(5) << 83), coin, fraction))
    near_zero = [(0, coin, fraction) for coin in (0, 1) for fraction in (0, 2**15 - 1, 2**15)]
    return [*cases, *near_zero, (2**88 - 1, 0, 2**72 - 1)]


def candidate_lines(cases):
    sizes = cycle(range(1, 33))
    while cases:
        size = next(sizes)
        batch, cases = cases[:size], cases[size:]
        parts = [expand(u, fraction) for u, _, fraction in batch]
        accepted = [
            coin - coin % 2 < limit and (magnitude > 0 or coin % 2 == 1)
            for (_, coin, _), (_, magnitude, _, limit) in zip(batch, parts, strict=True)
        ]
        squares = sum(part[2] for part, kept in zip(parts, accepted, strict=True) if kept)
        yield "coarse", bytes(part[0] for part in parts).hex()
        yield "accepted", str(sum(kept << place for place, kept in enumerate(accepted)))
        yield "squares", squares.to_bytes(12, "little").hex()
        yield from (("magnitude", str(part[1])) for part in parts)


def scale_lines(squares, magnitudes):
    def product(a, b):
        return (a * b + 2**75 + 2**47) >> 76

    half = rounded(squares, 1)
    root = TANGENT_OFFSET - product(half, TANGENT_SLOPE)
    for _ in range(6):
        root = product(root, (3 << 75) - product(half, root**2 >> 76))
    scale = rounded(root * RADIUS, 13)
    sizes = [rounded(product(magnitude << 16, scale), 63) for magnitude in magnitudes]
    y = [-size if SIGNS >> place & 1 else size for place, size in enumerate(sizes)]
    yield "scale", scale.to_bytes(12, "little").hex()
    yield "norm", str(sum(size**2 for size in sizes))
    yield "y", struct.pack("<32i", *y).hex()


def write_cases(path, cases, sums, magnitudes):
    data = b"".join((u | coin << 88 | f << 136).to_bytes(26, "little") for u, coin, f in cases)
    limbs = (struct.unpack("<3I", total.to_bytes(12, "little")) for total in sums)
    arrays = {
        "uint8_t candidates": map(str, data),
        "wide sums": (f"{{{{{low}u, {middle}u, {high}u}}}}" for low, middle, high in limbs),
        "uint64_t magnitudes": (f"{magnitude}u" for magnitude in magnitudes),
    }
    lines = [f"static const {name}[] = {{{','.join(values)}}};" for name, values in arrays.items()]
    path.write_text("\n".join(['#include "wide.h"', f"#define SIGNS {SIGNS}u", *lines, ""]))


@pytest.mark.parametrize("implementation", ["lowstack", case("avx2", quick=False), "m4speed"])
def test_mask_kernels_round_as_exact_arithmetic_does(implementation, tmp_path):
    rng = random.Random(1)
    cases = edge_candidates(rng)
    sums = [rng.randrange(1000 << 76, 2200 << 76) for _ in range(20)]
    magnitudes = [0, 1, 167 << 56, *(rng.getrandbits(63) for _ in range(29))]
    header = tmp_path / "cases.h"
    write_cases(header, cases, sums, magnitudes)
    expected = list(candidate_lines(cases))
    expected += [line for total in sums for line in scale_lines(total, magnitudes)]
    own_flags = ["-include", str(header)]
    lines = run_with_scheme(HERE / "mask.c", "haetae2", implementation, own_flags=own_flags)
    assert [(name, value.lower()) for name, value in lines] == expected


def test_thresholds_follow_the_half_gaussian():
    with localcontext() as context:
        context.prec = 50
        sums = list(accumulate((Decimal(-x * x) / 512).exp() for x in range(300)))
        formula = [total / sums[-1] * 2**83 for total in sums[:166]]
        gaps = [listed - exact for listed, exact in zip(THRESHOLDS, formula, strict=True)]
    assert min(gaps) > -1 and max(gaps) < 12


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("implementation", ["lowstack", *TUNED])
def test_ring_kernels_equal_plain_arithmetic(name, implementation):
    run_with_scheme(HERE / "ring.c", name, implementation)


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("implementation", TUNED)
def test_tuned_kernels_equal_their_portable_twins(name, implementation):
    run_with_scheme(HERE / "twins.c", name, implementation)


@pytest.mark.parametrize("name", SETS)
def test_half_of_the_spectrum_discards_only_secrets_that_fail(name):
    run_with_scheme(HERE / "score_bound.c", name, "lowstack")


def test_streaming_is_exact_when_a_damaged_key_wraps_the_correlation():
    run_with_scheme(HERE / "heavy_key.c", "haetae3", "lowstack", flags=OPTIMISED)


def rare_paths(name, implementation, flags, hopeless):
    own_flags = [f"-DWITH_HOPELESS_KEY={int(hopeless)}"]
    return run_with_scheme(
        HERE / "rare_paths.c", name, implementation, flags=flags, own_flags=own_flags
    )


@pytest.mark.parametrize("implementation", ["lowstack", case("avx2", quick=False)])
@pytest.mark.parametrize("name", LEAST_AND_MOST)
def test_rare_paths_agree_under_sanitizers(name, implementation):
    expected = rare_paths(name, "clean", SANITIZED, hopeless=False)
    assert rare_paths(name, implementation, SANITIZED, hopeless=False) == expected


@pytest.mark.parametrize(
    ("name", "implementation"),
    [("haetae2", "clean"), ("haetae2", "lowstack"), case("haetae3", "lowstack", quick=False)],
)
def test_signing_gives_up_on_a_hopeless_key_and_wipes_its_scratch(name, implementation):
    rare_paths(name, implementation, OPTIMISED, hopeless=True)
