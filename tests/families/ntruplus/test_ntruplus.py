from pathlib import Path

import pytest

from tests.support import OPTIMISED, SCHEMES, case, run_with_scheme

HERE = Path(__file__).parent
# Every ring in every format that it has. pke864's sixths end within a tile.
KERNEL_SETS = [
    case(name, quick=name == "ntruplus768") for name in SCHEMES if name.startswith("ntruplus")
]


@pytest.mark.parametrize("scheme", KERNEL_SETS)
@pytest.mark.parametrize("implementation", [case("avx2", quick=False), "lowstack", "m4stack"])
def test_kernels_keep_their_contracts(scheme, implementation):
    flags = OPTIMISED if implementation == "avx2" else None  # fenced.h watches its accesses
    run_with_scheme(HERE / "kernels.c", scheme, implementation, flags=flags)


@pytest.mark.parametrize("implementation", ["clean", "lowstack", case("avx2", quick=False)])
def test_key_generation_retries_but_not_for_ever(implementation):
    # In the other rings, an f without an inverse takes too long to find.
    run_with_scheme(HERE / "retries.c", "ntruplus1152", implementation)
