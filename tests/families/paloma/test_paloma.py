"""What PALOMA's known answers cannot reach. Each C program says what it checks."""

from pathlib import Path

import pytest

from tests.support import HOST, OPTIMISED, SANITIZED, SIMULATOR, case, run_program, run_with_scheme

HERE = Path(__file__).parent
# The quick ones have both values of T, and each width of word and kind of vector.
QUICK = [("paloma128", "avx2"), ("paloma192", "clean"), ("paloma128", "m4stack")]
FULL = [("paloma256", "avx2"), ("paloma192", "m4speed")]
BUILDS = [case(*build, quick=build in QUICK) for build in QUICK + FULL]
LSH_DIGESTS = {
    "empty": "118a2ff2a99e3b2134125e2baf20ebe3bdd034d5a69b29c22fc4995063340b46"
    "697801d7f7fb0070568f78e8ed514215fc70af27d6f27b01aa8a1da72b14ce7c",
    "abc": "a3d93cfe60dc1aacdd3bd4bef0a6985381a396c7d49d9fd177795697c3535208"
    "b5c57224bef21084d42083e95a4bd8eb33e869812b65031c428819a1e7ce596d",
    "255": "502e54fea2a1e9ffd3a054e15ce714d22f7f7aaa6490beda597c577b6b8349b1"
    "e3eb690f9360fe856e064dc032d8403ef36d3a2fd7ba0be614e9fd7a04cadcb9",
    "256": "9c2bb4e6b45ba3350e3a22910514cdfeffa821e16fb39d29d923c9e5fd98045f"
    "4a9dfe83ec18048bdec1cd7f79319399e195b85ed217f25e21a25c7377f34ca0",
}


@pytest.mark.parametrize(("platform", "flags"), [(HOST, SANITIZED), (SIMULATOR, OPTIMISED)])
def test_lsh_gives_known_digests(platform, flags):
    assert dict(run_program(HERE / "digests.c", platform, flags=flags)) == LSH_DIGESTS


@pytest.mark.parametrize("program", ["kernels", "shuffles", "decoding", "pivots", "pieces"])
@pytest.mark.parametrize(("name", "implementation"), BUILDS)
def test_parts_against_their_definitions(name, implementation, program):
    run_with_scheme(HERE / f"{program}.c", name, implementation)


@pytest.mark.parametrize("implementation", ["lowstack", case("avx2", quick=False)])
def test_feeding_pieces_has_no_secret_branch_or_address(implementation):
    run_with_scheme(
        HERE / "pieces.c",
        "paloma128",
        implementation,
        flags=("-O3", "-DKPQC_VALGRIND"),
        wrapper=("valgrind", "-q", "--error-exitcode=9", "--max-stackframe=16777216"),
    )


def test_key_generation_gives_up_on_a_stuck_generator():
    flags = (*OPTIMISED, "-Wl,--wrap=kpqc_randombytes")
    run_with_scheme(HERE / "stuck.c", "paloma128", "avx2", flags=flags)
