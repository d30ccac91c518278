"""Writes an image with st-flash or OpenOCD, and says what to do when they fail."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from mupq import tasks
from mupq.catalog.boards import Board
from mupq.errors import BoardError, UsageError

PACKAGES = {"st-flash": "stlink-tools", "openocd": "openocd"}
FLASH_SECONDS = 120
WORDS_SHOWN = 12  # lines
# A copy under this name keeps paths away from OpenOCD's Tcl.
IMAGE_NAME = "image.bin"


@dataclass(frozen=True)
class FlashingFault:
    pattern: str
    problem: str
    remedy: str
    retry: bool = False


# The first that matches counts; a missing permission also prints the words for a missing probe.
FAILURES = (
    FlashingFault(
        r"access error|LIBUSB_ERROR_ACCESS|errno=13",
        "you may not use the probe",
        "install the udev rules that come with the flasher, join the group plugdev, and plug the"
        " board in again",
    ),
    FlashingFault(
        r"unable to claim|LIBUSB_ERROR_BUSY",
        "the probe is busy",
        "close the debugger, IDE or other run that is using it",
    ),
    FlashingFault(
        r"Couldn't find any ST-Link|Error: open failed|libusb_init|Found 0 stlink",
        "no ST-LINK probe was found",
        "plug the board's ST-LINK socket in with a data cable, and check --probe against"
        " `kpqc-bench doctor`",
    ),
    FlashingFault(
        r"invalid command line|invalid command name|Can't find \S+\.cfg",
        "the flasher does not understand its arguments",
        "use st-flash 1.7 or OpenOCD 0.12 or later, and check MUPQ_ST_FLASH_ARGS",
    ),
    FlashingFault(
        r"unknown chip id|connect to (the )?target|Unable to reset target",
        "the probe cannot reach the chip",
        "check the board's power and its two ST-LINK jumpers",
        retry=True,
    ),
    FlashingFault(
        r"",
        "flashing failed",
        "plug the board in again, check that its flash is not write-protected, or try the other"
        " --flasher",
        retry=True,
    ),
)


def choose_flasher(wanted: str | None) -> str:
    candidates = [wanted] if wanted else list(PACKAGES)
    for name in candidates:
        if shutil.which(name):
            return name
    packages = " or ".join(PACKAGES[name] for name in candidates)
    raise BoardError(
        f"{' or '.join(candidates)} is needed for flashing, and is not installed",
        f"install {packages} (Debian's and Ubuntu's name)",
    )


@dataclass(frozen=True)
class Flasher:
    program: str
    board: Board
    probe: str | None

    def _st_flash(self, under_reset: bool) -> list[str]:
        try:
            extra = shlex.split(os.environ.get("MUPQ_ST_FLASH_ARGS", ""))
        except ValueError as error:
            raise UsageError(f"MUPQ_ST_FLASH_ARGS: {error}") from error
        return [
            *extra,
            *(["--serial", self.probe] if self.probe else []),
            *(["--connect-under-reset"] if under_reset else []),
            *("--reset", "write", IMAGE_NAME, f"{self.board.flash.start:#010x}"),
        ]

    def _openocd(self, under_reset: bool) -> list[str]:
        assert self.board.keys.hardware
        commands = [
            *([f"adapter serial {self.probe}"] if self.probe else []),
            *(["reset_config srst_only srst_nogate connect_assert_srst"] if under_reset else []),
            *(f"{server}_port disabled" for server in ("gdb", "tcl", "telnet")),
            f"program {IMAGE_NAME} verify reset exit {self.board.flash.start:#010x}",
        ]
        return [*self.board.keys.hardware.openocd, *(word for c in commands for word in ("-c", c))]

    def _attempt(self, folder: str, under_reset: bool) -> str | None:
        """Returns the tool's words if it failed."""
        arguments = self._st_flash if self.program == "st-flash" else self._openocd
        try:
            result = subprocess.run(
                [self.program, *arguments(under_reset)],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
                timeout=FLASH_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return f"(it did not finish in {FLASH_SECONDS} s)"
        tasks.check_cancelled()
        return result.stdout or f"(exit status {result.returncode})" if result.returncode else None

    def flash(self, image: Path) -> None:
        """A second attempt holds the chip in reset, which gets past firmware that sleeps."""
        with tempfile.TemporaryDirectory() as folder:
            shutil.copyfile(image, Path(folder) / IMAGE_NAME)
            for under_reset in (False, True):
                words = self._attempt(folder, under_reset)
                if words is None:
                    return
                failure = next(f for f in FAILURES if re.search(f.pattern, words, re.IGNORECASE))
                if under_reset or not failure.retry:
                    last = [line for line in words.splitlines() if line.strip()][-WORDS_SHOWN:]
                    quoted = "".join(f"\n  | {line}" for line in last)
                    raise BoardError(
                        f"{failure.problem}; {self.program} said:{quoted}", failure.remedy
                    )
                tasks.note(f"{failure.problem}; trying again under reset")
