"""Flash and its controller: it is locked after a reset, and only erasing sets a bit."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from unicorn.unicorn_py3.unicorn import Uc

from mupq.catalog.memory import Region

KEYS = (0x45670123, 0xCDEF89AB)
PROGRAM, ERASE_ONE, ERASE_ALL, START, LOCK = 1 << 0, 1 << 1, 1 << 2, 1 << 16, 1 << 31
PROTECTION_ERROR, SEQUENCE_ERROR = 1 << 4, 1 << 7
ERASED = b"\xff"
PAGE = 4096  # of Unicorn's memory map
KB = 1024


def _f4_sector(control: int, _size: int) -> Region:
    sizes = [16 * KB] * 4 + [64 * KB] + [128 * KB] * 11
    number = control >> 3 & 15
    return Region(sum(sizes[:number]), sizes[number])


def _l4_page(control: int, size: int) -> Region:
    """There are two banks of 256 pages."""
    return Region((control >> 3 & 511) * size // 512, size // 512)


@dataclass(frozen=True)
class FlashFamily:
    """The addresses of its registers, and which part the control register selects for erasing."""

    key: int
    status: int
    control: int
    size_in_kb: int
    options: tuple[int, int]  # the address, and the value from the factory
    selected: Callable[[int, int], Region]


_F4 = FlashFamily(
    0x40023C04, 0x40023C0C, 0x40023C10, 0x1FFF7A22, (0x40023C14, 0x0FFFAAED), _f4_sector
)
_L4 = FlashFamily(
    0x40022008, 0x40022010, 0x40022014, 0x1FFF75E0, (0x40022020, 0xFFEFF8AA), _l4_page
)
FAMILIES = {"stm32f407": _F4, "stm32l476": _L4, "stm32l4r5": _L4}


class Flash:
    """Its contents and registers lie in `memory`, where a flasher's loader finds them."""

    def __init__(self, memory: Uc, region: Region, family: FlashFamily) -> None:
        self.region = region
        self.is_write_protected = False
        self._memory, self._family = memory, family
        self._last_key, self._is_locked = 0, True
        memory.mem_map(region.start, region.size)
        memory.mem_write(region.start, ERASED * region.size)
        for address in (family.control, family.size_in_kb):
            memory.mem_map(address - address % PAGE, PAGE)
        memory.mem_write(family.size_in_kb, (region.size // KB).to_bytes(2, "little"))
        self._put(*family.options)
        self.lock()

    def _get(self, address: int) -> int:
        return int.from_bytes(self._memory.mem_read(address, 4), "little")

    def _put(self, address: int, value: int) -> None:
        self._memory.mem_write(address, value.to_bytes(4, "little"))

    @property
    def contents(self) -> bytes:
        return bytes(self._memory.mem_read(self.region.start, self.region.size))

    def lock(self) -> None:
        self._is_locked = True
        self._put(self._family.control, LOCK)

    def write_register(self, address: int, value: int) -> None:
        family = self._family
        if address == family.key:
            if (self._last_key, value) == KEYS:
                self._is_locked = False
                self._put(family.control, 0)
            self._last_key = value
        elif address == family.status:
            self._put(address, self._get(address) & ~value)
        elif address == family.control and not self._is_locked:
            self._put(address, value & ~START)
            self._is_locked = bool(value & LOCK)
            if value & START and value & ERASE_ALL:
                self._erase(Region(0, self.region.size))
            elif value & START and value & ERASE_ONE:
                self._erase(family.selected(value, self.region.size))

    def _erase(self, part: Region) -> None:
        if self.is_write_protected:
            self._put(self._family.status, PROTECTION_ERROR)
        else:
            self._memory.mem_write(self.region.start + part.start, ERASED * part.size)

    @contextmanager
    def programming(self) -> Iterator[None]:
        """What is written to `memory` meanwhile stays only as far as the controller allows."""
        before = self.contents
        yield
        after = self.contents
        is_enabled = not self._is_locked and self._get(self._family.control) & PROGRAM
        for at in range(0, len(before), PAGE) if after != before else ():
            old, new = before[at : at + PAGE], after[at : at + PAGE]
            if old != new and is_enabled and not self.is_write_protected:
                kept = int.from_bytes(old, "little") & int.from_bytes(new, "little")
                self._memory.mem_write(self.region.start + at, kept.to_bytes(PAGE, "little"))
            elif old != new:
                self._memory.mem_write(self.region.start + at, old)
                self._put(self._family.status, PROTECTION_ERROR if is_enabled else SEQUENCE_ERROR)
