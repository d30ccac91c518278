"""Runs calls under Valgrind's Memcheck, and reads its findings by source line."""

import re
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

from mupq.build.graph import Step
from mupq.build.links import with_real_paths
from mupq.build.toolchain import Toolchain
from mupq.catalog.schemes import Scheme
from mupq.checks import replay, tools
from mupq.checks.findings import is_the_schemes
from mupq.checks.recorded_call import RecordedCall
from mupq.errors import CheckError, NotRunError
from mupq.platforms.valgrind import file_option

SLOWDOWN = 30
MOST_SLOWDOWN = 200  # for time-outs
HEADER_TRIAL = "#include <valgrind/memcheck.h>\nint main(void) {}"


def require(toolchain: Toolchain) -> None:
    tools.require_program("valgrind", "valgrind")
    tools.require_support(toolchain, "Valgrind's headers", code=HEADER_TRIAL)


def command(program: Step, *options: str) -> list[str]:
    stack = [f"--main-stacksize={replay.STACK_BYTES}", f"--max-stackframe={replay.STACK_BYTES}"]
    usual = ["--command-line-only=yes", "-q", "--vgdb=no", *stack]
    return ["valgrind", *usual, *options, str(program.output)]


def _place(frame: ElementTree.Element) -> str:
    file = Path(frame.findtext("dir", ""), frame.findtext("file", ""))
    return with_real_paths(f"{file}:{frame.findtext('line')}")


def _describe(
    error: ElementTree.Element, program: Step, wording: Mapping[str, str]
) -> tuple[str, str]:
    """At the innermost line of the program, with the caller where that line is shared code. Also
    returns the scheme's innermost function."""
    what = error.findtext("what") or error.findtext("xwhat/text", "").partition(" in loss")[0]
    what = wording.get(error.findtext("kind", ""), what)
    frames = error.findall("stack[1]/frame")
    own = [f for f in frames if f.findtext("obj") == str(program.output) and f.findtext("line")]
    if not own:
        function = frames[0].findtext("fn", "?") if frames else "?"
        return function, f"{function}: {what}"
    caller = next((f for f in own if is_the_schemes(f.findtext("dir", ""))), own[0])
    function = caller.findtext("fn", "?")
    through = f", called from {function} at {_place(caller)}" if caller is not own[0] else ""
    return function, f"{_place(own[0])}: {what}, in {own[0].findtext('fn')}{through}"


def _errors(report: str) -> list[ElementTree.Element]:
    """One by one, as a program that is killed leaves the whole unclosed."""
    blocks = re.findall(r"<error>.*?</error>", re.sub(r"[\x00-\x1f]", " ", report))
    return [ElementTree.fromstring(block) for block in blocks]


def memcheck(
    scheme: Scheme,
    program: Step,
    calls: Sequence[RecordedCall],
    make: Callable[[replay.Replayer, RecordedCall], None],
    timeout: float,
    *,
    options: Sequence[str] = (),
    wording: Mapping[str, str] | None = None,
    accepts: Callable[[str, str], bool] = lambda _function, _finding: False,
) -> list[str]:
    """Returns the findings that are not accepted. What `make` raises is passed on only if there
    are none."""
    failure = None
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "report.xml"
        reporting = ["--xml=yes", file_option("xml-file", report), "--error-limit=no"]
        with replay.Replayer(command(program, *reporting, *options), timeout) as process:
            for call in calls:
                try:
                    make(process, call)
                except CheckError as error:
                    failure = call.failure(scheme, error)
                    break
        text = report.read_text(errors="replace") if report.exists() else ""
    described = (_describe(error, program, wording or {}) for error in _errors(text))
    findings = [finding for function, finding in described if not accepts(function, finding)]
    if failure and not findings:
        if "unhandled instruction" in str(failure):
            raise NotRunError("this Valgrind does not know one of the program's instructions")
        raise failure
    if not findings and "</valgrindoutput>" not in text:
        raise NotRunError("Valgrind did not finish its report")
    return findings
