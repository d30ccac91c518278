"""The object that clears stack and registers after each call, at the depth that suits the build."""

import platform
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mupq import paths
from mupq.build.targets import BoardTarget, Target
from mupq.build.toolchain import AARCH64_GCC, LINUX_GCC, define_flags, toolchain_of
from mupq.catalog import stack
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme

FOLLOW_SECRETS = "-DKPQC_FOLLOW_SECRETS"


def sources(scheme: Scheme) -> list[Path]:
    return [paths.COMMON / "edge_api.c"] if stack.has_edge(scheme) else []


def processor_of(target: Target) -> str | None:
    """Its name in stack.toml, unless the toolchain has other flags than its usual ones."""
    usual = {AARCH64_GCC: "aarch64", LINUX_GCC: platform.machine()}
    if isinstance(target, BoardTarget):
        usual = {toolchain_of(target.board.core): target.board.core.name}
    # The image in which the simulator follows secrets must clear no more than the timed one.
    unmarked = tuple(flag for flag in target.toolchain.flags if flag != FOLLOW_SECRETS)
    return usual.get(replace(target.toolchain, flags=unmarked))


def _exact_depths(
    target: Target, scheme: Scheme, implementation: Implementation, flags: Sequence[str]
) -> dict[str, int] | None:
    if not (processor := processor_of(target)):
        return None
    compiler = target.toolchain.version
    return stack.exact_depths(scheme, implementation, processor, compiler, " ".join(flags))


def depth_flags(
    target: Target, scheme: Scheme, implementation: Implementation, flags: Sequence[str]
) -> list[str]:
    """Only the edge gets them, so that a new table leaves the other objects as they are."""
    implementation = replace(implementation, keccak=target.keccak)
    if exact := _exact_depths(target, scheme, implementation, flags):
        return define_flags(stack.exact_macros(exact))
    return define_flags(stack.depth_macros(scheme, implementation))


def deeper_in_export(
    target: Target, scheme: Scheme, implementation: Implementation, flags: Sequence[str]
) -> dict[str, int]:
    """By operation, how many more bytes an export clears than this build. A build that was not
    measured clears as an export does."""
    processor, implementation = processor_of(target), replace(implementation, keccak=target.keccak)
    if not processor or not (exact := _exact_depths(target, scheme, implementation, flags)):
        return {}
    depths = stack.export_depths(scheme, implementation, processor)
    return {operation: depth - exact[operation] for operation, depth in depths.items()}
