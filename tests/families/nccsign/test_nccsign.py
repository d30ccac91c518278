"""NCC-Sign's kernels against exact arithmetic, and the paths that known answers do not reach."""

from pathlib import Path

import pytest

from tests.support import IMPLEMENTATIONS, SANITIZED, case, run_with_scheme

HERE = Path(__file__).parent

# The transform of nccsign3 does not split in three, and ends in larger leaves.
QUICK_BUILDS = {("nccsign1", "lowstack"), ("nccsign1", "m4stack"), ("nccsign3", "m4speed")}
FULL_BUILDS = {
    ("nccsign1", "avx2"),
    ("nccsign3", "avx2"),
    ("nccsign5", "clean"),
    ("nccsign5", "avx2"),
    ("nccsign5", "m4stack"),
}

# As 32 little-endian bytes, it is a public seed whose polynomial has a 0 among its values.
UNUSABLE_SEED = 3132


def cases(*implementations):
    return [
        case(name, build, quick=(name, build) in QUICK_BUILDS)
        for name in ("nccsign1", "nccsign3", "nccsign5")
        for build in implementations
        if (name, build) in QUICK_BUILDS | FULL_BUILDS
    ]


@pytest.mark.parametrize("program", ["ring", "challenges", "coding"])
@pytest.mark.parametrize(("name", "implementation"), cases(*IMPLEMENTATIONS))
def test_kernels_are_exact_at_their_bounds(name, implementation, program):
    run_with_scheme(HERE / f"{program}.c", name, implementation)


@pytest.mark.parametrize(("name", "implementation"), cases("avx2", "lowstack"))
def test_unusable_seeds_leave_no_trace_in_the_keys(name, implementation):
    run_with_scheme(
        HERE / "retry.c",
        name,
        implementation,
        flags=(*SANITIZED, "-Wl,--wrap=kpqc_randombytes"),
        own_flags=[f"-DUNUSABLE_SEED={UNUSABLE_SEED}"],
    )
