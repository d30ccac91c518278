"""The portable code is constant time, and right, on cores other than the Cortex-M4."""

import re
from itertools import cycle
from pathlib import Path

import pytest

from mupq.build.images import BuildOptions, Image
from mupq.checks import vectors
from mupq.checks.api import SchemeApi
from mupq.checks.effort import Effort
from mupq.checks.m4_constant_time import examine_image
from mupq.platforms import find_platform
from mupq.protocol.device import Device
from tests.m4_secrets import outside_subject
from tests.other_cores import core_target
from tests.support import PROGRAMS, SANITIZED, SCHEMES, SIMULATOR, case, run_program

PLANTED = Path(__file__).parent / "fixtures/m4_secrets/arithmetic/kem.c"
TIMEOUT_SECONDS = 1800


def test_products_from_halves_are_exact():
    run_program(PROGRAMS / "products.c", flags=SANITIZED, own_flags=["-D__ARM_ARCH_6M__"])


def planted_for(core):
    return {
        (kind, number)
        for number, line in enumerate(PLANTED.read_text().splitlines(), 1)
        for cores, kind in re.findall(r"((?: m\d+)+): (\w+)", line)
        if core in cores.split()
    }


@pytest.mark.parametrize("core", ["m0", "m3", case("m23", quick=False)])
def test_planted_leaks_are_listed_and_their_twins_pass(tmp_path, core):
    def findings(planted):
        subject = outside_subject(tmp_path / str(planted), "arithmetic", PLANTED=planted)
        image = subject.image(BuildOptions("o2"), core_target(subject.platform, core, "gcc"))
        return examine_image(subject.platform, image, Effort(), None).findings

    assert findings(0) == []
    lines = findings(1)
    listed = [re.match(r"secret (\w+) in \w+ at \S+/kem\.c:(\d+)", line) for line in lines]
    assert {(found[1], int(found[2])) for found in listed} == planted_for(core), lines


FAMILIES = [
    "ntruplus768",
    "smaugt1",
    "paloma128",
    "haetae2",
    "nccsign1",
    "aimer3-128f",
    "mqsign-lr-72-46",
]
# Any two columns have every pair of their values.
BUILDS = [
    ("clean", "m0plus", "clang"),
    ("lowstack", "m0plus", "gcc"),
    ("clean", "m3", "gcc"),
    ("lowstack", "m3", "clang"),
]
# Sets with code of their own, on the remaining cores.
VARIANTS = [
    ("ntruplus-pke864", "lowstack", "m23", "clang", "o2"),
    ("smaugt-timer", "clean", "m23", "clang", "o3"),
    ("haetae5", "clean", "m23", "gcc", "size"),
    ("nccsign5", "lowstack", "m0", "clang", "size"),
    ("aimer128f", "clean", "m23", "gcc", "o2"),
    ("mqsign-rr-72-46", "clean", "m23", "clang", "size"),
    ("ntruplus576", "clean", "m33", "gcc", "o2"),
    ("haetae3", "clean", "m7", "clang", "size"),
]
QUICK = ("haetae2", "clean", "m0plus", "clang", "o3")


def sample():
    optimisations = cycle(["o3", "size", "o2"])
    usual = [(name, *build, next(optimisations)) for name in FAMILIES for build in BUILDS]
    assert QUICK in usual
    return [case(*each, quick=each == QUICK) for each in usual + VARIANTS]


@pytest.mark.parametrize(("name", "implementation", "core", "compiler", "optimisation"), sample())
def test_our_schemes_pass_and_give_the_known_answer(
    name, implementation, core, compiler, optimisation
):
    scheme, simulator = SCHEMES[name], find_platform(SIMULATOR)
    target = core_target(simulator, core, compiler)
    image = Image(target, scheme, scheme.implementation(implementation), BuildOptions(optimisation))
    found = examine_image(simulator, image, Effort(full=True), TIMEOUT_SECONDS)
    assert found.findings == [] and all(found.same_paths)
    with Device(simulator, image, TIMEOUT_SECONDS) as device:
        vectors.check_digests(SchemeApi(device), vectors.load(scheme), 1)
