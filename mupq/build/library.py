"""The objects of one built-in implementation, and of the shared code under any implementation."""

from collections.abc import Sequence
from pathlib import Path

from mupq import paths
from mupq.build import edge
from mupq.build.graph import Step
from mupq.build.targets import Target
from mupq.build.toolchain import define_flags
from mupq.catalog import stack
from mupq.catalog.back_ends import BackEnd, Implementation, portable
from mupq.catalog.schemes import Scheme

COMMON_SOURCES = ("sha3.c", "sha2.c", "lsh.c", "ct.c", "aes.c", "drbg.c")


def back_end_macros(back_end: BackEnd) -> list[str]:
    """What a file needs to call the shared code by its names; see common/back_end.h."""
    suffix = back_end.keys.suffix
    return [f"-D{back_end.macro}", f"-DKPQC_SUFFIX={suffix}"] if suffix else []


def common_flags(back_end: BackEnd) -> list[str]:
    return [*back_end_macros(back_end), *back_end.keys.flags] if back_end.keys.suffix else []


def include_folders(scheme: Scheme, back_end: BackEnd) -> list[Path]:
    """The last has the replacements.h of a family that replaces nothing."""
    return [scheme.folder, scheme.folder / back_end.name, paths.COMMON, portable().folder]


def scheme_flags(scheme: Scheme, implementation: Implementation) -> list[str]:
    back_end = implementation.back_end
    flags = [f"-I{folder}" for folder in include_folders(scheme, back_end)]
    flags += [f"-DKPQC_PREFIX={scheme.symbol_prefix}", *define_flags(scheme.macros)]
    if implementation.streaming:
        flags.append("-DKPQC_STREAMING")
    if not back_end.is_portable:
        flags += back_end_macros(back_end) or [f"-D{back_end.macro}"]
    return [*flags, *back_end.keys.flags]


def scheme_sources(scheme: Scheme, implementation: Implementation) -> list[Path]:
    names = []
    if scheme.kind == "sign":
        names += ["sign_api.c", "pieces_api.c"] if stack.has_edge(scheme) else ["sign_api.c"]
    if scheme.self_test:
        names.append("self_test_api.c")
    derived_api = [paths.COMMON / name for name in names]
    return [*scheme.sources[implementation.name], *edge.sources(scheme), *derived_api]


def edge_of(
    target: Target, scheme: Scheme, implementation: Implementation, flags: Sequence[str]
) -> edge.Edge:
    usual = [*scheme_flags(scheme, implementation), *flags]
    sources = [each for each in scheme_sources(scheme, implementation) if each != edge.SOURCE]
    behind = [target.toolchain.compile(source, usual) for source in sources]
    behind += common_objects(target, implementation.back_end, flags)
    return edge.Edge(target, scheme, implementation, flags, behind)


def scheme_objects(
    target: Target, scheme: Scheme, implementation: Implementation, flags: Sequence[str]
) -> list[Step]:
    usual = [*scheme_flags(scheme, implementation), *flags]
    return [
        edge_of(target, scheme, implementation, flags).compile(usual)
        if source == edge.SOURCE
        else target.toolchain.compile(source, usual)
        for source in scheme_sources(scheme, implementation)
    ]


def common_sources(back_end: BackEnd) -> list[Path]:
    """Without Keccak."""
    return [*(paths.COMMON / name for name in COMMON_SOURCES), *back_end.keys.sources]


def keccak_sources(target: Target, back_end: BackEnd) -> list[Path]:
    return (back_end if back_end.keys.suffix else target.usual_back_end).keccak_sources(
        target.keccak
    )


def common_objects(target: Target, back_end: BackEnd, flags: Sequence[str]) -> list[Step]:
    return [
        target.toolchain.compile(source, [f"-I{paths.COMMON}", *flags, *common_flags(back_end)])
        for source in [*common_sources(back_end), *keccak_sources(target, back_end)]
    ]
