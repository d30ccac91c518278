"""This machine."""

import os
import platform
import re
import signal
import subprocess
from pathlib import Path

from mupq.build.programs import Program
from mupq.build.targets import HostTarget
from mupq.build.toolchain import HOST_GCC, ON_MACOS, Toolchain
from mupq.catalog.schemes import Implementation
from mupq.platforms.base import Link, Platform
from mupq.platforms.process import ProcessLink
from mupq.platforms.shared_arena import SharedArena

ARENA_BYTES = 64 << 20  # as in host/hal.c
AVX2_FEATURES = ("avx2", "bmi1", "bmi2", "aes", "pclmulqdq")


def _cpuinfo(name: str) -> str:
    try:
        facts = Path("/proc/cpuinfo").read_text()
    except OSError:
        return ""
    found = re.search(rf"^{name}\s*: (.*)$", facts, re.MULTILINE)
    return found[1] if found else ""


def _sysctl(*names: str) -> str:
    command = ["sysctl", "-n", *(f"machdep.cpu.{name}" for name in names)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def cpu_features() -> list[str]:
    flags = _sysctl("features", "leaf7_features") if ON_MACOS else _cpuinfo("flags")
    return flags.lower().split()


def cpu_model() -> str:
    if ON_MACOS:
        return _sysctl("brand_string")
    if name := _cpuinfo("model name"):
        return f"{name} (family {_cpuinfo('cpu family')}, model {_cpuinfo('model')})"
    return (
        f"{platform.machine()} (maker {_cpuinfo('CPU implementer')}, part {_cpuinfo('CPU part')})"
    )


class Host(Platform):
    name = "host"
    title = "this machine"
    slowest_cycles_per_second = 200_000_000

    def __init__(self, *, pinned: bool = False, toolchain: Toolchain = HOST_GCC) -> None:
        self._toolchain = toolchain
        self._pinned = pinned

    def targets(self) -> list[HostTarget]:
        return [HostTarget(self._toolchain)]

    def runs_kernels(self, kernels: str) -> bool:
        # avx2 counts on any CPU, so that `lacks` can say why it is left out.
        on_arm = platform.machine() in ("aarch64", "arm64")
        return kernels in ("portable", "avx2") or (kernels == "aarch64" and on_arm)

    def lacks(self, implementation: Implementation) -> str | None:
        if implementation.kernels != "avx2":
            return None
        present = cpu_features()
        missing = [feature.upper() for feature in AVX2_FEATURES if feature not in present]
        return f"this CPU lacks {', '.join(missing)}" if missing else None

    def command(self, program: Program) -> list[str]:
        return [str(program.runnable.output)]

    def start(self, program: Program) -> Link:
        if SharedArena.pays_for(program):
            arena = SharedArena(ARENA_BYTES)
            link = ProcessLink(
                ["env", f"KPQC_ARENA={arena.descriptor}", *self.command(program)], arena
            )
        else:
            link = ProcessLink(self.command(program))
        if self._pinned and hasattr(os, "sched_setaffinity"):  # macOS cannot pin
            # The first core tends to serve the most interrupts.
            os.sched_setaffinity(link.process.pid, {max(os.sched_getaffinity(0))})
        return link

    def describe_fault(self, status: int) -> str:
        return (signal.strsignal(status) or f"signal {status}").lower()

    def processor(self) -> str:
        return cpu_model()
