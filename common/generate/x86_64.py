"""What the x86-64 generators share: one function with the round constants after it."""

from common.generate.keccak_spec import ROUND_CONSTANTS

HEADER = '#include "x86_64.inc"\n'


def function(name: str, lines: list[str], labels: str) -> str:
    """The constants lie between `labels` and `labels`_end."""
    constants = [f".quad 0x{constant:016X}" for constant in ROUND_CONSTANTS]
    lines = [*lines, ".balign 8", f"{labels}:", *constants, f"{labels}_end:"]
    body = "".join(f"{line}\n" if line.endswith(":") else f"    {line}\n" for line in lines)
    return f"\nbegin_function KPQC_SHARED({name})\n{body}end_function KPQC_SHARED({name})\n"
