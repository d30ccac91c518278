"""Times the loops of harness/loops.S, on a board or in the model."""

import struct
from collections.abc import Sequence
from dataclasses import replace

from mupq import paths
from mupq.build import elf, library
from mupq.build.code import Code
from mupq.build.graph import Step
from mupq.build.images import Image
from mupq.build.keys import LargeKey
from mupq.build.programs import SUPPORT_FLAGS
from mupq.build.targets import BoardTarget, Target
from mupq.protocol import commands
from mupq.protocol.commands import Function, Span
from mupq.protocol.device import Device

# Few, so that every call is over before a probe looks for its reply.
TURNS = 8
ORDER = struct.Struct("<III")
PREFIX = "loop_"
FOR_EACH_BLOCK = ("load", "three_loads")


class _LoopCode(Code):
    @property
    def macros(self) -> list[str]:
        return []

    def objects(
        self,
        target: Target,
        flags: Sequence[str],
        hashing_flags: Sequence[str],
        key: LargeKey | None,
    ) -> list[Step]:
        sources = (paths.HARNESS / name for name in ("loops.S", "loops_adapter.c"))
        own = [target.toolchain.compile(source, SUPPORT_FLAGS) for source in sources]
        return [*library.common_objects(target, target.usual_back_end, flags), *own]


class _LoopImage(Image):
    @property
    def code(self) -> Code:
        return _LoopCode()


def with_loops(image: Image) -> Image:
    """The loops take the scheme's place."""
    nameless = replace(image.scheme, name="loops", sizes={})
    return _LoopImage(
        image.target, nameless, image.implementation, image.options, image.arena_bytes
    )


def time_loops(device: Device) -> dict[str, float]:
    """The cycles of one turn of each, with the count and branch that close it."""
    symbols = {s.name: s.address for s in elf.symbols(device.image.program.elf.output)}
    offsets = {
        name.removeprefix(PREFIX): address - symbols["timing_loops"]
        for name, address in sorted(symbols.items(), key=lambda symbol: symbol[1])
        if name.startswith(PREFIX)
    }
    orders = {name: (offset, 0) for name, offset in offsets.items()}
    assert isinstance(device.image.target, BoardTarget)
    for block, region in device.image.target.board.ram.items():
        orders |= {f"{name} in {block}": (offsets[name], region.start) for name in FOR_EACH_BLOCK}

    def cycles(offset: int, address: int) -> float:
        device.write(0, ORDER.pack(offset, TURNS, address))
        reply = device.ask(commands.call(Function.KEYGEN, {"plain": Span(0, ORDER.size)}))
        return commands.parse_call(reply).written / TURNS

    cycles(*orders["empty"])  # a probe polls during a function's first call
    return {name: cycles(*order) for name, order in orders.items()}
