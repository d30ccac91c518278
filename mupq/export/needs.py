"""What an export needs from the program around it, as sections of its README."""

from pathlib import Path

from mupq.catalog import stack
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme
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
    "m4": "a Cortex-M3, M4, M7 or M33, where Keccak is in assembly",
    "microcontroller": "a microcontroller with Keccak in C",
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


def needs_text(scheme: Scheme, implementation: Implementation) -> str:
    def part(name: str | Path, **values: str) -> str:
        return filled(name, scheme, implementation, **values).rstrip()

    def of_back_end(name: str) -> str:
        """It may have nothing to say."""
        path = implementation.back_end.folder / name
        has_it = path.with_name(f"{name}.in").exists()
        return part(path, cortex_m=part("processor_cortex_m.md")) if has_it else ""

    needs = stack.needs(scheme, implementation)
    return part(
        "needs.md",
        tables="\n\n".join(_stack_table(kind, each) for kind, each in needs.items()),
        processor=of_back_end("processor.md"),
        timing=of_back_end("timing.md"),
    )
