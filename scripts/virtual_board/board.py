"""Puts the parts together, and runs them in real time on a pseudo-terminal and a loopback port."""

import os
import select
import shlex
import shutil
import socket
import tempfile
import threading
import time
import tty
from contextlib import ExitStack, suppress
from pathlib import Path

from mupq import paths
from mupq.build import graph
from mupq.build.toolchain import HOST_GCC
from mupq.catalog.boards import Board
from scripts.virtual_board.chip import Chip
from scripts.virtual_board.firmware import Firmware
from scripts.virtual_board.line import SerialLine
from scripts.virtual_board.stlink import StLink

TOOLS = ("st-flash", "st-info", "openocd")
LONGEST_WAIT_SECONDS = 0.1


def _virtual_usb() -> Path:
    code = HOST_GCC.compile(paths.HOST / "virtual_usb.c", ["-O2", "-fPIC"])
    output = paths.build_folder() / "virtual-usb" / graph.fingerprint(code.output) / "libusb.so"
    graph.build([HOST_GCC.link(output, [code], ["-shared"])])
    return output


def _wrap_tools(folder: Path, port: int) -> None:
    """The loader splits LD_PRELOAD at spaces, so the library is named through its folder."""
    shutil.copyfile(_virtual_usb(), folder / "virtual-usb.so")
    settings = (
        f"LD_LIBRARY_PATH={shlex.quote(str(folder))}${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"
        f" LD_PRELOAD=virtual-usb.so VIRTUAL_STLINK_PORT={port}"
    )
    for tool in TOOLS:
        if real := shutil.which(tool):
            (folder / tool).write_text(f'#!/bin/sh\n{settings} exec {shlex.quote(real)} "$@"\n')
            (folder / tool).chmod(0o755)


class VirtualBoard:
    """Programs reach it if they have `environment`. Then the flashers see no real USB device."""

    def __init__(self, board: Board, latency: float) -> None:
        with ExitStack() as parts:
            folder = Path(parts.enter_context(tempfile.TemporaryDirectory()))
            self.firmware = Firmware(board, folder)
            parts.callback(self.firmware.close)
            self.line = SerialLine(board.keys.baud, latency)
            self.chip = Chip(board, self.firmware, self.line)
            self.probe = StLink(self.chip)
            self._server = parts.enter_context(socket.create_server(("127.0.0.1", 0)))
            _wrap_tools(folder, self._server.getsockname()[1])
            self._parts = parts.pop_all()
        self._terminal, self._far_end = os.openpty()
        tty.setraw(self._far_end)
        os.set_blocking(self._terminal, False)
        self.port = os.ttyname(self._far_end)
        self.environment = {
            "PATH": f"{folder}{os.pathsep}{os.environ.get('PATH', os.defpath)}",
            "VIRTUAL_UART": self.port,
        }
        self._clients: list[socket.socket] = []
        self._is_plugged_in = True
        self._thread = threading.Thread(target=self._run)
        self._thread.start()

    def __enter__(self) -> "VirtualBoard":
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()
        self._thread.join()
        self._parts.close()

    def unplug(self) -> None:
        self._is_plugged_in = False

    def _run(self) -> None:
        try:
            while self._is_plugged_in:
                self._turn()
        finally:
            self.firmware.stop()
            for connection in (*self._clients, self._server):
                connection.close()
            os.close(self._terminal)
            os.close(self._far_end)

    def _turn(self) -> None:
        running = [self.firmware.fileno()] if self.firmware.is_running else []
        wait = min(self.line.next_delivery - time.monotonic(), LONGEST_WAIT_SECONDS)
        sources = [*running, self._terminal, *(s.fileno() for s in (self._server, *self._clients))]
        ready, _, _ = select.select(sources, [], [], max(0, wait))
        if running and running[0] in ready:
            self.line.carry(self.firmware.collect())
        if self._terminal in ready:
            self.firmware.hear(self.line.send(time.monotonic(), os.read(self._terminal, 4096)))
        for client in [client for client in self._clients if client.fileno() in ready]:
            if not self.probe.serve(client):
                self._clients.remove(client)
                client.close()
        if self._server.fileno() in ready:
            self._clients.append(self._server.accept()[0])
            self._clients[-1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if data := self.line.deliver(time.monotonic()):
            with suppress(BlockingIOError):  # nobody reads the port
                os.write(self._terminal, data)
