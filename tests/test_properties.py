"""What must hold for every family. The inputs are seeded, in programs/check.c."""

from dataclasses import replace

import pytest

from tests.support import (
    HOST,
    PROGRAMS,
    QUICK_SETS,
    SANITIZED,
    SCHEMES,
    SIMULATOR,
    run_program,
    scheme_cases,
)

VALGRIND = ("valgrind", "-q", "--error-exitcode=9", "--max-stackframe=16777216")


def transcript(name, implementation, platform, flags, rounds):
    source = PROGRAMS / f"{SCHEMES[name].kind}.c"
    return run_program(
        source,
        platform,
        scheme=name,
        implementation=implementation,
        flags=flags,
        own_flags=[f"-DROUNDS={rounds}"],
    )


@pytest.mark.parametrize(("name", "implementation"), scheme_cases("lowstack", "avx2"))
def test_equals_clean_on_any_input_under_sanitizers(name, implementation):
    scheme = SCHEMES[name]
    rounds = (
        100
        if scheme.kind != "sign"
        else 15
        if name in QUICK_SETS or scheme.family != "aimer"
        else 3
    )
    expected = transcript(name, "clean", HOST, SANITIZED, rounds)
    assert transcript(name, implementation, HOST, SANITIZED, rounds) == expected


@pytest.mark.parametrize(
    ("name", "implementation"), scheme_cases("m4speed", "m4stack", kinds=("kem", "pke"))
)
def test_m4_equals_clean_on_any_input(name, implementation):
    expected = transcript(name, "clean", HOST, ("-O3",), 10)
    assert transcript(name, implementation, SIMULATOR, ("-O3",), 10) == expected


def run_under_valgrind(name, implementation, own_flags=()):
    return run_program(
        PROGRAMS / "constant_time.c",
        scheme=name,
        implementation=implementation,
        flags=("-O3", "-DKPQC_VALGRIND"),
        own_flags=own_flags,
        wrapper=VALGRIND,
    )


@pytest.mark.parametrize(("name", "implementation"), scheme_cases("clean", "lowstack", "avx2"))
def test_no_branch_or_address_depends_on_a_secret(name, implementation):
    run_under_valgrind(name, implementation)


def test_valgrind_catches_a_branch_on_the_secret_key():
    with pytest.raises(AssertionError, match="Conditional jump"):
        run_under_valgrind("ntruplus768", "clean", ["-DPLANT_A_LEAK"])


@pytest.mark.parametrize("name", ["aimer3-128f", "aimer128f"])
def test_nor_in_the_strategy_that_only_aimers_m4speed_has(name, monkeypatch):
    """It is built for the host, with the portable kernels."""
    scheme = SCHEMES[name]
    in_c = tuple(source for source in scheme.sources["m4speed"] if source.suffix == ".c")
    assert set(in_c) - set(scheme.sources["clean"])
    monkeypatch.setitem(SCHEMES, name, replace(scheme, sources={"clean": in_c}))
    run_under_valgrind(name, "clean")
