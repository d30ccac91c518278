"""What ML-KEM's known answers cannot reach. Each C program says what it checks.

Each back end's kernels are held against the standard's plain arithmetic, and so against the others.
"""

from pathlib import Path

import pytest

from tests.support import SCHEMES, case, run_with_scheme

HERE = Path(__file__).parent
# The largest has the largest sums and the odd widths.
SETS = [case(name, quick=name == "ml-kem-1024") for name in SCHEMES if name.startswith("ml-kem")]


@pytest.mark.parametrize("program", ["ring.c", "coding.c", "samplers.c"])
@pytest.mark.parametrize("implementation", ["lowstack", case("avx2", quick=False), "m4stack"])
@pytest.mark.parametrize("name", SETS)
def test_kernels_keep_their_contracts_at_the_extremes(name, implementation, program):
    run_with_scheme(HERE / program, name, implementation)
