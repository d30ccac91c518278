"""Proves how deep a function's stack can go, from the machine code of a linked Thumb program.

It follows every path with the stack pointer's exact distance from the entry. docs/fit.md says what
it assumes. Whatever it cannot follow ends in NoBoundError, never in a guess.
"""

import operator
import struct
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from mupq.build import stack_effects
from mupq.build.stack_effects import WORD, Registers, Value
from mupq.build.thumb import Instruction, ThumbProgram

GENERATOR = "kpqc_randombytes"  # the user's, and not counted
CALLEE_SAVED = {"sp", "r4", "r5", "r6", "r7", "r8", "sb", "sl", "fp"}
MOST_DEPTHS_AT_A_BRANCH = 32  # whose outcome is not known
MOST_BYTES = 32 << 20
MOST_NESTED_CALLS = 100
SIGNED_TESTS = {
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "ge": operator.ge,
    "lt": operator.lt,
    "le": operator.le,
}
MAY_SET_FLAGS = ("cmp", "cmn", "tst", "teq", "msr")  # and names that end in s


class NoBoundError(Exception):
    """Its text says why."""


class _Summary(NamedTuple):
    depth: int
    returns: bool


class _Place(NamedTuple):
    address: int
    depth: int
    side: str | None  # of the IT block under way, once one has been taken


@dataclass
class _Walk:
    """Through one function. Paths that meet at the same depth keep what they agree on."""

    prover: "StackProver"
    entry: int
    deepest: int = 0
    returns: bool = False
    known: dict[_Place, Registers] = field(default_factory=dict)
    waiting: list[_Place] = field(default_factory=list)
    open_branches: set[tuple[int, int]] = field(default_factory=set)
    depths_at_branch: Counter[int] = field(default_factory=Counter)

    def summary(self) -> _Summary:
        self._go_to(self.entry, {"sp": Value(0, is_on_stack=True)})
        while self.waiting:
            place = self.waiting.pop()
            self._run(place.address, dict(self.known[place]), place.side)
        return _Summary(self.deepest, self.returns)

    def _refusal(self, address: int, problem: str) -> NoBoundError:
        return NoBoundError(f"{self.prover.program.function_at(address)} {problem}")

    def _go_to(self, address: int, registers: Registers, side: str | None = None) -> None:
        place = _Place(address, -registers["sp"].number, side)
        before = self.known.get(place)
        common = dict(registers if before is None else before.items() & registers.items())
        if common != before:
            self.known[place] = common
            self.waiting.append(place)

    def _run(self, address: int, registers: Registers, side: str | None) -> None:
        """Up to the next branch."""
        program, difference = self.prover.program, None
        while step := program.instruction_at(address):
            address = step.next
            if not step.in_it_block:
                side = None
            elif side is None:
                self._fork(step, registers)
                return
            elif side != step.in_it_block:
                continue
            flags, difference = difference, stack_effects.comparison(step, registers)
            if not self._execute(step, registers, flags):
                return
            if step.name in MAY_SET_FLAGS or step.name.endswith("s"):
                side = None
        raise self._refusal(address, f"runs into what is no known instruction, at {address:#x}")

    def _fork(self, step: Instruction, registers: Registers) -> None:
        self._note_open_branch(step, registers)
        for side in "te":
            self._go_to(step.address, registers, side)

    def _note_open_branch(self, step: Instruction, registers: Registers) -> None:
        if (seen := (step.address, registers["sp"].number)) not in self.open_branches:
            self.open_branches.add(seen)
            self.depths_at_branch[step.address] += 1
        if self.depths_at_branch[step.address] > MOST_DEPTHS_AT_A_BRANCH:
            raise self._refusal(step.address, "moves the stack pointer in a loop of unknown length")

    def _execute(self, step: Instruction, registers: Registers, difference: int | None) -> bool:
        """Returns whether the path goes straight on."""
        name, first = step.name, step.operands[0] if step.operands else ""
        if name in ("b", "cbz", "cbnz"):
            self._branch(step, registers, difference)
        elif name == "bl" and self._is_far_jump(step, registers):
            registers.pop("lr", None)
            self._go_to(self._target(step, registers), registers)
        elif name in ("bl", "blx"):
            return self._call(self._target(step, registers), registers)
        elif name in ("tbb", "tbh"):
            self._switch(step, registers)
        elif step.address in self.prover.program.jumps_ahead:
            self._jump_ahead(step, registers)
        elif name == "bx" or first == "pc" or "pc}" in "".join(step.operands):
            self._write_pc(step, registers)
        elif name == "svc" or (name == "msr" and first.startswith(("msp", "psp", "control"))):
            raise self._refusal(step.address, "calls the system or changes stacks")
        elif name not in ("udf", "trap"):
            self._apply(step, registers)
            return True
        return False

    def _apply(self, step: Instruction, registers: Registers) -> None:
        stack_effects.apply(self.prover.program, step, registers)
        pointer = registers.get("sp")
        if not pointer or not pointer.is_on_stack:
            problem = "has a frame of variable size, as for a variable-length array or alloca"
            raise self._refusal(step.address, problem)
        if abs(pointer.number) > MOST_BYTES:
            raise self._refusal(step.address, f"moves its stack by over {MOST_BYTES >> 20} MiB")
        # GCC makes a frame of megabytes by adding -16 MiB, and then most of that again.
        if not (step.name.startswith("add") and step.operands[0] == "sp"):
            self.deepest = max(self.deepest, stack_effects.reach_below(step) - pointer.number)

    def _target(self, step: Instruction, registers: Registers) -> int:
        operand = step.operands[-1]
        if operand.startswith("#"):
            return int(operand[1:], 0)
        value = registers.get(operand) or stack_effects.result(self.prover.program, step, registers)
        if not value or value.is_on_stack:
            raise self._refusal(step.address, "calls or jumps through a pointer")
        return value.number % WORD & ~1

    def _is_far_jump(self, step: Instruction, registers: Registers) -> bool:
        """Thumb-1 has no other way across a long function. Were it a call after all, its return
        would be refused, as the frame is in use."""
        program, target = self.prover.program, self._target(step, registers)
        is_own = program.function_at(target) == program.function_at(step.address)
        is_within = is_own and not program.begins_function(target)
        return program.is_thumb1 and is_within and registers["sp"].number != 0

    def _call(self, target: int, registers: Registers) -> bool:
        called = self.prover.summary(target)
        self.deepest = max(self.deepest, called.depth - registers["sp"].number)
        # A subroutine inside an assembly function need not keep to the calling convention.
        kept = CALLEE_SAVED if self.prover.program.begins_function(target) else {"sp"}
        for name in registers.keys() - kept:
            del registers[name]
        return called.returns

    def _jump(self, target: int, registers: Registers) -> None:
        is_tail_call = target != self.entry and self.prover.program.begins_function(target)
        if is_tail_call and registers["sp"].number == 0:
            self.returns |= self._call(target, dict(registers))
        else:
            self._go_to(target, registers)

    def _branch(self, step: Instruction, registers: Registers, difference: int | None) -> None:
        outcomes = [True]
        if step.condition in SIGNED_TESTS and difference is not None:
            outcomes = [SIGNED_TESTS[step.condition](difference, 0)]
        elif step.condition or step.name != "b":
            self._note_open_branch(step, registers)
            outcomes = [True, False]
        if True in outcomes:
            self._jump(self._target(step, registers), registers)
        if False in outcomes:
            self._go_to(step.next, registers)

    def _go_to_cases(self, step: Instruction, targets: list[int], registers: Registers) -> None:
        """Padding and constants after the table lead to no instruction of the function."""
        program = self.prover.program
        own = program.function_at(step.address)
        cases = [t for t in targets if program.function_at(t) == own and program.instruction_at(t)]
        if not cases:
            raise self._refusal(step.address, "jumps through a table that cannot be read")
        self._note_open_branch(step, registers)
        for case in cases:
            self._go_to(case, registers)

    def _jump_ahead(self, step: Instruction, registers: Registers) -> None:
        program, only_sp = self.prover.program, {"sp": registers["sp"]}
        cases, address = [], step.next
        while program.read(address, 2) and not program.begins_function(address):
            if later := program.instruction_at(address):
                cases.append(address)
                after = dict(only_sp)
                stack_effects.apply(program, later, after)
                if after.get("sp") != registers["sp"]:
                    break
            address += 2
        self._go_to_cases(step, cases, only_sp)

    def _switch(self, step: Instruction, registers: Registers) -> None:
        is_inline = step.operands[0].startswith("[pc")
        table = self.prover.program.table_at(step.next) if is_inline else b""
        offsets = table if step.name == "tbb" else struct.unpack_from(f"<{len(table) // 2}H", table)
        self._go_to_cases(step, [step.next + 2 * offset for offset in offsets], registers)

    def _write_pc(self, step: Instruction, registers: Registers) -> None:
        name, last = step.name, step.operands[-1]
        pops = name == "pop" or "sp!" in step.operands or "[sp]" in step.operands[:-1]
        if pops or (name in ("bx", "mov") and last == "lr"):
            if pops:
                self._apply(step, registers)
            if registers["sp"].number != 0:
                raise self._refusal(step.address, "jumps to a saved address with its frame in use")
            self.returns = True
        elif name == "ldr" and last.endswith("lsl #2]"):
            base = registers.get(last[1:].partition(",")[0])
            table = self.prover.program.table_at(base.number % WORD) if base else b""
            words = struct.unpack_from(f"<{len(table) // 4}I", table)
            self._go_to_cases(step, [word & ~1 for word in words], registers)
        elif name in ("bx", "mov", "ldr"):
            self._jump(self._target(step, registers), registers)
        else:
            raise self._refusal(step.address, "jumps to a computed address")


class StackProver:
    def __init__(self, path: Path) -> None:
        self.program = ThumbProgram(path)
        self._summaries: dict[int, _Summary] = {}
        self._under_way: list[int] = []
        if GENERATOR in self.program.functions:
            self._summaries[self.program.functions[GENERATOR]] = _Summary(0, returns=True)

    def bound(self, function: str) -> int:
        """In bytes below the caller's stack pointer."""
        if function not in self.program.functions:
            raise NoBoundError(f"the program has no symbol {function}")
        return self.summary(self.program.functions[function]).depth

    def summary(self, address: int) -> _Summary:
        if address in self._under_way:
            raise NoBoundError(f"{self.program.function_at(address)} is recursive")
        if len(self._under_way) > MOST_NESTED_CALLS:
            raise NoBoundError(f"its calls nest more than {MOST_NESTED_CALLS} deep")
        if address not in self._summaries:
            self._under_way.append(address)
            try:
                self._summaries[address] = _Walk(self, address).summary()
            finally:
                self._under_way.pop()
        return self._summaries[address]
