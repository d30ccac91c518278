"""Nussbaumer's 32-point transform and its inverse, in passes of radix four.

Point g + 8 c is row c of group g. A word is a complex number with i = Y^8, so a power of Y only
selects another word and a power of i, and a butterfly takes that in at no cost.
"""

from typing import NamedTuple

from common.generate.m4_registers import at
from kpqc_schemes.smaugt.generate.m4_asm import PARTS, ROW_BYTES, ROW_WORDS, Function

GROUPS = 8
GROUP_BYTES = 4 * ROW_BYTES
INPUT_BYTES = 16 * ROW_BYTES
EVEN, ODD, BOTH = range(PARTS)
ADD_TIMES_I = ["sadd16", "sasx", "ssub16", "ssax"]  # a + i^n b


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
                        f.store(y, at("r1", INPUT_BYTES + GROUP_BYTES * group + 4 * m))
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
                f.store(odd, _in_block(row, ODD, word))
                f.store(even, _in_block(row, BOTH, word))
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
    f.comment("Within each group, from the blocks to the scratch.")
    with f.repeat("r3", GROUPS):
        for word in range(ROW_WORDS // 2):
            pairs = [_join_parts(f, row, word) for row in range(4)]
            for parity in range(2):
                for row, y in enumerate(_radix4(f, [pair[parity] for pair in pairs], -1)):
                    f.store(y, at("r1", ROW_BYTES * row + 4 * (2 * word + parity)))
        f("adds", "r1", GROUP_BYTES)
        f("add", "r0", "r0", f"#{4 * PARTS} * BLOCK")
    f("sub", "r1", "r1", GROUPS * GROUP_BYTES)


def _invert_halves(f: Function) -> dict[tuple[int, int], int]:
    """Works in place. Returns where each (row, word) of the even half ends up."""
    f.comment("Across the even groups, then across the odd ones.")
    places = {}
    with f.repeat("r3", 2):
        for j in range(4):
            rows = [2 * GROUP_BYTES * r + ROW_BYTES * j for r in range(4)]
            for word in range(0, ROW_WORDS, 2):
                for m, outputs in enumerate(_twisted_pair(f, "r1", rows, word, -2 * j, -1), word):
                    for r, y in enumerate(outputs):
                        places[j + 4 * r, m] = rows[r] + 4 * _rotated(m, -2 * j * r)[0]
                        f.store(y, at("r1", places[j + 4 * r, m]))
        f("adds", "r1", GROUP_BYTES)
    f("sub", "r1", "r1", 2 * GROUP_BYTES)
    return places


def _add_row(f: Function, row: int, places: dict[tuple[int, int], int]) -> None:
    """The last butterflies give rows `row` and `row + 16`. The second is added times Y."""

    def load_halves(word: int) -> tuple[Value, Value]:
        source, turns = _rotated(word, -row)
        even = f.load(at("r1", places[row, word]))
        return Value(even), Value(f.load(at("r1", GROUP_BYTES + places[row, source])), turns)

    f.comment(f"Row {row}")
    last, carried = _butterfly(f, *load_halves(ROW_WORDS - 1))
    for word in range(ROW_WORDS):
        addresses = [at("r2", 2 * (16 * n + row)) for n in (word, word + ROW_WORDS)]
        coefficients = [f.load(address, "ldrh") for address in addresses]
        before = carried.register
        low, carried = _butterfly(f, *load_halves(word)) if word < ROW_WORDS - 1 else (last, last)
        f(ADD_TIMES_I[word == 0], low.register, low.register, before)
        for coefficient, address, shift in zip(coefficients, addresses, (5, 21), strict=True):
            f("add", coefficient, coefficient, low.register, f"lsr #{shift}")
            f.store(coefficient, address, "strh")
        f.free(before, low.register)


def _inverse() -> str:
    f = Function(
        "add_inverse",
        "r0 blocks, r1 scratch, r2 polynomial, r3 turns left; the rest hold words of rows.\n"
        "Out: coefficients that are right modulo 2^11.",
        first_free=4,
    )
    _invert_groups(f)
    places = _invert_halves(f)
    for row in range(16):
        _add_row(f, row, places)
    return f.text()


def source() -> str:
    return _forward() + _inverse()
