"""What is particular to AIMer. Each program says what it checks."""

from pathlib import Path

import pytest

from tests.support import HOST, SANITIZED, SIMULATOR, run_program

HERE = Path(__file__).parent
OPTIMISED = ("-O3",)


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.full)


# The host computes in 64-bit words and the Cortex-M4 in 32-bit ones.
@pytest.mark.parametrize(
    ("platform", "implementation"), [(HOST, "lowstack"), (SIMULATOR, "m4stack")]
)
@pytest.mark.parametrize("name", ["aimer3-128f", "aimer3-192f", "aimer256f"])
def test_arithmetic_follows_its_definition(name, platform, implementation):
    flags = SANITIZED if (name, platform) == ("aimer3-128f", HOST) else OPTIMISED
    run_program(
        HERE / "arithmetic.c", platform, scheme=name, implementation=implementation, flags=flags
    )


@pytest.mark.parametrize("name", ["aimer3-128f", "aimer128f", "aimer3-128s", slow("aimer256s")])
def test_any_batch_and_any_hidden_party_hash_alike(name):
    run_program(HERE / "batches.c", HOST, scheme=name, implementation="lowstack", flags=SANITIZED)


@pytest.mark.parametrize("implementation", ["clean", "lowstack"])
@pytest.mark.parametrize("name", ["aimer3-128f", slow("aimer3-256f")])
def test_keygen_draws_again_after_a_zero_input(name, implementation):
    run_program(
        HERE / "redraw.c", HOST, scheme=name, implementation=implementation, flags=SANITIZED
    )


@pytest.mark.parametrize(
    "name",
    ["aimer3-128f", "aimer192s", *map(slow, ["aimer128s", "aimer192f", "aimer256f", "aimer256s"])],
)
def test_assembly_matches_the_portable_kernels(name):
    run_program(
        HERE / "kernels.c", SIMULATOR, scheme=name, implementation="m4speed", flags=OPTIMISED
    )


@pytest.mark.parametrize("implementation", ["m4speed", "m4stack"])
@pytest.mark.parametrize("name", ["aimer3-128f", slow("aimer128f")])
def test_no_key_material_stays_on_the_stack(name, implementation):
    run_program(
        HERE / "residue.c", SIMULATOR, scheme=name, implementation=implementation, flags=OPTIMISED
    )
