"""The proof of a stack's depth: on code whose depth is known, and against the runs of ours."""

import pytest

from mupq.build import probes
from mupq.build.stack_bound import NoBoundError, StackProver
from tests.support import CORTEX_M4_GCC, PROGRAMS, SIMULATOR, case

BOUNDS = {
    "leaf": 128,
    "caller": 136,
    "tail_caller": 128,
    "rare_path": 1136,
    "early_return": 144,
    "table": 144,
    "counted_loop": 40,
    "red_zone": 20,
    "known_pointer": 136,
    "realigned": 168,
    "realigned_by_shifts": 40,
}
REFUSALS = {
    "endless_loop": "in a loop of unknown length",
    "overwritten_count": "in a loop of unknown length",
    "unbalanced": "with its frame in use",
    "variable_array": "a frame of variable size",
    "shifted_away": "a frame of variable size",
    "recursive": "is recursive",
    "calls_back": "through a pointer",
}


@pytest.fixture(scope="module")
def prover():
    shapes = CORTEX_M4_GCC.compile(PROGRAMS / "stack_shapes.c", ["-O1"])
    return StackProver(probes.link(CORTEX_M4_GCC, [shapes], [*BOUNDS, *REFUSALS], []).output)


@pytest.mark.parametrize("name", BOUNDS)
def test_it_finds_the_deepest_path(prover, name):
    assert prover.bound(name) == BOUNDS[name]


@pytest.mark.parametrize("name", REFUSALS)
def test_it_says_why_there_is_no_bound(prover, name):
    with pytest.raises(NoBoundError, match=f"^{name} .*{REFUSALS[name]}"):
        prover.bound(name)


@pytest.mark.parametrize(
    "line",
    [
        case("haetae2 --impl m4stack", quick=True),
        case("ntruplus768 smaugt1 aimer3-128f nccsign1 --impl m4speed,m4stack", quick=False),
        case("haetae2 smaugt1 --impl lowstack -o size", quick=False),
        case("mqsign-lr-72-46 --impl m4stack", quick=False),
        case("paloma128 --impl m4stack", quick=False),
    ],
)
def test_the_bound_is_close_above_the_measured_peak(kpqc, line):
    rows = kpqc(f"bench {line} -p {SIMULATOR} -i 1 --nohashing --format json").rows
    assert rows
    for row in rows:
        peak, bound = row["stack_bytes"], row["stack_bound_bytes"]
        assert bound, row["why_no_stack_bound"]
        assert peak <= bound <= max(1.05 * peak, peak + 64), row["scheme"] + row["operation"]
