"""Runs calls under AddressSanitizer and UBSan, with the schemes' own assertions switched on."""

import re
from collections.abc import Sequence

from mupq.build.images import Image
from mupq.build.links import with_real_paths
from mupq.checks import replay, tools
from mupq.checks.findings import is_the_schemes, listed
from mupq.checks.recorded_call import RecordedCall, judge
from mupq.errors import CheckError, is_inconclusive

SANITIZE = "-fsanitize=address,undefined"
FLAGS = ("-O1", "-DKPQC_DEBUG", SANITIZE)
SLOWDOWN = 8
MOST_SLOWDOWN = 50  # for time-outs
# Memcheck looks for leaks; LeakSanitizer needs ptrace, which containers often refuse.
ENVIRONMENT = (
    "env",
    "ASAN_OPTIONS=detect_leaks=0:handle_sigill=1:handle_abort=1",
    "UBSAN_OPTIONS=",
)


def _fatal_finding(log: str) -> list[str]:
    error = re.search(r"ERROR: \w+: (.*?)(?: on (?:unknown )?address| \(pc|:|$)", log, re.MULTILINE)
    if not error:
        return []
    what = "a failed assertion or a trap" if error[1] == "ILL" else error[1]
    if access := re.search(r"^(READ|WRITE) of size (\d+)", log, re.MULTILINE):
        what += f" ({access[1].lower()} of size {access[2]})"
    first_stack = log[error.end() :].partition("\n\n")[0]
    frames = re.findall(r"#\d+ \w+ in (\S+) (/.*?:\d+)", first_stack)
    function, place = next((f for f in frames if is_the_schemes(f[1])), ("?", "?"))
    return [f"{place}: {what}, in {function}"]


def findings(log: str) -> list[str]:
    """Each with its source line. UBSan goes on after its findings, and ASan ends the program."""
    log = with_real_paths(log)
    undefined = re.findall(r"^(.*?:\d+)(?::\d+)?: runtime error: (.*)$", log, re.MULTILINE)
    return [f"{place}: {what}" for place, what in undefined] + _fatal_finding(log)


def run(image: Image, calls: Sequence[RecordedCall], timeout: float) -> None:
    toolchain = image.target.toolchain
    tools.require_support(toolchain, "the sanitizers' libraries", [SANITIZE])
    program = replay.program(replay.rebuilt(image, toolchain, FLAGS))
    replay.build([program])
    found: list[str] = []
    with replay.Replayer([*ENVIRONMENT, str(program.output)], timeout) as process:
        for call in calls:
            try:
                judge(image.scheme, call, process.run(call).answer)
            except CheckError as error:
                if is_inconclusive(error) and not found:
                    raise call.failure(image.scheme, error) from error
                log = error.log if isinstance(error, replay.EndedError) else process.new_log_text()
                lines = findings(log) if _fatal_finding(log) else [*findings(log), str(error)]
                found += [f"{line} ({call.what})" for line in lines]
                found.append(f"The last input is in {call.save(image.scheme)}")
                break
            found += [f"{line} ({call.what})" for line in findings(process.new_log_text())]
    if found:
        raise listed("Under ASan and UBSan", found)
