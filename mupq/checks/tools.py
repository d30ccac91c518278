"""What the checks under Valgrind and the sanitizers share: finding the tools, and their budgets."""

import functools
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mupq import paths
from mupq.build.toolchain import HOST_GCC, Toolchain
from mupq.catalog.operations import operation_title
from mupq.catalog.schemes import Scheme
from mupq.checks import replay, scenario
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.recorded_call import RecordedCall
from mupq.errors import CheckError, NotRunError
from mupq.run.session import Session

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


def timed(session: Session, calls: Sequence[RecordedCall]) -> list[RecordedCall]:
    """Makes the calls on the session's own objects, and gives each the time that it took there."""
    image, reference = session.image, session.reference()
    if not scenario.follows_reference(session.scheme) or (reference and image == reference.image):
        return list(calls)  # it is what was recorded
    program = replay.program(image)
    replay.build([program])
    done = []
    with replay.Replayer([str(program.output)], session.seconds()) as process:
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
    calls: Sequence[RecordedCall],
    effort: Effort,
    seconds: float,
    needed: Sequence[RecordedCall] = (),
) -> list[RecordedCall]:
    """The `needed` calls, and those others in turn that fit into so many unhindered seconds."""
    chosen = []
    for call in calls:
        if call in needed or effort.full:
            chosen.append(call)
        elif call.seconds <= seconds:
            chosen.append(call)
            seconds -= call.seconds
    return chosen


def coverage(
    scheme: Scheme, made: Sequence[RecordedCall], offered: Sequence[RecordedCall]
) -> Coverage:
    """An operation counts only if it ran on honest input, as a refusal may come early."""

    def operations(calls: Sequence[RecordedCall]) -> list[str]:
        return [call.stage for call in calls if call.is_honest]

    missing = [name for name in dict.fromkeys(operations(offered)) if name not in operations(made)]
    text = "1 call" if len(made) == 1 else f"{len(made)} calls"
    if missing:
        text += f" (no {' or '.join(operation_title(scheme.kind, stage) for stage in missing)})"
    return Coverage(text, len(made) < len(offered), bool(missing))


def is_the_schemes(source: str) -> bool:
    """A finding in shared code is told by the line of the scheme that called it."""
    return not source.startswith((str(paths.COMMON), str(paths.HARNESS), "/usr/"))


def listed(title: str, findings: Sequence[str]) -> CheckError:
    lines = list(dict.fromkeys(findings))
    more = [f"and {len(lines) - MOST_FINDINGS} more"] if len(lines) > MOST_FINDINGS else []
    return CheckError("\n  ".join([f"{title}:", *lines[:MOST_FINDINGS], *more]))
