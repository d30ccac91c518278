"""Names the function and the source line of each finding in a board's image."""

import re
from collections.abc import Callable, Mapping, Sequence

from mupq import paths
from mupq.build.images import Image
from mupq.build.source_lines import SourceLine, source_lines
from mupq.checks.secrets.flow import Finding

# libgcc's, such as __aeabi_uldivmod, __udivmoddi4 and __divdf3. A secret operand shows inside them.
DIVISION_HELPER = r"__aeabi_\w*div\w*|__u?(div|mod)\w*\d"


def _addresses(finding: Finding) -> list[int]:
    """A return address less one lies in the call."""
    return [finding.address, *(address - 1 for address in finding.returns)]


def _describe(finding: Finding, frames_at: Mapping[int, list[SourceLine]]) -> tuple[str, str, str]:
    """The scheme's innermost function, what and where it is, and the caller. Code without a
    source file is its caller's."""
    frames = [frame for address in _addresses(finding) for frame in frames_at[address]]
    first = next((i for i, frame in enumerate(frames) if frame.file.is_file()), None)
    if first is None:
        function = frames[0].function
        return function, f"secret {finding.kind} in {function} at {finding.address:#x}", ""
    library = [frame.function for frame in frames[:first]]
    divides = any(re.fullmatch(DIVISION_HELPER, function) for function in library)
    what = f"secret {'division' if divides else finding.kind} in {frames[first]}"
    caller = [f for f in frames[first + 1 : first + 2] if f.file.parent != paths.HARNESS]
    own = (f for f in frames[first:] if not f.file.is_relative_to(paths.COMMON))
    return (
        next(own, frames[first]).function,
        f"{what}, through {library[-1]}" if library else what,
        f", called from {caller[0]}" if caller else "",
    )


def list_findings(
    image: Image, findings: Sequence[tuple[str, Finding]], accepts: Callable[[str, str], bool]
) -> list[str]:
    """Takes (operation, finding), and gives one line for each kind and source line that is not
    accepted."""
    frames_at = source_lines(image, {a for _, finding in findings for a in _addresses(finding)})
    callers: dict[str, str] = {}
    operations: dict[str, dict[str, None]] = {}
    for operation, finding in findings:
        function, what, caller = _describe(finding, frames_at)
        if accepts(function, what):
            continue
        callers.setdefault(what, caller)
        operations.setdefault(what, {})[operation] = None
    return [f"{what}{callers[what]} ({', '.join(operations[what])})" for what in callers]
