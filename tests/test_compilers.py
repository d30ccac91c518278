"""Every family builds without warnings and gives its known answers, whatever the compiler, the
processor and the optimisation. Warnings are errors in every build.

The lightest set of each family has the whole matrix, and its other sets one build for each compiler
and implementation. `make test` takes one build of each family.
"""

import shutil
from dataclasses import replace
from itertools import cycle, product
from typing import NamedTuple

import pytest

from mupq.build.images import BuildOptions
from mupq.build.targets import HostTarget
from mupq.build.toolchain import AARCH64_GCC, HOST_GCC
from mupq.catalog.schemes import IMPLEMENTATIONS
from mupq.checks import kat, vectors
from mupq.checks.effort import Effort
from mupq.checks.runner import on_device
from mupq.plan import Subject
from mupq.platforms.host import Host
from mupq.platforms.qemu import Aarch64Qemu
from tests.support import SCHEMES, case

TIMEOUT_SECONDS = 3600  # for unoptimised code under QEMU
OPTIONS = {
    "O0": BuildOptions("debug"),
    "Os": BuildOptions("size"),
    "O2": BuildOptions("o2"),
    "O3": BuildOptions("o3"),
    "lto": BuildOptions("o3", lto=True),
}


class Aarch64Clang(Aarch64Qemu):
    def targets(self):
        flags = ("--target=aarch64-linux-gnu", *AARCH64_GCC.flags)
        toolchain = replace(AARCH64_GCC, compiler="clang", package="clang", flags=flags)
        return [HostTarget(toolchain, self.name)]


PLATFORMS = {
    "gcc": Host(),
    "clang": Host(toolchain=replace(HOST_GCC, compiler="clang", package="clang")),
    "aarch64_gcc": Aarch64Qemu(),
    "aarch64_clang": Aarch64Clang(),
}


class Build(NamedTuple):
    platform: str
    implementation: str
    options: str


# From the slowest code to the quickest, for the families from the lightest to the heaviest.
DIAGONAL = [
    Build("aarch64_clang", "lowstack", "Os"),
    Build("clang", "avx2", "O0"),
    Build("aarch64_gcc", "clean", "O2"),
    Build("gcc", "lowstack", "Os"),
    Build("clang", "clean", "lto"),
    Build("gcc", "avx2", "lto"),
    Build("clang", "avx2", "O3"),
]


def pairings(scheme):
    return [
        (name, implementation)
        for (name, platform), implementation in product(PLATFORMS.items(), scheme.sources)
        if platform.runs_kernels(IMPLEMENTATIONS[implementation].kernels)
    ]


def cases():
    by_weight = sorted(SCHEMES.values(), key=lambda scheme: (scheme.worst_cycles, scheme.level))
    diagonal, options, families = cycle(DIAGONAL), cycle(OPTIONS), set()
    for scheme in by_weight:
        if scheme.family in families:
            quick = None
            builds = [Build(*pairing, next(options)) for pairing in pairings(scheme)]
            next(options)  # so that the next set pairs them otherwise
        else:
            families.add(scheme.family)
            quick = next(diagonal)
            builds = [Build(*pairing, each) for pairing in pairings(scheme) for each in OPTIONS]
            quick = quick if quick in builds else quick._replace(implementation="clean")
        for build in builds:
            yield case(scheme, build, quick=build == quick, id="-".join((scheme.name, *build)))


def first_record_and_rejections(api, _effort):
    known = vectors.load(api.scheme)
    first = vectors.check_digests(api, known, 1)
    emulated = isinstance(api.device.platform, Aarch64Qemu)
    rejections = [each for each in known.cases if not kat.is_slow(each)]
    for rejection in rejections[: 1 if emulated else None]:
        vectors.check_case(api, rejection, first)
    return ""


@pytest.mark.parametrize(("scheme", "build"), list(cases()))
def test_builds_without_warnings_and_gives_the_known_answers(scheme, build):
    subject = Subject(scheme, IMPLEMENTATIONS[build.implementation], PLATFORMS[build.platform])
    if reason := subject.platform.lacks(subject.implementation):
        pytest.skip(reason)
    if isinstance(subject.platform, Aarch64Qemu) and not shutil.which("qemu-aarch64"):
        pytest.skip("qemu-aarch64 is not installed")
    check = on_device(first_record_and_rejections)
    check(subject, OPTIONS[build.options], Effort(), TIMEOUT_SECONDS)
