"""The chip as a probe sees it: memory, the debug registers, halting and reset.

The simulator runs what is in flash. A flasher's loader, in RAM, runs on a plain Unicorn here.
"""

import ctypes
import time
from collections import defaultdict

from unicorn import arm_const, unicorn_const
from unicorn.unicorn_py3.unicorn import Uc

from mupq.catalog.boards import SIMULATED_REVISION, Board
from mupq.platforms.simulator import SLACK_BYTES
from scripts.virtual_board.firmware import Firmware
from scripts.virtual_board.flash import ERASED, FAMILIES, Flash
from scripts.virtual_board.line import SerialLine

CPUID, AIRCR, DFSR = 0xE000ED00, 0xE000ED0C, 0xE000ED30
DHCSR, DCRSR, DCRDR, DEMCR = 0xE000EDF0, 0xE000EDF4, 0xE000EDF8, 0xE000EDFC
DWT_CTRL, FP_CTRL, DBGMCU_IDCODE = 0xE0001000, 0xE0002000, 0xE0042000
CONSTANTS = {CPUID: 0x410FC241, DWT_CTRL: 4 << 28, FP_CTRL: 0x260}

DHCSR_KEY, AIRCR_KEY = 0xA05F, 0x05FA
C_DEBUGEN, C_HALT, CONTROL_BITS = 1 << 0, 1 << 1, 0xF
S_REGRDY, S_HALT, S_RESET_ST = 1 << 16, 1 << 17, 1 << 25
VC_CORERESET, SYSRESETREQ, DCRSR_WRITE = 1 << 0, 1 << 2, 1 << 16
HALTED_BY_REQUEST, HALTED_AT_BREAKPOINT, HALTED_BY_CATCH = 1 << 0, 1 << 1, 1 << 3

SP, PC, XPSR, THUMB = 13, 15, 16, 1 << 24
CORE_REGISTERS = [getattr(arm_const, f"UC_ARM_REG_R{number}") for number in range(16)]
LOADER_STEPS = 200_000  # instructions, each time that the probe reads


class Chip:
    def __init__(self, board: Board, firmware: Firmware, line: SerialLine) -> None:
        assert board.keys.hardware and board.keys.simulated_chip
        self._firmware, self._debug, self._line = firmware, firmware.debug, line
        self._debug.device_id = board.keys.hardware.device_id
        self._cpu = Uc(unicorn_const.UC_ARCH_ARM, unicorn_const.UC_MODE_THUMB)
        self._cpu.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M4)
        self._cpu.hook_add(unicorn_const.UC_HOOK_INTR, self._on_breakpoint)
        self._ram = board.ram.values()
        for start, block in firmware.ram.items():
            pointer = ctypes.addressof(ctypes.c_char.from_buffer(block))
            self._cpu.mem_map_ptr(
                start, len(block) - SLACK_BYTES, unicorn_const.UC_PROT_ALL, pointer
            )
        self.flash = Flash(self._cpu, board.flash, FAMILIES[board.keys.simulated_chip])
        self._mapped = list(self._cpu.mem_regions())
        self._words: dict[int, int] = defaultdict(int)  # registers that only keep what they get
        self._special_registers: dict[int, int] = defaultdict(int, {XPSR: THUMB})
        self._is_halted = self._runs_loader = self._was_reset = self.is_held_in_reset = False

    def _is_ram(self, address: int) -> bool:
        return any(block.start <= address < block.end for block in self._ram)

    def _stop(self) -> None:
        self._firmware.stop()
        self._line.cut(time.monotonic())
        self._runs_loader = False

    def _note_halt(self, reason: int) -> None:
        self._is_halted, self._runs_loader = True, False
        self._debug.dhcsr |= C_HALT
        self._words[DFSR] |= reason
        if self._debug.halted:
            self._cpu.reg_write(CORE_REGISTERS[PC], self._debug.pc | 1)

    def _on_breakpoint(self, *_: object) -> None:
        self._note_halt(HALTED_AT_BREAKPOINT)
        self._cpu.emu_stop()

    def _vector(self, number: int) -> int:
        return int.from_bytes(self._cpu.mem_read(self.flash.region.start + 4 * number, 4), "little")

    def _go_on(self) -> None:
        """From a place in flash that a probe has set, only the reset handler is modelled."""
        self._is_halted = False
        pc = self.register(PC)
        if self._firmware.is_running:
            self._debug.halted = 0
        elif self._is_ram(pc):
            self._cpu.ctl_flush_tb()
            self._runs_loader = True
        elif pc | 1 == self._vector(1) and pc < self.flash.region.end and not self.is_held_in_reset:
            self._firmware.boot(time.monotonic(), self.flash.contents.rstrip(ERASED))

    def hold_in_reset(self) -> None:
        self._stop()
        self.is_held_in_reset = self._was_reset = True

    def reset(self) -> None:
        """It leaves RAM, DEMCR and C_DEBUGEN as they are."""
        self._stop()
        self.is_held_in_reset, self._was_reset = False, True
        self._debug.dhcsr &= ~C_HALT
        self.flash.lock()
        self.set_register(SP, self._vector(0))
        self.set_register(PC, self._vector(1))
        if self._debug.dhcsr & C_DEBUGEN and self._debug.demcr & VC_CORERESET:
            self._note_halt(HALTED_BY_CATCH)
        else:
            self._go_on()

    def register(self, number: int) -> int:
        """By its number in DCRSR. Of the simulator's, only the PC is known."""
        if number > PC:
            return self._special_registers[number]
        return int(self._cpu.reg_read(CORE_REGISTERS[number]))

    def set_register(self, number: int, value: int) -> None:
        if number > PC:
            self._special_registers[number] = value
        elif number == PC:
            self._stop()
            self._cpu.reg_write(CORE_REGISTERS[PC], value | 1)
        else:
            self._cpu.reg_write(CORE_REGISTERS[number], value)

    def _read_word(self, address: int) -> int:
        if address == DHCSR:
            if self._debug.halted and not self._is_halted:
                self._note_halt(HALTED_BY_CATCH)
            status = S_REGRDY | S_HALT * self._is_halted | S_RESET_ST * self._was_reset
            self._was_reset = self.is_held_in_reset
            return int(self._debug.dhcsr) | status
        if address == DEMCR:
            return int(self._debug.demcr)
        if address == DBGMCU_IDCODE:
            return SIMULATED_REVISION << 16 | int(self._debug.device_id)
        return CONSTANTS.get(address) or self._words[address]

    def read(self, address: int, length: int) -> bytes:
        if self._runs_loader:
            with self.flash.programming():
                self._cpu.emu_start(self.register(PC) | 1, 0, count=LOADER_STEPS)
        if any(first <= address <= last for first, last, _ in self._mapped):
            return bytes(self._cpu.mem_read(address, length))
        words = map(self._read_word, range(address & ~3, address + length, 4))
        return b"".join(word.to_bytes(4, "little") for word in words)[address % 4 :][:length]

    def _control(self, bits: int) -> None:
        self._debug.dhcsr = bits
        if bits & C_DEBUGEN and bits & C_HALT:
            if not self._is_halted:
                self._firmware.halt()
                self._note_halt(HALTED_BY_REQUEST)
        elif self._is_halted:
            self._go_on()

    def _write_word(self, address: int, value: int) -> None:
        if address == DHCSR and value >> 16 == DHCSR_KEY:
            self._control(value & CONTROL_BITS)
        elif address == DEMCR:
            self._debug.demcr = value
        elif address == DFSR:
            self._words[DFSR] &= ~value
        elif address == AIRCR:
            if value >> 16 == AIRCR_KEY and value & SYSRESETREQ and not self.is_held_in_reset:
                self.reset()
        elif address == DCRSR and value & DCRSR_WRITE:
            self.set_register(value & 127, self._words[DCRDR])
        elif address == DCRSR:
            self._words[DCRDR] = self.register(value & 127)
        else:
            self._words[address] = value
            self.flash.write_register(address, value)

    def write(self, address: int, data: bytes) -> None:
        if self._is_ram(address):
            self._cpu.mem_write(address, data)
            self._firmware.wake(time.monotonic())
        elif self.flash.region.start <= address < self.flash.region.end:
            with self.flash.programming():
                self._cpu.mem_write(address, data)
        else:
            for at in range(0, len(data), 4):
                self._write_word(address + at, int.from_bytes(data[at : at + 4], "little"))
