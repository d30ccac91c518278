"""What the Cortex-M4 kernels share: constants, loops, and the fields of a byte string."""

from collections.abc import Iterator
from contextlib import contextmanager

from common.generate.m4_registers import REGISTERS, AllocatingLeaf

CALLER_SAVED = {"r0", "r1", "r2", "r3", "r12"}

HEADER = """\
// The contracts are in kernels.h. No kernel uses the FPU or keeps data on the stack, and none
// touches a byte string with an instruction that needs alignment.
#include "m4.inc"
#include "namespace.h"
#include "params.h"
"""


class Kernel(AllocatingLeaf):
    """Saves the registers that it takes, and lists the lasting ones in its heading."""

    def __init__(self, name: str, *arguments: str) -> None:
        super().__init__(name, first_free=len(arguments))
        self._roles = [f"r{i} {role}" for i, role in enumerate(arguments)]

    def named(self, role: str) -> str:
        register = self.take()
        self._roles.append(f"{register} {role}")
        return register

    def constant(self, value: int, role: str) -> str:
        register = self.named(role)
        self("movw", register, value & 0xFFFF)
        if high := value % 2**32 >> 16:
            self("movt", register, high)
        return register

    def address(self, label: str, role: str) -> str:
        register = self.named(role)
        self("ldr", register, f"={label}")
        return register

    def end_of(self, pointer: str, length: int) -> str:
        end = self.named(f"the end of {pointer}")
        self("add", end, pointer, length)
        return end

    def load(self, address: str, mnemonic: str = "ldr") -> str:
        register = self.take()
        self(mnemonic, register, address)
        return register

    @contextmanager
    def until(self, register: str, end: str | int) -> Iterator[None]:
        self(".balign", "4")
        self.place("1")
        yield
        self("cmp", register, end)
        self("bne", "1b")

    def text(self) -> str:
        saved = [r for r in REGISTERS[:-1] if r in self.used - CALLER_SAVED]
        return self.framed(["Registers; the others hold working values:", *self._roles], saved)


def load_words(k: Kernel, pointer: str, count: int) -> list[str]:
    """Loads in a row take a cycle each, if only the last moves the pointer."""
    words = [k.take() for _ in range(count)]
    for i in range(1, count):
        k.unaligned("ldr", words[i], pointer, 4 * i)
    k.unaligned_post("ldr", words[0], pointer, 4 * count)
    return words


def read_fields(k: Kernel, pointer: str, bits: int, count: int) -> Iterator[str]:
    """Gives each field in a register, which the caller frees. The pointer moves past them."""
    words: list[str] = []
    unread = count * bits // 32
    for i in range(count):
        place = i * bits % 32
        straddles = place + bits > 32
        if len(words) <= straddles:
            fresh = load_words(k, pointer, min(unread, 3))
            unread -= len(fresh)
            words += fresh
        field = k.take()
        k("ubfx", field, words[0], place, min(bits, 32 - place))
        if straddles:
            k("bfi", field, words[1], 32 - place, place + bits - 32)
        if place + bits >= 32:
            k.free(words.pop(0))
        yield field


def by_rank(texts: dict[int, str]) -> str:
    """Each text is for the ranks up to its key."""
    branches = "#el".join(f"if MLKEM_RANK <= {rank}\n{text}\n" for rank, text in texts.items())
    return f"\n#{branches}#endif\n"
