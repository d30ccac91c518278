"""Has the simulator stop when a function spoils a register that its caller may count on."""

import re
import subprocess

from mupq.build import elf
from mupq.build.graph import Step
from mupq.build.identity import compilations
from mupq.build.images import Image
from mupq.run.session import Session

ASSEMBLY_SUFFIXES = (".s", ".S")
CLOBBERED = r'"(r[4-9]|r1[01]|s1[6-9]|s2[0-9]|s3[01]|d[89]|d1[0-5])"'


def _declares_losses(step: Step) -> bool:
    """A list of clobbers makes the caller save what its callee does not, as in pqm4's ML-KEM."""
    command = [*step.command[: step.command.index("-MD")], "-E", "-P", str(step.source)]
    if command[0] == "sh":  # an optional file, whose compiler is started by a script
        command = command[4:]
    text = subprocess.run(command, capture_output=True, errors="replace", check=False).stdout
    return bool(re.search(CLOBBERED, text))


def _bound_by_the_convention(image: Image) -> set[str]:
    """The assembly that compiled code calls, as assembly may agree on anything with its callees;
    and each operation as a whole, which covers the rest."""
    symbols = {step: elf.symbols(step.output) for step in compilations(image.without_harness[0])}
    assembly = [s for s in symbols if s.source and s.source.suffix in ASSEMBLY_SUFFIXES]
    defined = {s.name for step in assembly for s in symbols[step] if s.is_function and s.is_defined}
    bound = {f"adapter_{name}" for name in image.scheme.operation_names}
    for step in symbols.keys() - assembly:
        called = defined & {symbol.name for symbol in symbols[step] if not symbol.is_defined}
        if called and not _declares_losses(step):
            bound |= called
    return bound


def watching_registers(session: Session, image: Image) -> Session:
    if not session.platform.is_modelled:
        return session
    image.build()
    names = _bound_by_the_convention(image)
    watched = {s.address for s in elf.symbols(image.program.elf.output) if s.name in names}
    simulator = session.platform.simulator([f"--preserve={each:x}" for each in sorted(watched)])
    assert simulator
    return session.on(simulator)
