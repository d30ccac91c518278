"""No family leaves a secret in dead stack or in a register, and the table of depths is current.

The lightest set of each family has every compiler and optimisation. `make test` takes one build of
each family, and tests/test_residue.py shows that the check can fail.
"""

from dataclasses import replace
from itertools import product

import pytest

from mupq.build.images import BuildOptions, Image
from mupq.catalog import stack
from mupq.catalog.schemes import IMPLEMENTATIONS
from mupq.checks import m4_residue, residue
from mupq.checks.effort import Effort
from mupq.checks.tools import CLANG
from mupq.plan import Subject
from mupq.platforms import find_platform
from mupq.platforms.host import Host
from tests import stack_table
from tests.other_cores import CoreToolchain, core_target
from tests.support import SCHEMES, SIMULATOR, case

LIGHTEST = [
    "ntruplus768",
    "ntruplus-pke864",
    "smaugt1",
    "haetae2",
    "aimer3-128f",
    "nccsign1",
    "mqsign-rr-72-46",
    "paloma128",
]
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
        "m4": ("m4-gcc", "m4-clang"),
    }
    for name, scheme in SCHEMES.items():
        for implementation in scheme.sources:
            usable = compilers[IMPLEMENTATIONS[implementation].kernels]
            choices = product(usable, OPTIMISATIONS) if name in LIGHTEST else [(usable[0], "o3")]
            yield from ((name, implementation, *choice) for choice in choices)
    for name in LIGHTEST:
        yield name, "clean", "aarch64-gcc", "o2"
        yield name, "lowstack", "m0-gcc", "size"


def other_target(simulator, compiler):
    if compiler == "m0-gcc":
        return core_target(simulator, "m0plus", "gcc")
    target = simulator.enlarged_target()
    gcc = target.toolchain
    linking = (*gcc.linker_flags, "-Wl,--no-warn-mismatch")  # of the HAL's floating-point ABI
    clang = CoreToolchain(gcc.compiler, gcc.package, gcc.flags, linking, with_clang=True)
    return replace(target, toolchain=clang)


def search(scheme, implementation, compiler, options):
    simulator = find_platform(SIMULATOR)
    if compiler in ("m4-clang", "m0-gcc"):
        image = Image(other_target(simulator, compiler), scheme, implementation, options)
        calls = residue.calls_to_make(simulator, image, None)
        return m4_residue.search(simulator, image, calls, Effort(), None)
    if compiler == "m4-gcc":
        return residue.search(Subject(scheme, implementation, simulator), options, Effort(), None)
    hosts = {
        "gcc": Host(),
        "clang": Host(toolchain=CLANG),
        "aarch64-gcc": find_platform("aarch64-qemu"),
    }
    if reason := hosts[compiler].lacks(implementation):
        pytest.skip(reason)
    return residue.search(Subject(scheme, implementation, hosts[compiler]), options, Effort(), None)


@pytest.mark.parametrize(
    ("name", "implementation", "compiler", "optimisation"),
    [case(*each, quick=each in QUICK) for each in builds()],
)
def test_nothing_is_left(name, implementation, compiler, optimisation):
    chosen, options = IMPLEMENTATIONS[implementation], BuildOptions(optimisation)
    found = search(SCHEMES[name], chosen, compiler, options)
    assert [f"{call.what}: {left}" for call, left in found.looked_at if left] == []
    looked_at = {call.operation for call, _ in found.looked_at if call.is_honest}
    assert "seal" in looked_at or (found.too_slow and name not in LIGHTEST)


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


@pytest.mark.parametrize(
    ("name", "implementation", "build"),
    [
        case(
            name,
            implementation,
            build,
            quick=(name, implementation, build.name) == ("smaugt1", "m4stack", "cortex-m4 -O3"),
            id=f"{name}-{implementation}-{build.name}",
        )
        for name, scheme in SCHEMES.items()
        for implementation, build in product(scheme.sources, stack_table.BUILDS)
        if build.takes(implementation)
    ],
)
def test_the_table_is_current(name, implementation, build):
    table = recorded(SCHEMES[name])
    if table.compilers.get(build.processor) != build.target.toolchain.version:
        pytest.skip("the table is for another compiler, so this one gets the generous depth")
    measured = stack_table.measure(SCHEMES[name], implementation, build)
    assert measured == table.bytes_used[name][implementation][build.name], "run `make stack`"
