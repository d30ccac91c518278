"""What a user includes and links to. It is read from the API headers, so that none can drift."""

import re
from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme
from mupq.export import config
from mupq.export.template import filled, own_name

SIZE_MACROS = {
    "pk": "PUBLICKEYBYTES",
    "sk": "SECRETKEYBYTES",
    "ct": "CIPHERTEXTBYTES",
    "ss": "BYTES",
    "sig": "BYTES",
    "msg": "MAXPLAINTEXT",
}
STREAMING_NOTE = "//\n// For a key in pieces, include ../src/api.h in place of this header.\n"
_PROTOTYPE = re.compile(r"^((?://.*\n)*)(KPQC_MUST_CHECK int|void) (\w+)\(([^;]*)\);", re.M)
_CONDITION = re.compile(r"// (With|Without) ([A-Z][A-Z0-9]*_\w+), (\S+)")


@dataclass(frozen=True)
class Prototype:
    comment: str
    result: str
    name: str
    parameters: str

    @property
    def call(self) -> str:
        """A statement that passes the parameters on."""
        arguments = "" if self.parameters == "void" else self.parameters
        names = ", ".join(re.findall(r"(\w+)(?:,|$)", arguments))
        return f"{'' if self.result == 'void' else 'return '}{self.name}({names});"


def _declared_in(header: str) -> list[Prototype]:
    text = (paths.COMMON / header).read_text(encoding="utf-8")
    return [
        Prototype(comment, result, name, " ".join(parameters.split()))
        for comment, result, name, parameters in _PROTOTYPE.findall(text)
    ]


def _public_functions(scheme: Scheme) -> list[Prototype]:
    declared = _declared_in(f"{scheme.kind}_api.h")
    return [f for f in declared if scheme.self_test or f.name != "crypto_self_test"]


def all_functions(scheme: Scheme) -> list[Prototype]:
    """With those for a key in pieces, which only api.h declares."""
    in_pieces = _declared_in("pk_stream_api.h") if scheme.streams_public_key else []
    starts = ("crypto_pk_stream_", f"crypto_{scheme.kind}_")
    return _public_functions(scheme) + [f for f in in_pieces if f.name.startswith(starts)]


def _split_opening_comment(path: Path) -> tuple[str, str]:
    comment, guard, rest = path.read_text(encoding="utf-8").partition("#ifndef")
    return comment, guard + rest


def _notes(scheme: Scheme, implementation: Implementation) -> str:
    """The opening comment of api.h, without what it says of other sets and implementations.

    A paragraph that begins "With MACRO," or "Without MACRO," is kept only where that is so.
    """
    defined = config.macros(scheme, implementation)
    kept = []
    for paragraph in _split_opening_comment(scheme.folder / "api.h")[0].split("//\n"):
        condition = _CONDITION.match(paragraph)
        if not condition:
            kept.append(paragraph)
        elif (condition[1] == "With") == (condition[2] in defined):
            word = condition[3] if "_" in condition[3] else condition[3].capitalize()
            kept.append(f"// {word}{paragraph[condition.end() :]}")
    return "//\n".join(kept)


def _set_names(scheme: Scheme, implementation: Implementation, functions: list[Prototype]) -> str:
    own = own_name(scheme, implementation)
    return "\n".join(f"#define {scheme.symbol_prefix}{f.name} {own}_{f.name}" for f in functions)


def _prototype(function: Prototype, prefix: str) -> str:
    parameters = function.parameters.replace("crypto_sign_state", "kpqc_sign_state")
    start = f"\n{function.comment}" if function.comment else ""
    return f"{start}{function.result} {prefix}_{function.name}(\n    {parameters});"


def _types(scheme: Scheme) -> str:
    if scheme.kind != "sign":
        return ""
    return "\n" + (paths.COMMON / "sign_state.h").read_text(encoding="utf-8")


def public_header(scheme: Scheme, implementation: Implementation) -> str:
    api = f"{scheme.kind}_api.h"
    functions = _public_functions(scheme)
    sizes = {SIZE_MACROS[name]: size for name, size in scheme.sizes.items()} | scheme.coin_sizes
    prefix, upper = scheme.symbol_prefix, scheme.symbol_prefix.upper()
    notes = _notes(scheme, implementation).replace(f"{api} describes", "What follows describes")
    if scheme.streams_public_key:
        notes += STREAMING_NOTE
    return filled(
        "header.h",
        scheme,
        implementation,
        notes=notes,
        contract=_split_opening_comment(paths.COMMON / api)[0].partition("//\n")[2],
        sizes="\n".join(f"#define {upper}{name} {size}" for name, size in sizes.items()),
        types=_types(scheme),
        prototypes="\n".join(_prototype(f, own_name(scheme, implementation)) for f in functions),
        set_names=_set_names(scheme, implementation, functions),
        ambiguous_names="\n".join(
            f"#undef {prefix}{f.name}\n"
            f"#define {prefix}{f.name} {prefix}has_two_implementations_here"
            for f in functions
        ),
        nist_names="\n".join(
            [f"#define CRYPTO_{name} {upper}{name}" for name in sizes]
            + [f"#define {f.name} {prefix}{f.name}" for f in functions]
            + (["#define crypto_sign_state kpqc_sign_state"] if scheme.kind == "sign" else [])
        ),
    )


def api_header(scheme: Scheme, implementation: Implementation) -> str:
    """The family's api.h, made fit for a user to include, from C++ too."""
    return filled(
        "api.h",
        scheme,
        implementation,
        notes=_notes(scheme, implementation),
        declarations=_split_opening_comment(scheme.folder / "api.h")[1],
        set_names=_set_names(scheme, implementation, all_functions(scheme)),
    )


def set_symbols(scheme: Scheme, implementation: Implementation) -> str:
    definitions = [
        f"#undef {scheme.symbol_prefix}{f.name}\n"
        f"DEFINE({f.result.split()[-1]}, {scheme.symbol_prefix}{f.name},\n"
        f"       ({f.parameters})) {{\n    {f.call}\n}}"
        for f in all_functions(scheme)
    ]
    return filled("set_symbols.c", scheme, implementation, definitions="\n\n".join(definitions))
