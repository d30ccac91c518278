"""The smallest permutation. Its loop fits a cache of 1 KB, so slow flash hardly slows it.

The loop has half a round, which runs for the even and then for the odd bits. A copy of the state
has three planes: the even words, the odd words, and the even words again, rotated by one, of theta
and of the lanes whose rho is odd. The odd pass is then the even pass, one plane further on.

r6 points to the plane that is read, and r7 to the one that is written.
"""

from common.generate.keccak_m4.half_round import (
    CONSTANT_BYTES,
    LANES,
    LOW,
    PARITY,
    Code,
    HalfRound,
    output_owes,
)
from common.generate.keccak_m4.lanes import Word, permutation_file
from common.generate.keccak_spec import RHO

ODD_LANES = [lane for lane in LANES if RHO[lane] % 2]
# A plane begins with five parities, in whose place come the words of theta.
SLOTS = {
    lane: 20 + 4 * n for n, lane in enumerate(sorted(LANES, key=lambda lane: lane not in ODD_LANES))
}
PLANE = 120
COPY = 2 * PLANE + 20 + 4 * len(ODD_LANES)
NEXT_CONSTANT, STATE = ("sp", 2 * COPY), ("sp", 2 * COPY + 4)
FRAME_BYTES = 2 * COPY + 12


def _look_up_lane(code: Code) -> None:
    """Moves r1 on in the table after the constants: r4 is the lane's slot, and r5 what it owes."""
    code.narrow("ldrb r4, [r1]", "ldrb r5, [r1, #1]", "adds r1, #2", "add r4, sp")


def _copy_in(code: Code) -> None:
    """Column by column. r6 and r7 sum the parities, r8 is their place, and r9 counts."""
    code.narrow(f"adds r1, #{CONSTANT_BYTES}", "mov r8, sp")
    code.wide("mov.w r9, #5")
    code.label(".Lcolumn_in")
    code.narrow("movs r6, #0", "movs r7, #0")
    code.wide("add.w lr, r0, #200")
    code.label(".Llane_in")
    code.narrow("ldr r2, [r0]", "ldr r3, [r0, #4]")
    _look_up_lane(code)
    code.narrow("eors r6, r2", "eors r7, r3", "rors r2, r5", "rors r3, r5")
    code.narrow("str r2, [r4]", f"str r3, [r4, #{PLANE}]")
    code.narrow("adds r0, #40", "cmp r0, lr", "bne .Llane_in", "subs r0, #192")
    code.wide(f"str.w r7, [r8, #{PLANE}]", "str r6, [r8], #4", "subs.w r9, r9, #1")
    code.narrow("bne .Lcolumn_in")


def _copy_out(code: Code) -> None:
    code.transfer("ldr", "r0", STATE)
    code.narrow("movs r6, #5")
    code.label(".Lcolumn_out")
    code.wide("add.w r7, r0, #200")
    code.label(".Llane_out")
    _look_up_lane(code)
    code.narrow("negs r5, r5", "ldr r2, [r4]", f"ldr r3, [r4, #{PLANE}]")
    code.narrow("rors r2, r5", "rors r3, r5", "str r2, [r0]", "str r3, [r0, #4]")
    code.narrow("adds r0, #40", "cmp r0, r7", "bne .Llane_out")
    code.narrow("subs r0, #192", "subs r6, #1", "bne .Lcolumn_out")


def _theta_and_third_plane(code: Code) -> None:
    parities = [[Word(register) for register in registers] for registers in (LOW[:5], PARITY)]
    for half in range(2):
        for x, word in enumerate(parities[half]):
            code.transfer("ldr", word.place, ("r6", PLANE * half + 4 * x))
    for half in range(2):
        for x in range(5):
            register = code.theta(parities, x, half, "r5")
            code.transfer("str", register, ("r6", PLANE * half + 4 * x))
            if half == 0 and any(lane[0] == x for lane in ODD_LANES):
                rotated = code.rotate_right(register, register, 1)
                code.transfer("str", rotated, ("r6", 2 * PLANE + 4 * x))
    for lanes in (ODD_LANES[:6], ODD_LANES[6:]):
        for register, lane in zip(LOW, lanes, strict=False):
            code.transfer("ldr", register, ("r6", SLOTS[lane]))
        for register, lane in zip(LOW, lanes, strict=False):
            rotated = code.rotate_right(register, register, 1)
            code.transfer("str", rotated, ("r6", 2 * PLANE + SLOTS[lane]))


def _pass(code: Code) -> None:
    def load_constant(scratch: str, target: str) -> None:
        code.transfer("ldr", scratch, NEXT_CONSTANT)
        code.wide(f"ldr {target}, [{scratch}], #4")
        code.transfer("str", scratch, NEXT_CONSTANT)

    parities = HalfRound(
        code,
        half=0,
        pool=[*LOW[:6], "lr"],
        most_kept=0,
        input_at=lambda lane, plane: ("r6", PLANE * plane + SLOTS[lane]),
        input_owes=lambda lane, _: output_owes(*lane, 0),
        theta_at=lambda word: ("r6", PLANE * word[1] + 4 * word[0]),
        output_at=lambda lane: ("r7", SLOTS[lane]),
        load_constant=load_constant,
    ).emit()
    for x, parity in enumerate(parities):
        code.transfer("str", code.settled(parity, "r0").place, ("r7", 4 * x))


def source() -> str:
    code = Code()
    code.wide("push.w {r4-r11, lr}", f"sub.w sp, sp, #{FRAME_BYTES}")
    code.transfer("str", "r0", STATE)
    code.point_at_constants(NEXT_CONSTANT)
    _copy_in(code)
    code.narrow("mov r6, sp", f"add r7, sp, #{COPY}")
    code.align(4)
    code.label(".Lround")
    _theta_and_third_plane(code)
    code.label(".Lpass")
    _pass(code)
    code.transfer("ldr", "r1", NEXT_CONSTANT)
    # The constants are aligned to 8 bytes, so bit 2 of their pointer says which pass is next.
    code.narrow(f"adds r6, #{PLANE}", f"adds r7, #{PLANE}", "lsls r0, r1, #30")
    code.wide("bcs.w .Lpass", f"sub.w r0, r6, #{2 * PLANE}", f"sub.w r6, r7, #{2 * PLANE}")
    code.narrow("mov r7, r0")
    code.repeat_until_last_constant(".Lround", "r1")
    _copy_out(code)
    code.wide(f"add.w sp, sp, #{FRAME_BYTES}", "pop.w {r4-r11, pc}")
    code.align_long_runs(3)
    code.align(8)
    lanes = [f"    .byte {SLOTS[x, y]}, {output_owes(x, y, 0)}" for x in range(5) for y in range(5)]
    return permutation_file(code.text(), lanes)
