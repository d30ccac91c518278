"""MQ-Sign's kernels against plain arithmetic, and the paths that known answers do not reach."""

from itertools import product
from pathlib import Path

import pytest

from tests.support import case, run_with_scheme

HERE = Path(__file__).parent
QUICK_SET = "mqsign-lr-72-46"  # RR has the same kernels and solver
ON_HOST = ["clean", "lowstack", "avx2"]


def builds(quick, full):
    """Implementations of the quick set, and more pairs of a set and an implementation."""
    return pytest.mark.parametrize(
        ("name", "implementation"),
        [*((QUICK_SET, each) for each in quick), *(case(*each, quick=False) for each in full)],
    )


@builds(
    ["clean", "m4speed"],
    [(QUICK_SET, "avx2"), *product(["mqsign-lr-112-72", "mqsign-lr-148-96"], ["avx2", "m4speed"])],
)
def test_kernels_equal_a_table_of_products(name, implementation):
    run_with_scheme(HERE / "rows.c", name, implementation)


@builds([*ON_HOST, "m4speed"], [("mqsign-lr-112-72", "avx2"), ("mqsign-lr-148-96", "avx2")])
def test_systems_are_accepted_by_the_designers_rule(name, implementation):
    rounds = 100 if implementation in ON_HOST else 12
    run_with_scheme(HERE / "systems.c", name, implementation, own_flags=[f"-DROUNDS={rounds}"])


@builds(
    ["lowstack", "avx2", "m4speed"],
    [(QUICK_SET, "m4stack"), ("mqsign-rr-72-46", "lowstack"), ("mqsign-lr-112-72", "avx2")],
)
def test_keys_equal_cleans_and_verify_in_pieces(name, implementation):
    printed = run_with_scheme(HERE / "pieces.c", name, implementation)
    assert printed == run_with_scheme(HERE / "pieces.c", name, "clean")
