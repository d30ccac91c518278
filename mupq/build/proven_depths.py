"""A step of the build, which proves how deep a family's functions go:

    python -m mupq.build.proven_depths PROGRAM OUTPUT MACRO=FUNCTION=BYTES...

OUTPUT gets compiler options that define each macro as its function's depth, or as BYTES where
there is no proof.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from mupq.build.stack_bound import NoBoundError, StackProver


def write(program: Path, output: Path, orders: Iterable[str]) -> None:
    prover, options = StackProver(program), []
    for macro, function, unproven in (order.split("=") for order in orders):
        try:
            options.append(f"-D{macro}={prover.bound(function)}\n")
        except NoBoundError:
            options.append(f"-D{macro}={unproven}\n")
    output.write_text("".join(options))


def read(output: Path) -> dict[str, int]:
    options = (line.removeprefix("-D").split("=") for line in output.read_text().splitlines())
    return {macro: int(depth) for macro, depth in options}


if __name__ == "__main__":
    write(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
