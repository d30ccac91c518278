"""What SMAUG-T's known answers cannot reach. Each C program says what it checks."""

from pathlib import Path

import pytest

from tests.support import HOST, QUICK_SETS, SANITIZED, SCHEMES, SIMULATOR, run_program

SETS = [
    pytest.param(name, marks=[] if name in {*QUICK_SETS, "smaugt5"} else [pytest.mark.full])
    for name in SCHEMES
    if name.startswith("smaugt")
]


def run(program, name, implementation):
    on_m4 = implementation.startswith("m4")
    run_program(
        Path(__file__).parent / f"{program}.c",
        SIMULATOR if on_m4 else HOST,
        scheme=name,
        implementation=implementation,
        flags=("-O3",) if on_m4 else SANITIZED,
    )


@pytest.mark.parametrize("implementation", ["clean", "lowstack", "avx2", "m4speed", "m4stack"])
@pytest.mark.parametrize("name", SETS)
def test_products_are_exact_on_extreme_operands(name, implementation):
    run("products", name, implementation)


@pytest.mark.parametrize("implementation", ["clean", "avx2"])
@pytest.mark.parametrize("name", SETS)
def test_packing_and_decoding_of_every_value(name, implementation):
    run("coding", name, implementation)


@pytest.mark.parametrize("implementation", ["clean", "avx2"])
@pytest.mark.parametrize("name", SETS)
def test_samplers_at_their_thresholds(name, implementation):
    run("samplers", name, implementation)


def test_four_way_hashing_matches_one_job_at_a_time():
    run("batches", "smaugt1", "avx2")


@pytest.mark.parametrize("implementation", ["clean", "lowstack"])
def test_a_failed_attempt_at_the_secret_takes_the_next_stream(implementation):
    run("retry", "smaugt1", implementation)
