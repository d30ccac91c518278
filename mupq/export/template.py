"""The texts in templates/."""

from pathlib import Path, PurePosixPath
from string import Template

import mupq
from mupq.catalog.schemes import Scheme
from mupq.export.package import set_name

TEMPLATES = Path(__file__).parent / "templates"

Files = dict[PurePosixPath, str]


class _Template(Template):
    delimiter = "@"  # CMake has a use for $


def filled(name: str | Path, scheme: Scheme | None = None, /, **values: object) -> str:
    """A name is of a file in templates/."""
    facts = {"tool": f"kpqc-bench {mupq.__version__}"}
    if scheme:
        facts |= {
            "set": scheme.name,
            "title": scheme.family_title,
            "version": scheme.version,
            "status": scheme.security_status,
            "set_name": set_name(scheme),
        }
    text = (TEMPLATES / f"{name}.in").read_text(encoding="utf-8")
    return _Template(text).substitute(facts | values)
