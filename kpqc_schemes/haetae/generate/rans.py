"""Tables of the two entropy codes."""

from itertools import accumulate

from kpqc_schemes.haetae.generate.emit import array, per_set

# Frequencies out of 1024, in the order of the slots. The slight asymmetries are the scheme's.
# High parts run from -reach to reach; hints from 0 to reach and then from -reach to -1.
HIGH = {
    2: [1, 1, 1, 5, 58, 246, 398, 247, 59, 5, 1, 1, 1],
    3: [1, 1, 1, 1, 8, 37, 112, 216, 269, 216, 112, 38, 8, 1, 1, 1, 1],
    5: [1, 1, 1, 1, 2, 13, 48, 118, 204, 245, 204, 118, 48, 14, 2, 1, 1, 1, 1],
}
HINT = {
    2: [382, 246, 65, 7, *[1] * 6, 7, 65, 246],
    3: [266, 213, 113, 40, 9, *[1] * 8, 9, 40, 113, 213],
    5: [122, 117, 102, 81, 59, 39, 23, 13, 6, 3, *[1] * 14, 3, 6, 13, 24, 39, 59, 81, 102, 118],
}


def _code(name: str, frequencies: list[int], zero_first: bool) -> str:
    size = len(frequencies)
    reach = size // 2
    symbols = [(place + reach * zero_first) % size for place in range(size)]
    spans = sorted(zip(symbols, accumulate(frequencies, initial=0), frequencies, strict=False))
    slots = [s for s, frequency in zip(symbols, frequencies, strict=True) for _ in range(frequency)]
    return (
        array("rans_span", f"{name}_spans", [f"{{{start},{width}}}" for _, start, width in spans])
        + "#ifdef RANS_SEARCHES\n"
        + f"const rans_code {name}_code = {{{name}_spans, NULL, {reach}}};\n"
        + "#else\n"
        + array("uint8_t", f"{name}_symbols", slots)
        + f"const rans_code {name}_code = {{{name}_spans, {name}_symbols, {reach}}};\n"
        + "#endif\n"
    )


def rans_tables() -> str:
    return per_set(
        lambda level: (
            _code("high", HIGH[level], zero_first=False)
            + _code("hint", HINT[level], zero_first=True)
        )
    )
