"""Loads, stores and loops of a Cortex-M4 function, and the layout of the multiplier."""

from collections.abc import Iterator
from contextlib import contextmanager

from common.generate.m4_registers import AllocatingLeaf

HEADER = """\
// No function here touches a byte string with an instruction that needs alignment.
#include "m4.inc"
#include "namespace.h"
#include "params.h"
"""

MULTIPLIER_HEADER = """
// m4/multiplier.c describes the method and the arguments. Lanes wrap, so any value is in range.
#define BLOCK (32 * SMAUGT_RANK)
"""

ROW_WORDS = 8
ROW_BYTES = 4 * ROW_WORDS
PARTS = 3  # of a row: its even words, its odd words, and their sums
PART_WORDS = 4
PART_BYTES = 4 * PART_WORDS
POINTS = 32


class Function(AllocatingLeaf):
    """A leaf function that may use every register."""

    def __init__(self, name: str, heading: str, first_free: int = 0) -> None:
        super().__init__(name, first_free, reuse_latest=True)
        self._heading = heading
        self._waiting: dict[str, str] = {}

    def load(self, address: str, mnemonic: str = "ldr") -> str:
        register = self.take()
        self(mnemonic, register, address)
        return register

    def load_unaligned(self, pointer: str, offset: int, mnemonic: str) -> str:
        register = self.take()
        self.unaligned(mnemonic, register, pointer, offset)
        return register

    def store(self, register: str, address: str, mnemonic: str = "str") -> None:
        """Frees the register."""
        self(mnemonic, register, address)
        self.free(register)

    def store_later(self, register: str, address: str) -> None:
        """A store straight after a load costs no cycle, and one straight before it costs two."""
        self._waiting[register] = address

    def store_waiting(self) -> None:
        """It must come before their pointers move."""
        for register, address in self._waiting.items():
            self.store(register, address)
        self._waiting.clear()

    def align(self) -> None:
        self(".balign", "4")

    @contextmanager
    def repeat(self, counter: str, turns: int | str) -> Iterator[None]:
        self("movs", counter, turns)
        self.place("1")
        yield
        self("subs", counter, 1)
        self("bne", "1b")

    @contextmanager
    def until_end(self, pointer: str, scratch: str) -> Iterator[None]:
        """Repeats until the pointer equals s0, for loops that have no free register."""
        self.place("1")
        yield
        self.unpark(scratch, "s0")
        self("cmp", pointer, scratch)
        self("bne", "1b")

    def text(self) -> str:
        return self.framed(self._heading.splitlines(), ["r4-r11"])
