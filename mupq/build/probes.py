"""Programs that are linked only to be examined: their flash, static data and proven stack."""

from collections.abc import Sequence

from mupq import paths
from mupq.build import elf, graph
from mupq.build.graph import Step
from mupq.build.images import Image
from mupq.build.stack_bound import StackProver
from mupq.build.toolchain import Toolchain


def link(
    toolchain: Toolchain, objects: Sequence[Step], roots: Sequence[str], flags: Sequence[str]
) -> Step:
    """Built, with only what the roots reach. A symbol's first definition serves all, as when each
    part comes from a static library."""
    distinct = list({step.output: step for step in objects}.values())
    options = [*flags, "-Wl,--allow-multiple-definition"]
    key = graph.fingerprint([step.output for step in distinct], roots, options)
    output = paths.build_folder() / "probes" / key / "probe.elf"
    probe = toolchain.link_probe(output, distinct, roots, options)
    graph.build([probe])
    return probe


def of_functions(image: Image, names: Sequence[str]) -> tuple[elf.Footprint, int]:
    """For public functions of built-in code that need no generator: what they link, and their
    deepest stack. Raises NoBoundError."""
    roots = [image.scheme.symbol_prefix + name for name in names]
    probe = link(image.target.toolchain, image.without_harness[0], roots, image.options.flags)
    return elf.footprint(probe.output), max(map(StackProver(probe.output).bound, roots))


def of_pair(parts: Sequence[tuple[Image, Sequence[str]]]) -> elf.Footprint:
    """Of built-in images with their operations, in one program. Only the first may have keygen."""
    first = parts[0][0]
    objects = [step for image, _ in parts for step in image.without_harness[0]]
    roots = [f"adapter_{operation}" for _, operations in parts for operation in operations]
    return elf.footprint(link(first.target.toolchain, objects, roots, first.options.flags).output)
