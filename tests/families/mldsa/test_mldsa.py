"""ML-DSA's kernels at their bounds, and the paths that known answers do not reach.

Each back end's kernels are held against the standard's plain arithmetic, and so against the others.
"""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from tests.support import IMPLEMENTATIONS, SCHEMES, case, run_with_scheme

HERE = Path(__file__).parent
Q = 8380417

QUICK_BUILDS = [("ml-dsa-44", "m4speed"), ("ml-dsa-44", "m4stack")]
FULL_BUILDS = [
    ("ml-dsa-44", "avx2"),
    ("ml-dsa-44", "lowstack"),
    ("ml-dsa-65", "avx2"),
    ("ml-dsa-65", "clean"),
    ("ml-dsa-65", "m4stack"),
    ("ml-dsa-87", "m4speed"),
]
BUILDS = [case(*build, quick=build in QUICK_BUILDS) for build in QUICK_BUILDS + FULL_BUILDS]


def on_host(implementation):
    return IMPLEMENTATIONS[implementation].back_end.is_for_desktops


@pytest.mark.parametrize(("name", "implementation"), BUILDS)
def test_products_are_exact_at_their_bounds(name, implementation):
    run_with_scheme(HERE / "ring.c", name, implementation)


@pytest.mark.parametrize(("name", "implementation"), BUILDS)
def test_rounding_and_hints_follow_the_standard(name, implementation):
    thorough = on_host(implementation) and (name, implementation) in FULL_BUILDS
    flags = ["-DEVERY_VALUE"] if thorough else []
    run_with_scheme(HERE / "coding.c", name, implementation, own_flags=flags)


@pytest.mark.parametrize(("name", "implementation"), BUILDS)
def test_samplers_and_signing_outlast_long_runs(name, implementation):
    keccaks = [f"kpqc_keccak_permute_{each}" for each in ("portable", "m4", "avx2", "x4_avx2")]
    wrapped = [*keccaks, f"{SCHEMES[name].symbol_prefix}draw_challenge"]
    run_with_scheme(
        HERE / "samplers.c",
        name,
        implementation,
        own_flags=["-DEVERY_ATTEMPT"] if on_host(implementation) else [],
        link_flags=[f"-Wl,--wrap={symbol}" for symbol in wrapped],
    )


def test_the_tables_keep_the_transforms_within_their_contracts():
    """A product by a pair is x (value - quotient q / 2^32), and the rounding of a multiple of q."""
    generated = SCHEMES["ml-dsa-44"].folder / "generated"
    text = (generated / "roots.c").read_text() + (generated / "avx2_roots.h").read_text()
    pairs = [tuple(map(int, pair)) for pair in re.findall(r"\{(-?\d+),\s+(-?\d+)\}", text)]
    for table in re.findall(r"lane_roots\[\d+\] = \{(.*?)\}", text, re.DOTALL):
        words = [int(word) for word in re.findall(r"-?\d+", table)]
        pairs += [(words[i], words[i + 8]) for i in range(len(words) - 1) if i % 16 < 8]
    assert len(pairs) == 85 * 3 + 4 + 2 * (32 + 48 * 8)
    slope = max(abs(value - Fraction(quotient * Q, 2**32)) for value, quotient in pairs)

    def forward(bound, layers, rounding):
        for _ in range(layers):
            bound += rounding * Q + slope * bound
        return bound

    nearest, down = Fraction(1, 2), 1
    assert forward(Q, 2, nearest) < 3 * Q
    assert forward(7 * Q, 6, nearest) < 11 * Q
    assert forward(Q, 8, down) < 10 * Q
    # In the inverse, each sum or difference doubles the bound, and no product outgrows that.
    assert 256 * Q < 2**31 and down * Q + slope * 2 * Q <= 2 * Q
    assert nearest * Q + slope * 256 * Q <= Q * Fraction(3, 4)
