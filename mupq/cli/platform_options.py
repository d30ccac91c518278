"""The options that say how a platform is set up, and how a board is reached."""

import os
import re
import shutil
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from mupq.catalog.back_ends import keccak_names
from mupq.catalog.boards import DEFAULT_CLOCK, KEY_LOCATIONS
from mupq.catalog.cores import FLOAT_ABIS
from mupq.cli.parser import one_of
from mupq.errors import UsageError
from mupq.platforms import DEFAULT_BOARD, DEFAULT_SIMULATOR, find_platform
from mupq.platforms.base import DEFAULT_SETUP, BoardSetup, Platform
from mupq.platforms.real.flashers import PACKAGES
from mupq.platforms.real.real_board import LINKS, Connection

AUTOMATIC = "auto"


def _serial_number(word: str) -> str:
    if not re.fullmatch(r"[0-9A-Fa-f]{1,64}", word):
        raise ArgumentTypeError(
            f"'{word}' is not hexadecimal; `kpqc-bench doctor` lists the probes"
        )
    return word


def _adapter(word: str) -> str:
    if not re.fullmatch(r"\w[\w-]*(/\w[\w-]*)?", word, re.ASCII):
        raise ArgumentTypeError(f"'{word}' is not an adapter's name, such as jlink or cmsis-dap")
    return word


def add_board_compiler_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--board-cc", metavar="CC", help="for a board: another GCC for its core, or Clang"
    )
    parser.add_argument(
        "--float-abi",
        type=one_of("float ABI", FLOAT_ABIS),
        help="on a board: hard, softfp, or soft, which uses no FPU (default: hard, if it has one)",
    )


def add_image_options(parser: ArgumentParser) -> None:
    parser.add_argument("--cc", metavar="COMPILER", help="for the host, such as clang or gcc-14")
    add_board_compiler_options(parser)
    parser.add_argument(
        "--clock",
        type=str.lower,
        default=DEFAULT_CLOCK,
        help=f"a board's clock: {DEFAULT_CLOCK} (no wait states; the default) or fast",
    )
    parser.add_argument(
        "--placement",
        type=str.lower,
        default=AUTOMATIC,
        help="where a board's stack and buffers go, such as sram1, sram1+2, sram1+2+ccm or ccm"
        " (default: the first in which the operation fits)",
    )


def add_keccak_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--keccak",
        type=one_of("Keccak", keccak_names()),
        help=f"on a board: {', '.join(keccak_names())} (default: compact with -o size; otherwise"
        " unrolled for m4stack and lowstack, and the quickest at the clock for the rest)",
    )


def add_key_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--keys",
        type=one_of("key location", KEY_LOCATIONS),
        help=f"on a board: {', '.join(KEY_LOCATIONS)} (default: the first that fits)",
    )


def add_connection_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("a real board")
    group.add_argument(
        "--link",
        type=one_of("link", LINKS),
        help="uart, or probe, which needs only the board's USB cable and OpenOCD (default: uart"
        " if a port is given or belongs to the probe, otherwise probe)",
    )
    group.add_argument(
        "-u", "--uart", metavar="PORT", help="a serial port or pyserial URL (default: the only one)"
    )
    group.add_argument(
        "--flasher",
        type=one_of("flasher", PACKAGES),
        help=f"{' or '.join(PACKAGES)} (default: whichever is installed)",
    )
    group.add_argument(
        "--probe", type=_serial_number, metavar="SERIAL", help="which probe, if there are several"
    )
    group.add_argument(
        "--adapter",
        type=_adapter,
        metavar="NAME",
        help="a debug adapter that OpenOCD knows, such as jlink or cmsis-dap (default: the"
        " board's ST-LINK)",
    )


def _connection(arguments: Namespace) -> Connection:
    """The flashers compare serial numbers exactly, and an ST-LINK's is in capitals."""
    probe = arguments.probe if arguments.adapter else arguments.probe and arguments.probe.upper()
    return Connection(arguments.uart, arguments.flasher, probe, arguments.link, arguments.adapter)


def _program(option: str, compiler: str) -> str:
    if not shutil.which(compiler):
        raise UsageError(f"{option} {compiler}: there is no such program")
    return str(Path(compiler).absolute()) if os.sep in compiler else compiler


def board_compiler(arguments: Namespace) -> str | None:
    return None if arguments.board_cc is None else _program("--board-cc", arguments.board_cc)


def _refuse_idle_options(arguments: Namespace, setup: BoardSetup, found: list[Platform]) -> None:
    where = " or ".join(platform.name for platform in found)
    if arguments.cc and not any(platform.is_native for platform in found):
        raise UsageError(f"--cc does not apply to {where}: it names the host's compiler")
    for name in ("keccak", "board_cc", "float_abi"):
        if getattr(arguments, name, None) and not any(platform.board for platform in found):
            option = name.replace("_", "-")
            raise UsageError(f"--{option} does not apply to {where}: it is for a board")
    keccaks = (platform.targets()[0].usual_back_end.keys.permutations for platform in found)
    if getattr(arguments, "keccak", None) and not any(keccaks):
        raise UsageError(f"--keccak does not apply to {where}: its core has only the one in C")
    for name in ("clock", "placement", "keys"):
        is_given = getattr(setup, name) != getattr(DEFAULT_SETUP, name)
        if is_given and not any(platform.board for platform in found):
            raise UsageError(f"--{name} does not apply to {where}: it is for a board")


def _refuse_impossible_builds(arguments: Namespace, found: list[Platform]) -> None:
    """Asking for a target refuses a compiler or an ABI that does not suit its core."""
    toolchains = [platform.targets()[0].toolchain for platform in found]
    if getattr(arguments, "lto", False) and not all(t.optimises_at_link_time for t in toolchains):
        raise UsageError("--lto does not go with Clang for a board, as GCC links the image")


def platforms(arguments: Namespace, *, checking: bool) -> list[Platform]:
    """A real board is among them only if it is named, or --uart is given."""
    opencm3 = os.environ.get("OPENCM3_DIR")
    setup = BoardSetup(
        arguments.clock,
        None if arguments.placement == AUTOMATIC else arguments.placement,
        Path(opencm3) if opencm3 else None,
        getattr(arguments, "keys", None),
        compiler=board_compiler(arguments),
        float_abi=arguments.float_abi,
    )
    will_run = "uart" in arguments
    connection = _connection(arguments) if will_run else Connection()
    defaults = ["host", DEFAULT_BOARD if connection.uart else DEFAULT_SIMULATOR]
    names = dict.fromkeys(arguments.platform or defaults)
    found = [find_platform(name, setup, connection, checking=checking) for name in names]
    _refuse_idle_options(arguments, setup, found)
    _refuse_impossible_builds(arguments, found)
    if arguments.cc:
        found = [platform.with_host_compiler(_program("--cc", arguments.cc)) for platform in found]
    real = [platform.name for platform in found if platform.real_board()]
    if connection != Connection() and not real:
        raise UsageError(
            "--link, --adapter, --uart, --flasher and --probe need a real board,"
            f" such as -p {DEFAULT_BOARD}"
        )
    if will_run and len(real) > 1:
        raise UsageError(f"one run reaches one real board, not {' and '.join(real)}")
    return found
