"""Just enough of an assembler's helper to write Cortex-M4 kernels with named registers."""

from collections.abc import Iterator
from contextlib import contextmanager

from common.generate.m4 import instruction
from common.generate.m4_registers import REGISTERS, AllocatingLeaf
from kpqc_schemes.ntruplus.generate.ring import Q

CALLER_SAVED = {"r0", "r1", "r2", "r3", "r12"}
RECIPROCAL = 2**32 // Q

HEADER = """\
// The contracts are in kernels.h. No kernel touches a byte string with an instruction that needs
// alignment.
#include "m4.inc"
#include "namespace.h"
#include "params.h"
"""


class Kernel(AllocatingLeaf):
    """Saves the registers that it takes, and lists them in its heading."""

    def __init__(self, name: str, ranges: str) -> None:
        super().__init__(name)
        self._ranges = ranges
        self._roles: list[str] = []
        self._labels = 0

    def arguments(self, *roles: str) -> list[str]:
        places = ["r0", "r1", "r2", "r3", "r12"][: len(roles)]
        if "r12" in places:
            self.before_push.append(instruction("ldr", "r12", "[sp]"))
        for place, role in zip(places, roles, strict=True):
            self.available.remove(place)
            self.note(place, role)
        return places

    def note(self, register: str, role: str) -> None:
        self._roles.append(f"{register} {role}")

    def take(self, role: str = "") -> str:
        register = super().take()
        if role:
            self.note(register, role)
        return register

    def set(self, register: str, value: int) -> None:
        value %= 2**32
        self("movw", register, value & 0xFFFF)
        if value >> 16:
            self("movt", register, value >> 16)

    def constant(self, value: int, role: str) -> str:
        register = self.take(role)
        self.set(register, value)
        return register

    def table(self, label: str, role: str, index: str = "", entry_bytes: int = 0) -> str:
        """A pointer into a table. Frees the register that holds the index."""
        pointer = self.take(role)
        self("ldr", pointer, f"={label}")
        if index:
            self.advance(pointer, pointer, index, entry_bytes)
            self.free(index)
        return pointer

    def advance(self, result: str, pointer: str, count: str, size: int) -> None:
        """result = pointer + count * size"""
        with self.scratch() as factor:
            self.set(factor, size)
            self("mla", result, count, factor, pointer)

    def label(self) -> str:
        self._labels += 1
        return f".L{self.name}_{self._labels}"

    def set_end(self, end: str, pointer: str, length: int) -> None:
        """Sets a loop's end, which may be a slot of m4.inc."""
        if end in REGISTERS:
            self("addw", end, pointer, length)
            return
        with self.scratch() as address:
            self("addw", address, pointer, length)
            self.park(end, address)

    @contextmanager
    def loop(self, pointer: str, end: str) -> Iterator[None]:
        """Repeats while pointer < end. The carry flag is clear on every turn but the first."""
        top = self.label()
        self.place(top)
        yield
        if end in REGISTERS:
            self("cmp", pointer, end)
        else:
            with self.scratch() as address:
                self.unpark(address, end)
                self("cmp", pointer, address)
        self("blo", top)

    def text(self) -> str:
        saved = [r for r in REGISTERS[:-1] if r in self.used - CALLER_SAVED]
        heading = [
            *self._ranges.splitlines(),
            "Registers, in the order they are taken; the others hold working values:",
            *(f"  {role}" for role in self._roles),
        ]
        return self.framed(heading, saved)


class Barrett:
    """Reduces in two cycles, just as reduce() of field.h does."""

    def __init__(self, k: Kernel) -> None:
        self._k = k
        self.q = k.constant(Q, "q")
        self._reciprocal = k.constant(RECIPROCAL, "2^32 / q")

    def reduce(self, x: str) -> None:
        with self._k.scratch() as quotient:
            self._k("smmulr", quotient, x, self._reciprocal)
            self._k("mls", x, quotient, self.q, x)

    def multiply(self, result: str, x: str, y: str) -> None:
        self._k("mul", result, x, y)
        self.reduce(result)

    def release(self) -> None:
        self._k.free(self.q, self._reciprocal)


def by_version(final: list[Kernel], round_2: list[Kernel]) -> str:
    final_text, round_2_text = ("".join(k.text() for k in kernels) for kernels in (final, round_2))
    return f"\n#ifdef NTRUPLUS_ROUND_2\n{round_2_text}\n#else\n{final_text}\n#endif\n"


def data(label: str, directive: str, rows: list[list[int]]) -> str:
    body = "".join(f"    {directive} {', '.join(map(str, row))}\n" for row in rows)
    return f'\n    .section .rodata.{label}, "a"\n    .balign 4\n{label}:\n{body}'
