"""An ST-LINK/V2-1 behind host/virtual_usb.c, with the commands that st-flash and OpenOCD use."""

import socket
import struct
import time

from scripts.virtual_board.chip import Chip

REQUEST = struct.Struct("<II")
COUNT_DEVICES, OPEN, CLAIM = 256, 257, 258
ENDPOINT_IN = 0x80
ERROR_ACCESS, ERROR_BUSY = -3, -6
FIRST_SERIAL = "51A1" + f"{10:020X}"

GET_VERSION, DEBUG, GET_MODE, GET_VOLTAGE = 0xF1, 0xF2, 0xF5, 0xF7
VERSION = struct.pack(">H", 2 << 12 | 37 << 6 | 27) + struct.pack("<HH", 0x0483, 0x374B)  # V2J37
THREE_VOLTS = struct.pack("<II", 2400, 3000)
IDLE_MODE, DEBUG_MODE = 1, 2
# The second byte of a DEBUG command.
LEAVE, ENTER, READ_ID, RESET, READ_REGISTER, WRITE_REGISTER = 0x21, 0x30, 0x31, 0x32, 0x33, 0x34
WRITE_WORD, READ_WORD, READ_REGISTERS, DRIVE_RESET, SET_SPEED = 0x35, 0x36, 0x3A, 0x3C, 0x43
READ_MEMORY, WRITE_MEMORY = (0x07, 0x0C, 0x47), (0x08, 0x0D, 0x48)
OK, FAULT = b"\x80\0\0\0", b"\x81\0\0\0"
SWD_ID = 0x2BA01477


def _word(value: int) -> bytes:
    return value.to_bytes(4, "little")


class StLink:
    def __init__(self, chip: Chip) -> None:
        self.count = 1  # of the probes on the bus, which all reach this chip
        self.is_forbidden = False
        self.reaches_chip = True
        self.needs_reset = False  # the firmware has switched SWD off
        self.accesses: list[float] | None = None  # to note when the chip is reached
        self._chip = chip
        self._owner: socket.socket | None = None
        self._mode = IDLE_MODE
        self._reply = b""
        self._writing_at: int | None = None

    def serve(self, client: socket.socket) -> bool:
        """Carries out one request. Returns False once the client has gone."""
        try:
            kind, length = REQUEST.unpack(client.recv(REQUEST.size, socket.MSG_WAITALL))
            if kind >= COUNT_DEVICES:
                client.sendall(struct.pack("<i", self._usb_status(kind, client)))
            elif kind & ENDPOINT_IN:
                client.sendall(self._reply[:length].ljust(length, b"\0"))
            else:
                self._take(client.recv(length, socket.MSG_WAITALL))
        except (struct.error, ConnectionError):
            if self._owner is client:
                self._owner = self._writing_at = None
            return False
        return True

    def _usb_status(self, kind: int, client: socket.socket) -> int:
        if kind == COUNT_DEVICES:
            return self.count
        if kind == OPEN:
            return ERROR_ACCESS if self.is_forbidden else 0
        self._owner = self._owner or client
        return 0 if self._owner is client else ERROR_BUSY

    def _take(self, data: bytes) -> None:
        if self._writing_at is not None:
            if self._is_connected:
                self._chip.write(self._writing_at, data)
            self._writing_at = None
        elif data[0] == DEBUG:
            self._reply = self._debug(data)
        else:
            replies = {
                GET_VERSION: VERSION,
                GET_MODE: bytes([self._mode]),
                GET_VOLTAGE: THREE_VOLTS,
            }
            self._reply = replies.get(data[0], OK)

    @property
    def _is_connected(self) -> bool:
        return self.reaches_chip and not self.needs_reset

    def _debug(self, command: bytes) -> bytes:
        action = command[1]
        if action in WRITE_MEMORY:
            (self._writing_at,) = struct.unpack_from("<I", command, 2)
        elif action == DRIVE_RESET:
            if command[2] == 0:
                self._chip.hold_in_reset()
            elif command[2] == 2 or self._chip.is_held_in_reset:  # a pulse, or the release
                self._chip.reset()
        elif action == LEAVE:
            self._mode = IDLE_MODE
        elif action != SET_SPEED:
            if action == ENTER:
                self._mode = DEBUG_MODE
            self.needs_reset &= not self._chip.is_held_in_reset
            return self._reach_chip(command) if self._is_connected else FAULT
        return OK

    def _reach_chip(self, command: bytes) -> bytes:
        chip, action = self._chip, command[1]
        address, length = struct.unpack_from("<IH", command, 2)
        if self.accesses is not None:
            self.accesses.append(time.monotonic())
        if action in READ_MEMORY:
            return chip.read(address, length)
        if action == READ_WORD:
            return OK + chip.read(address, 4)
        if action == READ_ID:
            return OK + _word(SWD_ID)
        if action == READ_REGISTER:
            return OK + _word(chip.register(command[2]))
        if action == READ_REGISTERS:
            return OK + b"".join(_word(chip.register(number)) for number in range(21))
        if action == WRITE_REGISTER:
            chip.set_register(command[2], int.from_bytes(command[3:7], "little"))
        elif action == WRITE_WORD:
            chip.write(address, command[6:10])
        elif action == RESET:
            chip.reset()
        return OK
