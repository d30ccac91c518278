"""Parameter sets and their implementations, as docs/contributing/adding-a-scheme.md has them."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, model_validator

from mupq import paths
from mupq.catalog.back_ends import Implementation, ImplementationName, implementations
from mupq.catalog.boards import MacroName
from mupq.catalog.contracts import BUILT_IN, Contract
from mupq.catalog.operations import OPERATION_NAMES, OPERATIONS, SIZE_NAMES, Operation
from mupq.catalog.quantities import Size
from mupq.catalog.schema import Schema, read_toml
from mupq.errors import unknown

REFERENCE = "clean"
BENCHMARK_ONLY = "benchmark only"  # it begins such a set's security status, also in stored rows


class Retry(Schema):
    """Of an operation that starts again in more than one call of a thousand."""

    limit: Annotated[int, Field(gt=0)] | None = None  # on its attempts
    counted_at: Annotated[str, Field(pattern=r"^\w+$")] | None = None  # each attempt calls it once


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
    contract: Contract
    reference: str | None  # the implementation whose host build all must agree with
    vectors_path: Path | None  # its known answers
    in_default_run: bool = True
    streams_public_key: bool = False  # it has common/pk_stream_api.h
    pk_stream_bytes: dict[str, int] = field(default_factory=dict)  # its state, by implementation
    coin_sizes: dict[str, int] = field(default_factory=dict)  # by their macros, without CRYPTO_
    retries: dict[str, Retry] = field(default_factory=dict)  # by operation
    self_test: bytes | None = None  # the digest that crypto_self_test expects
    tree: str | None = None  # of outside code: the name of the folder that holds it
    display_name: str | None = None  # of outside code, from its settings
    # Of outside code: the built-in set whose name it has, or which it implements. In the second
    # case it also has that set's vectors.
    namesake: "Scheme | None" = None

    @property
    def is_outside(self) -> bool:
        return self.tree is not None

    def implementation(self, name: str) -> Implementation:
        return implementations()[name]

    def may_retry(self, operation: str) -> bool:
        """Nothing is known of outside code."""
        return self.is_outside or operation in self.retries

    @property
    def operations(self) -> tuple[Operation, ...]:
        return OPERATIONS[self.kind]

    @property
    def operation_names(self) -> tuple[str, ...]:
        return OPERATION_NAMES[self.kind]

    @property
    def family(self) -> str:
        return self.folder.name

    @property
    def family_names(self) -> tuple[str, ...]:
        return self.family, self.family_title

    @property
    def symbol_prefix(self) -> str:
        return f"kpqc_{self.name.replace('-', '_')}_"

    @property
    def macros(self) -> dict[str, int | str]:
        """What its sources are compiled with."""
        macros: dict[str, int | str] = dict(self.defines)
        macros |= {f"CRYPTO_{name}": size for name, size in self.coin_sizes.items()}
        if self.self_test:
            macros["KPQC_SELF_TEST_DIGEST"] = ",".join(map(str, self.self_test))
        return macros

    @property
    def security_status(self) -> str:
        return f"{BENCHMARK_ONLY}: {self.benchmark_only}" if self.benchmark_only else self.status


class _Sources(Schema):
    sources: list[str] = []


class _Coins(Schema):
    """Bytes that the _derand functions take."""

    keygen: Size
    send: Size

    def by_macro(self, kind: str) -> dict[str, int]:
        sending = "SIGNCOINBYTES" if kind == "sign" else "ENCCOINBYTES"
        return {"KEYPAIRCOINBYTES": self.keygen, sending: self.send}


class _SharedKeys(_Sources):
    """A family has them for all its sets, and a set may override them."""

    kind: Literal["kem", "pke", "sign"] | None = None
    version: str | None = None
    status: str | None = None
    benchmark_only: Annotated[str, Field(min_length=1)] | None = None
    default: bool = True
    context: bool = True
    streams_public_key: bool = False
    coins: _Coins | None = None
    retries: dict[Literal["keygen", "encaps", "encrypt", "sign"], Retry] = {}
    implementations: dict[ImplementationName, _Sources] = {}


class _SetKeys(_SharedKeys):
    level: Annotated[int, Field(ge=1, le=5)]
    sizes: dict[str, Size]
    pk_stream_bytes: dict[ImplementationName, Size] = {}
    aliases: list[str] = []
    defines: dict[MacroName, int] = {}
    self_test: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")] | None = None
    worst_mcycles: Annotated[int, Field(gt=0)] = 100


class _FamilyKeys(_SharedKeys):
    title: str
    sets: dict[Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$")], _SetKeys]

    def whole(self, name: str) -> _SetKeys:
        """The set's keys, with the family's where it has none."""
        own = self.sets[name]
        inherited = _SharedKeys.model_fields.keys() - own.model_fields_set
        inherited -= {"sources", "implementations"}
        return own.model_copy(update={key: getattr(self, key) for key in inherited})

    def source_names(self, name: str, implementation: str) -> list[str]:
        own = self.sets[name]
        tables = (self, own, self.implementations[implementation])
        names = [source for table in tables for source in table.sources]
        names += own.implementations.get(implementation, _Sources()).sources
        try:
            return [source.format(set=name, **own.defines) for source in names]
        except (KeyError, IndexError, AttributeError) as error:
            raise ValueError(f"sets.{name}: a source names {error}, which is no define") from error

    @model_validator(mode="after")
    def _is_complete(self) -> "_FamilyKeys":
        if REFERENCE not in self.implementations:
            raise ValueError(f"implementations.{REFERENCE}: it is missing")
        for name in self.sets:
            keys = self.whole(name)
            for key in ("kind", "version", "status"):
                if getattr(keys, key) is None:
                    raise ValueError(f"sets.{name}.{key}: it is missing, also for the family")
            wanted = SIZE_NAMES[str(keys.kind)]
            for size in keys.sizes.keys() - wanted:
                raise ValueError(f"sets.{name}.sizes: {unknown('key', size, wanted)}")
            for size in wanted - keys.sizes.keys():
                raise ValueError(f"sets.{name}.sizes.{size}: it is missing")
            for implementation in keys.implementations.keys() - self.implementations.keys():
                raise ValueError(f"sets.{name}: the family has no {implementation}")
            for implementation in self.implementations:
                self.source_names(name, implementation)
        return self


def _scheme(folder: Path, family: _FamilyKeys, name: str) -> Scheme:
    keys = family.whole(name)
    assert keys.kind and keys.version is not None and keys.status is not None
    return Scheme(
        name=name,
        family_title=family.title,
        folder=folder,
        kind=keys.kind,
        version=keys.version,
        status=keys.status,
        benchmark_only=keys.benchmark_only,
        level=keys.level,
        aliases=tuple(keys.aliases),
        sizes={size: keys.sizes[size] for size in SIZE_NAMES[keys.kind]},
        defines=keys.defines,
        sources={
            each: tuple(folder / source for source in family.source_names(name, each))
            for each in implementations()
            if each in family.implementations
        },
        worst_cycles=keys.worst_mcycles * 1_000_000,
        contract=replace(BUILT_IN, contexts=keys.context),
        reference=REFERENCE,
        vectors_path=folder / "vectors" / f"{name}.json",
        in_default_run=keys.default and not keys.benchmark_only,
        streams_public_key=keys.streams_public_key,
        pk_stream_bytes=keys.pk_stream_bytes,
        coin_sizes=keys.coins.by_macro(keys.kind) if keys.coins else {},
        retries={str(operation): retry for operation, retry in keys.retries.items()},
        self_test=bytes.fromhex(keys.self_test) if keys.self_test else None,
    )


def load_family(folder: Path) -> list[Scheme]:
    family = read_toml(folder / "scheme.toml", _FamilyKeys)
    return [_scheme(folder, family, name) for name in family.sets]


def load_schemes() -> list[Scheme]:
    """Every built-in set: by kind, then by family, then as scheme.toml lists them."""
    manifests = sorted(paths.SCHEMES.glob("*/scheme.toml"))
    schemes = [scheme for path in manifests for scheme in load_family(path.parent)]
    return sorted(schemes, key=lambda scheme: scheme.kind)
