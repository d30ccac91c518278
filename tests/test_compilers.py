"""Every family builds without warnings and gives its known answers, whatever the compiler, the
processor and the optimisation. Warnings are errors in every build.

The cases are a sample that covers as many pairs of family, compiler, implementation and
optimisation as it can, on the lightest set of each family. `make test` takes the first three.
"""

import re
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

import pytest

from mupq.build.graph import BuildError
from mupq.build.images import BuildOptions
from mupq.build.targets import HostTarget
from mupq.build.toolchain import AARCH64_GCC, HOST_GCC
from mupq.catalog.schemes import load_schemes
from mupq.catalog.vectors import load_vectors
from mupq.checks.answers import kat
from mupq.checks.answers.cases import check_case
from mupq.checks.memory import compiler_warnings
from mupq.checks.tools import CLANG
from mupq.platforms.host import Host
from mupq.platforms.qemu import Aarch64Qemu
from mupq.run.api import SchemeApi
from mupq.run.known_answers import check_digests
from tests.support import IMPLEMENTATIONS, SCHEMES, case, session_of

TIMEOUT_SECONDS = 3600  # for unoptimised code under QEMU
SAMPLE_SIZE, QUICK_SIZE = 40, 3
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
    "clang": Host(toolchain=CLANG),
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
        if platform.runs(IMPLEMENTATIONS[implementation].back_end)
    ]


def pairs(scheme, build):
    return set(combinations((scheme.family, *build), 2))


def cases():
    lightest = {}
    for scheme in sorted(SCHEMES.values(), key=lambda scheme: (scheme.worst_cycles, scheme.level)):
        lightest.setdefault(scheme.family, scheme)
    possible = [
        (scheme, Build(*pairing, options))
        for scheme in lightest.values()
        for pairing, options in product(pairings(scheme), OPTIONS)
    ]
    sample = [
        (scheme, build if (scheme, build) in possible else build._replace(implementation="clean"))
        for scheme, build in zip(lightest.values(), DIAGONAL, strict=False)
    ]
    while len(sample) < SAMPLE_SIZE:
        covered = set().union(*(pairs(*each) for each in sample))
        gains = [len(pairs(*each) - covered) for each in possible]
        if not any(gains):
            break
        sample.append(possible[gains.index(max(gains))])
    return [
        case(scheme, build, quick=position < QUICK_SIZE, id="-".join((scheme.name, *build)))
        for position, (scheme, build) in enumerate(sample)
    ]


def first_record_and_rejections(api):
    known = load_vectors(api.scheme)
    first = check_digests(api, known, 1)
    emulated = not api.session.platform.is_native
    rejections = [each for each in known.cases if not kat.is_slow(each)]
    for rejection in rejections[: 1 if emulated else None]:
        check_case(api, rejection, first)


@pytest.mark.parametrize(("scheme", "build"), cases())
def test_builds_without_warnings_and_gives_the_known_answers(scheme, build):
    session = session_of(scheme, build.implementation, PLATFORMS[build.platform])
    with SchemeApi(
        replace(session, options=OPTIONS[build.options], timeout=TIMEOUT_SECONDS)
    ) as api:
        first_record_and_rejections(api)


def test_another_compilers_warning_stops_no_build_and_the_check_counts_it(monkeypatch, toys):
    warning = replace(HOST_GCC, flags=(*HOST_GCC.flags, "-DTWICE=1", "-DTWICE=2"))

    def image(strict_compilers):
        monkeypatch.setattr("mupq.build.toolchain.STRICT_COMPILERS", re.compile(strict_compilers))
        built = session_of(load_schemes()[0], platform=Host(toolchain=warning)).image
        built.build()
        return built

    with pytest.raises(BuildError, match="TWICE"):
        image(".")
    assert compiler_warnings.check(image("^$")) == "1 warning, none about memory"
