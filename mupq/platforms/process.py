"""A child process whose standard input and output are the link."""

import contextlib
import os
import select
import signal
import subprocess
import tempfile
from collections.abc import Sequence

from mupq.platforms.base import Link, LinkClosedError
from mupq.platforms.shared_arena import SharedArena

EXIT_SECONDS = 0.5


class ProcessLink(Link):
    def __init__(self, command: Sequence[str], shared_arena: SharedArena | None = None) -> None:
        self.shared_arena = shared_arena
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - lives until close()
        self._log_read = 0
        self._unsent = b""
        child_input, self._input = os.pipe()
        self._output, child_output = os.pipe()
        try:
            # In a session of its own, so that Ctrl-C does not look like a crash.
            self.process = subprocess.Popen(
                command,
                stdin=child_input,
                stdout=child_output,
                stderr=self._log,
                start_new_session=True,
                pass_fds=[shared_arena.descriptor] if shared_arena else [],
            )
        finally:
            os.close(child_input)
            os.close(child_output)
        os.set_blocking(self._input, False)

    def send(self, data: bytes) -> None:
        self._unsent += data
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = b""  # receive() tells why

    def receive(self, seconds: float) -> bytes:
        sending = [self._input] if self._unsent else []
        readable, writable, _ = select.select([self._output], sending, [], seconds)
        if writable:
            self.send(b"")
        if not readable:
            return b""
        if data := os.read(self._output, 1 << 16):
            return data
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(EXIT_SECONDS)
        raise self.explain_exit()

    def new_log_text(self) -> str:
        """What the process has written to standard error since the last call."""
        data = os.pread(self._log.fileno(), 1 << 20, self._log_read)
        self._log_read += len(data)
        return data.decode(errors="replace")

    def explain_exit(self) -> LinkClosedError:
        said = self.new_log_text().strip()[-2000:]
        message = f"the program ended with status {self.process.returncode}"
        killed = self.process.returncode in (-signal.SIGKILL, -signal.SIGTERM)
        return LinkClosedError(f"{message}: {said}" if said else message, by_itself=not killed)

    def abort(self) -> None:
        self.process.send_signal(signal.SIGABRT)

    def close(self) -> None:
        """An idle program ends by itself when its input does; a busy one is killed."""
        if self._log.closed:
            return
        os.close(self._input)
        try:
            self.process.wait(self.patience_seconds)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        os.close(self._output)
        self._log.close()
        if self.shared_arena:
            self.shared_arena.close()
