"""The example: a round trip that checks the user's own build."""

from pathlib import Path, PurePosixPath

from mupq import paths
from mupq.catalog import stack
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme
from mupq.catalog.vectors import load_vectors
from mupq.export.sources import copied, flat_name
from mupq.export.template import Files, filled

FOLDER = PurePosixPath("example")
# With its own copy of NIST's generator, the example need not know the library's back end.
SUPPORT = ("aes.c", "ct.c", "drbg.c", "sha2.c", "stack_check.h")
EXTRA_ROOM = 1024  # below the deepest clearing, so that the check sees where that ends


def _known_digest(scheme: Scheme) -> str:
    """Of the first record, as the inside of a C initialiser."""
    digest = load_vectors(scheme).digests[1]
    rows = (digest[:16], digest[16:])
    return "\n".join("    " + " ".join(f"0x{byte:02X}," for byte in row) for row in rows)


def _rooms(scheme: Scheme, implementation: Implementation) -> dict[str, str]:
    """An implementation for one kind of processor has that kind's room on both."""
    rooms = {
        kind: max(need.unoptimised for need in needs.values()) + EXTRA_ROOM
        for kind, needs in stack.needs(scheme, implementation).items()
    }
    kinds = ("microcontroller", "desktop")
    return {f"{kind}_room": str(rooms.get(kind, max(rooms.values()))) for kind in kinds}


def _operations(scheme: Scheme) -> str:
    return ", ".join(
        f'{{"{name}", {"false" if name in stack.PUBLIC_OPERATIONS else "true"}}}'
        for name in scheme.operation_names
    )


def secure_boot_files(scheme: Scheme, implementation: Implementation) -> Files:
    templates = {
        "sign_tool.c": "sign_tool.c",
        "bootloader/bootloader.c": "bootloader.c",
        "bootloader/board.h": "bootloader_board.h",
        "bootloader/qemu.c": "bootloader_qemu.c",
        "bootloader/qemu.ld": "bootloader_qemu.ld",
    }
    return {FOLDER / path: filled(name, scheme, implementation) for path, name in templates.items()}


def example_files(scheme: Scheme, implementation: Implementation) -> Files:
    def place(path: Path) -> PurePosixPath:
        return FOLDER / "support" / flat_name(path, scheme)

    export = scheme, implementation
    support = [paths.COMMON / name for name in SUPPORT]
    includes = "\n".join(f'#include "{place(path).relative_to(FOLDER)}"' for path in support)
    return copied(support, scheme, place) | {
        FOLDER / "main.c": filled(f"example_{scheme.kind}.c", *export),
        FOLDER / "checks.h": filled(
            "example_checks.h",
            scheme,
            implementation,
            support=includes,
            digest=_known_digest(scheme),
            operations=_operations(scheme),
            **_rooms(*export),
        ),
        FOLDER / "randombytes.c": filled("randombytes.c", *export),
    }
