"""Every family passes the metamorphic, memory and constant-time checks, and the fuzzer.

`make test` gives one set a constant-time build, and a few the metamorphic and memory
checks. tests/test_flaws.py shows that each check, and the fuzzer, can pass and fail.
"""

from dataclasses import replace
from itertools import cycle

import pytest

from mupq.checks.effort import Effort
from mupq.checks.secrets import host_constant_time
from tests.support import (
    HOST,
    QUICK_SETS,
    SCHEMES,
    SIMULATOR,
    case,
    covering,
    require,
    scheme_cases,
    session_of,
)

ON_HOST = ("clean", "lowstack", "avx2")
ON_THE_M4 = ("m4speed", "m4stack")
QUICK_ON_THE_M4 = [("ntruplus768", "m4speed"), ("smaugt1", "m4stack")]
LIGHTEST = {
    min((s for s in SCHEMES.values() if s.family == family), key=lambda s: s.level).name
    for family in {scheme.family for scheme in SCHEMES.values()}
}
FUZZED_INPUTS = {"ntruplus768": 1000}


def sample(implementations, quick, each_of):
    """Parameters (set, implementation). To the quick ones, `make test-full` adds each family's
    implementations, and each of those sets once."""

    def features(name, code):
        return [(SCHEMES[name].family, code), *({name} & set(each_of))]

    others = [each.values for each in scheme_cases(*implementations)]
    return covering([*quick, *others], features, quick.__contains__)


def passing(kpqc, name, implementation, platform, checks):
    require(implementation, platform)
    ran = kpqc(f"test {name} --impl {implementation} -p {platform} --checks {checks}")
    assert ran.status == 0 and "skipped" not in ran.out.splitlines()[-1], ran.out + ran.err


@pytest.mark.parametrize(
    ("name", "implementation"), sample(ON_HOST, [("smaugt1", "lowstack")], QUICK_SETS)
)
def test_metamorphic_relations_and_memory_on_the_host(kpqc, name, implementation):
    passing(kpqc, name, implementation, HOST, "metamorphic,memory -i 16")


@pytest.mark.parametrize(("name", "implementation"), sample(ON_THE_M4, QUICK_ON_THE_M4, SCHEMES))
def test_metamorphic_relations_and_memory_on_the_simulator(kpqc, name, implementation):
    passing(kpqc, name, implementation, SIMULATOR, "metamorphic,memory -i 5")


@pytest.mark.full
@pytest.mark.parametrize("name", ["mqsign-rr-72-46", "paloma128"])
def test_the_checks_of_a_set_with_large_keys(kpqc, monkeypatch, name):
    monkeypatch.setattr(host_constant_time, "BUILDS", host_constant_time.BUILDS[:1])
    passing(kpqc, name, "avx2", HOST, "metamorphic,memory,constant-time -i 2")


@pytest.mark.parametrize(
    ("name", "implementation", "build"),
    [
        case(name, code, build, quick=name == "ntruplus768", id=f"{name}-{code}")
        for name, code, build in zip(
            sorted(QUICK_SETS), cycle(ON_HOST), cycle(host_constant_time.BUILDS)
        )
    ],
)
def test_constant_time_in_one_build(kpqc, monkeypatch, name, implementation, build):
    monkeypatch.setattr(host_constant_time, "BUILDS", [build])
    passing(kpqc, name, implementation, HOST, "constant-time -i 1")


@pytest.mark.full
@pytest.mark.parametrize(
    ("name", "implementation"), [(name, code) for name in sorted(LIGHTEST) for code in ON_HOST]
)
def test_constant_time_in_every_build(kpqc, name, implementation):
    passing(kpqc, name, implementation, HOST, "constant-time -i 1")


@pytest.mark.full
@pytest.mark.parametrize("name", ["aimer3-128f", "aimer128f"])
def test_constant_time_in_the_strategy_that_only_aimers_m4speed_has(name):
    """It is built for the host, with the portable kernels."""
    scheme = SCHEMES[name]
    in_c = tuple(source for source in scheme.sources["m4speed"] if source.suffix == ".c")
    assert set(in_c) - set(scheme.sources["clean"])
    sliced = replace(scheme, sources={"clean": in_c})
    coverage = host_constant_time.check(session_of(sliced), Effort(1, True))
    assert "(no " not in coverage.text


@pytest.mark.full
@pytest.mark.parametrize("name", sorted(LIGHTEST))
def test_the_fuzzer_finds_nothing(kpqc, name):
    ran = kpqc(f"fuzz {name} -i {FUZZED_INPUTS.get(name, 100)}")
    assert ran.status == 0, ran.out
