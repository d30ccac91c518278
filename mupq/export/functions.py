"""A set's public functions. They are read from the API headers, so that no list can drift."""

import re
from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.catalog.schemes import Scheme

PK_STREAM = "crypto_pk_stream"  # the type for a key in pieces
_PROTOTYPE = re.compile(r"^((?://.*\n)*)(KPQC_MUST_CHECK int|void) (\w+)\(([^;]*)\);", re.M)


@dataclass(frozen=True)
class Prototype:
    comment: str
    result: str
    name: str
    parameters: str

    @property
    def arguments(self) -> str:
        """They pass the parameters on."""
        return ", ".join(re.findall(r"[ *](\w+)(?:,|$)", self.parameters))

    def public_parameters(self, prefix: str) -> str:
        """With the types of the header in include/, whose names begin with `prefix`."""
        named = self.parameters.replace("crypto_sign_state", "kpqc_sign_state")
        return named.replace(PK_STREAM, f"{prefix}_{PK_STREAM}")


def api_headers(scheme: Scheme) -> list[Path]:
    names = [scheme.kind, "pk_stream"] if scheme.streams_public_key else [scheme.kind]
    return [paths.COMMON / f"{name}_api.h" for name in names]


def split_opening_comment(header: Path) -> tuple[str, str]:
    comment, guard, rest = header.read_text(encoding="utf-8").partition("#ifndef")
    return comment, guard + rest


def public_functions(scheme: Scheme) -> list[Prototype]:
    others = "crypto_sign_" if scheme.kind == "kem" else "crypto_kem_"  # pk_stream_api.h has both
    text = "".join(split_opening_comment(header)[1] for header in api_headers(scheme))
    return [
        Prototype(comment, result, name, " ".join(parameters.split()))
        for comment, result, name, parameters in _PROTOTYPE.findall(text)
        if not name.startswith(others) and (scheme.self_test or name != "crypto_self_test")
    ]
