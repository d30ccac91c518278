"""What an export needs from the program around it, as sections of its README."""

from mupq.catalog import stack
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme
from mupq.export.package import Package
from mupq.export.template import filled

OPERATION_TITLES = {
    "keygen": "Key generation",
    "encaps": "Encapsulation",
    "decaps": "Decapsulation",
    "encrypt": "Encryption",
    "decrypt": "Decryption",
    "sign": "Signing",
    "verify": "Verification",
    "encaps_begin": "`crypto_kem_enc_begin`",
    "feed": "`crypto_pk_stream_feed`",
    "encaps_finish": "`crypto_kem_enc_finish`",
}
KIND_TITLES = {
    "m4": "a Cortex-M4, M7 or M33 with Keccak in assembly",
    "microcontroller": "any other microcontroller",
    "desktop": "a desktop",
}


def _stack_table(kind: str, needs: dict[str, stack.StackNeed]) -> str:
    most = max(need.optimised for need in needs.values())
    rows = [
        f"| {OPERATION_TITLES.get(operation, operation)} | {need.optimised:,} bytes"
        f" | {need.unoptimised:,} bytes |"
        for operation, need in needs.items()
    ]
    heading = ["| Operation | Optimised | At `-O0`, or with a sanitizer |", "|---|--:|--:|"]
    summary = f"On {KIND_TITLES[kind]}, an optimised build needs up to {most:,} bytes of stack."
    return "\n".join([summary, "", *heading, *rows])


def _stack_section(scheme: Scheme, implementation: Implementation) -> str:
    tables = [_stack_table(*each) for each in stack.needs(scheme, implementation).items()]
    return "\n\n".join([f"### {scheme.name}, {implementation.name}", *tables])


def _of_back_end(implementation: Implementation, name: str, **values: str) -> str:
    """It may have nothing to say."""
    folder = implementation.back_end.folder
    return filled(folder / name, **values).rstrip() if (folder / f"{name}.in").exists() else ""


def needs_text(package: Package) -> str:
    cortex_m = filled("processor_cortex_m.md").rstrip()
    processor = [_of_back_end(package.base, "processor.md", cortex_m=cortex_m)]
    if package.choice:
        flags = " ".join(package.choice.back_end.keys.flags)
        choice = _of_back_end(package.choice, "choice.md", base=package.base.name, flags=flags)
        processor.append(choice)
    return filled(
        "needs.md",
        stack="\n\n".join(_stack_section(*part) for part in package.parts),
        processor="\n\n".join(processor),
        timing="\n\n".join(_of_back_end(each, "timing.md") for each in package.implementations),
    ).rstrip()
