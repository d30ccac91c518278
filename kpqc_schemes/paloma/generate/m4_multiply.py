"""The bit-sliced field product for the Cortex-M4.

Three passes each hold a few words of a, and a window of as many terms, while b goes by. A finished
term is stored right after the next loads, where that costs no cycle.
"""

from kpqc_schemes.paloma.generate.tables import FIELD_BITS, MODULUS

PASSES = (range(5), range(5, 9), range(9, 13))
TERMS = 2 * FIELD_BITS - 1
TAPS = [bit for bit in range(FIELD_BITS) if MODULUS >> bit & 1]
REGISTERS = [*(f"r{i}" for i in range(13)), "lr"]
SAVED_OUT, SAVED_A = TERMS, TERMS + 1  # in words from sp


class Code:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.free: list[str] = []

    def begin(self, comment: str, reserved: list[str]) -> None:
        self.lines.append(f"    // {comment}")
        self.free = [register for register in REGISTERS if register not in reserved]

    def emit(self, mnemonic: str, *operands: str) -> None:
        """Always 32 bits wide, so that no instruction straddles a word."""
        self.lines.append(f"    {mnemonic + '.w':<7} {', '.join(operands)}")

    def load(self, pointer: str, index: int) -> str:
        register = self.free.pop()
        self.emit("ldr", register, f"[{pointer}, #{4 * index}]")
        return register

    def store(self, register: str, pointer: str, index: int) -> None:
        self.emit("str", register, f"[{pointer}, #{4 * index}]")
        self.free.append(register)


def _pass(code: Code, span: range) -> dict[int, str]:
    """Returns the last terms, which are still in registers."""
    is_first = span.start == 0
    # Terms start from c in the first pass, and from the stack in the others.
    source, known = ("r3", FIELD_BITS) if is_first else ("sp", span.start + FIELD_BITS - 1)
    code.begin(f"a[{span.start}] to a[{span[-1]}]", ["r2", "r3"] if is_first else ["r2"])
    pointer = code.load("sp", SAVED_A)
    a = {i: code.load(pointer, i) for i in span}
    code.free.append(pointer)
    window: dict[int, str] = {}
    for j in range(FIELD_BITS):
        b = code.load("r2", j)
        window |= {
            i + j: code.load(source, i + j) for i in span if i + j < known and i + j not in window
        }
        if j:
            code.store(window.pop(span.start + j - 1), "sp", span.start + j - 1)
        for i in span:
            product = code.free.pop()
            code.emit("and", product, a[i], b)
            if i + j in window:
                code.emit("eor", window[i + j], window[i + j], product)
                code.free.append(product)
            else:
                window[i + j] = product
        code.free.append(b)
    return window


def _reduce(code: Code, high: dict[int, str]) -> None:
    code.begin("Fold z^13 and above back in.", list(high.values()))
    high |= {k: code.load("sp", k) for k in range(FIELD_BITS, TERMS) if k not in high}
    out = code.load("sp", SAVED_OUT)

    def feeders(k: int) -> list[int]:
        return [k + FIELD_BITS - tap for tap in TAPS if k + FIELD_BITS - tap in high]

    for k in reversed(range(FIELD_BITS, TERMS)):
        for feeder in feeders(k):
            code.emit("eor", high[k], high[k], high[feeder])
    waiting = list(range(FIELD_BITS))
    while waiting:
        batch = [waiting.pop() for _ in range(min(len(waiting), len(code.free)))]
        low = {k: code.load("sp", k) for k in batch}
        for k, register in low.items():
            for feeder in feeders(k):
                code.emit("eor", register, register, high[feeder])
            code.store(register, out, k)
        needed = {feeder for k in waiting for feeder in feeders(k)}
        code.free += [high.pop(k) for k in sorted(high.keys() - needed)]


def source() -> str:
    code = Code()
    for span in PASSES[:-1]:
        for k, register in _pass(code, span).items():
            code.store(register, "sp", k)
    _reduce(code, _pass(code, PASSES[-1]))
    body = "\n".join(code.lines)
    return f"""\
#include "m4.inc"
#include "namespace.h"

// r0 = r1 r2 + r3, each 13 aligned words. The stack holds the product's terms, r0 and r1.
// Nothing is written to r0 until everything has been read.
begin_function KPQC_NAME(multiply_add_m4)
    push.w  {{r0, r1, r4-r11, lr}}
    sub.w   sp, sp, #{4 * TERMS}
{body}
    add.w   sp, sp, #{4 * (TERMS + 2)}
    pop.w   {{r4-r11, pc}}
end_function KPQC_NAME(multiply_add_m4)
"""
