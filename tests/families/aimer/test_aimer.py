"""What is particular to AIMer. Each program says what it checks."""

from pathlib import Path

import pytest

from tests.support import OPTIMISED, case, run_with_scheme

HERE = Path(__file__).parent


# The host computes in 64-bit words and the Cortex-M4 in 32-bit ones.
@pytest.mark.parametrize("implementation", [case("lowstack", quick=False), "m4stack"])
@pytest.mark.parametrize(
    "name", [case(n, quick=n == "aimer3-128f") for n in ("aimer3-128f", "aimer3-192f", "aimer256f")]
)
def test_arithmetic_follows_its_definition(name, implementation):
    flags = None if name == "aimer3-128f" else OPTIMISED
    run_with_scheme(HERE / "arithmetic.c", name, implementation, flags=flags)


@pytest.mark.parametrize(
    "name", ["aimer3-128f", "aimer128f", "aimer3-128s", case("aimer256s", quick=False)]
)
def test_any_batch_and_any_hidden_party_hash_alike(name):
    run_with_scheme(HERE / "batches.c", name, "lowstack")


@pytest.mark.parametrize("implementation", ["clean", "lowstack"])
@pytest.mark.parametrize("name", ["aimer3-128f", case("aimer3-256f", quick=False)])
def test_keygen_draws_again_after_a_zero_input(name, implementation):
    run_with_scheme(HERE / "redraw.c", name, implementation)


@pytest.mark.parametrize(
    "name",
    [
        "aimer3-128f",
        "aimer192s",
        *(case(f"aimer{name}", quick=False) for name in ("128s", "256f")),
    ],
)
def test_assembly_matches_the_portable_kernels(name):
    run_with_scheme(HERE / "kernels.c", name, "m4speed")
