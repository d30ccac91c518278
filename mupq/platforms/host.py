"""This machine."""

import platform
import re
import signal
import subprocess
from dataclasses import replace
from pathlib import Path

from mupq.build.programs import Program
from mupq.build.targets import HostTarget
from mupq.build.toolchain import HOST_GCC, ON_MACOS, Toolchain
from mupq.catalog.back_ends import BackEnd
from mupq.platforms import pinning
from mupq.platforms.base import Link, Platform
from mupq.platforms.process import ProcessLink
from mupq.platforms.shared_arena import SharedArena

ARENA_BYTES = 64 << 20  # as in host/hal.c


def _cpuinfo(name: str, core: int | None = None) -> str:
    try:
        facts = Path("/proc/cpuinfo").read_text()
    except OSError:
        return ""
    own = re.search(rf"^processor\s*: {core}$", facts, re.MULTILINE)
    found = re.search(rf"^{name}\s*: (.*)$", facts[own.start() if own else 0 :], re.MULTILINE)
    return found[1] if found else ""


def _sysctl(*names: str) -> str:
    command = ["sysctl", "-n", *(f"machdep.cpu.{name}" for name in names)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def cpu_features() -> list[str]:
    flags = _sysctl("features", "leaf7_features") if ON_MACOS else _cpuinfo("flags")
    return flags.lower().split()


def cpu_model(core: int | None = None) -> str:
    if ON_MACOS:
        return _sysctl("brand_string")
    if name := _cpuinfo("model name"):
        return f"{name} (family {_cpuinfo('cpu family')}, model {_cpuinfo('model')})"
    maker, part = (_cpuinfo(name, core) for name in ("CPU implementer", "CPU part"))
    return f"{platform.machine()} (maker {maker}, part {part})"


class Host(Platform):
    name = "host"
    title = "this machine"
    machine = platform.machine().replace("arm64", "aarch64")
    is_native = True
    slowest_cycles_per_second = 200_000_000

    def __init__(self, *, pinned: bool = False, toolchain: Toolchain = HOST_GCC) -> None:
        self._toolchain = toolchain
        self.core = pinning.best_core() if pinned else None

    def targets(self) -> list[HostTarget]:
        return [HostTarget(self._toolchain)]

    def with_host_compiler(self, compiler: str) -> Platform:
        if not self.is_native:
            return self
        return Host(pinned=self.core is not None, toolchain=replace(HOST_GCC, compiler=compiler))

    def runs(self, back_end: BackEnd) -> bool:
        """One with CPU features counts on any desktop, so that `lacks` can say why it cannot."""
        keys = back_end.keys
        return self.machine in keys.desktops or (self.is_native and bool(keys.cpu_features))

    def lacks(self, back_end: BackEnd) -> str | None:
        present = cpu_features() if back_end.keys.cpu_features else []
        missing = [each.upper() for each in back_end.keys.cpu_features if each not in present]
        return f"this CPU lacks {', '.join(missing)}" if missing else None

    def command(self, program: Program) -> list[str]:
        return [str(program.runnable.output)]

    def start(self, program: Program) -> Link:
        arena = SharedArena(ARENA_BYTES) if SharedArena.pays_for(program) else None
        sharing = ["env", f"KPQC_ARENA={arena.descriptor}"] if arena else []
        with pinning.pinned_to(self.core):
            return ProcessLink([*sharing, *self.command(program)], arena)

    def describe_fault(self, status: int) -> str:
        return (signal.strsignal(status) or f"signal {status}").lower()

    def processor(self) -> str:
        is_slow = self.core is not None and pinning.is_efficiency_core(self.core)
        return f"{cpu_model(self.core)}, an efficiency core" if is_slow else cpu_model(self.core)
