"""The serial port: finding it, opening it for one run alone, and the link over it."""

import errno
import fcntl
import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import serial
from serial.tools import list_ports

from mupq.catalog.boards import Hardware
from mupq.errors import BoardError, UsageError
from mupq.platforms.base import Link
from mupq.platforms.real.probes import ST_LINK_PRODUCTS, ST_VENDOR

READ_SECONDS = 0.05  # fixed, as changing it renegotiates an rfc2217:// port
WRITE_SECONDS = 5
IN_USE_REMEDY = "stop the other run or terminal program (ModemManager may also hold it for a while)"


def usb_ports() -> dict[str, str | None]:
    """Each USB serial port, with the serial number of its ST-LINK if it is part of one."""
    try:
        ports = list_ports.comports()
    except Exception as error:  # as when a device goes while pyserial reads about it
        raise BoardError(
            f"cannot list the serial ports: {error}", "try again, or name the port with --uart"
        ) from error
    return {
        port.device: (port.serial_number or "")
        if port.vid == ST_VENDOR and port.pid in ST_LINK_PRODUCTS
        else None
        for port in ports
        if port.vid is not None
    }


def find_port(hardware: Hardware, probe: str | None) -> str:
    ports = usb_ports()
    found = [
        name for name, own in ports.items() if (own is not None) == hardware.uart_through_probe
    ]
    found = [name for name in found if probe and ports[name] == probe] or found
    if len(found) > 1:
        raise UsageError(f"choose the board's serial port with --uart: {', '.join(sorted(found))}")
    if not found:
        raise BoardError(
            "no serial port was found", f"{hardware.wiring} Name its port with --uart."
        )
    return found[0]


def _refusal(name: str, error: OSError) -> BoardError:
    problem = f"cannot open {name}: {error.strerror or error}"
    if error.errno in (errno.EACCES, errno.EPERM):
        return BoardError(problem, "join the port's group (dialout or uucp), and log in again")
    if error.errno in (errno.EBUSY, errno.EAGAIN):
        return BoardError(f"{name} is in use: {error.strerror}", IN_USE_REMEDY)
    present = ", ".join(sorted(usb_ports())) or "none"
    return BoardError(problem, f"check --uart and the cable; the USB serial ports are: {present}")


def _claim(url: str) -> int:
    """pyserial locks a device, but not a URL."""
    name = f"kpqc-bench-{hashlib.sha256(os.fsencode(url)).hexdigest()[:16]}.lock"
    lock = os.open(Path(tempfile.gettempdir()) / name, os.O_RDONLY | os.O_CREAT, 0o644)
    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    return lock


def open_port(name: str, baud: int) -> serial.Serial:
    """The port stays this process's own until it ends."""
    try:
        if "://" in name:
            _claim(name)
        # pyserial's rfc2217:// refuses a write time-out, and has one of its own.
        patience = None if name.lower().startswith("rfc2217") else WRITE_SECONDS
        return serial.serial_for_url(
            name, baud, timeout=READ_SECONDS, write_timeout=patience, exclusive=True
        )
    except OSError as error:
        raise _refusal(name, error) from error
    except Exception as error:  # pyserial lets termios.error and others through
        if "://" in name and isinstance(error, ValueError | TypeError | KeyError):
            problem = f"--uart {name} is not a port or URL that pyserial knows: {error}"
            raise UsageError(problem) from error
        raise BoardError(
            f"cannot set {name} to {baud} baud, 8N1: {error}",
            "check that --uart names a serial port, and plug its adapter in again",
        ) from error


class SerialLink(Link):
    lossy = True

    def __init__(self, port: serial.Serial, release: Callable[[], None]) -> None:
        """It drops what has come so far, which is of the firmware before this one."""
        self._port = port
        self._release: Callable[[], None] | None = release
        with self._failure_as_loss():
            port.reset_input_buffer()

    @contextmanager
    def _failure_as_loss(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # pyserial lets termios.error and others through
            raise BoardError(
                f"the connection to {self._port.port} was lost: {error}",
                "plug it in again, and go on with --resume",
            ) from error

    def send(self, data: bytes) -> None:
        with self._failure_as_loss():
            self._port.write(data)

    def receive(self, seconds: float) -> bytes:
        with self._failure_as_loss():
            return self._port.read(self._port.in_waiting or 1)

    def abort(self) -> None:
        """A board cannot be interrupted; the next flash resets it."""

    def close(self) -> None:
        if self._release:
            self._release()
            self._release = None
