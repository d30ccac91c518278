"""Writes an image with st-flash or OpenOCD, and says what to do when they fail."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from mupq import tasks
from mupq.catalog.boards import Board
from mupq.errors import BoardError, UsageError

PACKAGES = {"st-flash": "stlink-tools", "openocd": "openocd"}
FLASH_SECONDS = 120
WORDS_SHOWN = 12  # lines
# A copy under this name keeps paths away from OpenOCD's Tcl.
IMAGE_NAME = "image.bin"
# Any other adapter of OpenOCD 0.12 takes "swd".
OWN_TRANSPORTS = {"stlink": "hla_swd", "stlink-dap": "dapdirect_swd"}


@dataclass(frozen=True)
class FlashingFault:
    pattern: str
    problem: str
    remedy: str
    retry: bool = False


# The first that matches counts. A missing permission also prints the words for a missing probe, and
# with st-flash 1.7.0 nothing else.
FAILURES = (
    FlashingFault(
        r"access error|LIBUSB_ERROR_ACCESS|errno=13",
        "you may not use the probe",
        "install the udev rules that come with the flasher, join the group plugdev, and plug the"
        " board in again",
    ),
    FlashingFault(
        # OpenOCD 0.12 gives no reason: it stops where it would name the probe's version.
        r"unable to claim|LIBUSB_ERROR_BUSY"
        r"|clock speed \d+ kHz\s+(in procedure|\*\* OpenOCD init failed|\(it has ended)",
        "the probe is busy",
        "close the debugger, IDE or other run that is using it",
    ),
    FlashingFault(
        r"Couldn't find any ST-Link|Error: open failed|libusb_init|Found 0 stlink",
        "no ST-LINK probe was found",
        "plug the board's ST-LINK socket in with a data cable, and check --probe against"
        " `kpqc-bench doctor`. If that lists the probe, you may not use it: install the flasher's"
        " udev rules",
    ),
    FlashingFault(
        r"invalid command line|invalid command name|Can't find \S+\.cfg",
        "the flasher does not understand its arguments",
        "use st-flash 1.7 or OpenOCD 0.12 or later, and check MUPQ_ST_FLASH_ARGS",
    ),
    FlashingFault(
        r"unknown chip id|connect to (the )?target|Unable to reset target|Error connecting DP",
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
ADAPTER_FAILURES = (
    FlashingFault(
        r"Can't find interface/",
        "OpenOCD does not know that adapter",
        "give --adapter the name of a file in OpenOCD's folder interface/, without .cfg",
    ),
    FlashingFault(
        r"No J-Link device found|unable to find a matching|unable to open ftdi|no device found",
        "the adapter was not found",
        "plug it in, install its udev rules, and check --adapter and --probe",
    ),
)


def last_lines(words: str) -> str:
    last = [line for line in words.splitlines() if line.strip()][-WORDS_SHOWN:]
    return "".join(f"\n  | {line}" for line in last)


def version_of(program: str) -> str:
    """Of a flasher that is installed."""
    said = subprocess.run(
        [program, "--version"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        check=False,
    )
    found = re.search(r"\d+\.\d+[\w.+-]*", said.stdout + said.stderr)
    return found[0] if found else "of unknown version"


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
    adapter: str | None = None

    @cached_property
    def title(self) -> str:
        return f"{self.program} {version_of(self.program)}"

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

    def _openocd_scripts(self) -> list[str]:
        hardware = self.board.keys.hardware
        assert hardware
        if not self.adapter:
            return hardware.openocd
        if not hardware.openocd_target:
            raise UsageError(
                f"--adapter needs openocd_target in the board.toml of {self.board.name}"
            )
        return [
            *("-f", f"interface/{self.adapter}.cfg"),
            *("-c", f"transport select {OWN_TRANSPORTS.get(self.adapter, 'swd')}"),
            *("-f", hardware.openocd_target),
        ]

    def openocd_setup(self, under_reset: bool, tcl: str = "disabled") -> list[str]:
        """The arguments that reach the board, and open no port."""
        commands = [
            *([f"adapter serial {self.probe}"] if self.probe else []),
            *(["reset_config srst_only srst_nogate connect_assert_srst"] if under_reset else []),
            *("gdb_port disabled", "telnet_port disabled", f"tcl_port {tcl}"),
        ]
        return [*self._openocd_scripts(), *(word for c in commands for word in ("-c", c))]

    def _openocd(self, under_reset: bool) -> list[str]:
        program = f"program {IMAGE_NAME} verify reset exit {self.board.flash.start:#010x}"
        return [*self.openocd_setup(under_reset), "-c", program]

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

    def insist(self, attempt: Callable[[bool], str | None]) -> None:
        """A second attempt holds the chip in reset, which gets past firmware that sleeps."""
        for under_reset in (False, True):
            words = attempt(under_reset)
            if words is None:
                return
            faults = (*(ADAPTER_FAILURES if self.adapter else ()), *FAILURES)
            failure = next(f for f in faults if re.search(f.pattern, words, re.IGNORECASE))
            if under_reset or not failure.retry:
                said = f"{self.program} said:{last_lines(words)}"
                raise BoardError(f"{failure.problem}; {said}", failure.remedy)
            tasks.note(f"{failure.problem}; trying again under reset")

    def flash(self, image: Path) -> None:
        with tempfile.TemporaryDirectory() as folder:
            shutil.copyfile(image, Path(folder) / IMAGE_NAME)
            self.insist(partial(self._attempt, folder))
