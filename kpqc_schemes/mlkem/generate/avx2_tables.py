"""The tables that avx2/vector.h describes."""

from common.generate.c_text import array
from kpqc_schemes.mlkem.generate.ring import N, Q, centred, modulus, root

R = 2**16
LANES = 16


def _braces(values: list[int]) -> str:
    return "{" + ", ".join(map(str, values)) + "}"


def _factor(constants: list[int]) -> str:
    values = [centred(w * R) for w in constants]
    over_q = [(w * pow(Q, -1, R) + R // 2) % R - R // 2 for w in values]
    return f"{{{_braces(values)}, {_braces(over_q)}}}"


def _nodes() -> list[list[int]]:
    """The node of each lane, for each factor. The shuffles of ntt.c deal out a half's nodes."""
    rows = [[node] * LANES for node in range(16)]
    for pair in range(8, 16):
        for nodes in (1, 2, 4):
            rows.append([(2 * pair + i // 8) * nodes + i // 2 % nodes for i in range(LANES)])
    return rows


def _kept_lanes(kept: int) -> str:
    shuffle = [2 * lane + byte for lane in range(8) if kept >> lane & 1 for byte in (0, 1)]
    return _braces(shuffle or [0])


def source() -> str:
    def inverse_root(node: int) -> int:
        return pow(root(node) * (128 if node <= 1 else 1), -1, Q)

    splits = [_factor(list(map(root, row))) for row in _nodes()]
    joins = [_factor(list(map(inverse_root, row))) for row in _nodes()]
    weights = [w for i in range(N // 2, N) for w in (centred((modulus(i) - 1) * R), 0)]
    return "\n".join(
        [
            '#include "vector.h"\n',
            array("const factor split_factors[]", splits),
            array("const factor join_factors[]", joins),
            array("_Alignas(32) const poly square_weights", [_braces(weights)]),
            array("_Alignas(16) const uint8_t kept_lanes[][16]", map(_kept_lanes, range(256))),
        ]
    )
