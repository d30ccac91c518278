"""Whether outside code hashes with a Keccak of its own, whose time the harness cannot see."""

import re
from collections.abc import Iterable
from dataclasses import replace

from mupq import paths
from mupq.build import elf, graph
from mupq.build.graph import Step
from mupq.build.identity import compilations
from mupq.build.images import Image
from mupq.build.targets import BoardTarget
from mupq.build.toolchain import ON_MACOS

PERMUTATION = re.compile(r"[fp]_?1600", re.IGNORECASE)  # as in KeccakP1600times4 and f1600x4


def _permutations(steps: Iterable[Step]) -> set[str]:
    return {
        symbol.name
        for step in steps
        for symbol in elf.symbols(step.output)
        if symbol.is_defined and symbol.is_function and PERMUTATION.search(symbol.name)
    }


def may_have_own_keccak(image: Image) -> bool:
    """It may use ours as well, and a hashing share would then be too low."""
    if not image.code.may_bring_hashing:
        return False
    if ON_MACOS and not isinstance(image.target, BoardTarget):
        return True  # we read the symbols of ELF files only
    plain = replace(image, options=replace(image.options, lto=False))  # which would hide names
    probe = plain.size_probe(image.scheme.operation_names)
    graph.build([probe])
    if not (linked := _permutations([probe])):
        return False
    objects = list(compilations(plain.without_harness[0]))
    ours = [step for step in objects if step.source and step.source.is_relative_to(paths.COMMON)]
    in_their_objects = linked & _permutations(step for step in objects if step not in ours)
    in_their_libraries = linked - _permutations(ours)
    return bool(in_their_objects or in_their_libraries)
