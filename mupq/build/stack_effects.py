"""What one Thumb instruction does to the stack pointer, and to the registers that may get there.

A register is a known number, a known distance from the stack pointer at the function's entry, or
unknown. Whatever an instruction may write and is not worked out here becomes unknown.
"""

import re
from typing import NamedTuple

from mupq.build.thumb import Instruction, ThumbProgram

WORD = 1 << 32
_WRITES_NO_OPERAND = re.compile(r"str[bhd]?t?|vstr|cmp|cmn|tst|teq|pl[di]|it|cbn?z")
_WRITES_TWO = re.compile(r"ldrd|ldrexd|[su]mull|[su]mlal\w*|smlsld\w*|umaal|vmov|mrrc2?")
_TRANSFERS_LIST = re.compile(r"v?(push|pop|ldm|stm)(ia|db)?")
_ADDRESS = re.compile(r"\[(\w+)(?:, #(-?\w+))?](!?)")


class Value(NamedTuple):
    number: int
    is_on_stack: bool = False


Registers = dict[str, Value]


def registers_in(listed: str) -> list[str]:
    return listed.strip("{}").split(", ")


def _value(operand: str, registers: Registers) -> Value | None:
    if re.fullmatch(r"#-?(0x[0-9a-f]+|\d+)", operand):
        return Value(_signed(int(operand[1:], 0)))
    return registers.get(operand)


def _signed(number: int) -> int:
    return (number + WORD // 2) % WORD - WORD // 2


def _arithmetic(name: str, left: Value, right: Value) -> Value | None:
    if name == "add" and not (left.is_on_stack and right.is_on_stack):
        return Value(_signed(left.number + right.number), left.is_on_stack or right.is_on_stack)
    if name == "sub" and not right.is_on_stack:
        return Value(_signed(left.number - right.number), left.is_on_stack)
    if left.is_on_stack or right.is_on_stack:
        return None
    if name == "lsl" and 0 <= right.number < 32:
        return Value(_signed(left.number << right.number))
    if name == "movt":
        return Value(_signed(left.number & 0xFFFF | right.number << 16))
    return None


def _aligned(program: ThumbProgram, step: Instruction, registers: Registers) -> Value | None:
    """Clang rounds the stack pointer down for a frame that needs more than 8 bytes' alignment: by
    BFC, or in Thumb-1 by two shifts. The lowest outcome stands for all, as a word's boundary is
    certain."""
    name, operands = step.name, step.operands
    before = registers.get(operands[0]) if name in ("bfc", "lsrs", "lsls") else None
    if not before or not before.is_on_stack:
        return None
    if name == "bfc":
        clears_low_bits = operands[1] == "#0"
    else:
        other = program.instruction_at(step.next if name == "lsrs" else step.address - 2)
        is_pair = other and {other.name, name} == {"lsrs", "lsls"} and other.operands == operands
        clears_low_bits = bool(is_pair) and operands[0] == operands[1]
    bits = _value(operands[-1], {})
    if not clears_low_bits or not bits:
        return None
    lost = 0 if name == "lsrs" else (1 << bits.number) - 4
    return Value(before.number - max(lost, 0), is_on_stack=True)


def result(program: ThumbProgram, step: Instruction, registers: Registers) -> Value | None:
    """What the first operand becomes."""
    name, operands = step.name, step.operands
    if name in ("mov", "movs", "movw") and len(operands) == 2:
        return _value(operands[1], registers)
    if aligned := _aligned(program, step, registers):
        return aligned
    if name == "adr":
        return Value(step.literal_base + int(operands[1][1:], 0))
    if name == "ldr" and (found := _ADDRESS.fullmatch(operands[1])) and found[1] == "pc":
        word = program.read(step.literal_base + int(found[2] or "0", 0), 4)
        return Value(int.from_bytes(word, "little", signed=True)) if len(word) == 4 else None
    if re.fullmatch("(add|sub|lsl)[sw]?|movt", name) and "#" not in operands[-1][1:]:
        left, right = (_value(operand, registers) for operand in operands[-2:])
        if left and right:
            return _arithmetic(name if name == "movt" else name[:3], left, right)
    return None


def _move(registers: Registers, base: str, by: int | None) -> None:
    before = registers.pop(base, None)
    if before and by is not None:
        registers[base] = Value(_signed(before.number + by), before.is_on_stack)


def _transfer_list(step: Instruction, kind: str, registers: Registers) -> None:
    listed = registers_in(step.operands[-1])
    size = sum(8 if name.startswith("d") else 4 for name in listed)
    base = "sp!" if kind in ("push", "pop") else step.operands[0]
    if base.endswith("!"):
        _move(registers, base[:-1], -size if kind == "push" or "db" in step.name else size)
    for name in listed if kind in ("pop", "ldm") else ():
        registers.pop(name, None)


def _write_back(operands: tuple[str, ...], registers: Registers) -> None:
    for index, operand in enumerate(operands):
        if operand.startswith("[") and (operand.endswith("!") or operands[index + 1 :]):
            found = _ADDRESS.fullmatch(operand)
            amount = f"#{found[2]}" if found and found[3] else operands[-1]
            by = _value(amount, {})
            _move(registers, re.split(r"\W", operand)[1], by.number if by else None)


def apply(program: ThumbProgram, step: Instruction, registers: Registers) -> None:
    if found := _TRANSFERS_LIST.fullmatch(step.name):
        _transfer_list(step, found[1], registers)
        return
    value = result(program, step, registers)
    _write_back(step.operands, registers)
    if not _WRITES_NO_OPERAND.fullmatch(step.name):
        for name in step.operands[: 2 if _WRITES_TWO.fullmatch(step.name) else 1]:
            registers.pop(name, None)
    if value and step.operands[0] != "pc":
        registers[step.operands[0]] = value


def reach_below(step: Instruction) -> int:
    """How far below the stack pointer it reads or writes without moving it."""
    last = step.operands[-1] if step.operands else ""
    if last.startswith("[sp, #-") and last.endswith("]"):
        return int(last[7:-1], 0)
    if "db" in step.name and step.operands[0] == "sp":
        return 4 * len(registers_in(last))
    return 0


def comparison(step: Instruction, registers: Registers) -> int | None:
    """The signed difference that it leaves in the flags, if that is known."""
    if step.name not in ("subs", "cmp") or len(step.operands) > 3:
        return None
    left, right = (_value(operand, registers) for operand in step.operands[-2:])
    if not left or not right or left.is_on_stack or right.is_on_stack:
        return None
    return left.number - right.number
