"""The quickest permutation where flash gives 2.25 to 4 bytes a cycle, and bytes are the cost.

Its loop has two rounds, so that each copy of the state lies at a fixed offset from sp, and nearly
every transfer has 16 bits.
"""

from functools import partial

from common.generate.keccak_m4.half_round import (
    LANES,
    LOW,
    PARITY,
    Code,
    HalfRound,
    Lane,
    output_owes,
)
from common.generate.keccak_m4.lanes import Half, Word, permutation_file
from common.generate.keccak_m4.thumb import Address

# The frame: the even parities, theta, two copies of the state, and two pointers.
THETA, COPIES, FRAME_BYTES = 20, 60, 468
NEXT_CONSTANT, STATE = ("sp", 460), ("sp", 464)


def _word_at(copy: int, lane: Lane, half: int) -> Address:
    return "sp", COPIES + 200 * copy + 8 * LANES.index(lane) + 4 * half


def _theta_at(word: Half) -> Address:
    return "sp", THETA + 4 * word[0] + 20 * word[1]


def _parity_owes(x: int, half: int) -> int:
    """As its first row does. With column 4 settled, a part of each word of theta owes none."""
    return 0 if x == 4 else output_owes(x, 0, half)


def _copy_in(code: Code) -> None:
    """Leaves the state and its parities as a round would."""
    for half in range(2):
        for x in range(5):
            for y, register in enumerate(LOW[1:6]):
                code.transfer("ldr", register, ("r0", 8 * (x + 5 * y) + 4 * half))
            for y, register in enumerate(LOW[1:6]):
                rotated = code.rotate_right("r6", register, output_owes(x, y, half))
                code.transfer("str", rotated, _word_at(0, (x, y), half))
            code.narrow("eors r1, r2", "eors r1, r3", "eors r1, r4", "eors r1, r5")
            if code.rotate_right(PARITY[x], "r1", _parity_owes(x, half)) == "r1":
                code.narrow(f"mov {PARITY[x]}, r1")
        if half == 0:
            code.wide("stm.w sp, {r8-r12}")


def _copy_out(code: Code) -> None:
    code.transfer("ldr", "r0", STATE)
    words = [(lane, half) for lane in LANES for half in range(2)]
    for first in range(0, len(words), 7):
        group = dict(zip(LOW[1:], words[first : first + 7], strict=False))
        for register, word in group.items():
            code.transfer("ldr", register, _word_at(0, *word))
        for register, (lane, half) in group.items():
            code.settled(Word(register, output_owes(*lane, half)))
        code.narrow(f"stm r0!, {{{', '.join(group)}}}")


def _round(code: Code, copy: int) -> None:
    def load_constant(half: int, scratch: str, target: str) -> None:
        code.transfer("ldr", scratch, NEXT_CONSTANT)
        code.transfer("ldr", target, (scratch, 8 * copy + 4 * half))

    code.wide("ldm.w sp, {r0-r4}")
    parities = [
        [Word(register, _parity_owes(x, half)) for x, register in enumerate(registers)]
        for half, registers in enumerate((LOW[:5], PARITY))
    ]
    for x in range(5):
        pair = [code.theta(parities, x, half, LOW[5 + half]) for half in range(2)]
        for half, register in enumerate(pair):
            code.transfer("str", register, _theta_at((x, half)))
    for half in range(2):
        *_, last = HalfRound(
            code,
            half,
            pool=[*LOW, "lr"],
            most_kept=2,
            input_at=partial(_word_at, copy),
            input_owes=lambda lane, source: output_owes(*lane, source),
            theta_at=_theta_at,
            output_at=partial(_word_at, 1 - copy, half=half),
            load_constant=partial(load_constant, half),
        ).emit()
        code.settled(last)
        if half == 0:
            code.wide("stm.w sp, {r8-r12}")


def source() -> str:
    code = Code()
    code.wide("push.w {r4-r11, lr}")
    code.narrow(f"sub sp, #{FRAME_BYTES}")
    code.transfer("str", "r0", STATE)
    code.point_at_constants(NEXT_CONSTANT)
    _copy_in(code)
    code.align(4)
    code.label(".Ltwo_rounds")
    _round(code, 0)
    _round(code, 1)
    code.transfer("ldr", "r1", NEXT_CONSTANT)
    code.narrow("adds r1, #16")
    code.transfer("str", "r1", NEXT_CONSTANT)
    code.repeat_until_last_constant(".Ltwo_rounds", "r1")
    _copy_out(code)
    code.narrow(f"add sp, #{FRAME_BYTES}")
    code.wide("pop.w {r4-r11, pc}")
    code.align(4)
    return permutation_file(code.text())
