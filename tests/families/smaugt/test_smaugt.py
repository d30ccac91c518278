"""What SMAUG-T's known answers cannot reach. Each C program says what it checks."""

from pathlib import Path

import pytest

from tests.support import SCHEMES, case, run_with_scheme

HERE = Path(__file__).parent
SETS = [case(name, quick=name == "smaugt5") for name in SCHEMES if name.startswith("smaugt")]


@pytest.mark.parametrize("implementation", ["clean", "lowstack", "avx2", "m4speed", "m4stack"])
@pytest.mark.parametrize("name", SETS)
def test_products_are_exact_on_extreme_operands(name, implementation):
    run_with_scheme(HERE / "products.c", name, implementation)


@pytest.mark.parametrize("implementation", ["clean", "avx2"])
@pytest.mark.parametrize("name", SETS)
def test_packing_and_decoding_of_every_value(name, implementation):
    run_with_scheme(HERE / "coding.c", name, implementation)


@pytest.mark.parametrize("implementation", ["clean", "avx2"])
@pytest.mark.parametrize("name", SETS)
def test_samplers_at_their_thresholds(name, implementation):
    run_with_scheme(HERE / "samplers.c", name, implementation)


def test_four_way_hashing_matches_one_job_at_a_time():
    run_with_scheme(HERE / "batches.c", "smaugt1", "avx2")


@pytest.mark.parametrize("implementation", ["clean", "lowstack"])
def test_a_failed_attempt_at_the_secret_takes_the_next_stream(implementation):
    run_with_scheme(HERE / "retry.c", "smaugt1", implementation)
