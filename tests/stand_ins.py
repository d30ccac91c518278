"""A rig without hardware: a pseudo-terminal with the simulator behind it, and stand-in flashers.

As a program, this file is the stand-in: `stand_ins.py FOLDER TOOL ARGUMENT...`.
"""

import json
import os
import re
import select
import shlex
import shutil
import subprocess
import sys
import threading
import tty
from pathlib import Path

USAGE = {
    "st-flash": r"(--serial \w+ )?(--connect-under-reset )?--reset write (?P<image>\S+) 0x08000000",
    "openocd": r"-f board/stm32f4discovery.cfg (-c 'adapter serial \w+' )?"
    r"(-c 'reset_config [a-z_ ]+' )?"
    r"(-c '(gdb|tcl|telnet)_port disabled' ){3}"
    r"-c 'program (?P<image>\S+) verify reset exit 0x08000000'",
}


class Rig:
    """`to_board` and `from_board` see, and may change, every piece that passes."""

    def __init__(self, folder, simulator_command):
        self.folder = folder
        self.simulator_command = simulator_command
        self.to_board = self.from_board = lambda data: data
        self._board = None
        self._flashes_seen = 0
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        self.port = os.ttyname(self._slave)
        self.plugged_in = True
        self.arrange()
        (folder / "calls").touch()
        for tool in (*USAGE, "st-info"):
            command = shlex.join([sys.executable, "-S", __file__, str(folder), tool])
            (folder / tool).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            (folder / tool).chmod(0o755)
        self._thread = threading.Thread(target=self._carry)
        self._thread.start()

    def arrange(self, failures=(), probes=("0671FF",), writes=True):
        """Each failure is what the flasher prints on one call."""
        plan = {"failures": list(failures), "probes": probes, "writes": writes}
        (self.folder / "plan").write_text(json.dumps(plan))

    @property
    def calls(self):
        return (self.folder / "calls").read_text().splitlines()

    def reset(self):
        self._power_off()
        command = [*self.simulator_command, self.folder / "flash.bin"]
        self._board = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )

    def unplug(self):
        self.plugged_in = False

    def close(self):
        self.unplug()
        self._thread.join()

    def _power_off(self):
        if self._board:
            self._board.kill()
            self._board.communicate()

    def _carry(self):
        while self.plugged_in:
            sources = [self._master, *([self._board.stdout] if self._board else [])]
            ready, _, _ = select.select(sources, [], [], 0.05)
            if self._master in ready:
                if len(self.calls) > self._flashes_seen and (self.folder / "flash.bin").exists():
                    self._flashes_seen = len(self.calls)
                    self.reset()
                data = self.to_board(os.read(self._master, 4096))
                if self._board:
                    self._board.stdin.write(data)
            elif ready:
                os.write(self._master, self.from_board(self._board.stdout.read(4096)))
        self._power_off()
        os.close(self._master)
        os.close(self._slave)


def stand_in(folder, tool, arguments):
    plan = json.loads((folder / "plan").read_text())
    if tool == "st-info":
        print(f"Found {len(plan['probes'])} stlink programmers")
        print(
            *(f"  version:    V2J37\n  serial:     {serial}" for serial in plan["probes"]), sep="\n"
        )
        return 0
    earlier = len((folder / "calls").read_text().splitlines())
    with (folder / "calls").open("a") as calls:
        print(tool, shlex.join(arguments), file=calls)
    usage = re.fullmatch(USAGE[tool], shlex.join(arguments))
    if not usage or earlier < len(plan["failures"]):
        print(plan["failures"][earlier] if usage else "invalid command line", file=sys.stderr)
        return 255
    if plan["writes"]:
        shutil.copyfile(usage["image"], folder / "flash.bin")
    return 0


if __name__ == "__main__":
    sys.exit(stand_in(Path(sys.argv[1]), sys.argv[2], sys.argv[3:]))
