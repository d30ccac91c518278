"""Keccak-f[1600] for x86-64 with BMI1 and BMI2, in the System V convention.

Rounds alternate between the caller's state and a copy on the stack. Each output lane joins its
column's parity while it is still in a register, so a round reads and writes each lane once.
"""

from common.generate import x86_64
from common.generate.keccak_spec import RHO, pi_source

PARITY = ["rax", "rbx", "rcx", "rdx", "rbp"]
ROW = ["r8", "r9", "r10", "r11", "r12"]
SCRATCH = "r13"
SAVED = ["rbx", "rbp", "r12", "r13", "r14", "r15"]
# Both bases point at lane 12, which keeps every displacement within a byte.
STATE, COPY, BIAS = "rdi", "rsp", 96
# Three of theta's five words stay in registers and two lie above the copy.
THETA = ["r14", "r15", "rsi", f"[{COPY} + 104]", f"[{COPY} + 112]"]
NEXT_CONSTANT = f"qword ptr [{COPY} + 120]"
FRAME = 128  # the first 12 lanes of the copy lie in the red zone


def _lane(base: str, x: int, y: int) -> str:
    return f"[{base} {8 * (x + 5 * y) - BIAS:+}]"


def _theta() -> list[str]:
    lines = []
    for x, home in enumerate(THETA):
        register = ROW[x] if "[" in home else home
        lines += [
            f"rorx {register}, {PARITY[(x + 1) % 5]}, 63",
            f"xor {register}, {PARITY[(x + 4) % 5]}",
        ]
        if register != home:
            lines.append(f"mov {home}, {register}")
    return lines


def _row(source: str, target: str, y: int, constant_offset: int) -> list[str]:
    lines = []
    for x, register in enumerate(ROW):
        lane = pi_source(x, y)
        lines += [f"mov {register}, {_lane(source, *lane)}", f"xor {register}, {THETA[lane[0]]}"]
        if RHO[lane]:
            lines.append(f"rol {register}, {RHO[lane]}")
    for x in range(5):
        out = PARITY[x] if y == 0 else SCRATCH
        lines += [f"andn {out}, {ROW[(x + 1) % 5]}, {ROW[(x + 2) % 5]}", f"xor {out}, {ROW[x]}"]
        if x == y == 0:
            lines += [
                f"mov {SCRATCH}, {NEXT_CONSTANT}",
                f"xor {out}, [{SCRATCH} + {constant_offset}]",
            ]
        lines.append(f"mov {_lane(target, x, y)}, {out}")
        if y > 0:
            lines.append(f"xor {PARITY[x]}, {out}")
    return lines


def _round(source: str, target: str, constant_offset: int) -> list[str]:
    return _theta() + [line for y in range(5) for line in _row(source, target, y, constant_offset)]


def source() -> str:
    lines = [
        *(f"push {register}" for register in SAVED),
        f"sub rsp, {FRAME}",
        f"add {STATE}, {BIAS}",
        f"lea {SCRATCH}, [rip + .Lconstants]",
        f"mov {NEXT_CONSTANT}, {SCRATCH}",
        *(
            f"{'xor' if y else 'mov'} {PARITY[x]}, {_lane(STATE, x, y)}"
            for y in range(5)
            for x in range(5)
        ),
        ".balign 32",
        ".Ltwo_rounds:",
        *_round(STATE, COPY, 0),
        *_round(COPY, STATE, 8),
        f"add {NEXT_CONSTANT}, 16",
        f"lea {SCRATCH}, [rip + .Lconstants_end]",
        f"cmp {NEXT_CONSTANT}, {SCRATCH}",
        "jne .Ltwo_rounds",
        "// The copy is as secret as the state.",
        "xorps xmm0, xmm0",
        *(f"movups [rsp {offset:+}], xmm0" for offset in range(-BIAS, FRAME, 16)),
        f"add rsp, {FRAME}",
        *(f"pop {register}" for register in reversed(SAVED)),
        "ret",
    ]
    return x86_64.function("kpqc_keccak_permute", lines, ".Lconstants")
