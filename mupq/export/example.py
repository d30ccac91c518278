"""The example: a round trip that checks the user's own build."""

import json
from pathlib import Path, PurePosixPath

from mupq import paths
from mupq.catalog.schemes import Implementation, Scheme
from mupq.export.sources import copied, flat_name
from mupq.export.template import Files, filled

FOLDER = PurePosixPath("example")
# NIST's generator and SHA-256. With its own copy, the example need not know the library's back end.
SUPPORT = ("aes.c", "ct.c", "drbg.c", "sha2.c")


def _known_digest(scheme: Scheme) -> str:
    """Of the first record, as the inside of a C initialiser."""
    digest = bytes.fromhex(json.loads(scheme.vectors_path.read_bytes())["digests"]["1"])
    rows = (digest[:16], digest[16:])
    return "\n".join("    " + " ".join(f"0x{byte:02X}," for byte in row) for row in rows)


def example_files(scheme: Scheme, implementation: Implementation) -> Files:
    def place(path: Path) -> PurePosixPath:
        return FOLDER / "support" / flat_name(path, scheme)

    export = scheme, implementation
    support = [paths.COMMON / name for name in SUPPORT]
    includes = "\n".join(f'#include "{place(path).relative_to(FOLDER)}"' for path in support)
    return copied(support, scheme, place) | {
        FOLDER / "main.c": filled(f"example_{scheme.kind}.c", *export),
        FOLDER / "checks.h": filled(
            "example_checks.h", *export, support=includes, digest=_known_digest(scheme)
        ),
        FOLDER / "randombytes.c": filled("randombytes.c", *export),
    }
