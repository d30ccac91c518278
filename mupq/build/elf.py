"""What we read from linked programs: sizes and symbols."""

import bisect
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import Symbol as Entry
from elftools.elf.sections import SymbolTableSection

# Whether a section takes flash, and whether it takes RAM.
CONSTANT, INITIALISED, ZEROED = (True, False), (True, True), (False, True)
MACH_O_SECTIONS = {
    **dict.fromkeys(("__text", "__const", "__cstring"), CONSTANT),
    **dict.fromkeys(("__data", "__thread_data"), INITIALISED),
    **dict.fromkeys(("__bss", "__common", "__thread_bss"), ZEROED),
}
# What the linker adds for a loader or an unwinder, and harness/uncounted.c.
NOT_THE_PROGRAMS = (".interp", ".eh_frame", ".sframe", ".got", ".plt", ".uncounted")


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
    is_defined: bool = True


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _sections(path: Path) -> Iterator[tuple[int, tuple[bool, bool]]]:
    """Each one's size and kind. An ELF file's go by their flags, whatever they are named."""
    if not _is_elf(path):
        listing = subprocess.run(["size", "-m", path], capture_output=True, text=True, check=False)
        found = re.findall(r"Section (\w+): (\d+)", listing.stdout)
        yield from ((int(size), MACH_O_SECTIONS[n]) for n, size in found if n in MACH_O_SECTIONS)
        return
    with path.open("rb") as file:
        for section in ELFFile(file).iter_sections():
            flags, size = section["sh_flags"], section["sh_size"]
            if not flags & SH_FLAGS.SHF_ALLOC or section.name.startswith(NOT_THE_PROGRAMS):
                continue
            if section.name == ".persistent" and size < 4:  # the linker script's own padding
                continue
            if section["sh_type"] == "SHT_NOBITS":
                yield size, ZEROED
            elif section["sh_type"] == "SHT_PROGBITS":
                writable = flags & SH_FLAGS.SHF_WRITE and section.name != ".data.rel.ro"
                yield size, INITIALISED if writable else CONSTANT


def footprint(path: Path) -> Footprint:
    sections = list(_sections(path))
    return Footprint(
        flash_bytes=sum(size for size, (in_flash, _) in sections if in_flash),
        static_bytes=sum(size for size, (_, in_ram) in sections if in_ram),
    )


def _is_function(entry: Entry, code_ends: dict[int, int]) -> bool:
    """Assembly often leaves a global function without a type."""
    kind, is_global = entry["st_info"]["type"], entry["st_info"]["bind"] != "STB_LOCAL"
    is_code = entry["st_value"] < code_ends.get(entry["st_shndx"], 0)
    return bool(kind == "STT_FUNC" or (kind == "STT_NOTYPE" and is_global and is_code))


def symbols(path: Path) -> list[Symbol]:
    """A function without a size reaches to the next function or object."""
    with path.open("rb") as file:
        image = ELFFile(file)
        table = image.get_section_by_name(".symtab")
        entries = list(table.iter_symbols()) if isinstance(table, SymbolTableSection) else []
        code_ends = {
            number: section["sh_addr"] + section["sh_size"]
            for number, section in enumerate(image.iter_sections())
            if section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR
        }
        thumb = image["e_machine"] == "EM_ARM"
    found = []
    for entry in entries:
        is_function, is_defined = _is_function(entry, code_ends), entry["st_shndx"] != "SHN_UNDEF"
        address = entry["st_value"] & ~1 if thumb and is_function else entry["st_value"]
        found.append(Symbol(entry.name, address, entry["st_size"], is_function, is_defined))
    starts = sorted({*(s.address for s in found if s.is_function or s.size), *code_ends.values()})

    def sized(symbol: Symbol) -> Symbol:
        following = bisect.bisect(starts, symbol.address)
        if symbol.size or not (symbol.is_function and symbol.is_defined) or not starts[following:]:
            return symbol
        return replace(symbol, size=starts[following] - symbol.address)

    return list(map(sized, found))


def function_at(path: Path, address: int) -> str | None:
    """Unknown on macOS, where programs are loaded at a random address."""
    for symbol in symbols(path) if _is_elf(path) else []:
        if symbol.is_function and 0 <= address - symbol.address < symbol.size:
            return symbol.name
    return None
