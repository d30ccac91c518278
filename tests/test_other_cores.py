"""The portable code is constant time, and right, on cores other than the Cortex-M4."""

import re
from itertools import cycle
from pathlib import Path

import pytest

from mupq.catalog.vectors import load_vectors
from mupq.checks.effort import Effort
from mupq.checks.secrets.board_constant_time import examine
from mupq.run.api import SchemeApi
from mupq.run.known_answers import check_digests
from tests.m4_secrets import outside_session
from tests.other_cores import core_target
from tests.support import (
    HOST,
    OPTIMISED,
    PROGRAMS,
    SANITIZED,
    SIMULATOR,
    case,
    covering,
    run_program,
    session_of,
)

PLANTED = Path(__file__).parent / "fixtures/m4_secrets/arithmetic/kem.c"


def test_products_from_halves_are_exact():
    run_program(PROGRAMS / "products.c", flags=SANITIZED, own_flags=["-D__ARM_ARCH_6M__"])


@pytest.mark.full
@pytest.mark.parametrize(
    ("program", "name", "implementation", "platform"),
    [
        ("smaugt/products.c", "smaugt5", "lowstack", HOST),
        ("ntruplus/kernels.c", "ntruplus768", "clean", HOST),
        ("haetae/ring.c", "haetae2", "clean", HOST),
        ("aimer/arithmetic.c", "aimer3-128f", "clean", SIMULATOR),  # for its 32-bit words
    ],
)
def test_kernels_with_short_products_take_extreme_operands(program, name, implementation, platform):
    flags = (*(SANITIZED if platform == HOST else OPTIMISED), "-D__ARM_ARCH_7M__")
    source = PROGRAMS.parent / "families" / program
    run_program(source, platform, scheme=name, implementation=implementation, flags=flags)


def planted_for(core):
    return {
        (kind, number)
        for number, line in enumerate(PLANTED.read_text().splitlines(), 1)
        for cores, kind in re.findall(r"((?: m\d+)+): (\w+)", line)
        if core in cores.split()
    }


@pytest.mark.parametrize("core", ["m3", case("m0", quick=False), case("m23", quick=False)])
def test_planted_leaks_are_listed_and_their_twins_pass(tmp_path, core):
    def findings(planted):
        session = outside_session(
            tmp_path / str(planted), "arithmetic", optimisation="o2", PLANTED=planted
        )
        image = session.image_for(core_target(session.platform, core, "gcc"))
        return examine(session, image, Effort()).findings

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
    "ml-kem-512",
    "ml-dsa-44",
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
    ("ml-dsa-65", "lowstack", "m0", "clang", "o3"),
    ("smaugt1", "lowstack", "m0", "clang", "o3"),
    ("ntruplus576", "clean", "m33", "gcc", "o2"),
    ("haetae3", "clean", "m7", "clang", "size"),
]
QUICK = ("haetae2", "clean", "m0plus", "clang", "o3")


def sample():
    optimisations = cycle(["o3", "size", "o2"])
    usual = [(name, *build, next(optimisations)) for name in FAMILIES for build in BUILDS]
    assert QUICK in usual
    each_core = covering(usual, lambda *row: [(row[0], row[2]), row[1:4]], QUICK.__eq__)
    return [*each_core, *(case(*each, quick=False) for each in VARIANTS)]


@pytest.mark.parametrize(("name", "implementation", "core", "compiler", "optimisation"), sample())
def test_our_schemes_pass_and_give_the_known_answer(
    name, implementation, core, compiler, optimisation
):
    session = session_of(name, implementation, SIMULATOR, optimisation)
    image = session.image_for(core_target(session.platform, core, compiler))
    found = examine(session, image, Effort(full=True))
    assert found.findings == [] and all(found.same_paths)
    assert found.same_paths or session.scheme.kind == "sign"
    with SchemeApi(session, image) as api:
        check_digests(api, load_vectors(session.scheme), 1)
