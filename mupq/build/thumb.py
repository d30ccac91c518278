"""The Thumb instructions of a linked program, and the data between them."""

import bisect
import re
import struct
from dataclasses import dataclass
from pathlib import Path

import capstone  # type: ignore[import-untyped]
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import ARMAttributesSection

FUNCTION = 2  # a symbol's type
THUMB1_ARCHITECTURES = (11, 12, 16)  # in Tag_CPU_arch: Armv6-M, Armv6S-M and Armv8-M Baseline
CONDITIONS = "eq|ne|hs|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le"
_BRANCH = re.compile(f"b({CONDITIONS})")
_OPERAND = re.compile(r"\[[^]]*]!?|{[^}]*}|[^, ][^,]*")


@dataclass(frozen=True, slots=True)
class Instruction:
    address: int
    next: int
    name: str  # without its condition and its qualifiers
    operands: tuple[str, ...]
    condition: str | None  # of a branch by itself
    in_it_block: str | None  # "t" for the block's condition, and "e" for its opposite

    @property
    def literal_base(self) -> int:
        return (self.address + 4) & ~3


def _architecture(image: ELFFile) -> int | None:
    found = (
        attribute.value
        for section in image.iter_sections()
        if isinstance(section, ARMAttributesSection)
        for vendor in section.iter_subsections("aeabi")
        for scope in vendor.iter_subsubsections()
        for attribute in scope.iter_attributes("TAG_CPU_ARCH")
    )
    return next(found, None)


class ThumbProgram:
    def __init__(self, path: Path) -> None:
        self.functions: dict[str, int] = {}
        self.jumps_ahead: set[int] = set()  # see common/m4.inc
        self._names: dict[int, str] = {}
        self._instructions: dict[int, Instruction] = {}
        self._is_code: dict[int, bool] = {}  # from each mapping symbol on
        with path.open("rb") as file:
            image = ELFFile(file)
            self._sections = {
                number: (section["sh_addr"], section.data())
                for number, section in enumerate(image.iter_sections())
                if section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR
            }
            self.is_thumb1 = _architecture(image) in THUMB1_ARCHITECTURES
            table, names = (image.get_section_by_name(n) for n in (".symtab", ".strtab"))
            if table and names:
                self._read_symbols(table.data(), names.data())
        for start, data in self._sections.values():
            self._is_code.setdefault(start + len(data), False)
        self._marks, self._starts = sorted(self._is_code), sorted(self._names)
        self._decoder = capstone.Cs(
            capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS
        )

    def _read_symbols(self, table: bytes, names: bytes) -> None:
        for offset, value, _, kind, _, section in struct.iter_unpack("<IIIBBH", table):
            if section not in self._sections:
                continue
            name = names[offset : names.index(0, offset)].decode(errors="replace")
            if kind & 15 == FUNCTION:
                self.functions[name] = value & ~1
                self._names[value & ~1] = name
            elif name.startswith("kpqc_jump_ahead_"):
                self.jumps_ahead.add(value & ~1)
            elif name.startswith(("$t", "$d", "$a")):
                self._is_code[value] = self._is_code.get(value, False) or name[1] == "t"

    def begins_function(self, address: int) -> bool:
        return address in self._names

    def function_at(self, address: int) -> str:
        index = bisect.bisect(self._starts, address)
        return self._names[self._starts[index - 1]] if index else hex(address)

    def read(self, address: int, length: int) -> bytes:
        """Less, or nothing, where the code's sections end."""
        for start, data in self._sections.values():
            if start <= address < start + len(data):
                return bytes(data[address - start : address - start + length])
        return b""

    def table_at(self, address: int) -> bytes:
        """The data from here up to the next instruction."""
        later = self._marks[bisect.bisect(self._marks, address) :]
        end = next((mark for mark in later if self._is_code[mark]), self._marks[-1])
        return self.read(address, end - address)

    def instruction_at(self, address: int) -> Instruction | None:
        if address not in self._instructions:
            index = bisect.bisect(self._marks, address)
            if index and self._is_code[self._marks[index - 1]]:
                self._decode(self._marks[index - 1], self._marks[index])
        return self._instructions.get(address)

    def _decode(self, start: int, end: int) -> None:
        block = ""
        code = self.read(start, end - start)
        for address, size, mnemonic, text in self._decoder.disasm_lite(code, start):
            name, condition = mnemonic.partition(".")[0], None
            side, block = block[:1], block[1:]
            if side:
                name = name[:-2]
            elif re.fullmatch("it[te]*", name):
                name, block = "it", name[1:]
            elif found := _BRANCH.fullmatch(name):
                name, condition = "b", found[1]
            operands = tuple(_OPERAND.findall(text))
            self._instructions[address] = Instruction(
                address, address + size, name, operands, condition, side or None
            )
