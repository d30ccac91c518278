"""Four Keccak-f[1600] side by side with AVX2, by the plan of keccak_x86_64.py.

Sixteen registers are just enough: five parities, five theta words, one row and one scratch.
rdi points into the state, rsi into its copy on the stack, and rax at the round constants.
"""

from common.generate import x86_64
from common.generate.keccak_spec import RHO, pi_source

PARITY = [f"ymm{i}" for i in range(5)]
THETA = [f"ymm{i}" for i in range(5, 10)]
ROW = [f"ymm{i}" for i in range(10, 15)]
SCRATCH = "ymm15"
STATE, COPY = "rdi", "rsi"
STATE_BYTES = 25 * 32
BYTE_ROTATIONS = (8, 56)


def _lane(base: str, x: int, y: int) -> str:
    return f"[{base} + {32 * (x + 5 * y)}]"


def _rotate(target: str, value: str, count: int) -> list[str]:
    """Shifts have the fewest execution ports, so a shuffle or an addition stands in if it can."""
    if count == 0:
        return []
    if count in BYTE_ROTATIONS:
        return [f"vpshufb {target}, {value}, [rip + .Lrotate_{count}]"]
    left = (
        f"vpaddq {target}, {value}, {value}" if count == 1 else f"vpsllq {target}, {value}, {count}"
    )
    return [f"vpsrlq {SCRATCH}, {value}, {64 - count}", left, f"vpor {target}, {target}, {SCRATCH}"]


def _round(source: str, target: str, constant_offset: int) -> list[str]:
    lines = []
    for x, word in enumerate(THETA):
        lines += _rotate(word, PARITY[(x + 1) % 5], 1)
        lines.append(f"vpxor {word}, {word}, {PARITY[(x + 4) % 5]}")
    for y in range(5):
        for x, register in enumerate(ROW):
            lane = pi_source(x, y)
            lines.append(f"vpxor {register}, {THETA[lane[0]]}, {_lane(source, *lane)}")
            lines += _rotate(register, register, RHO[lane])
        for x in range(5):
            out = PARITY[x] if y == 0 else SCRATCH
            lines.append(f"vpandn {out}, {ROW[(x + 1) % 5]}, {ROW[(x + 2) % 5]}")
            lines.append(f"vpxor {out}, {out}, {ROW[x]}")
            if x == y == 0:
                lines.append(f"vpbroadcastq {SCRATCH}, qword ptr [rax + {constant_offset}]")
                lines.append(f"vpxor {out}, {out}, {SCRATCH}")
            lines.append(f"vmovdqa {_lane(target, x, y)}, {out}")
            if y > 0:
                lines.append(f"vpxor {PARITY[x]}, {PARITY[x]}, {out}")
    return lines


def _shuffle(count: int) -> list[str]:
    order = (8 * (i // 8 % 2) + (i - count // 8) % 8 for i in range(32))
    return [f".Lrotate_{count}:", f".byte {', '.join(map(str, order))}"]


def source() -> str:
    lines = [
        "push rbp",
        "mov rbp, rsp",
        f"sub rsp, {STATE_BYTES}",
        "and rsp, -32",
        f"mov {COPY}, rsp",
        "lea rax, [rip + .Lconstants_x4]",
        "lea rdx, [rip + .Lconstants_x4_end]",
        *(f"vmovdqa {PARITY[x]}, {_lane(STATE, x, 0)}" for x in range(5)),
        *(
            f"vpxor {PARITY[x]}, {PARITY[x]}, {_lane(STATE, x, y)}"
            for y in range(1, 5)
            for x in range(5)
        ),
        ".balign 32",
        ".Ltwo_rounds_x4:",
        *_round(STATE, COPY, 0),
        *_round(COPY, STATE, 8),
        "add rax, 16",
        "cmp rax, rdx",
        "jne .Ltwo_rounds_x4",
        "// The copy is as secret as the state.",
        "vpxor xmm0, xmm0, xmm0",
        *(f"vmovdqa [{COPY} + {offset}], ymm0" for offset in range(0, STATE_BYTES, 32)),
        "vzeroupper",
        "leave",
        "ret",
        ".balign 32",
        *(line for count in BYTE_ROTATIONS for line in _shuffle(count)),
    ]
    return x86_64.function("kpqc_keccak_permute_x4", lines, ".Lconstants_x4")
