"""Whether outside code hashes with a Keccak of its own, whose time the harness cannot see."""

import re

from mupq import paths
from mupq.build import elf
from mupq.build.identity import compilations
from mupq.build.images import Image
from mupq.build.targets import BoardTarget
from mupq.build.toolchain import ON_MACOS

PERMUTATION = re.compile(r"[fp]_?1600", re.IGNORECASE)  # as in KeccakP1600times4 and f1600x4


def has_own_keccak(image: Image) -> bool:
    """It may use ours as well, and a hashing share would then be too low."""
    is_elf = isinstance(image.target, BoardTarget) or not ON_MACOS
    if not image.code.may_bring_hashing or not is_elf:
        return False
    theirs = {
        symbol.name
        for step in compilations(image.without_harness[0])
        if step.source and not step.source.is_relative_to(paths.COMMON)
        for symbol in elf.symbols(step.output)
        if symbol.is_defined and symbol.is_function and PERMUTATION.search(symbol.name)
    }
    return bool(theirs) and any(s.name in theirs for s in elf.symbols(image.program.elf.output))
