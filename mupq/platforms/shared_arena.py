"""Memory that the driver shares with a program: megabyte keys would be slow in frames."""

import mmap
import os

from mupq.build.programs import Program

LEAST_BYTES = 256 << 10  # smaller arenas go through the protocol, which is thereby checked too


class SharedArena:
    def __init__(self, block_bytes: int, offset: int = 0) -> None:
        """The program maps `descriptor` as a block, in which its arena starts at `offset`."""
        self.descriptor = os.memfd_create("arena")
        os.ftruncate(self.descriptor, block_bytes)
        self._block = mmap.mmap(self.descriptor, block_bytes)
        self._offset = offset

    @staticmethod
    def pays_for(program: Program) -> bool:
        return program.arena_bytes >= LEAST_BYTES and hasattr(os, "memfd_create")

    def write(self, offset: int, data: bytes) -> None:
        start = self._offset + offset
        self._block[start : start + len(data)] = data

    def read(self, offset: int, length: int) -> bytes:
        start = self._offset + offset
        return self._block[start : start + length]

    def close(self) -> None:
        self._block.close()
        os.close(self.descriptor)
