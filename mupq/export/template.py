"""The texts in templates/."""

from pathlib import Path, PurePosixPath
from string import Template

import mupq
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme

TEMPLATES = Path(__file__).parent / "templates"

Files = dict[PurePosixPath, str]


class _Template(Template):
    delimiter = "@"  # CMake has a use for $


def library_name(scheme: Scheme) -> str:
    return scheme.symbol_prefix.rstrip("_")


def own_name(scheme: Scheme, implementation: Implementation) -> str:
    """It begins this export's symbols, and tells it from the set's other implementations."""
    return f"{scheme.symbol_prefix}{implementation.name}"


def filled(name: str | Path, scheme: Scheme, implementation: Implementation, **values: str) -> str:
    """A name is of a file in templates/."""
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
        "flags": "".join(f" {flag}" for flag in implementation.back_end.keys.flags),
    }
    text = (TEMPLATES / f"{name}.in").read_text(encoding="utf-8")
    return _Template(text).substitute(facts | values)
