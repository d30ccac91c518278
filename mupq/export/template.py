"""The texts in templates/."""

from pathlib import Path, PurePosixPath
from string import Template

import mupq
from mupq.build import library
from mupq.catalog.schemes import Implementation, Scheme

TEMPLATES = Path(__file__).parent / "templates"

Files = dict[PurePosixPath, str]


class _Template(Template):
    delimiter = "@"  # CMake has a use for $


def library_name(scheme: Scheme) -> str:
    return scheme.symbol_prefix.rstrip("_")


def own_name(scheme: Scheme, implementation: Implementation) -> str:
    """It begins this export's symbols, and tells it from the set's other implementations."""
    return f"{scheme.symbol_prefix}{implementation.name}"


def filled(name: str, scheme: Scheme, implementation: Implementation, **values: str) -> str:
    flags = library.KERNEL_FLAGS[implementation.kernels]
    facts = {
        "set": scheme.name,
        "implementation": implementation.name,
        "title": scheme.family_title,
        "version": scheme.version,
        "status": scheme.security_status,
        "tool": f"kpqc-bench {mupq.__version__}",
        "library": library_name(scheme),
        "LIBRARY": library_name(scheme).upper(),
        "own": own_name(scheme, implementation),
        "OWN": own_name(scheme, implementation).upper(),
        "flags": "".join(f" {flag}" for flag in flags if flag.startswith("-m")),
    }
    text = (TEMPLATES / f"{name}.in").read_text(encoding="utf-8")
    return _Template(text).substitute(facts | values)
