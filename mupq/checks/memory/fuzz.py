"""Coverage-guided fuzzing of what an attacker reaches, with all implementations in one program."""

import re
import shlex
import struct
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mupq import paths, tasks
from mupq.build.graph import Step, fingerprint
from mupq.build.images import Image
from mupq.build.programs import SUPPORT_FLAGS
from mupq.catalog.names import slug
from mupq.catalog.schemes import Scheme
from mupq.checks import replay, scenario, tools
from mupq.checks.coverage import Coverage
from mupq.checks.memory import sanitizers
from mupq.checks.recorded_call import RecordedCall, failures_folder, results
from mupq.checks.tools import CLANG
from mupq.errors import CheckError
from mupq.files import write_atomically
from mupq.protocol.commands import ROLES
from mupq.run.session import Session

# Tracing comparisons cannot see through a hash, and slows the arithmetic severalfold.
COVERAGE = ("-fsanitize=fuzzer-no-link", "-fno-sanitize-coverage=trace-cmp")
FLAGS = (*sanitizers.FLAGS, "-fno-sanitize-recover=all", *COVERAGE)  # so that the input is kept
LINK_FLAGS = ("-fsanitize=fuzzer", sanitizers.SANITIZE)
TRIAL = "int LLVMFuzzerTestOneInput(const char *data, unsigned long size) { return 0; }"
NO_EDIT = bytes(8)
MOST_EXTRA_BYTES = 64
# Joins the objects, and hides all their names but the adapter's table, which it renames. ASan's
# mark must stay shared too, or under Clang 19 each part registers the globals of all.
JOIN = (
    'out=$0 name=$1; shift; ld -r -d --force-group-allocation -o "$out" "$@" &&'
    ' objcopy --redefine-sym "adapter_functions=$name" --keep-global-symbol "$name"'
    " --keep-global-symbol ___asan_globals_registered"
    ' --weaken-symbol ___asan_globals_registered "$out"'
)


@dataclass(frozen=True)
class Campaign:
    seconds: int
    runs: int | None  # in place of the seconds, so that a seed fixes the whole run
    seed: int


def groups(sessions: Sequence[Session]) -> list[list[Session]]:
    """Those that are meant to give the same bytes."""
    found: dict[object, list[Session]] = {}
    for session in sessions:
        found.setdefault(session.scheme if session.scheme.reference else session, []).append(
            session
        )
    return list(found.values())


def _joined(image: Image, symbol: str) -> Step:
    objects, libraries = replay.rebuilt(image, CLANG, FLAGS).without_harness
    inputs = [*(str(step.output) for step in objects), *(w for w in libraries if w.endswith(".a"))]
    output = paths.build_folder() / "fuzz" / f"{fingerprint(inputs, symbol)}.o"
    return Step(output, ("sh", "-c", JOIN, str(output), symbol, *inputs), needs=tuple(objects))


def _program(images: Sequence[Image]) -> Step:
    symbols = [
        f"implementation_{number}_{re.sub(r'[^A-Za-z0-9]', '_', image.implementation.name)}"
        for number, image in enumerate(images, 1)
    ]
    listed = " ".join(f"IMPLEMENTATION({symbol})" for symbol in symbols)
    flags = [*SUPPORT_FLAGS, sanitizers.SANITIZE, f"-DFUZZ_IMPLEMENTATIONS={listed}"]
    objects = [*map(_joined, images, symbols), CLANG.compile(paths.HARNESS / "fuzz.c", flags)]
    output = paths.build_folder() / "fuzz" / fingerprint([step.output for step in objects])
    libraries = [each for image in images for each in image.code.system_libraries()]
    return CLANG.link(output, objects, [*LINK_FLAGS, *libraries, "-lm"])


def _described(scheme: Scheme, opening: RecordedCall) -> bytes:
    assert opening.expected
    (plain,) = results(scheme, opening, opening.expected).values()
    buffers = [{**opening.inputs, "plain": plain}.get(role, b"") for role in ROLES]
    room = opening.lengths["plain"]
    is_fixed = scheme.kind == "kem" or (scheme.kind == "pke" and scheme.contract.fixed_lengths)
    sizing = (room, 0) if is_fixed else (0, opening.lengths["sent"] - room)
    words = (opening.function, scheme.kind == "kem", scheme.kind == "sign", *sizing)
    return struct.pack(f"={5 + len(ROLES)}I", *words, *map(len, buffers)) + b"".join(buffers)


def _failure(log: str, start: Sequence[str]) -> CheckError:
    own = re.search(r"^FINDING: (?:implementation_\d+_)?(.*)$", log, re.MULTILINE)
    problem = own[1] if own else "\n".join(sanitizers.findings(log)) or log[-2000:]
    saved = re.search(r"Test unit written to (.*)$", log, re.MULTILINE)
    return CheckError(problem + (f"\nTo see it: {shlex.join([*start, saved[1]])}" if saved else ""))


def fuzz(sessions: Sequence[Session], campaign: Campaign) -> Coverage:
    tools.require_support(CLANG, "libFuzzer, which is in libclang-rt-dev", LINK_FLAGS, TRIAL)
    tools.require_program("objcopy", "binutils")
    scheme, images = sessions[0].scheme, [session.image for session in sessions]
    opening = scenario.on_host(sessions[0], None).complete()[2]
    program = _program(images)
    replay.build([program])
    call_file = program.output.with_suffix(".call")
    write_atomically(call_file, _described(scheme, opening))

    start = [*sanitizers.ENVIRONMENT, f"KPQC_FUZZ_CALL={call_file}", str(program.output)]
    honest = NO_EDIT + opening.inputs["sent"]
    slowest = sessions[0].seconds(sanitizers.MOST_SLOWDOWN)
    options = [
        f"-runs={campaign.runs}" if campaign.runs else f"-max_total_time={campaign.seconds}",
        f"-seed={campaign.seed}",
        f"-max_len={len(honest) + MOST_EXTRA_BYTES}",
        f"-timeout={slowest:.0f}",
        f"-artifact_prefix={failures_folder() / slug(scheme.name)}-",
        *("-len_control=0", "-reload=0", "-close_fd_mask=1"),
    ]
    with tempfile.TemporaryDirectory() as corpus:
        (Path(corpus) / "honest").write_bytes(honest)
        ran = subprocess.run(
            [*start, *options, corpus],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            check=False,
        )
    tasks.check_cancelled()
    edges = dict(re.findall(r"^#\d+\s+(INITED|DONE)\s+cov: (\d+)", ran.stderr, re.MULTILINE))
    runs = re.search(r"^Done (\d+) runs", ran.stderr, re.MULTILINE)
    if ran.returncode or not runs:
        raise _failure(ran.stderr, start)
    reached = f"{edges['DONE']} edges, the honest one {edges['INITED']}"
    return Coverage(f"{runs[1]} inputs reach {reached}")
