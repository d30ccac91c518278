"""The stack that each operation uses, and how much of it the API's edge clears.

A family's stack.toml has the measurements, and `make stack` writes it. docs/secrets.md explains
the margins.
"""

import functools
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from pydantic import ConfigDict

from mupq.catalog.back_ends import Implementation, back_ends, portable
from mupq.catalog.cores import Core
from mupq.catalog.schema import Schema, read_toml
from mupq.catalog.schemes import Scheme
from mupq.errors import RunError

FILE_NAME = "stack.toml"
GRAIN = 16  # of the clearing
OTHER_FORM_BYTES = 512  # that a _derand or _final function may need beyond its operation
PUBLIC_OPERATIONS = ("verify",)  # they handle no secret, and clear nothing
MICROCONTROLLER, DESKTOP = "microcontroller", "desktop"
STREAMED_STEPS = {"encaps": ("encaps_begin", "feed", "encaps_finish")}


@dataclass(frozen=True)
class Margins:
    """In bytes, for the processors of one kind."""

    exact: int  # for a build that was measured: other alignments of the stack
    optimised: int  # for any other build, on top of a share of the measured depth
    unoptimised: int
    own_frames: int  # of the public functions, above what they clear


# In the order of edge_api.c: a core that runs that back end and has its Keccak, any other, and a
# desktop. Keccak in C takes up to 850 bytes more than the assembly that was measured, and 1,900
# without the optimiser. A Cortex-M3 has the assembly, but larger frames for want of long products.
MARGINS = {
    "m4": Margins(8, 384, 2048, own_frames=192),
    MICROCONTROLLER: Margins(8, 1408, 4096, own_frames=192),
    DESKTOP: Margins(64, 6144, 65536, own_frames=512),
}
OPTIMISED_SHARE, UNOPTIMISED_SHARE = 1 / 16, 1 / 4


# By implementation, build (a processor and a flag, as in "x86_64 -O3") and operation.
BytesUsed = dict[str, dict[str, dict[str, int]]]


class StackTable(Schema):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, BytesUsed]  # a table for each set

    compilers: dict[str, str]  # by processor, the first line of `--version`

    @property
    def bytes_used(self) -> dict[str, BytesUsed]:
        return self.__pydantic_extra__


@dataclass(frozen=True)
class StackNeed:
    """Bytes of stack. The last two are for an export as it comes, with its clearing."""

    measured: int  # the most of our own builds, without the clearing
    optimised: int
    unoptimised: int


def table_path(scheme: Scheme) -> Path:
    return scheme.folder / FILE_NAME


def has_edge(scheme: Scheme) -> bool:
    """A family without a table defines the public functions itself."""
    return not scheme.is_outside and table_path(scheme).exists()


@functools.cache
def read_table(path: Path) -> StackTable:
    return read_toml(path, StackTable)


def _builds(scheme: Scheme, implementation: Implementation) -> dict[str, dict[str, int]]:
    path = table_path(scheme)
    sets = read_table(path).bytes_used if path.exists() else {}
    builds = sets.get(scheme.name, {}).get(implementation.name)
    if not builds:
        raise RunError(f"{path} lacks {scheme.name} {implementation.name}; run `make stack`")
    return builds


def _keccak_frame(kind: str, implementation: Implementation) -> int:
    """No call goes deeper by more than this than with the Keccak that was measured."""
    return back_ends()[kind].more_stack(implementation.keccak) if kind in back_ends() else 0


def _measured(scheme: Scheme, implementation: Implementation) -> dict[str, dict[str, int]]:
    """By kind of processor and operation, the most that any build uses."""
    most: dict[str, dict[str, int]] = {}
    builds = _builds(scheme, implementation).items()
    for kind, (build, operations) in product(MARGINS, builds):
        if (build.split()[0] in portable().keys.desktops) == (kind == DESKTOP):
            deepest = most.setdefault(kind, {})
            for operation, used in operations.items():
                deep = used + _keccak_frame(kind, implementation)
                deepest[operation] = max(deep, deepest.get(operation, 0))
    return most


def kind_of(core: Core) -> str:
    """As in MARGINS."""
    name = core.keys.keccak_of
    return name if name in MARGINS and name in core.keys.back_ends else MICROCONTROLLER


def rounded(depth: float) -> int:
    return -(-int(depth) // GRAIN) * GRAIN


def generous_depths(kind: str, measured: int) -> tuple[int, int]:
    """With and without the optimiser."""
    margins = MARGINS[kind]
    return (
        rounded(measured * (1 + OPTIMISED_SHARE) + margins.optimised),
        rounded(measured * (1 + UNOPTIMISED_SHARE) + margins.unoptimised),
    )


def needs(scheme: Scheme, implementation: Implementation) -> dict[str, dict[str, StackNeed]]:
    """By kind of processor, as in MARGINS, and by operation."""

    def need(kind: str, measured: int) -> StackNeed:
        depths = generous_depths(kind, measured)
        return StackNeed(measured, *(depth + MARGINS[kind].own_frames for depth in depths))

    return {
        kind: {operation: need(kind, used) for operation, used in operations.items()}
        for kind, operations in _measured(scheme, implementation).items()
    }


def depth_macro(operation: str) -> str:
    return f"KPQC_DEPTHS_{operation.upper()}"


def _macros(depths: dict[str, list[int]]) -> dict[str, str]:
    return {"KPQC_OTHER_FORM_BYTES": str(OTHER_FORM_BYTES)} | {
        depth_macro(operation): ",".join(map(str, each))
        for operation, each in depths.items()
        if operation not in PUBLIC_OPERATIONS
    }


def depth_macros(scheme: Scheme, implementation: Implementation) -> dict[str, str]:
    """What common/edge_api.c needs in a build that we know nothing about."""
    if not has_edge(scheme):
        return {}
    measured = _measured(scheme, implementation)
    depths: dict[str, list[int]] = {}
    for kind in MARGINS:
        # Code for one kind of processor may still run under the other's rules, as on an RTOS.
        for operation, used in (measured.get(kind) or next(iter(measured.values()))).items():
            depths.setdefault(operation, []).extend(generous_depths(kind, used))
    return _macros(depths)


def exact_depths(
    scheme: Scheme, implementation: Implementation, kind: str, build: str, compiler: str
) -> dict[str, int] | None:
    """By operation, if this very build was measured."""
    used = _builds(scheme, implementation).get(build)
    if not used or read_table(table_path(scheme)).compilers.get(build.split()[0]) != compiler:
        return None
    margin = MARGINS[kind].exact + _keccak_frame(kind, implementation)
    return {operation: rounded(depth + margin) for operation, depth in used.items()}


def export_depths(scheme: Scheme, implementation: Implementation, kind: str) -> dict[str, int]:
    """By operation that clears, in an optimised build."""
    return {
        operation: generous_depths(kind, used)[0]
        for operation, used in _measured(scheme, implementation)[kind].items()
        if operation not in PUBLIC_OPERATIONS
    }


def exact_macros(depths: dict[str, int]) -> dict[str, str]:
    single = {operation: [depth] for operation, depth in depths.items()}
    return {"KPQC_EXACT_DEPTHS": "1"} | _macros(single)
