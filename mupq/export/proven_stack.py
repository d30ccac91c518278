"""The section of an export's README with the stack that is proven for the compiler at hand."""

from collections.abc import Sequence

from mupq.build import edge, library, probes
from mupq.build.images import Image
from mupq.build.stack_bound import NoBoundError, StackProver
from mupq.build.toolchain import SEPARATE_SECTIONS, define_flags
from mupq.catalog import stack
from mupq.errors import FatalError
from mupq.export.functions import public_functions
from mupq.export.template import filled


def _prover(image: Image, roots: list[str]) -> StackProver:
    """The image's objects differ from an export's only in their names, and in how deep they
    clear."""
    scheme, implementation, toolchain = image.scheme, image.implementation, image.target.toolchain
    flags = [*library.scheme_flags(scheme, implementation), *image.options.flags]
    depths = define_flags(stack.depth_macros(scheme, implementation))
    edges = edge.sources(scheme)
    objects = [step for step in image.without_harness[0] if step.source not in edges]
    objects += [toolchain.compile(source, [*flags, *depths]) for source in edges]
    return StackProver(probes.link(toolchain, objects, roots, image.options.flags).output)


def _bound(prover: StackProver, symbol: str) -> str:
    try:
        return f"{prover.bound(symbol):,}"
    except NoBoundError as error:
        return f"None: {error}"


def _table(image: Image) -> str:
    scheme = image.scheme
    symbols = {f.name: scheme.symbol_prefix + f.name for f in public_functions(scheme)}
    prover = _prover(image, list(symbols.values()))
    rows = [f"| `{name}` | {_bound(prover, symbol)} |" for name, symbol in symbols.items()]
    return "\n".join([f"| Function of {scheme.name} | Bytes |", "|---|--:|", *rows])


def section(images: Sequence[Image]) -> str:
    """The images are of several sets, and alike otherwise."""
    toolchain, flags = images[0].target.toolchain, images[0].options.flags
    try:
        compiler = toolchain.version
    except FatalError as error:
        return f"\n## Proven stack\n\nNo bound was worked out: {error}.\n"
    return filled(
        "proven_stack.md",
        compiler=compiler,
        compiler_flags=" ".join([*toolchain.flags, *flags, *SEPARATE_SECTIONS]),
        tables="\n\n".join(map(_table, images)),
    )
