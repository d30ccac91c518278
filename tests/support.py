"""What tests share: their cases, and running commands and C programs (see programs/check.h)."""

import os
import re
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from mupq import paths
from mupq.build import elf, graph, library
from mupq.build.board_toolchain import toolchain_of
from mupq.build.images import BuildOptions
from mupq.build.programs import link_program
from mupq.catalog import stack
from mupq.catalog.back_ends import implementations
from mupq.catalog.cores import default_core
from mupq.catalog.schemes import load_schemes
from mupq.platforms import find_platform
from mupq.platforms.base import BoardSetup
from mupq.run.session import Session

HOST = "host"
SIMULATOR = "stm32f4discovery-sim"
PROGRAMS = Path(__file__).parent / "programs"
TIMEOUT_SECONDS = 600
OPTIMISED = ("-O3",)
SANITIZED = ("-O1", "-DKPQC_DEBUG", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
IMPLEMENTATIONS = implementations()
CORTEX_M4_GCC = toolchain_of(default_core())
SCHEMES = {scheme.name: scheme for scheme in load_schemes()}

# Slower sets get their known answers checked on the host, and the rest from `test.py --all`.
SLOWEST_IN_FULL_TESTS = 1_000_000_000
# The sets that get every test in `make test`; the others take turns in `make test-full`.
QUICK_SETS = {"ntruplus768", "ntruplus-pke864", "smaugt1", "haetae2", "nccsign1", "aimer3-128f"}
ONE_OF_EACH_FAMILY = list({s.family: s.name for s in reversed(SCHEMES.values())}.values())


def named_schemes(words):
    """Those of these sets and families, or else all. It is for the commands that write tables."""
    if unknown := set(words) - {name for s in SCHEMES.values() for name in (s.name, s.family)}:
        raise SystemExit(f"no set or family is called {', '.join(sorted(unknown))}")
    return [s for s in SCHEMES.values() if not words or {s.name, s.family} & set(words)]


def require(implementation, platform=HOST):
    """Skips the test if this machine cannot run that code."""
    where = find_platform(platform) if isinstance(platform, str) else platform
    if reason := where.lacks(IMPLEMENTATIONS[implementation].back_end):
        pytest.skip(reason)


def case(*values, quick, **options):
    """Parameters for a test, which are left to `make test-full` unless they are quick."""
    return pytest.param(*values, marks=[] if quick else [pytest.mark.full], **options)


def covering(rows, features, is_quick):
    """Cases for the quick rows, and for as few others as it takes to have every feature once."""
    left = {row: set(features(*row)) for row in rows}
    chosen = list(filter(is_quick, left))
    seen = {feature for row in chosen for feature in left[row]}
    while gain := max(left, key=lambda row: len(left[row] - seen), default=None):
        if left[gain] <= seen:
            break
        chosen.append(gain)
        seen |= left[gain]
    return [case(*row, quick=is_quick(row)) for row in chosen]


def scheme_cases(*implementations, quick=QUICK_SETS, most_cycles=SLOWEST_IN_FULL_TESTS):
    """Parameters (set, implementation): all of the quick sets. `make test-full` adds each other set
    once, and each implementation of each family."""
    rows = [
        (name, implementation)
        for name, scheme in SCHEMES.items()
        for implementation in implementations
        if name in quick or scheme.worst_cycles <= most_cycles
    ]
    return covering(
        rows, lambda name, code: [name, (SCHEMES[name].family, code)], lambda row: row[0] in quick
    )


def session_of(name, implementation="clean", platform=HOST, optimisation="speed"):
    """`platform` is one, or its name."""
    where = find_platform(platform, checking=True) if isinstance(platform, str) else platform
    scheme = SCHEMES[name] if isinstance(name, str) else name
    chosen = scheme.implementation(implementation)
    require(implementation, where)
    return Session(scheme, chosen, where, BuildOptions(optimisation), TIMEOUT_SECONDS)


def has_proven_depths(name):
    """With another compiler than that of stack.toml, each image clears by a proof of its own."""
    table = stack.read_table(stack.table_path(SCHEMES[name]))
    return CORTEX_M4_GCC.version not in table.compilers.values()


def simulator_with(compiler=None, float_abi=None):
    """As with --board-cc and --float-abi."""
    return find_platform(SIMULATOR, BoardSetup(compiler=compiler, float_abi=float_abi))


def finished(*command, env=os.environ, **options):
    """Tools answer in English, and git without the user's settings."""
    return subprocess.run(
        command,
        env={**env, "LANGUAGE": "C", "GIT_CONFIG_GLOBAL": os.devnull},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=TIMEOUT_SECONDS,
        check=False,
        **options,
    )


def output_of(*command, **options):
    """The command must succeed."""
    ran = finished(*command, **options)
    assert ran.returncode == 0, ran.stdout[-3000:] + ran.stderr[-3000:]
    return ran.stdout


def build_program(
    source,
    platform,
    *,
    scheme=None,
    implementation="clean",
    flags=("-O2",),
    roomy=False,
    own_flags=(),
    more_sources=(),
    keccak=None,
    link_flags=(),
):
    """With a scheme, the program is compiled and linked like one of the implementation's files."""
    chosen = IMPLEMENTATIONS[implementation]
    require(implementation, platform)
    target = (roomy and platform.enlarged_target()) or platform.targets()[0]
    target = replace(target, keccak=keccak)
    includes = [f"-I{folder}" for folder in (PROGRAMS, paths.HAL, paths.COMMON)]
    includes += library.back_end_macros(chosen.back_end)
    objects = library.common_objects(target, chosen.back_end, flags)
    objects.append(target.toolchain.compile(PROGRAMS / "check.c", [*includes, *flags]))
    objects += [target.toolchain.compile(each, flags) for each in more_sources]
    if scheme:
        objects += library.scheme_objects(target, SCHEMES[scheme], chosen, flags)
        includes += library.scheme_flags(SCHEMES[scheme], chosen)
    objects.append(
        target.toolchain.compile(Path(source).resolve(), [*includes, *flags, *own_flags])
    )
    key = graph.fingerprint(
        [step.output for step in objects], target.hal_flags(), target.link_flags(0), link_flags
    )
    output = paths.build_folder() / "tests" / key / f"{Path(source).stem}.elf"
    program = link_program(target, output, objects, [*flags, *link_flags], arena_bytes=0)
    graph.build([program.runnable, *platform.tools()])
    return program


def execute(program, platform, wrapper=(), after=()):
    return finished(*wrapper, *platform.command(program), *after)


def assembly_functions(linked):
    """The symbols of the global ones in a linked file."""
    objects = [step for step in linked.needs if step.source and step.source.suffix == ".S"]
    names = {s.name for step in objects for s in elf.symbols(step.output) if s.is_function}
    return [s for s in elf.symbols(linked.output) if s.name in names and s.name.startswith("kpqc_")]


def _with_function_names(text, program):
    def name(found):
        return f"{found[0]} ({elf.function_at(program.elf.output, int(found[1], 0))})"

    return re.sub(r"(?:FAULT pc|stop) (\w+)", name, text)


def run_program(source, platform=HOST, *, wrapper=(), roomy=True, **build):
    """Returns the printed lines as (name, value). Fails on a failed check or a fault.

    On the simulator RAM is enlarged, alignment is checked, and every global assembly function must
    preserve the callee-saved registers.
    """
    where = find_platform(platform, checking=True)
    program = build_program(source, where, roomy=roomy, **build)
    watched = assembly_functions(program.elf) if platform != HOST else []
    result = execute(program, where, wrapper, [f"--preserve={s.address:x}" for s in watched])
    said = _with_function_names(result.stdout[-3000:] + result.stderr[-6000:], program)
    assert result.returncode == 0 and result.stdout.endswith("failures 0\n"), said
    *lines, checks, _ = (tuple(line.split(" ", 1)) for line in result.stdout.splitlines())
    assert lines or int(checks[1]) > 0, "the program neither checked nor printed anything"
    return lines


def run_with_scheme(source, scheme, implementation, *, flags=None, **options):
    """Runs a family's program: Cortex-M4 code on the simulator, and the rest under sanitizers."""
    on_m4 = not IMPLEMENTATIONS[implementation].back_end.is_for_desktops
    platform, usual = (SIMULATOR, OPTIMISED) if on_m4 else (HOST, SANITIZED)
    return run_program(
        source,
        platform,
        scheme=scheme,
        implementation=implementation,
        flags=flags or usual,
        **options,
    )
