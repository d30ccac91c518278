"""What the x86-64 generators share: one function with the round constants after it, for ELF and
Mach-O alike."""

from common.generate.keccak_spec import ROUND_CONSTANTS

TEMPLATE = """\
#ifdef __APPLE__
#define NAME _{name}
    .text
#else
#define NAME {name}
    .section .note.GNU-stack, "", @progbits
    .section .text.{name}, "ax", @progbits
#endif
    .intel_syntax noprefix
    .balign 32
    .global NAME
NAME:
{body}#ifdef __ELF__
    .type NAME, @function
    .size NAME, . - NAME
#endif
#undef NAME

"""


def function(name: str, lines: list[str], labels: str) -> str:
    """The constants lie between `labels` and `labels`_end."""
    constants = [f".quad 0x{constant:016X}" for constant in ROUND_CONSTANTS]
    lines = [*lines, ".balign 8", f"{labels}:", *constants, f"{labels}_end:"]
    body = "".join(f"{line}\n" if line.endswith(":") else f"    {line}\n" for line in lines)
    return TEMPLATE.format(name=name, body=body)
