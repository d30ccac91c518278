"""Examines the tools, probes and ports of this machine."""

import os
import shutil
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mupq.build import graph
from mupq.errors import RunError
from mupq.platforms import find_platform, platform_names
from mupq.platforms.base import Platform
from mupq.platforms.real.flashers import PACKAGES
from mupq.platforms.real.port import usb_ports
from mupq.platforms.real.probes import find_probes

OPTIONAL_TOOLS = PACKAGES | {"qemu-system-arm": "qemu-system-arm", "qemu-aarch64": "qemu-user"}


class Diagnosis(NamedTuple):
    verdict: str  # "ok", "absent" for what only some runs need, or "PROBLEM"
    topic: str
    text: str


def _compilers(wanted: Sequence[Platform]) -> Iterator[Diagnosis]:
    needed = {p.targets()[0].toolchain.compiler for p in [*wanted, find_platform("host")]}
    every = (p.targets()[0].toolchain for p in [*map(find_platform, platform_names()), *wanted])
    for compiler, toolchain in {each.compiler: each for each in every}.items():
        try:
            yield Diagnosis("ok", compiler, toolchain.version)
        except RunError as error:
            yield Diagnosis("PROBLEM" if compiler in needed else "absent", compiler, str(error))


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
