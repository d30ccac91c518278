"""No family leaves a secret in dead stack or in a register, and the table of depths is current.

The lightest set of each family has every implementation, compiler and optimisation at least once.
`make test` takes one build of each family, and tests/test_residue.py shows that the check can fail.
"""

from dataclasses import replace
from itertools import product

import pytest

from mupq.build import library
from mupq.catalog import stack
from mupq.catalog.operations import SEND
from mupq.checks.effort import Effort
from mupq.checks.secrets import board_residue, residue
from mupq.checks.tools import CLANG
from mupq.platforms.host import Host
from tests import stack_table
from tests.other_cores import core_target
from tests.support import (
    IMPLEMENTATIONS,
    SCHEMES,
    SLOWEST_IN_FULL_TESTS,
    covering,
    require,
    session_of,
    simulator_with,
)

LIGHTEST = [
    "ntruplus768",
    "ntruplus-pke864",
    "smaugt1",
    "ml-kem-512",
    "ml-dsa-44",
    "haetae2",
    "aimer3-128f",
    "nccsign1",
    "mqsign-rr-72-46",
    "paloma128",
]
PUBLIC_TOLERANCE = 192  # bytes; half of the least margin
OPTIMISATIONS = ("o2", "o3", "size")
QUICK = {
    ("ntruplus-pke864", "clean", "gcc", "o3"),
    ("smaugt1", "m4stack", "m4-gcc", "o3"),
    ("smaugt1", "lowstack", "m0-gcc", "size"),
    ("haetae2", "lowstack", "gcc", "o3"),
    ("aimer3-128f", "avx2", "gcc", "o3"),
    ("aimer3-128f", "m4stack", "m4-gcc", "o3"),
    ("nccsign1", "m4stack", "m4-gcc", "o3"),
    ("mqsign-rr-72-46", "clean", "gcc", "o3"),
    ("paloma128", "avx2", "gcc", "o3"),
}


def builds():
    compilers = {
        "portable": ("gcc", "clang", "m4-gcc", "m4-clang"),
        "avx2": ("gcc", "clang"),
        "m4": ("m4-gcc", "m4-clang", "m4-gcc-soft"),
    }
    for name, implementation in product(LIGHTEST, IMPLEMENTATIONS.values()):
        choices = product(compilers[implementation.back_end.name], OPTIMISATIONS)
        yield from ((name, implementation.name, *choice) for choice in choices)
    for name in LIGHTEST:
        yield name, "clean", "aarch64-gcc", "o2"
        yield name, "lowstack", "m0-gcc", "size"


def platform_for(compiler):
    hosts = {"gcc": Host(), "clang": Host(toolchain=CLANG), "aarch64-gcc": "aarch64-qemu"}
    float_abi = "soft" if compiler.endswith("-soft") else None
    return hosts.get(compiler) or simulator_with(
        "clang" if "clang" in compiler else None, float_abi
    )


def assert_an_export_clears_deeper(image):
    """Than this build, whose depth was measured or proven."""
    target = replace(image.target, keccak=image.keccak)
    edge = library.edge_of(target, image.scheme, image.implementation, image.options.flags)
    assert min(edge.deeper_in_export().values()) > 0


def search(name, implementation, compiler, optimisation):
    session = session_of(name, implementation, platform_for(compiler), optimisation)
    if compiler.startswith("m4-"):
        assert_an_export_clears_deeper(session.image)
    if compiler != "m0-gcc":
        return residue.search(session, Effort())
    image = session.image_for(core_target(session.platform, "m0plus", "gcc"))
    assert_an_export_clears_deeper(image)
    return board_residue.search(session, image, residue.calls_to_make(session, image), Effort())


def features(name, implementation, compiler, optimisation):
    family = SCHEMES[name].family
    return [
        (family, implementation),
        (family, compiler),
        (family, optimisation),
        (compiler, optimisation),
    ]


@pytest.mark.parametrize(
    ("name", "implementation", "compiler", "optimisation"),
    covering(builds(), features, QUICK.__contains__),
)
def test_nothing_is_left(name, implementation, compiler, optimisation):
    found = search(name, implementation, compiler, optimisation)
    assert [f"{call.what}: {left}" for call, left in found.looked_at if left] == []
    assert SEND in {call.stage for call, _ in found.looked_at if call.is_honest}


def recorded(scheme):
    return stack.read_table(stack.table_path(scheme))


def test_the_table_has_every_build_of_every_set():
    for scheme in SCHEMES.values():
        listed = recorded(scheme).bytes_used[scheme.name]
        wanted = {
            implementation: len([b for b in stack_table.BUILDS if b.takes(implementation)])
            for implementation in scheme.sources
        }
        assert all(len(listed[name]) >= count for name, count in wanted.items()), scheme.name


BUILDS = {build.name: build for build in stack_table.BUILDS}


@pytest.mark.parametrize(
    ("name", "implementation", "build_name"),
    covering(
        [
            (name, implementation, build.name)
            for name, scheme in SCHEMES.items()
            for implementation, build in product(scheme.sources, stack_table.BUILDS)
            if build.takes(implementation) and scheme.worst_cycles <= SLOWEST_IN_FULL_TESTS
        ],
        lambda name, *build: [name, build, (SCHEMES[name].family, build[0])],
        ("smaugt1", "m4stack", "cortex-m4 -O3").__eq__,
    ),
)
def test_the_table_is_current(name, implementation, build_name):
    build = BUILDS[build_name]
    table = recorded(SCHEMES[name])
    if table.compilers.get(build.processor) != build.target.toolchain.version:
        pytest.skip("the table is for another compiler, so this one does not use it")
    require(implementation, build.platform)
    measured = stack_table.measure(SCHEMES[name], implementation, build)
    listed = table.bytes_used[name][implementation][build.name]
    # No clearing rests on these. They only go into an export's stated need, which has a margin.
    for operation in measured.keys() & stack.PUBLIC_OPERATIONS:
        assert abs(measured[operation] - listed[operation]) <= PUBLIC_TOLERANCE, "run `make stack`"
        measured[operation] = listed[operation]
    assert measured == listed, "run `make stack`"
