"""This machine."""

import os
import platform
import re
import signal
from pathlib import Path

from mupq.build.programs import Program
from mupq.build.targets import HostTarget
from mupq.catalog.schemes import Implementation
from mupq.platforms.base import Link, Platform
from mupq.platforms.process import ProcessLink

AVX2_FEATURES = ("avx2", "bmi1", "bmi2", "aes", "pclmulqdq")


def cpu_fact(name: str) -> str:
    try:
        facts = Path("/proc/cpuinfo").read_text()
    except OSError:
        return ""
    found = re.search(rf"^{name}\s*: (.*)$", facts, re.MULTILINE)
    return found[1] if found else ""


class Host(Platform):
    name = "host"
    title = "this machine"
    slowest_cycles_per_second = 200_000_000

    def __init__(self, *, pinned: bool = False) -> None:
        self._pinned = pinned

    def targets(self) -> list[HostTarget]:
        return [HostTarget()]

    def runs_kernels(self, kernels: str) -> bool:
        return kernels != "m4"

    def lacks(self, implementation: Implementation) -> str | None:
        if implementation.kernels != "avx2":
            return None
        present = cpu_fact("flags").split()
        missing = [feature.upper() for feature in AVX2_FEATURES if feature not in present]
        return f"this CPU lacks {', '.join(missing)}" if missing else None

    def command(self, program: Program) -> list[str]:
        return [str(program.runnable.output)]

    def start(self, program: Program) -> Link:
        link = ProcessLink(self.command(program))
        if self._pinned:
            # The first core tends to serve the most interrupts.
            os.sched_setaffinity(link.process.pid, {max(os.sched_getaffinity(0))})
        return link

    def describe_fault(self, status: int) -> str:
        return (signal.strsignal(status) or f"signal {status}").lower()

    def processor(self) -> str:
        if not cpu_fact("model name"):
            return f"{platform.machine()} part {cpu_fact('CPU part')}"
        return (
            f"{cpu_fact('model name')} (family {cpu_fact('cpu family')}, model {cpu_fact('model')})"
        )
