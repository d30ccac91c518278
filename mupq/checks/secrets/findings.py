"""Names the function and the source line of each finding in a board's image."""

import re
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mupq import paths
from mupq.build.images import Image
from mupq.build.links import with_real_paths
from mupq.build.targets import BoardTarget
from mupq.checks.secrets.flow import Finding

# libgcc's, such as __aeabi_uldivmod, __udivmoddi4 and __divdf3. A secret operand shows inside them.
DIVISION_HELPER = r"__aeabi_\w*div\w*|__u?(div|mod)\w*\d"


class SourceLine(NamedTuple):
    function: str
    file: Path
    line: str

    def __str__(self) -> str:
        file = self.file.resolve()
        shown = file.relative_to(paths.ROOT) if file.is_relative_to(paths.ROOT) else file
        return f"{self.function} at {shown}:{self.line}"


def _frames_at(image: Image, addresses: Iterable[int]) -> dict[int, list[SourceLine]]:
    """For each address, its function and then those into which that is inlined."""
    assert isinstance(image.target, BoardTarget)
    program = f"{image.target.board.core.keys.binutils}addr2line"
    listing = subprocess.run(
        [program, "--addresses", "--functions", "--inlines", "-e", image.program.elf.output],
        input="".join(f"{address:x}\n" for address in addresses),
        capture_output=True,
        text=True,
        errors="replace",
        check=True,
    ).stdout
    _, *parts = re.split(r"^0x([0-9a-f]+)\n", with_real_paths(listing), flags=re.MULTILINE)
    return {
        int(address, 16): [
            SourceLine(function, Path(file), line)
            for function, file, line in re.findall(r"(.*)\n(.*):([\d?]+).*\n", text)
        ]
        for address, text in zip(parts[::2], parts[1::2], strict=True)
    }


def _addresses(finding: Finding) -> list[int]:
    """A return address less one lies in the call."""
    return [finding.address, *(address - 1 for address in finding.returns)]


def _describe(finding: Finding, frames_at: Mapping[int, list[SourceLine]]) -> tuple[str, str]:
    """What and where it is, and the caller. Code without a source file is its caller's."""
    frames = [frame for address in _addresses(finding) for frame in frames_at[address]]
    first = next((i for i, frame in enumerate(frames) if frame.file.is_file()), None)
    if first is None:
        return f"secret {finding.kind} in {frames[0].function} at {finding.address:#x}", ""
    library = [frame.function for frame in frames[:first]]
    divides = any(re.fullmatch(DIVISION_HELPER, function) for function in library)
    what = f"secret {'division' if divides else finding.kind} in {frames[first]}"
    caller = [f for f in frames[first + 1 : first + 2] if f.file.parent != paths.HARNESS]
    return (
        f"{what}, through {library[-1]}" if library else what,
        f", called from {caller[0]}" if caller else "",
    )


def list_findings(image: Image, findings: Sequence[tuple[str, Finding]]) -> list[str]:
    """Takes (operation, finding), and gives one line for each kind and source line."""
    frames_at = _frames_at(image, {a for _, finding in findings for a in _addresses(finding)})
    callers: dict[str, str] = {}
    operations: dict[str, dict[str, None]] = {}
    for operation, finding in findings:
        what, caller = _describe(finding, frames_at)
        callers.setdefault(what, caller)
        operations.setdefault(what, {})[operation] = None
    return [f"{what}{callers[what]} ({', '.join(operations[what])})" for what in callers]
