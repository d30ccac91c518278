"""One OpenOCD for a whole run: it flashes, and reads and writes RAM while the core runs."""

import os
import re
import select
import shutil
import subprocess
import tempfile
import time
import weakref
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mupq import tasks
from mupq.errors import BoardError
from mupq.platforms.real.flashers import FLASH_SECONDS, IMAGE_NAME, Flasher, last_lines

END_OF_TEXT = b"\x1a"
COMMAND_SECONDS = 10
EXIT_SECONDS = 2


class _TclError(Exception):
    """Its text is all that OpenOCD said of the command."""


def _end(process: subprocess.Popen[bytes], folder: Path) -> None:
    """Its input closes, which makes it let go of the probe and exit."""
    try:
        process.communicate(timeout=EXIT_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.communicate()
    shutil.rmtree(folder)


class _Interpreter:
    """Commands go through a pipe, since on a port any local user could run programs through Tcl."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self._log = self.folder / "log"
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                ["openocd", *arguments],
                cwd=self.folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                bufsize=0,
                start_new_session=True,  # so that Ctrl-C does not look like a lost probe
            )
        self.close = weakref.finalize(self, _end, self._process, self.folder)
        self._log_read = 0

    def _failure(self, words: str) -> _TclError:
        said = self._log.read_bytes()[self._log_read :].decode(errors="replace")
        return _TclError(f"{said}\n{words}")

    def evaluate(self, script: str, seconds: float = COMMAND_SECONDS) -> str:
        commands, replies = self._process.stdin, self._process.stdout
        assert commands and replies
        with suppress(BrokenPipeError):  # the end of its output tells
            commands.write(f"concat [catch {{{script}}} result] $result".encode() + END_OF_TEXT)
        reply, deadline = b"", time.monotonic() + seconds
        while not reply.endswith(END_OF_TEXT):
            tasks.check_cancelled()
            if time.monotonic() > deadline:
                raise self._failure(f"(it did not answer in {seconds:g} s)")
            if select.select([replies], [], [], 0.2)[0]:
                if not (piece := os.read(replies.fileno(), 1 << 16)):
                    raise self._failure("(it has ended)")
                reply += piece
        status, _, result = reply[:-1].decode(errors="replace").partition(" ")
        if status != "0":
            raise self._failure(result)
        self._log_read = self._log.stat().st_size
        return result


class OpenOcd:
    def __init__(self, flasher: Flasher) -> None:
        self._flasher = flasher
        self._interpreter: _Interpreter | None = None

    def _attempt(self, image: Path, under_reset: bool) -> str | None:
        if not self._interpreter:
            self._interpreter = _Interpreter(self._flasher.openocd_setup(under_reset, tcl="pipe"))
        shutil.copyfile(image, self._interpreter.folder / IMAGE_NAME)
        program = f"program {IMAGE_NAME} verify reset {self._flasher.board.flash.start:#010x}"
        try:
            # Left to itself, OpenOCD would read the core's state ten times a second.
            self._interpreter.evaluate(f"{program}; poll off", FLASH_SECONDS)
        except _TclError as error:
            self._interpreter.close()
            self._interpreter = None
            return str(error)
        return None

    def flash(self, image: Path) -> None:
        self._flasher.insist(lambda under_reset: self._attempt(image, under_reset))

    def _evaluate(self, script: str) -> str:
        assert self._interpreter
        try:
            return self._interpreter.evaluate(script)
        except _TclError as error:
            raise BoardError(
                f"the connection through the probe was lost; openocd said:{last_lines(str(error))}",
                "plug the board in again, and go on with --resume",
            ) from error

    def read(self, address: int, words: int) -> bytes:
        values = self._evaluate(f"read_memory {address:#x} 32 {words}").split()
        return b"".join(int(value, 16).to_bytes(4, "little") for value in values)

    def write(self, address: int, data: bytes) -> None:
        """Zeros fill the last word."""
        words = (int.from_bytes(data[at : at + 4], "little") for at in range(0, len(data), 4))
        self._evaluate(f"write_memory {address:#x} 32 {{{' '.join(map(hex, words))}}}")

    def halt(self) -> int:
        """Returns where the core is, or 0."""
        found = re.search(r"0x[0-9a-f]+", self._evaluate("halt; get_reg pc"))
        return int(found[0], 16) if found else 0
