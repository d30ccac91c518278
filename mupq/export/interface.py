"""What a user includes and links to."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from mupq import paths
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme
from mupq.errors import RunError
from mupq.export import config
from mupq.export.functions import PK_STREAM, api_headers, public_functions, split_opening_comment
from mupq.export.package import Package, choice_header, own_name, set_name
from mupq.export.sources import common_place
from mupq.export.template import Files, filled

SIZE_MACROS = {
    "pk": "PUBLICKEYBYTES",
    "sk": "SECRETKEYBYTES",
    "ct": "CIPHERTEXTBYTES",
    "ss": "BYTES",
    "sig": "BYTES",
    "msg": "MAXPLAINTEXT",
}
_CONDITION = re.compile(r"// (With|Without) ([A-Z][A-Z0-9]*_\w+), (\S+)")


def _notes(scheme: Scheme, implementations: Iterable[Implementation]) -> str:
    """The opening comment of api.h, without what it says of other sets and implementations.

    A paragraph that begins "With MACRO," or "Without MACRO," is kept where that is so for any.
    """
    builds = [config.macros(scheme, each) for each in implementations]
    kept = []
    for paragraph in split_opening_comment(scheme.folder / "api.h")[0].split("//\n"):
        condition = _CONDITION.match(paragraph)
        if not condition:
            kept.append(paragraph)
        elif any((condition[1] == "With") == (condition[2] in defined) for defined in builds):
            word = condition[3] if "_" in condition[3] else condition[3].capitalize()
            kept.append(f"// {word}{paragraph[condition.end() :]}")
    return "//\n".join(kept)


def _aliases(names: Iterable[str], alias: str, target: str) -> str:
    return "\n".join(f"#define {alias}{name} {target}{name}" for name in names)


def _pk_stream_bytes(scheme: Scheme, implementation: Implementation) -> int:
    if implementation.name not in scheme.pk_stream_bytes:
        key = f"sets.{scheme.name}.pk_stream_bytes.{implementation.name}"
        raise RunError(f"{scheme.folder / 'scheme.toml'} lacks {key}")
    return scheme.pk_stream_bytes[implementation.name]


def _declarations(package: Package, scheme: Scheme) -> str:
    linked, blocks = package.linked_name(scheme), []
    if scheme.kind == "sign":
        blocks.append((paths.COMMON / "sign_state.h").read_text(encoding="utf-8"))
    if scheme.streams_public_key:
        size = max(_pk_stream_bytes(scheme, each) for each in package.implementations)
        contract = split_opening_comment(api_headers(scheme)[-1])[0].partition("//\n")[2]
        blocks.append(filled("pk_stream.h", contract=contract, size=size, linked=linked))
    for function in public_functions(scheme):
        start = f"\n{function.comment}" if function.comment else ""
        parameters = function.public_parameters(linked)
        blocks.append(f"{start}{function.result} {linked}_{function.name}(\n    {parameters});")
    if package.choice:
        names = " or ".join(f'"{each.name}"' for each in package.implementations)
        blocks.append(f"\n// Which implementation this processor runs: {names}.")
        blocks.append(f"const char *{linked}_implementation(void);")
    return "\n".join(blocks)


def _header(package: Package, scheme: Scheme) -> str:
    api, linked = api_headers(scheme)[0], package.linked_name(scheme)
    prefix, upper = scheme.symbol_prefix, scheme.symbol_prefix.upper()
    sizes = {SIZE_MACROS[name]: size for name, size in scheme.sizes.items()} | scheme.coin_sizes
    names = [function.name for function in public_functions(scheme)]
    if scheme.streams_public_key:
        names.append(PK_STREAM)
    nist = [_aliases(sizes, "CRYPTO_", upper), _aliases(names, "", prefix)]
    if scheme.kind == "sign":
        nist.append("#define crypto_sign_state kpqc_sign_state")
    aliases = filled("nist_names.h", scheme, aliases="\n".join(nist))
    if not package.choice:
        ambiguous = f"{prefix}has_two_implementations_here"
        aliases = filled(
            "set_names.h",
            guard=f"{upper}H",
            aliases=_aliases(names, prefix, f"{linked}_"),
            nist_names=aliases,
            ambiguous="\n".join(
                f"#undef {prefix}{n}\n#define {prefix}{n} {ambiguous}" for n in names
            ),
        )
    notes = _notes(scheme, package.implementations)
    return filled(
        "header.h",
        scheme,
        implementations=package.implementation_names,
        notes=notes.replace(f"{api.name} describes", "What follows describes"),
        contract=split_opening_comment(api)[0].partition("//\n")[2],
        guard=f"{linked.upper()}_H",
        sizes="\n".join(f"#define {upper}{name} {size}" for name, size in sizes.items()),
        declarations=_declarations(package, scheme),
        aliases=aliases,
    )


def _symbols(package: Package, scheme: Scheme) -> str:
    """The source that defines the set's names."""
    definitions = []
    for function in public_functions(scheme):
        result, name = function.result.split()[-1], function.name
        parameters = function.public_parameters(package.linked_name(scheme))
        statement = "CALL" if result == "void" else "return CALL"
        definitions.append(
            f"#undef {scheme.symbol_prefix}{name}\n"
            f"DEFINE({result}, {name},\n       ({parameters})) {{\n"
            f"    {statement}({name}, ({function.arguments}));\n}}"
        )
    values = {"base": package.base.name, "definitions": "\n\n".join(definitions)}
    if not package.choice:
        return filled("set_symbols.c", scheme, **values)
    back_end = package.choice.back_end
    return filled(
        "choice.c",
        scheme,
        choice=package.choice.name,
        header=common_place(choice_header(back_end)),
        features=" | ".join(f"KPQC_CPU_{name.upper()}" for name in back_end.keys.cpu_features),
        **values,
    )


def interface_files(package: Package, scheme: Scheme) -> Files:
    files = {
        PurePosixPath(f"include/{set_name(scheme)}.h"): _header(package, scheme),
        PurePosixPath(f"src/{set_name(scheme)}.c"): _symbols(package, scheme),
    }
    if package.choice:
        header = choice_header(package.choice.back_end)
        files[common_place(header)] = header.read_text(encoding="utf-8")
    else:
        own_header = PurePosixPath(f"include/{package.linked_name(scheme)}.h")
        files[own_header] = filled("own_header.h", scheme)
    return files


def source_headers(package: Package, scheme: Scheme, code: Implementation) -> dict[Path, str]:
    """Texts in place of api.h, made fit for a user to include, and of the headers under it."""
    api, names = scheme.folder / "api.h", [each.name for each in public_functions(scheme)]
    texts = {
        api: filled(
            "api.h",
            scheme,
            implementation=code.name,
            notes=_notes(scheme, [code]),
            declarations=split_opening_comment(api)[1],
            aliases=_aliases(names, scheme.symbol_prefix, f"{own_name(scheme, code)}_"),
        )
    }
    if scheme.streams_public_key:
        texts[api] += filled("pk_stream_fits.h", size=_pk_stream_bytes(scheme, code))
    if not package.choice:  # programs then link to the implementation's own symbols
        for header in api_headers(scheme):
            texts[header] = filled("visible.h", text=header.read_text(encoding="utf-8"))
    return texts
