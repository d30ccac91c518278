"""What we read from ELF files: sizes and symbols."""

from dataclasses import dataclass
from pathlib import Path

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection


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


def footprint(path: Path) -> Footprint:
    with path.open("rb") as file:
        sizes = {section.name: section["sh_size"] for section in ELFFile(file).iter_sections()}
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
    for symbol in symbols(path):
        if symbol.is_function and 0 <= address - symbol.address < symbol.size:
            return symbol.name
    return None
