"""What an export needs from the program around it, as sections of its README."""

from mupq.catalog.schemes import Implementation, Scheme
from mupq.export.template import filled


def needs_text(scheme: Scheme, implementation: Implementation) -> str:
    def part(name: str, **values: str) -> str:
        return filled(f"{name}.md", scheme, implementation, **values).rstrip()

    kernels = implementation.kernels
    return part(
        "needs",
        processor=part(f"processor_{kernels}", cortex_m=part("processor_cortex_m")),
        timing=part(f"timing_{kernels}"),
    )
