"""The link through a debug probe: it fills the harness's own request, and reads its reply."""

import struct
import time
from collections.abc import Callable

from mupq.build import elf
from mupq.build.programs import Program
from mupq.platforms.base import Link, LinkClosedError
from mupq.platforms.real.openocd import OpenOcd

# A `frame` of harness/frame.h begins with sequence number and type, mailbox, and length.
HEADER = struct.Struct("<2sHI")
POSTED, TAKEN, ANSWERED = 0x5051, 0x5052, 0x5053
# A poll may cost the core a few cycles, so a call that runs on is looked at ever less often.
SHORTEST_PAUSE_SECONDS = 0.001
PAUSE_AS_SHARE_OF_WAIT = 0.25


class MailboxLink(Link):
    carries_messages = True

    def __init__(self, openocd: OpenOcd, program: Program, release: Callable[[], None]) -> None:
        symbols = {symbol.name: symbol for symbol in elf.symbols(program.elf.output)}
        self._request = symbols["kpqc_harness_request"].address
        self._reply = symbols["kpqc_harness_reply"]
        self._openocd = openocd
        self._release: Callable[[], None] | None = release
        self._message = b""
        self._posted_at = 0.0
        self._halted_at: int | None = None

    def send(self, data: bytes) -> None:
        """The first word goes last, as it hands the frame over."""
        self._message, self._posted_at = data, time.monotonic()
        frame = HEADER.pack(data[:2], POSTED, len(data) - 2) + data[2:]
        self._openocd.write(self._request + 4, frame[4:])
        self._openocd.write(self._request, frame[:4])

    def receive(self, seconds: float) -> bytes:
        if self._halted_at is not None:
            raise LinkClosedError("the core was halted", self._halted_at, by_itself=False)
        _, mailbox, _ = HEADER.unpack(self._openocd.read(self._request, HEADER.size // 4))
        if mailbox == ANSWERED:
            frame = self._openocd.read(self._reply.address, self._reply.size // 4)
            start, _, length = HEADER.unpack_from(frame)
            return bytes(start) + frame[HEADER.size :][:length]
        pause = PAUSE_AS_SHARE_OF_WAIT * (time.monotonic() - self._posted_at)
        if mailbox not in (POSTED, TAKEN):  # start-up has cleared it
            self.send(self._message)
        time.sleep(min(seconds, max(pause, SHORTEST_PAUSE_SECONDS)))
        return b""

    def abort(self) -> None:
        self._halted_at = self._openocd.halt()

    def close(self) -> None:
        if self._release:
            self._release()
            self._release = None
