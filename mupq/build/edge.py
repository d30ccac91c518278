"""The object that clears stack and registers after each call, at the depth that suits the build."""

import platform
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mupq import paths
from mupq.build.toolchain import AARCH64_GCC, CORTEX_M4_GCC, LINUX_GCC, Toolchain, define_flags
from mupq.catalog import stack
from mupq.catalog.schemes import Implementation, Scheme

# The toolchains that stack.toml may have measured, with its names for their processors.
PROCESSORS = {CORTEX_M4_GCC: "cortex-m4", AARCH64_GCC: "aarch64", LINUX_GCC: platform.machine()}
FOLLOW_SECRETS = "-DKPQC_FOLLOW_SECRETS"


def sources(scheme: Scheme) -> list[Path]:
    return [paths.COMMON / "edge_api.c"] if stack.has_edge(scheme) else []


def depth_flags(
    toolchain: Toolchain, scheme: Scheme, implementation: Implementation, flags: Sequence[str]
) -> list[str]:
    """Only the edge gets them, so that a new table leaves the other objects as they are."""
    # The image in which the simulator follows secrets must clear no more than the timed one.
    unmarked = tuple(flag for flag in toolchain.flags if flag != FOLLOW_SECRETS)
    processor = PROCESSORS.get(replace(toolchain, flags=unmarked))
    exact = processor and stack.exact_depths(
        scheme, implementation, processor, toolchain.version, " ".join(flags)
    )
    if exact:
        return define_flags(stack.exact_macros(exact))
    return define_flags(stack.depth_macros(scheme, implementation))
