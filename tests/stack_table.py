"""Measures the stack of every operation, and writes each family's stack.toml. `make stack` runs it,
with `SETS` as its arguments: the names of sets or families, and by default all."""

import hashlib
import json
import sys
from dataclasses import dataclass

from mupq import paths, tasks
from mupq.build import edge, graph, library
from mupq.build.programs import link_program
from mupq.catalog import stack
from mupq.files import write_atomically
from mupq.platforms import find_platform
from tests.support import (
    HOST,
    IMPLEMENTATIONS,
    PROGRAMS,
    SCHEMES,
    SIMULATOR,
    execute,
    named_schemes,
)

BANNER = "# Bytes of stack before the clearing. Written by `make stack`; see docs/secrets.md.\n"
MOST_STACK_BYTES = 6 << 20
MOST_ROUNDS = 4
CYCLE_BUDGET = 7_000_000_000  # for the worst cases of all rounds; there is always one


@dataclass(frozen=True)
class Build:
    platform: object
    flags: tuple[str, ...]

    @property
    def target(self):
        return self.platform.enlarged_target() or self.platform.targets()[0]

    @property
    def processor(self):
        return edge.processor_of(self.target)

    @property
    def name(self):
        return " ".join((self.processor, *self.flags))

    def takes(self, implementation):
        return self.platform.runs(IMPLEMENTATIONS[implementation].back_end)


BUILDS = [
    Build(find_platform(SIMULATOR), ("-O3",)),
    Build(find_platform(SIMULATOR), ("-Os",)),
    Build(find_platform(HOST), ("-O3",)),
    Build(find_platform(HOST), ("-Os",)),
    Build(find_platform("aarch64-qemu"), ("-O3",)),
]


def program(scheme, implementation, build):
    """The family's own objects, without the edge that needs the table."""
    chosen, target, flags = IMPLEMENTATIONS[implementation], build.target, build.flags
    own = library.scheme_flags(scheme, chosen)
    support = ["-O2", *(f"-I{folder}" for folder in (PROGRAMS, paths.HAL, paths.COMMON))]
    rounds = max(1, min(MOST_ROUNDS, CYCLE_BUDGET // scheme.worst_cycles))
    sizes = [f"-DROUNDS={rounds}", f"-DSTACK_ROOM={MOST_STACK_BYTES}"]
    objects = [
        *library.common_objects(target, chosen.back_end, flags),
        *(target.toolchain.compile(s, [*own, *flags]) for s in scheme.sources[implementation]),
        target.toolchain.compile(PROGRAMS / "check.c", support),
        target.toolchain.compile(PROGRAMS / "stack_use.c", [*support, *own, *sizes]),
    ]
    key = graph.fingerprint([step.output for step in objects], target.link_flags(0))
    return link_program(
        target, paths.build_folder() / "tests" / key / "stack.elf", objects, flags, 0
    )


def _output(linked, platform):
    """It is kept, as a run can take a minute, and most changes leave most programs alone."""
    digest = hashlib.sha256(linked.runnable.output.read_bytes()).hexdigest()
    kept = linked.elf.output.parents[1] / f"stack-{digest}.txt"
    if not kept.exists():
        ran = execute(linked, platform)
        assert ran.stdout.endswith("failures 0\n"), ran.stdout[-2000:] + ran.stderr[-2000:]
        write_atomically(kept, ran.stdout)
    return kept.read_text()


def measure(scheme, implementation, build):
    """Bytes by operation."""
    linked = program(scheme, implementation, build)
    graph.build([linked.runnable, *build.platform.tools()])
    most = {}
    for operation, used in (
        line.split() for line in _output(linked, build.platform).splitlines()[:-2]
    ):
        most[operation] = max(int(used), most.get(operation, 0))
    return most


def _text(family, compilers, bytes_used):
    lines = ["[compilers]", *(f"{name} = {json.dumps(text)}" for name, text in compilers.items())]
    for scheme in family:
        for implementation, builds in bytes_used.get(scheme.name, {}).items():
            lines += ["", f"[{scheme.name}.{implementation}]"]
            for build, used in builds.items():
                figures = ", ".join(f"{operation} = {count}" for operation, count in used.items())
                lines.append(f'"{build}" = {{ {figures} }}')
    return BANNER + "\n".join(lines) + "\n"


def refresh(scheme):
    """The file is written after each set, so that a run that is stopped keeps its work."""
    jobs = [(name, build) for name in scheme.sources for build in BUILDS if build.takes(name)]
    results = {}

    def work(job):
        results[job] = measure(scheme, *job)

    tasks.in_parallel(scheme.name, work, jobs)
    path = stack.table_path(scheme)
    stack.read_table.cache_clear()
    bytes_used = stack.read_table(path).bytes_used if path.exists() else {}
    bytes_used[scheme.name] = {}
    for name, build in jobs:
        bytes_used[scheme.name].setdefault(name, {})[build.name] = results[name, build]
    compilers = {build.processor: build.target.toolchain.version for build in BUILDS}
    family = [each for each in SCHEMES.values() if each.folder == scheme.folder]
    write_atomically(path, _text(family, compilers, bytes_used))


if __name__ == "__main__":
    for each in named_schemes(sys.argv[1:]):
        refresh(each)
