"""Runs checked iterations of the benchmark under the simulator's call tree, or under Callgrind."""

import re
import shutil
import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.bench.reference import Reference
from mupq.bench.sampler import Sampler
from mupq.bench.workload import Workload
from mupq.build import elf
from mupq.build.images import BuildOptions, Image
from mupq.build.programs import Program
from mupq.build.targets import HostTarget
from mupq.checks import valgrind
from mupq.errors import FatalError, RunError, UsageError
from mupq.plan import Subject
from mupq.platforms.base import Platform
from mupq.platforms.host import Host
from mupq.platforms.process import ProcessLink
from mupq.platforms.simulator import Simulator
from mupq.profile.chains import Chain, Profile, of_operation

WRITING_SECONDS = 60  # for the profiler to write its file at the end


@dataclass(frozen=True)
class _OneStackTarget(HostTarget):
    name: str = "host-profile"

    def hal_sources(self) -> list[Path]:
        kept = [source for source in super().hal_sources() if source.name != "stacks.S"]
        return [*kept, paths.HOST / "one_stack.c"]


class _Callgrind(Host):
    slowest_cycles_per_second = 5_000_000

    def __init__(self, output: Path) -> None:
        super().__init__()
        if not shutil.which("valgrind"):
            raise FatalError("profiling on the host needs valgrind, which is not installed")
        self._output = output

    def command(self, program: Program) -> list[str]:
        options = ["--separate-callers=64", "--separate-recs=1", "--compress-strings=no"]
        output = valgrind.file_option("callgrind-out-file", self._output)
        return ["valgrind", "-q", "--tool=callgrind", *options, output, *super().command(program)]


def _run(platform: Platform, image: Image, iterations: int, timeout: float | None) -> None:
    workload = Workload(image.scheme, image.options.message_bytes)
    with (
        closing(Reference(image.scheme, workload, None)) as reference,
        closing(Sampler(platform, image, workload.operations, reference, timeout)) as sampler,
    ):
        for iteration in range(iterations):
            sampler.run([iteration], timed=False, mark_stack=False)
            for operation, error in sampler.failures.items():
                raise RunError(f"{operation.name}: {error}")
        assert isinstance(sampler.device.link, ProcessLink)
        sampler.device.link.patience_seconds = WRITING_SECONDS


def _read_callgrind(text: str) -> list[Chain]:
    """A function is named after its callers, as f'caller'outer. The line after "calls=" has the
    callee's cost; the other lines that start with a position have the function's own."""
    costs: Counter[str] = Counter()
    calls: Counter[str] = Counter()
    function = callee = ""
    lines = iter(text.splitlines())
    for line in lines:
        key, _, value = line.partition("=")
        if key == "fn":
            function = value
        elif key == "cfn":
            callee = value
        elif key == "calls":
            calls[callee] += int(value.split()[0])
            next(lines)
        elif re.fullmatch(r"[\d+*-]+ \d+", line):
            costs[function] += int(line.split()[1])
    return [Chain(tuple(reversed(name.split("'"))), calls[name], costs[name]) for name in costs]


def _on_simulator(
    plain: Simulator, image: Image, iterations: int, timeout: float | None, file: Path
) -> list[Chain]:
    image.build()
    symbols = elf.symbols(image.program.elf.output)
    names = {symbol.address: symbol.name for symbol in symbols if symbol.is_function}
    stack_top = next(symbol.address for symbol in symbols if symbol.name == "hal_stack_end")
    file.write_text("".join(f"{s.address:x}:{s.size:x}\n" for s in symbols if s.is_function))
    _run(Simulator(plain.board, plain.setup, [f"--call-tree={file}"]), image, iterations, timeout)

    chains = [Chain((), 0, 0)]
    for line in file.read_text().splitlines()[1:]:
        parent, function, calls, cycles, lowest_sp = map(int, line.split())
        functions = (*chains[parent].functions, names[function])
        chains.append(Chain(functions, calls, cycles, max(0, stack_top - lowest_sp)))
    return chains


def collect(
    subject: Subject, options: BuildOptions, iterations: int, timeout: float | None
) -> list[Profile]:
    """The simulator has enlarged RAM here, so that what does not fit can be profiled too."""
    platform, scheme = subject.platform, subject.scheme
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "profile"
        if isinstance(platform, Simulator):
            image = subject.image(options, platform.enlarged_target())
            unit = "modelled cycles"
            chains = _on_simulator(platform, image, iterations, timeout, file)
        elif type(platform) is Host:
            target = _OneStackTarget(valgrind.readable(platform.targets()[0].toolchain))
            _run(_Callgrind(file), subject.image(options, target), iterations, timeout)
            unit, chains = "instructions", _read_callgrind(file.read_text(errors="replace"))
        else:
            raise UsageError(f"profiles come from the host or a simulator, not {platform.name}")
    return [
        Profile(op.name, unit, iterations, of_operation(chains, op.name, scheme.symbol_prefix))
        for op in Workload(scheme, options.message_bytes).operations
    ]
