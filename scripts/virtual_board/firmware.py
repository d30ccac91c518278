"""The simulator, running what is in flash from one reset to the next."""

import ctypes
import mmap
import os
import signal
import struct
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mupq.build import graph
from mupq.build.graph import Step
from mupq.build.programs import Program
from mupq.catalog.boards import Board
from mupq.platforms.simulator import SLACK_BYTES, Simulator
from scripts.virtual_board.line import TimedByte

# See host/simulator/timed_line.h.
RECORD = struct.Struct("<Q")
TIME_SHIFT, NO_BYTE = 16, 256
ATOMIC_WRITE_BYTES = 512
FRESH_RAM = b"\x5b"


class DebugState(ctypes.Structure):
    """The debug_state of host/simulator/debug.h."""

    _fields_ = [
        (name, ctypes.c_uint32)
        for name in ("dhcsr", "demcr", "device_id", "can_halt", "halted", "pc")
    ]


class Firmware:
    """It holds what outlives a reset, RAM and the debug state, in files in `folder`."""

    def __init__(self, board: Board, folder: Path) -> None:
        self.options: list[str] = []  # more for the simulator
        self.is_waiting = True  # for input, having read all that there is
        self._folder = folder
        self._descriptors: list[int] = []
        self.debug = DebugState.from_buffer(self._share(bytes(ctypes.sizeof(DebugState))))
        simulator = Simulator(board)
        graph.build(simulator.tools())
        self._image = Step(folder / "flash.bin", ())
        program, *options = simulator.command(
            Program(simulator.targets()[0], self._image, self._image, 0)
        )
        self._command = [program, f"--virtual-board={self._descriptors[0]}"]
        self.ram: dict[int, mmap.mmap] = {}  # by address, each with SLACK_BYTES at its end
        for option in options:
            if option.startswith("--ram="):
                start, size = (int(word, 16) for word in option.partition("=")[2].split(":"))
                self.ram[start] = self._share(FRESH_RAM * (size + SLACK_BYTES))
                option += f":{self._descriptors[-1]}"
            self._command.append(option)
        self._process: subprocess.Popen[bytes] | None = None
        self._booted_at = 0.0
        self._records_written = 0
        self._unread = b""

    def _share(self, content: bytes) -> mmap.mmap:
        path = self._folder / f"shared-{len(self._descriptors)}"
        path.write_bytes(content)
        self._descriptors.append(os.open(path, os.O_RDWR))
        return mmap.mmap(self._descriptors[-1], 0)

    @property
    def is_running(self) -> bool:
        """Or halted, from where it can go on."""
        return self._process is not None

    def boot(self, now: float, image: bytes) -> None:
        self.stop()
        self._image.output.write_bytes(image)
        with (self._folder / "log").open("wb") as log:
            self._process = subprocess.Popen(
                [*self._command, *self.options],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                pass_fds=self._descriptors,
                start_new_session=True,
            )
        assert self._process.stdin
        os.set_blocking(self._process.stdin.fileno(), False)
        self._booted_at, self._records_written, self._unread = now, 0, b""
        self.is_waiting = False

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
        self._process, self.is_waiting = None, True
        self.debug.can_halt = self.debug.halted = 0

    def close(self) -> None:
        self.stop()
        for descriptor in self._descriptors:
            os.close(descriptor)

    def halt(self) -> None:
        """Returns once it has halted or ended."""
        asked = False
        while self._process and self._process.poll() is None and not self.debug.halted:
            if self.debug.can_halt and not asked:
                self._process.send_signal(signal.SIGUSR1)
                asked = True
            time.sleep(0.001)

    def hear(self, arrivals: Sequence[TimedByte]) -> None:
        if not self._process or not self._process.stdin:
            return
        records = b"".join(
            RECORD.pack(max(0, int((at - self._booted_at) * 1e9)) << TIME_SHIFT | code)
            for at, code in arrivals
        )
        with suppress(BlockingIOError, BrokenPipeError):  # it does not listen, so they are lost
            for at in range(0, len(records), ATOMIC_WRITE_BYTES):
                piece = records[at : at + ATOMIC_WRITE_BYTES]
                self._records_written += (
                    os.write(self._process.stdin.fileno(), piece) // RECORD.size
                )
                self.is_waiting = False

    def wake(self, now: float) -> None:
        """The probe has written to RAM."""
        self.hear([(now, NO_BYTE)])

    def fileno(self) -> int:
        assert self._process and self._process.stdout
        return self._process.stdout.fileno()

    def collect(self) -> list[TimedByte]:
        """What it has sent. This waits until the simulator has something to say."""
        data = os.read(self.fileno(), 1 << 16)
        if not data:
            self.stop()
            for line in (self._folder / "log").read_text().splitlines()[-1:]:
                print(f"virtual-board: {line}", file=sys.stderr)
        data = self._unread + data
        whole = len(data) - len(data) % RECORD.size
        sent, self._unread = [], data[whole:]
        for (record,) in RECORD.iter_unpack(data[:whole]):
            value, code = divmod(record, 1 << TIME_SHIFT)
            if code == NO_BYTE:
                self.is_waiting = value == self._records_written
            else:
                sent.append((self._booted_at + value / 1e9, code))
        return sent
