"""Every family passes the metamorphic, memory and constant-time checks, and the fuzzer.

`make test` gives each quick set one implementation, so that a family's are all covered, and one of
the four constant-time builds. tests/test_flaws.py shows that each check can fail.
"""

from dataclasses import replace
from itertools import cycle

import pytest

from mupq.build.images import BuildOptions
from mupq.catalog.schemes import IMPLEMENTATIONS
from mupq.checks import constant_time
from mupq.checks.effort import Effort
from mupq.plan import Subject
from mupq.platforms.host import Host
from tests.support import HOST, QUICK_SETS, SCHEMES, SIMULATOR, case, scheme_cases

ON_HOST = ("clean", "lowstack", "avx2")
QUICK_TO_SIMULATE = {name for name in QUICK_SETS if SCHEMES[name].worst_cycles <= 100_000_000}
FUZZED_INPUTS = {"ntruplus768": 3000, "haetae2": 1000}


def taking_turns(*implementations):
    """Parameters (set, implementation), of which those without a turn are for `make test-full`."""
    turns = set()
    for family in {SCHEMES[name].family for name in QUICK_SETS}:
        names = sorted(name for name in QUICK_SETS if SCHEMES[name].family == family)
        for turn in range(max(len(names), len(implementations))):
            turns.add((names[turn % len(names)], implementations[turn % len(implementations)]))
    return [
        case(*each.values, quick=each.values in turns) for each in scheme_cases(*implementations)
    ]


def passing(kpqc, name, implementation, platform, checks):
    if reason := platform == HOST and Host().lacks(IMPLEMENTATIONS[implementation]):
        pytest.skip(reason)
    ran = kpqc(f"test {name} --impl {implementation} -p {platform} --checks {checks}")
    assert ran.status == 0 and "skipped" not in ran.out.splitlines()[-1], ran.out + ran.err


@pytest.mark.parametrize(("name", "implementation"), taking_turns(*ON_HOST))
def test_metamorphic_relations_and_memory_on_the_host(kpqc, name, implementation):
    passing(kpqc, name, implementation, HOST, "metamorphic,memory -i 16")


@pytest.mark.parametrize(
    ("name", "implementation"), scheme_cases("m4speed", "m4stack", quick=QUICK_TO_SIMULATE)
)
def test_metamorphic_relations_and_memory_on_the_simulator(kpqc, name, implementation):
    passing(kpqc, name, implementation, SIMULATOR, "metamorphic,memory -i 5")


@pytest.mark.parametrize(
    ("name", "implementation", "build"),
    [
        pytest.param(*each.values, build, id="-".join(each.values))
        for each, build in zip(
            (each for each in taking_turns(*ON_HOST) if not each.marks), cycle(constant_time.BUILDS)
        )
    ],
)
def test_constant_time_in_one_build(kpqc, monkeypatch, name, implementation, build):
    monkeypatch.setattr(constant_time, "BUILDS", [build])
    passing(kpqc, name, implementation, HOST, "constant-time -i 1")


@pytest.mark.full
@pytest.mark.parametrize(("name", "implementation"), scheme_cases(*ON_HOST))
def test_constant_time_in_every_build(kpqc, name, implementation):
    passing(kpqc, name, implementation, HOST, "constant-time --full -i 1")


@pytest.mark.full
@pytest.mark.parametrize("name", ["aimer3-128f", "aimer128f"])
def test_constant_time_in_the_strategy_that_only_aimers_m4speed_has(name):
    """It is built for the host, with the portable kernels."""
    scheme = SCHEMES[name]
    in_c = tuple(source for source in scheme.sources["m4speed"] if source.suffix == ".c")
    assert set(in_c) - set(scheme.sources["clean"])
    subject = Subject(replace(scheme, sources={"clean": in_c}), IMPLEMENTATIONS["clean"], Host())
    coverage = constant_time.check_constant_time(subject, BuildOptions(), Effort(1, True), None)
    assert "(no " not in coverage.text


@pytest.mark.parametrize(
    "name",
    [case(n, quick=n in FUZZED_INPUTS) for n in SCHEMES],
)
def test_the_fuzzer_finds_nothing(kpqc, name):
    amount = f"-i {FUZZED_INPUTS[name]}" if name in FUZZED_INPUTS else "--seconds 10"
    ran = kpqc(f"fuzz {name} {amount}")
    assert ran.status == 0, ran.out
