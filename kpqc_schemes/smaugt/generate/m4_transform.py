"""Nussbaumer's 32-point transform and its inverse, in passes of radix four.

Point g + 8 c is row c of group g. A word is a complex number with i = Y^8, so a power of Y only
selects another word and a power of i, and a butterfly takes that in at no cost.
"""

from itertools import product
from typing import NamedTuple

from common.generate.m4_registers import at
from kpqc_schemes.smaugt.generate.m4_asm import PARTS, ROW_BYTES, ROW_WORDS, Function

GROUPS = 8
GROUP_BYTES = 4 * ROW_BYTES
INPUT_BYTES = 16 * ROW_BYTES
HALF_BYTES = 4 * GROUP_BYTES  # the even groups, or the odd ones
EVEN, ODD, BOTH = range(PARTS)
ADD_TIMES_I = ["sadd16", "sasx", "ssub16", "ssax"]  # a + i^n b

Places = dict[tuple[int, int], int]  # of each row and word, within a half


class Value(NamedTuple):
    """The register times i^turns."""

    register: str
    turns: int = 0


def _rotated(word: int, power: int) -> tuple[int, int]:
    """The word of a row, and the power of i, that make `word` of the row times Y^power."""
    source = (word - power) % ROW_WORDS
    return source, (source + power - word) // ROW_WORDS


def _butterfly(f: Function, a: Value, b: Value) -> tuple[Value, Value]:
    total = f.take()
    f(ADD_TIMES_I[(b.turns - a.turns) % 4], total, a.register, b.register)
    f(ADD_TIMES_I[(b.turns - a.turns + 2) % 4], b.register, a.register, b.register)
    f.free(a.register)
    return Value(total, a.turns), Value(b.register, a.turns)


def _radix4(f: Function, x: list[Value], direction: int) -> list[str]:
    """Output c is the sum of x[r] i^(direction r c)."""
    assert x[0].turns == 0
    even_sum, even_difference = _butterfly(f, x[0], x[2])
    odd_sum, odd_difference = _butterfly(f, x[1], x[3])
    turned = Value(odd_difference.register, odd_difference.turns + direction)
    y0, y2 = _butterfly(f, even_sum, odd_sum)
    y1, y3 = _butterfly(f, even_difference, turned)
    return [y.register for y in (y0, y1, y2, y3)]


def _twisted_pair(
    f: Function, pointer: str, rows: list[int], word: int, power: int, direction: int
) -> list[list[str]]:
    """Words `word` and `word + 1` of the transform of four rows, row r times Y^(power r)."""
    inputs = []
    for m in word, word + 1:
        places = [_rotated(m, power * r) for r in range(4)]
        inputs.append(
            [
                Value(f.load(at(pointer, row + 4 * source)), turns)
                for row, (source, turns) in zip(rows, places, strict=True)
            ]
        )
    f.store_waiting()
    return [_radix4(f, x, direction) for x in inputs]


def _in_block(row: int, part: int, word: int) -> str:
    return f"[r0, #{PARTS * row + part} * BLOCK + {4 * word}]"


def _forward() -> str:
    f = Function(
        "forward",
        "r0 the polynomial's place in the first block, r1 scratch, r2 turns left;\n"
        "the rest hold words of rows.",
        first_free=3,
    )
    f.comment("Row j of group g is the sum over r of input row j + 4 r times Y^(4 r g).")
    inputs = [GROUP_BYTES * r for r in range(4)]
    with f.repeat("r2", 4):
        for parity in range(2):
            for word in range(0, ROW_WORDS, 2):
                pair = _twisted_pair(f, "r1", inputs, word, 4 * parity, 1)
                for m, outputs in enumerate(pair, word):
                    for group, y in zip(range(parity, GROUPS, 2), outputs, strict=True):
                        store = f.store_later if y == pair[-1][-1] else f.store
                        store(y, at("r1", INPUT_BYTES + GROUP_BYTES * group + 4 * m))
        f.store_waiting()
        f("adds", "r1", ROW_BYTES)
    f("add", "r1", "r1", INPUT_BYTES - 4 * ROW_BYTES)
    for group in range(GROUPS):
        f.comment(f"Group {group}")
        rows = [ROW_BYTES * r for r in range(4)]
        for word in range(ROW_WORDS // 2):
            evens, odds = _twisted_pair(f, "r1", rows, 2 * word, group, 1)
            for row, (even, odd) in enumerate(zip(evens, odds, strict=True)):
                f("str", even, _in_block(row, EVEN, word))
                f("sadd16", even, even, odd)
                store = f.store_later if row == 3 else f.store
                store(odd, _in_block(row, ODD, word))
                store(even, _in_block(row, BOTH, word))
        f.store_waiting()
        if group < GROUPS - 1:
            f("adds", "r1", GROUP_BYTES)
            f("add", "r0", "r0", f"#{4 * PARTS} * BLOCK")
    return f.text()


def _join_parts(f: Function, row: int, word: int) -> tuple[Value, Value]:
    """Karatsuba's last step: words 2 word and 2 word + 1 of a row, from its three products."""
    even, odd, both = (f.load(_in_block(row, part, word)) for part in range(PARTS))
    before = f.load(_in_block(row, ODD, (word - 1) % 4))
    f("ssub16", both, both, even)
    f("ssub16", both, both, odd)
    f(ADD_TIMES_I[word == 0], even, even, before)
    f.free(odd, before)
    return Value(even), Value(both)


def _invert_groups(f: Function) -> None:
    f.comment("Within each group, from the blocks to the scratch: the even groups, then the odd.")
    f("adds", "r1", ROW_BYTES)
    with f.repeat("r3", GROUPS):
        for word in range(ROW_WORDS // 2):
            pairs = [_join_parts(f, row, word) for row in range(4)]
            for parity in range(2):
                for row, y in enumerate(_radix4(f, [pair[parity] for pair in pairs], -1)):
                    f.store(y, at("r1", ROW_BYTES * row + 4 * (2 * word + parity)))
        f("add", "r0", "r0", f"#{4 * PARTS} * BLOCK")
        f("tst", "r3", 1)
        f("ite", "eq")
        f("addeq", "r1", "r1", HALF_BYTES)
        f("subne", "r1", "r1", HALF_BYTES - GROUP_BYTES)
    f("sub", "r1", "r1", HALF_BYTES)


def _invert_halves(f: Function) -> Places:
    """Works in place."""
    f.comment("Across the even groups, then across the odd ones.")
    places = {}
    with f.repeat("r3", 2):
        for j in range(4):
            rows = [GROUP_BYTES * r + ROW_BYTES * j for r in range(4)]
            for word in range(0, ROW_WORDS, 2):
                pair = _twisted_pair(f, "r1", rows, word, -2 * j, -1)
                for m, outputs in enumerate(pair, word):
                    for r, y in enumerate(outputs):
                        places[j + 4 * r, m] = rows[r] + 4 * _rotated(m, -2 * j * r)[0]
                        store = f.store_later if y == pair[-1][-1] else f.store
                        store(y, at("r1", places[j + 4 * r, m]))
        f.store_waiting()
        f("add", "r1", "r1", HALF_BYTES)
    return places


def _join_halves(f: Function, places: Places) -> None:
    """The last butterflies give rows n and n + 16, and the second is added times Y. The sum goes
    one row before the even half's. Every transfer has 16 bits, as this code cannot be a loop.

    r0 and r1 move through the odd and the even half, r2 and r3 wait to be stored, r4-r7 hold two
    words of each half, r8 the word of row n + 16 that is carried on, and r9 the last of row n.
    """
    f.comment("The halves together.")
    f("sub", "r0", "r1", HALF_BYTES)
    f("sub", "r1", "r1", 2 * HALF_BYTES + 2 * ROW_BYTES)
    f.align()
    passed = 0  # by the pointers
    waiting: dict[str, int] = {}

    def store_waiting() -> None:
        for register, place in waiting.items():
            f("str", register, at("r1", ROW_BYTES + place - passed))
        waiting.clear()

    def finish_row(row: int, result: str) -> None:
        f("sadd16", result, "r9", "r8")
        waiting[result] = ROW_BYTES * row + 4 * (ROW_WORDS - 1)

    for row, first in product(range(16), range(-1, ROW_WORDS - 1, 2)):
        steps = [(first % ROW_WORDS, "r4", "r5", "r2"), (first + 1, "r6", "r7", "r3")]
        for word, even, odd, _ in steps:
            f("ldr", even, at("r1", 2 * ROW_BYTES + places[row, word] - passed))
            f("ldr", odd, at("r0", places[row, _rotated(word, -row)[0]] - passed))
        store_waiting()  # the first store overlaps the last load
        if row % 2 == 1 and first == ROW_WORDS - 3:
            f("adds", "r0", 2 * ROW_BYTES)
            f("adds", "r1", 2 * ROW_BYTES)
            passed += 2 * ROW_BYTES
        for word, even, odd, result in steps:
            turns = _rotated(word, -row)[1]
            if word < ROW_WORDS - 1:
                f(ADD_TIMES_I[word == 0], result, even, "r8")
                f(ADD_TIMES_I[turns % 4], result, result, odd)
                waiting[result] = ROW_BYTES * row + 4 * word
            else:
                if row > 0:
                    finish_row(row - 1, result)
                f(ADD_TIMES_I[turns % 4], "r9", even, odd)
            f(ADD_TIMES_I[(turns + 2) % 4], "r8", even, odd)
    finish_row(15, "r4")
    store_waiting()
    f("sub", "r1", "r1", passed - ROW_BYTES)


def _add_rows(f: Function) -> None:
    """Word m of row n has 32 times the coefficients 16 m + n and 16 (m + 8) + n. Two rows thus
    give neighbours, which are added to the polynomial at r12 as one word."""
    f.comment("Two rows a turn.")
    waiting: dict[str, str] = {}
    with f.repeat("r0", 8):
        for word in range(ROW_WORDS):
            low, high = (at("r12", 32 * m) for m in (word, word + ROW_WORDS))
            f("ldr", "r2", at("r1", 4 * word))
            f("ldr", "r3", at("r1", ROW_BYTES + 4 * word))
            f("ldr", "r4", low)
            f("ldr", "r5", high)
            for register, address in waiting.items():
                f("str", register, address)
            f("lsrs", "r6", "r2", 5)
            f("lsrs", "r7", "r3", 5)
            f("pkhbt", "r6", "r6", "r3", "lsl #11")
            f("pkhtb", "r7", "r7", "r2", "asr #21")
            f("uadd16", "r6", "r6", "r4")
            f("uadd16", "r7", "r7", "r5")
            waiting = {"r6": low, "r7": high}
        for register, address in waiting.items():
            f("str", register, address)
        f("add", "r12", "r12", 4)
        f("adds", "r1", 2 * ROW_BYTES)


def _inverse() -> str:
    f = Function(
        "add_inverse",
        "r0 blocks, r1 scratch, r2 polynomial, r3 turns left; the rest hold words of rows.\n"
        "Out: coefficients that are right modulo 2^11.",
        first_free=4,
    )
    _invert_groups(f)
    places = _invert_halves(f)
    f("mov", "r12", "r2")
    _join_halves(f, places)
    _add_rows(f)
    return f.text()


def source() -> str:
    return _forward() + _inverse()
