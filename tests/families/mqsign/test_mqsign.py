"""MQ-Sign's kernels against plain arithmetic, and the paths that known answers do not reach."""

from pathlib import Path

import pytest

from tests.support import HOST, SANITIZED, SCHEMES, SIMULATOR, run_program

HERE = Path(__file__).parent
QUICK = "mqsign-lr-72-46"
SETS = [
    pytest.param(name, marks=[] if name == QUICK else [pytest.mark.full])
    for name, scheme in SCHEMES.items()
    if scheme.family == "mqsign"
]
SIZES = [case for case in SETS if "-lr-" in case.values[0]]  # RR has the same kernels and solver
ON_HOST = ["clean", "lowstack", "avx2"]


def run(program, name, implementation, **build):
    platform, flags = (HOST, SANITIZED) if implementation in ON_HOST else (SIMULATOR, ("-O3",))
    return run_program(
        HERE / program, platform, scheme=name, implementation=implementation, flags=flags, **build
    )


@pytest.mark.parametrize("implementation", ["clean", "avx2", "m4speed"])
@pytest.mark.parametrize("name", SIZES)
def test_kernels_equal_a_table_of_products(name, implementation):
    run("rows.c", name, implementation)


@pytest.mark.parametrize("implementation", [*ON_HOST, "m4speed"])
@pytest.mark.parametrize("name", SIZES)
def test_systems_are_accepted_by_the_designers_rule(name, implementation):
    rounds = 100 if implementation in ON_HOST else 12
    run("systems.c", name, implementation, own_flags=[f"-DROUNDS={rounds}"])


@pytest.mark.parametrize(
    "implementation",
    ["lowstack", "avx2", "m4speed", pytest.param("m4stack", marks=pytest.mark.full)],
)
@pytest.mark.parametrize("name", SETS)
def test_keys_equal_cleans_and_verify_in_pieces(name, implementation):
    assert run("pieces.c", name, implementation) == run("pieces.c", name, "clean")
