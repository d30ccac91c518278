"""What `kpqc-bench doctor` looks at."""

import os
import shutil
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mupq.build import graph
from mupq.catalog.schemes import load_schemes
from mupq.errors import RunError, UsageError
from mupq.platforms import find_platform, platform_names
from mupq.platforms.base import Platform
from mupq.platforms.real.flashers import PACKAGES
from mupq.platforms.real.port import usb_ports
from mupq.platforms.real.probes import find_probes
from mupq.platforms.real.real_board import RealBoard
from mupq.protocol import commands
from mupq.protocol.device import Device
from mupq.run.sampler import sample_all
from mupq.run.session import Session

TRIAL_SCHEME = "ntruplus768"
TRIAL_IMPLEMENTATIONS = ("clean", "m4speed")  # compiled C, and assembly
CLOCK_SECONDS = 1.0
OPTIONAL_TOOLS = PACKAGES | {"qemu-system-arm": "qemu-system-arm", "qemu-aarch64": "qemu-user"}


class Diagnosis(NamedTuple):
    verdict: str  # "ok", "absent" for what only some runs need, or "PROBLEM"
    topic: str
    text: str


def _compilers(wanted: Sequence[Platform]) -> Iterator[Diagnosis]:
    needed = {platform.targets()[0].toolchain for platform in [*wanted, find_platform("host")]}
    for toolchain in dict.fromkeys(
        find_platform(n).targets()[0].toolchain for n in platform_names()
    ):
        try:
            yield Diagnosis("ok", toolchain.compiler, toolchain.version)
        except RunError as error:
            yield Diagnosis(
                "PROBLEM" if toolchain in needed else "absent", toolchain.compiler, str(error)
            )


def examine_machine(wanted: Sequence[Platform]) -> Iterator[Diagnosis]:
    yield from _compilers(wanted)
    try:
        graph.build([tool for name in platform_names() for tool in find_platform(name).tools()])
        yield Diagnosis("ok", "simulator", "built")
    except RunError as error:
        yield Diagnosis("PROBLEM", "simulator", str(error))
    for tool, package in OPTIONAL_TOOLS.items():
        path = shutil.which(tool)
        yield Diagnosis("ok" if path else "absent", tool, path or f"it is in the package {package}")
    probes = find_probes()
    yield Diagnosis(
        "ok" if probes else "absent", "ST-LINK probes", ", ".join(probes) or "none found"
    )
    ports = usb_ports()
    if not ports:
        yield Diagnosis("absent", "USB serial ports", "none found")
    for port, probe in ports.items():
        if os.access(port, os.R_OK | os.W_OK):
            yield Diagnosis(
                "ok", port, "an adapter" if probe is None else f"of the ST-LINK {probe}"
            )
        else:
            yield Diagnosis("PROBLEM", port, "you may not use it; join its group (dialout or uucp)")


def _vital_signs(board: RealBoard, device: Device) -> Iterator[Diagnosis]:
    chip = device.greeting.chip_id
    right = chip & 0xFFF == board.hardware.device_id
    identity = f"device id {chip & 0xFFF:#x}, revision {chip >> 16:#x}"
    identity += "" if right else f"; a {board.board.title} has {board.hardware.device_id:#x}"
    if device.counter == "model":
        identity += "; this is the simulator, not silicon"
    yield Diagnosis("ok" if right else "PROBLEM", "identity", identity)

    began, first = time.monotonic(), device.greet().counter_value
    time.sleep(CLOCK_SECONDS)
    rate = (device.greet().counter_value - first) / (time.monotonic() - began)
    nominal = device.greeting.counter_hz
    yield Diagnosis(
        "ok", "clock", f"set to {nominal / 1e6:g} MHz; {rate / 1e6:.1f} MHz by this machine's clock"
    )

    data = bytes(range(256)) * 4
    device.run(commands.write(0, data))
    whole = device.read(commands.Span(0, len(data))) == data
    outcome = "came back" if whole else "came back changed: the board's RAM is at fault"
    yield Diagnosis("ok" if whole else "PROBLEM", "UART round trip", f"{len(data)} bytes {outcome}")
    yield Diagnosis("ok", "random generator", f"it gave {device.random_seed()[:8].hex()}...")


def _cycles(session: Session) -> tuple[str, dict[str, int]]:
    sampler = sample_all(session, session.image, 1, timed=True)
    return sampler.device.counter, {op.name: s.cycles[0] for op, s in sampler.samples.items()}


def _against_model(session: Session, simulator: Platform) -> Iterator[Diagnosis]:
    counter, measured = _cycles(session)
    _, modelled = _cycles(session.on(simulator))
    source = "simulated behind the port" if counter == "model" else "measured"
    for operation, cycles in measured.items():
        error = 100 * (modelled[operation] - cycles) / cycles
        text = f"{cycles:,} cycles {source}, {modelled[operation]:,} modelled: {error:+.1f} %"
        yield Diagnosis("ok", f"{session.implementation.name} {operation}", text)


def examine_board(board: RealBoard) -> Iterator[Diagnosis]:
    scheme = next(scheme for scheme in load_schemes() if scheme.name == TRIAL_SCHEME)
    sessions = [
        Session(scheme, scheme.implementation(name), board) for name in TRIAL_IMPLEMENTATIONS
    ]
    try:
        with sessions[0].start() as device:
            yield Diagnosis(
                "ok",
                board.name,
                f"flashed by {board.flasher.program}; it answers through the {board.link}",
            )
            yield from _vital_signs(board, device)
        if simulator := board.simulator():
            for session in sessions:
                yield from _against_model(session, simulator)
    except UsageError:
        raise
    except RunError as error:
        yield Diagnosis("PROBLEM", board.name, str(error))
