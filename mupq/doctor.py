"""What `kpqc-bench doctor` looks at."""

import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from mupq.bench.reference import Reference
from mupq.bench.sampler import Sampler
from mupq.bench.workload import Workload
from mupq.build import graph
from mupq.build.images import BuildOptions, Image
from mupq.catalog.schemes import IMPLEMENTATIONS, load_schemes
from mupq.errors import RunError, UsageError
from mupq.platforms import find_platform, platform_names
from mupq.platforms.base import Platform
from mupq.platforms.desk.flashers import PACKAGES
from mupq.platforms.desk.port import usb_ports
from mupq.platforms.desk.probes import find_probes
from mupq.platforms.desk.real_board import RealBoard
from mupq.platforms.simulator import Simulator
from mupq.protocol import commands
from mupq.protocol.device import Device

TRIAL_SCHEME = "ntruplus768"
TRIAL_IMPLEMENTATIONS = ("clean", "m4speed")  # compiled C, and assembly
CLOCK_SECONDS = 1.0
OPTIONAL_TOOLS = PACKAGES | {"qemu-system-arm": "qemu-system-arm", "qemu-aarch64": "qemu-user"}


class Finding(NamedTuple):
    verdict: str  # "ok", "absent" for what only some runs need, or "PROBLEM"
    topic: str
    text: str


def _compilers(wanted: Sequence[Platform]) -> Iterator[Finding]:
    needed = {platform.targets()[0].toolchain for platform in [*wanted, find_platform("host")]}
    for toolchain in dict.fromkeys(
        find_platform(n).targets()[0].toolchain for n in platform_names()
    ):
        try:
            yield Finding("ok", toolchain.compiler, toolchain.version)
        except RunError as error:
            yield Finding(
                "PROBLEM" if toolchain in needed else "absent", toolchain.compiler, str(error)
            )


def examine_machine(wanted: Sequence[Platform]) -> Iterator[Finding]:
    yield from _compilers(wanted)
    try:
        graph.build([tool for name in platform_names() for tool in find_platform(name).tools()])
        yield Finding("ok", "simulator", "built")
    except RunError as error:
        yield Finding("PROBLEM", "simulator", str(error))
    for tool, package in OPTIONAL_TOOLS.items():
        path = shutil.which(tool)
        yield Finding("ok" if path else "absent", tool, path or f"it is in the package {package}")
    probes = find_probes()
    yield Finding("ok" if probes else "absent", "ST-LINK probes", ", ".join(probes) or "none found")
    ports = usb_ports()
    if not ports:
        yield Finding("absent", "USB serial ports", "none found")
    for port, probe in ports.items():
        if os.access(port, os.R_OK | os.W_OK):
            yield Finding("ok", port, "an adapter" if probe is None else f"of the ST-LINK {probe}")
        else:
            yield Finding("PROBLEM", port, "you may not use it; join its group (dialout or uucp)")


def _vital_signs(board: RealBoard, device: Device) -> Iterator[Finding]:
    chip = device.greeting.chip_id
    right = chip & 0xFFF == board.hardware.device_id
    identity = f"device id {chip & 0xFFF:#x}, revision {chip >> 16:#x}"
    identity += "" if right else f"; a {board.board.title} has {board.hardware.device_id:#x}"
    identity += "; this is the simulator, not silicon" * (device.counter == "model")
    yield Finding("ok" if right else "PROBLEM", "identity", identity)

    began, first = time.monotonic(), device.greet().counter_value
    time.sleep(CLOCK_SECONDS)
    rate = (device.greet().counter_value - first) / (time.monotonic() - began)
    nominal = device.greeting.counter_hz
    yield Finding(
        "ok", "clock", f"set to {nominal / 1e6:g} MHz; {rate / 1e6:.1f} MHz by this machine's clock"
    )

    data = bytes(range(256)) * 4
    device.run(commands.write(0, data))
    whole = device.read(commands.Span(0, len(data))) == data
    outcome = "came back" if whole else "came back changed: the board's RAM is at fault"
    yield Finding("ok" if whole else "PROBLEM", "UART round trip", f"{len(data)} bytes {outcome}")
    yield Finding("ok", "random generator", f"it gave {device.random_seed()[:8].hex()}...")


def _cycles(platform: Platform, image: Image) -> tuple[str, dict[str, int]]:
    workload = Workload(image.scheme, image.options.message_bytes)
    with (
        closing(Reference(image.scheme, workload, None)) as reference,
        closing(Sampler(platform, image, workload.operations, reference, None)) as sampler,
    ):
        sampler.run([0], timed=True, mark_stack=False)
    for operation, error in sampler.failures.items():
        raise RunError(f"{operation.name} on {platform.name}: {error}")
    return sampler.device.counter, {op.name: s.cycles[0] for op, s in sampler.samples.items()}


def _against_model(board: RealBoard, image: Image) -> Iterator[Finding]:
    counter, measured = _cycles(board, image)
    _, modelled = _cycles(Simulator(board.board, board.setup), image)
    source = "simulated behind the port" if counter == "model" else "measured"
    for operation, cycles in measured.items():
        error = 100 * (modelled[operation] - cycles) / cycles
        text = f"{cycles:,} cycles {source}, {modelled[operation]:,} modelled: {error:+.1f} %"
        yield Finding("ok", f"{image.implementation.name} {operation}", text)


def examine_board(board: RealBoard) -> Iterator[Finding]:
    scheme = next(scheme for scheme in load_schemes() if scheme.name == TRIAL_SCHEME)
    images = [
        Image(board.targets()[0], scheme, IMPLEMENTATIONS[name], BuildOptions())
        for name in TRIAL_IMPLEMENTATIONS
    ]
    try:
        with Device(board, images[0]) as device:
            yield Finding(
                "ok",
                board.name,
                f"flashed by {board.flasher.program}; it answers on {board.port.port}",
            )
            yield from _vital_signs(board, device)
        for image in images if board.board.simulated_chip else []:
            yield from _against_model(board, image)
    except UsageError:
        raise
    except RunError as error:
        yield Finding("PROBLEM", board.name, str(error))
