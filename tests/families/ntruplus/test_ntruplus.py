from pathlib import Path

import pytest

from tests.support import HOST, SANITIZED, SIMULATOR, run_program

HERE = Path(__file__).parent
# Every ring in every format that it has. The two quick sets of Round 2 are those whose sixths end
# within a tile.
KERNEL_SETS = [
    "ntruplus768",
    "ntruplus864",
    "ntruplus1152",
    "ntruplus576",
    "ntruplus-pke864",
    pytest.param("ntruplus-pke768", marks=pytest.mark.full),
    pytest.param("ntruplus-pke1152", marks=pytest.mark.full),
]


@pytest.mark.parametrize("scheme", KERNEL_SETS)
@pytest.mark.parametrize(
    ("implementation", "platform", "flags"),
    [("avx2", HOST, ("-O3",)), ("lowstack", HOST, SANITIZED), ("m4stack", SIMULATOR, ("-O3",))],
    ids=["avx2", "portable", "m4"],
)
def test_kernels_keep_their_contracts(scheme, implementation, platform, flags):
    run_program(
        HERE / "kernels.c", platform, scheme=scheme, implementation=implementation, flags=flags
    )


@pytest.mark.parametrize("implementation", ["clean", "lowstack"])
def test_key_generation_retries_but_not_for_ever(implementation):
    # In the other rings, an f without an inverse takes too long to find.
    run_program(
        HERE / "retries.c", scheme="ntruplus1152", implementation=implementation, flags=SANITIZED
    )
