"""The objects of one implementation, with the shared code under it."""

from collections.abc import Sequence
from pathlib import Path

from mupq import paths
from mupq.build.graph import Step
from mupq.build.targets import Target
from mupq.build.toolchain import define_flags
from mupq.catalog.schemes import Implementation, Scheme

FOUR_WAY_KECCAK = "sha3_x4.c"
COMMON_AVX2_FLAGS = {
    FOUR_WAY_KECCAK: ["-mavx2"],
    "aes.c": ["-maes"],
    "sha2.c": ["-mavx2", "-mbmi", "-mbmi2"],
}
KERNEL_FLAGS = {
    "portable": [],
    "avx2": ["-DKPQC_KERNELS_AVX2", "-mavx2", "-mbmi", "-mbmi2", "-maes", "-mpclmul"],
    "m4": ["-DKPQC_KERNELS_M4"],
}


def scheme_flags(scheme: Scheme, implementation: Implementation) -> list[str]:
    return [
        f"-I{scheme.folder}",
        f"-I{paths.COMMON}",
        f"-DKPQC_PREFIX={scheme.symbol_prefix}",
        *define_flags(scheme.defines),
        *(["-DKPQC_STREAMING"] if implementation.streaming else []),
        *KERNEL_FLAGS[implementation.kernels],
    ]


def scheme_sources(scheme: Scheme, implementation: Implementation) -> list[Path]:
    derived_api = [paths.COMMON / "sign_api.c"] if scheme.kind == "sign" else []
    return [*scheme.sources[implementation.name], *derived_api]


def scheme_objects(
    target: Target, scheme: Scheme, implementation: Implementation, flags: Sequence[str]
) -> list[Step]:
    flags = [*scheme_flags(scheme, implementation), *flags]
    return [target.toolchain.compile(s, flags) for s in scheme_sources(scheme, implementation)]


def common_sources(kernels: str) -> list[Path]:
    """Without the Keccak back end, which is the target's."""
    names = ["sha3.c", "sha2.c", "lsh.c", "ct.c", "aes.c", "drbg.c"]
    names += [FOUR_WAY_KECCAK] if kernels == "avx2" else []
    return [paths.COMMON / name for name in names]


def common_objects(target: Target, kernels: str, flags: Sequence[str]) -> list[Step]:
    extra = COMMON_AVX2_FLAGS if kernels == "avx2" else {}
    return [
        target.toolchain.compile(source, [f"-I{paths.COMMON}", *flags, *extra.get(source.name, [])])
        for source in [*common_sources(kernels), *target.keccak_sources(kernels)]
    ]
