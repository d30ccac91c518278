"""The functions and source lines behind the addresses of a board's image."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from mupq import paths
from mupq.build.images import Image
from mupq.build.links import with_real_paths
from mupq.build.targets import BoardTarget


class SourceLine(NamedTuple):
    function: str
    file: Path
    line: str

    def __str__(self) -> str:
        file = self.file.resolve()
        shown = file.relative_to(paths.ROOT) if file.is_relative_to(paths.ROOT) else file
        return f"{self.function} at {shown}:{self.line}"


def binutil(image: Image, name: str, *options: str, given: str = "") -> str:
    """What that program of the core's binutils says of the image."""
    assert isinstance(image.target, BoardTarget)
    return subprocess.run(
        [f"{image.target.board.core.keys.binutils}{name}", *options, image.program.elf.output],
        input=given,
        capture_output=True,
        text=True,
        errors="replace",
        check=True,
    ).stdout


def source_lines(image: Image, addresses: Iterable[int]) -> dict[int, list[SourceLine]]:
    """For each address, its function and then those into which that is inlined."""
    options = ("--addresses", "--functions", "--demangle", "--inlines", "-e")
    listing = binutil(image, "addr2line", *options, given="".join(f"{a:x}\n" for a in addresses))
    _, *parts = re.split(r"^0x([0-9a-f]+)\n", with_real_paths(listing), flags=re.MULTILINE)
    return {
        int(address, 16): [
            SourceLine(function, Path(file), line)
            for function, file, line in re.findall(r"(.*)\n(.*):([\d?]+).*\n", text)
        ]
        for address, text in zip(parts[::2], parts[1::2], strict=True)
    }
