"""What we read from linked programs: sizes and symbols."""

import re
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

MACH_O_SECTIONS = {
    "__text": ".text",
    "__const": ".rodata",
    "__cstring": ".rodata",
    "__data": ".data",
    "__bss": ".bss",
    "__common": ".bss",
}


@dataclass(frozen=True)
class Footprint:
    flash_bytes: int  # code, constants and the initial values of data
    static_bytes: int


@dataclass(frozen=True)
class Symbol:
    name: str
    address: int
    size: int
    is_function: bool


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _section_sizes(path: Path) -> dict[str, int]:
    if _is_elf(path):
        with path.open("rb") as file:
            return {section.name: section["sh_size"] for section in ELFFile(file).iter_sections()}
    listing = subprocess.run(["size", "-m", path], capture_output=True, text=True, check=False)
    sizes: Counter[str] = Counter()
    for name, size in re.findall(r"Section (\w+): (\d+)", listing.stdout):
        sizes[MACH_O_SECTIONS.get(name, name)] += int(size)
    return sizes


def footprint(path: Path) -> Footprint:
    sizes = _section_sizes(path)
    text, constants, data, bss = (sizes.get(n, 0) for n in (".text", ".rodata", ".data", ".bss"))
    return Footprint(flash_bytes=text + constants + data, static_bytes=data + bss)


def symbols(path: Path) -> list[Symbol]:
    found = []
    with path.open("rb") as file:
        image = ELFFile(file)
        table = image.get_section_by_name(".symtab")
        thumb = image["e_machine"] == "EM_ARM"
        for entry in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
            is_function = entry["st_info"]["type"] == "STT_FUNC"
            address = entry["st_value"] & ~(thumb and is_function)
            found.append(Symbol(entry.name, address, entry["st_size"], is_function))
    return found


def function_at(path: Path, address: int) -> str | None:
    """Unknown on macOS, where programs are loaded at a random address."""
    for symbol in symbols(path) if _is_elf(path) else []:
        if symbol.is_function and 0 <= address - symbol.address < symbol.size:
            return symbol.name
    return None
