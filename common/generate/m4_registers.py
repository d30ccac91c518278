"""The register allocator of the Cortex-M4 generators."""

from collections.abc import Iterator
from contextlib import contextmanager

from common.generate.m4 import Leaf

REGISTERS = [f"r{i}" for i in range(13)] + ["lr"]


class AllocatingLeaf(Leaf):
    """A leaf function that hands out its core registers. Nothing is ever spilled.

    `take` gives the lowest free register or, with `reuse_latest`, the one freed last. The choice
    decides which instructions have a 16-bit encoding, so it moves sizes and cycles.
    """

    def __init__(self, name: str, first_free: int = 0, *, reuse_latest: bool = False) -> None:
        super().__init__(name)
        self.available = REGISTERS[first_free:]
        self.used: set[str] = set()
        self._reuse_latest = reuse_latest

    def take(self) -> str:
        register = self.available.pop(0)
        self.used.add(register)
        return register

    def free(self, *registers: str) -> None:
        assert not set(registers) & set(self.available)
        self.available[:0] = registers
        if not self._reuse_latest:
            self.available.sort(key=REGISTERS.index)

    @contextmanager
    def scratch(self) -> Iterator[str]:
        register = self.take()
        yield register
        self.free(register)


def at(pointer: str, offset: int) -> str:
    return f"[{pointer}, #{offset}]" if offset else f"[{pointer}]"
