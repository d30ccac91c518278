"""MQ-Sign's kernels against plain arithmetic, and the paths that known answers do not reach."""

from pathlib import Path

import pytest

from tests.support import SCHEMES, case, run_with_scheme

HERE = Path(__file__).parent
NAMES = [name for name, scheme in SCHEMES.items() if scheme.family == "mqsign"]
SETS = [case(name, quick=name == "mqsign-lr-72-46") for name in NAMES]
SIZES = [each for each in SETS if "-lr-" in each.values[0]]  # RR has the same kernels and solver
ON_HOST = ["clean", "lowstack", "avx2"]


@pytest.mark.parametrize("implementation", ["clean", "avx2", "m4speed"])
@pytest.mark.parametrize("name", SIZES)
def test_kernels_equal_a_table_of_products(name, implementation):
    run_with_scheme(HERE / "rows.c", name, implementation)


@pytest.mark.parametrize("implementation", [*ON_HOST, "m4speed"])
@pytest.mark.parametrize("name", SIZES)
def test_systems_are_accepted_by_the_designers_rule(name, implementation):
    rounds = 100 if implementation in ON_HOST else 12
    run_with_scheme(HERE / "systems.c", name, implementation, own_flags=[f"-DROUNDS={rounds}"])


@pytest.mark.parametrize(
    "implementation", ["lowstack", "avx2", "m4speed", case("m4stack", quick=False)]
)
@pytest.mark.parametrize("name", SETS)
def test_keys_equal_cleans_and_verify_in_pieces(name, implementation):
    printed = run_with_scheme(HERE / "pieces.c", name, implementation)
    assert printed == run_with_scheme(HERE / "pieces.c", name, "clean")
