from pathlib import Path

import pytest

from tests.support import OPTIMISED, case, run_with_scheme

HERE = Path(__file__).parent
# Every ring in every format that it has. The two quick sets of Round 2 are those whose sixths end
# within a tile.
KERNEL_SETS = [
    "ntruplus768",
    "ntruplus864",
    "ntruplus1152",
    "ntruplus576",
    "ntruplus-pke864",
    case("ntruplus-pke768", quick=False),
    case("ntruplus-pke1152", quick=False),
]


@pytest.mark.parametrize("scheme", KERNEL_SETS)
@pytest.mark.parametrize("implementation", ["avx2", "lowstack", "m4stack"])
def test_kernels_keep_their_contracts(scheme, implementation):
    flags = OPTIMISED if implementation == "avx2" else None  # fenced.h watches its accesses
    run_with_scheme(HERE / "kernels.c", scheme, implementation, flags=flags)


@pytest.mark.parametrize("implementation", ["clean", "lowstack"])
def test_key_generation_retries_but_not_for_ever(implementation):
    # In the other rings, an f without an inverse takes too long to find.
    run_with_scheme(HERE / "retries.c", "ntruplus1152", implementation)
