"""kpqc_config.h, which stands for the -D options of our own builds."""

from mupq.build import library
from mupq.catalog import stack
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme
from mupq.export.package import abi_version, own_name
from mupq.export.template import filled

CONFIG = "kpqc_config.h"


def as_macros(flags: list[str]) -> dict[str, str]:
    options = [flag[2:].partition("=") for flag in flags if flag.startswith("-D")]
    return {name: value or "1" for name, _, value in options}


def tag_macros(implementation: Implementation) -> dict[str, str]:
    """See common/back_end.h."""
    words = [*abi_version().split("."), implementation.keccak]
    return {"KPQC_EXPORT_TAG": "v" + "_".join(filter(None, words))}


def macros(scheme: Scheme, implementation: Implementation) -> dict[str, str]:
    defined = as_macros(library.scheme_flags(scheme, implementation))
    defined |= stack.depth_macros(scheme, implementation) | tag_macros(implementation)
    return defined | {"KPQC_PREFIX": f"{own_name(scheme, implementation)}_"}


def config_text(scheme: Scheme, implementation: Implementation) -> str:
    lines = [f"#define {name} {value}" for name, value in macros(scheme, implementation).items()]
    return filled("config.h", scheme, implementation=implementation.name, macros="\n".join(lines))
