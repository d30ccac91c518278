"""The objects of one implementation, with the shared code under it."""

from collections.abc import Sequence
from pathlib import Path

from mupq import paths
from mupq.build import edge
from mupq.build.graph import Step
from mupq.build.targets import Target
from mupq.build.toolchain import define_flags
from mupq.catalog.schemes import Implementation, Scheme

FOUR_WAY_KECCAK = "sha3_x4.c"
KERNEL_FLAGS = {
    "portable": [],
    "avx2": ["-DKPQC_KERNELS_AVX2", "-mavx2", "-mbmi", "-mbmi2", "-maes", "-mpclmul"],
    "m4": ["-DKPQC_KERNELS_M4"],
}


def back_end_macros(kernels: str) -> list[str]:
    """What a file needs to call the shared code by its names; see common/back_end.h."""
    return [flag for flag in common_flags(kernels) if flag.startswith("-D")]


def common_flags(kernels: str) -> list[str]:
    """Only avx2 says which back end it wants. The others get their processor's."""
    return KERNEL_FLAGS[kernels] if kernels == "avx2" else []


def include_folders(scheme: Scheme, kernels: str) -> list[Path]:
    """The first replacements.h in these says which kernels the back end has."""
    portable = paths.COMMON / "back_ends" / "portable"
    return [scheme.folder, scheme.folder / kernels, paths.COMMON, portable]


def scheme_flags(scheme: Scheme, implementation: Implementation) -> list[str]:
    return [
        *(f"-I{folder}" for folder in include_folders(scheme, implementation.kernels)),
        f"-DKPQC_PREFIX={scheme.symbol_prefix}",
        *define_flags(scheme.defines),
        *(["-DKPQC_STREAMING"] if implementation.streaming else []),
        *KERNEL_FLAGS[implementation.kernels],
    ]


def scheme_sources(scheme: Scheme, implementation: Implementation) -> list[Path]:
    derived_api = [paths.COMMON / "sign_api.c"] if scheme.kind == "sign" else []
    return [*scheme.sources[implementation.name], *edge.sources(scheme), *derived_api]


def scheme_objects(
    target: Target, scheme: Scheme, implementation: Implementation, flags: Sequence[str]
) -> list[Step]:
    def flags_of(source: Path) -> list[str]:
        is_edge = source in edge.sources(scheme)
        depths = (
            edge.depth_flags(target.toolchain, scheme, implementation, flags) if is_edge else []
        )
        return [*scheme_flags(scheme, implementation), *flags, *depths]

    return [
        target.toolchain.compile(s, flags_of(s)) for s in scheme_sources(scheme, implementation)
    ]


def common_sources(kernels: str) -> list[Path]:
    """Without the Keccak back end, which is the target's."""
    names = ["sha3.c", "sha2.c", "lsh.c", "ct.c", "aes.c", "drbg.c"]
    names += [FOUR_WAY_KECCAK] if kernels == "avx2" else []
    return [paths.COMMON / name for name in names]


def common_objects(target: Target, kernels: str, flags: Sequence[str]) -> list[Step]:
    return [
        target.toolchain.compile(source, [f"-I{paths.COMMON}", *flags, *common_flags(kernels)])
        for source in [*common_sources(kernels), *target.keccak_sources(kernels)]
    ]
