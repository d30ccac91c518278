"""Parameter sets and their implementations. docs/adding-a-scheme.md describes scheme.toml."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mupq import paths
from mupq.catalog.manifest import manifest


@dataclass(frozen=True)
class Implementation:
    name: str
    streaming: bool
    kernels: str  # "portable", "avx2" or "m4"; in outside code also "aarch64"


IMPLEMENTATIONS = {
    implementation.name: implementation
    for implementation in (
        Implementation("clean", streaming=False, kernels="portable"),
        Implementation("lowstack", streaming=True, kernels="portable"),
        Implementation("avx2", streaming=False, kernels="avx2"),
        Implementation("m4speed", streaming=False, kernels="m4"),
        Implementation("m4stack", streaming=True, kernels="m4"),
    )
}
OPERATION_NAMES = {
    "kem": ("keygen", "encaps", "decaps"),
    "sign": ("keygen", "sign", "verify"),
    "pke": ("keygen", "encrypt", "decrypt"),
}
SIZE_NAMES = {
    "kem": ("pk", "sk", "ct", "ss"),
    "pke": ("pk", "sk", "ct", "msg"),
    "sign": ("pk", "sk", "sig"),
}


@dataclass(frozen=True, eq=False)
class Scheme:
    """One parameter set."""

    name: str
    family_title: str
    folder: Path
    kind: str
    version: str
    status: str
    benchmark_only: str | None
    level: int
    aliases: tuple[str, ...]
    sizes: dict[str, int]
    defines: dict[str, int]
    sources: dict[str, tuple[Path, ...]]  # by implementation
    worst_cycles: int
    reference: str | None = "clean"  # the implementation whose host build all must agree with
    in_default_run: bool = True
    takes_context: bool = True  # of a signature scheme
    streams_public_key: bool = False  # it has common/pk_stream_api.h
    tree: str | None = None  # of outside code: the name of the folder that holds it

    is_outside = False

    def implementation(self, name: str) -> Implementation:
        return IMPLEMENTATIONS[name]

    @property
    def operation_names(self) -> tuple[str, ...]:
        return OPERATION_NAMES[self.kind]

    @property
    def family(self) -> str:
        return self.folder.name

    @property
    def symbol_prefix(self) -> str:
        return f"kpqc_{self.name.replace('-', '_')}_"

    @property
    def security_status(self) -> str:
        return f"benchmark only: {self.benchmark_only}" if self.benchmark_only else self.status

    @property
    def vectors_path(self) -> Path:
        return self.folder / "vectors" / f"{self.name}.json"


def _scheme(folder: Path, family: dict[str, Any], name: str, own: dict[str, Any]) -> Scheme:
    if not re.fullmatch(r"[a-z][a-z0-9-]*", name):
        raise ValueError(f"the set '{name}' may have only lower-case letters, digits and '-'")
    facts = family | own
    if facts["kind"] not in SIZE_NAMES:
        raise ValueError(f"kind is '{facts['kind']}', not one of {', '.join(SIZE_NAMES)}")
    described = family["implementations"]
    if "clean" not in described or set(described) - set(IMPLEMENTATIONS):
        raise ValueError(f"the implementations are clean and any of {', '.join(IMPLEMENTATIONS)}")
    defines = {macro: int(value) for macro, value in own.get("defines", {}).items()}

    def sources(implementation: str) -> tuple[Path, ...]:
        for_this_set = own.get("implementations", {}).get(implementation, {})
        tables = (family, own, described[implementation], for_this_set)
        names = (source for table in tables for source in table.get("sources", []))
        return tuple(folder / source.format(set=name, **defines) for source in names)

    return Scheme(
        name=name,
        family_title=family["title"],
        folder=folder,
        kind=facts["kind"],
        version=facts["version"],
        status=facts["status"],
        benchmark_only=facts.get("benchmark_only"),
        level=int(own["level"]),
        aliases=tuple(own.get("aliases", [])),
        sizes={size: int(own["sizes"][size]) for size in SIZE_NAMES[facts["kind"]]},
        defines=defines,
        sources={each: sources(each) for each in IMPLEMENTATIONS if each in described},
        worst_cycles=int(own.get("worst_mcycles", 100)) * 1_000_000,
        in_default_run=bool(facts.get("default", True)) and "benchmark_only" not in facts,
        takes_context=bool(facts.get("context", True)),
        streams_public_key=bool(facts.get("streams_public_key", False)),
    )


def load_family(folder: Path) -> list[Scheme]:
    with manifest(folder / "scheme.toml") as family:
        return [_scheme(folder, family, name, own) for name, own in family["sets"].items()]


def load_schemes() -> list[Scheme]:
    """Every built-in set: by kind, then by family, then as scheme.toml lists them."""
    manifests = sorted(paths.SCHEMES.glob("*/scheme.toml"))
    schemes = [scheme for path in manifests for scheme in load_family(path.parent)]
    return sorted(schemes, key=lambda scheme: scheme.kind)
