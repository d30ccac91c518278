"""example/: a round trip that checks the user's own build, and secure boot with a signature."""

import os
from pathlib import Path, PurePosixPath

from mupq import paths
from mupq.catalog import stack
from mupq.catalog.schemes import Scheme
from mupq.catalog.vectors import load_vectors
from mupq.export.package import Package, set_name
from mupq.export.sources import copied, flat_name
from mupq.export.template import Files, filled

FOLDER = PurePosixPath("example")
# With its own copy of NIST's generator, the example need not know the library's back end.
SUPPORT = ("aes.c", "ct.c", "drbg.c", "sha2.c", "stack_check.h")
EXTRA_ROOM = 1024  # below the deepest clearing, so that the check sees where that ends
BOOTLOADER = {
    "bootloader/bootloader.c": "bootloader.c",
    "bootloader/board.h": "bootloader_board.h",
    "bootloader/qemu.c": "bootloader_qemu.c",
    "bootloader/qemu.ld": "bootloader_qemu.ld",
}


def _known_digest(scheme: Scheme) -> str:
    """Of the first record, as the inside of a C initialiser."""
    digest = load_vectors(scheme).digests[1]
    rows = (digest[:16], digest[16:])
    return "\n".join("    " + " ".join(f"0x{byte:02X}," for byte in row) for row in rows)


def _rooms(package: Package, scheme: Scheme) -> dict[str, int]:
    """An implementation for one kind of processor has that kind's room on both."""
    rooms: dict[str, int] = {}
    for implementation in package.implementations:
        for kind, needs in stack.needs(scheme, implementation).items():
            deepest = max(need.unoptimised for need in needs.values())
            rooms[kind] = max(deepest + EXTRA_ROOM, rooms.get(kind, 0))
    kinds = ("microcontroller", "desktop")
    return {f"{kind}_room": rooms.get(kind, max(rooms.values())) for kind in kinds}


def _operations(scheme: Scheme) -> str:
    return ", ".join(
        f'{{"{name}", {"false" if name in stack.PUBLIC_OPERATIONS else "true"}}}'
        for name in scheme.operation_names
    )


def _round_trip_files(package: Package, scheme: Scheme) -> Files:
    def place(path: Path) -> PurePosixPath:
        return FOLDER / "support" / flat_name(path, scheme)

    folder, support = package.example_folder(scheme), [paths.COMMON / name for name in SUPPORT]
    chosen = f"{set_name(scheme)}_implementation()" if package.choice else f'"{package.base.name}"'
    return copied(support, scheme, place) | {
        folder / "main.c": filled(f"example_{scheme.kind}.c", scheme),
        folder / "checks.h": filled(
            "example_checks.h",
            scheme,
            support="\n".join(f'#include "{os.path.relpath(place(p), folder)}"' for p in support),
            digest=_known_digest(scheme),
            operations=_operations(scheme),
            implementation=chosen,
            **_rooms(package, scheme),
        ),
    }


def has_sign_tool(package: Package, scheme: Scheme) -> bool:
    return scheme.kind == "sign" and package.base.back_end.is_for_desktops


def _has_bootloader(package: Package, scheme: Scheme) -> bool:
    return scheme.kind == "sign" and package.suits_cortex_m4


def example_files(package: Package, scheme: Scheme) -> Files:
    templates = {}
    if has_sign_tool(package, scheme):
        templates["sign_tool.c"] = "sign_tool.c"
    if _has_bootloader(package, scheme):
        templates |= BOOTLOADER
    folder = package.example_folder(scheme)
    files = {folder / path: filled(name, scheme) for path, name in templates.items()}
    files[FOLDER / "randombytes.c"] = filled("randombytes.c")
    return files | _round_trip_files(package, scheme)


def secure_boot_text(package: Package) -> str:
    """A section of the README, with the first signature's commands. Without one it is empty."""
    scheme = next((each for each in package.schemes if each.kind == "sign"), None)
    if not scheme:
        return ""
    places = {
        "folder": package.example_folder(scheme),
        "program": package.program("sign_tool", scheme),
        "sources": package.source_folder(scheme, package.base),
    }
    text = filled("secure_boot.md", scheme)
    if has_sign_tool(package, scheme):
        text += filled("sign_tool.md", **places)
    if _has_bootloader(package, scheme):
        text += filled("bootloader.md", **places)
    return text
