"""What the checks under Valgrind and the sanitizers share: finding the tools, and their budgets."""

import functools
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mupq.build.images import Image
from mupq.build.toolchain import HOST_GCC, Toolchain
from mupq.catalog.schemes import Scheme
from mupq.checks import replay
from mupq.checks.api import CheckError, NotRunError
from mupq.checks.calls import Call, operation_name
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.sibling import reference_image

CLANG = replace(HOST_GCC, compiler="clang", package="clang")
MOST_FINDINGS = 25


def require_program(program: str, package: str) -> None:
    if not shutil.which(program):
        raise NotRunError(f"{program} is not installed; on Debian and Ubuntu it is in {package}")


@functools.cache
def _links(compiler: str, flags: tuple[str, ...], code: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        command = [compiler, *flags, "-xc", "-", "-o", str(Path(folder) / "trial")]
        done = subprocess.run(command, input=code, text=True, capture_output=True, check=False)
    return done.returncode == 0


def require_support(
    toolchain: Toolchain, what: str, flags: Sequence[str] = (), code: str = "int main(void) {}"
) -> None:
    require_program(toolchain.compiler, toolchain.package)
    if not _links(toolchain.compiler, tuple(flags), code):
        raise NotRunError(f"{toolchain.compiler} lacks {what}")


def timed(image: Image, calls: Sequence[Call], timeout: float) -> list[Call]:
    """Makes the calls on the image's own objects, and gives each the time that it took there."""
    if image.scheme.is_outside or image == reference_image(image.scheme):
        return list(calls)  # it is what was recorded
    program = replay.program(image)
    replay.build([program])
    done = []
    with replay.Replayer([str(program.output)], timeout) as process:
        for call in calls:
            try:
                reply = process.run(call)
            except replay.EndedError:
                return list(calls)  # a tool will say where
            except CheckError as error:
                raise call.failure(image.scheme, error) from error
            done.append(replace(call, seconds=reply.seconds))
    return done


def affordable(
    calls: Sequence[Call], effort: Effort, seconds: float, needed: Sequence[Call] = ()
) -> list[Call]:
    """The `needed` calls, and those others in turn that fit into so many unhindered seconds."""
    chosen = []
    for call in calls:
        if call in needed or effort.full:
            chosen.append(call)
        elif call.seconds <= seconds:
            chosen.append(call)
            seconds -= call.seconds
    return chosen


def coverage(scheme: Scheme, made: Sequence[Call], offered: Sequence[Call]) -> Coverage:
    """An operation counts only if it ran on honest input, as a refusal may come early."""

    def operations(calls: Sequence[Call]) -> list[str]:
        return [call.operation for call in calls if call.is_honest]

    missing = [name for name in dict.fromkeys(operations(offered)) if name not in operations(made)]
    without = f" (no {' or '.join(operation_name(scheme, name) for name in missing)})"
    text = f"{len(made)} call{'s' * (len(made) != 1)}{without * bool(missing)}"
    return Coverage(text, len(made) < len(offered), bool(missing))


def listed(title: str, findings: Sequence[str]) -> CheckError:
    lines = list(dict.fromkeys(findings))
    more = [f"and {len(lines) - MOST_FINDINGS} more"] * (len(lines) > MOST_FINDINGS)
    return CheckError("\n  ".join([f"{title}:", *lines[:MOST_FINDINGS], *more]))
