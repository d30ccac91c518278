"""Runs checked iterations of the benchmark under the simulator's call tree, or under Callgrind."""

import re
import tempfile
from collections import Counter
from pathlib import Path

from mupq.errors import UsageError
from mupq.platforms.valgrind import Callgrind
from mupq.profile.chains import Chain, InstructionCost, Profile, of_operation
from mupq.profile.simulated import simulated
from mupq.run.sampler import sample_all
from mupq.run.session import Session


def _read_callgrind(text: str) -> list[Chain]:
    """A function is named after its callers, as f'caller'outer. The line after "calls=" has the
    callee's cost; the other lines that start with a position have the function's own."""
    costs: Counter[str] = Counter()
    calls: Counter[str] = Counter()
    function = callee = ""
    lines = iter(text.splitlines())
    for line in lines:
        key, _, value = line.partition("=")
        if key == "fn":
            function = value
        elif key == "cfn":
            callee = value
        elif key == "calls":
            calls[callee] += int(value.split()[0])
            next(lines)
        elif re.fullmatch(r"[\d+*-]+ \d+", line):
            costs[function] += int(line.split()[1])
    return [Chain(tuple(reversed(name.split("'"))), calls[name], costs[name]) for name in costs]


def _on_host(session: Session, iterations: int, file: Path) -> list[Chain]:
    session = session.on(Callgrind(session.image.target.toolchain, file))
    sample_all(session, session.image, iterations, timed=False)
    return _read_callgrind(file.read_text(errors="replace"))


def collect(session: Session, iterations: int) -> list[Profile]:
    platform, scheme = session.platform, session.scheme
    instructions: dict[str, list[InstructionCost]] = {}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "profile"
        if platform.is_modelled:
            unit, (chains, instructions) = "modelled cycles", simulated(session, iterations, file)
        elif platform.is_native:
            unit, chains = "instructions", _on_host(session, iterations, file)
        else:
            raise UsageError(f"profiles come from the host or a simulator, not {platform.name}")
    return [
        Profile(
            name,
            unit,
            iterations,
            of_operation(chains, name, scheme.symbol_prefix),
            instructions.get(f"adapter_{name}", []),
        )
        for name in scheme.operation_names
    ]
