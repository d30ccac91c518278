"""Figures that others measured: pqm4's for ML-KEM and ML-DSA, and those of users' files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mupq.catalog.facts import OTHER_FAMILY, Facts
from mupq.catalog.levels import known_level
from mupq.catalog.names import bare, one_line
from mupq.catalog.operations import (
    DEFAULT_MESSAGE_BYTES,
    OPERATION_NAMES,
    OPERATIONS,
    buffer_lengths,
)
from mupq.catalog.schema import Schema, read_toml
from mupq.catalog.schemes import load_schemes
from mupq.report.published import reference_file
from mupq.report.published.reference_file import Figures
from mupq.results.rows import OK, PUBLISHED, Provenance, Row, Setup
from mupq.results.standing import grouped
from mupq.results.summary import Summary

SHIPPED = Path(__file__).with_name("pqm4.toml")


class _ImplementationKeys(Schema):
    """Lists go by operation."""

    samples: int
    mean: list[int]
    min: list[int]
    max: list[int]
    stack_bytes: list[int]
    hashing_percent: list[float]
    static_bytes: int
    flash_all_operations_bytes: int

    def figures(self) -> list[Figures]:
        lists = (self.mean, self.min, self.max, self.stack_bytes, self.hashing_percent)
        sizes = self.static_bytes, self.flash_all_operations_bytes
        return [Figures(self.samples, *each, *sizes) for each in zip(*lists, strict=True)]


class _ShippedKeys(Schema):
    source: str
    credit: str
    sets: dict[str, dict[str, _ImplementationKeys]]  # by built-in set


def _whole(figure: float | None) -> int | None:
    return None if figure is None else round(figure)


@dataclass(frozen=True)
class Published:
    """One implementation."""

    scheme: str
    implementation: str
    facts: Facts
    source: str
    credit: str
    figures: Sequence[Figures]  # by operation
    is_shipped: bool = False

    def summaries(self) -> dict[str, Summary]:
        """Rows like our own. The buffers are counted as we count ours, where sizes are known."""
        kind, sizes = self.facts.kind, self.facts.sizes
        lengths = sizes and buffer_lengths(kind, sizes, DEFAULT_MESSAGE_BYTES)
        return {
            operation.name: Summary(
                scheme=self.scheme,
                implementation=self.implementation,
                platform=f"{PUBLISHED} ({self.source})",
                operation=operation.name,
                status=OK,
                security_status=self.facts.status,
                setup=Setup("", "", "", "", None, None, None, ""),
                provenance=Provenance("", "", "", "", None, ""),
                counter=PUBLISHED,
                samples=_whole(own.samples),
                mean=own.mean,
                min=_whole(own.min),
                max=_whole(own.max),
                hashing_percent=own.hashing_percent,
                stack_bytes=_whole(own.stack_bytes),
                static_bytes=_whole(own.static_bytes),
                heap_bytes=0,  # pqm4 allows none
                buffer_bytes=operation.buffer_bytes(lengths) if lengths else None,
                flash_all_operations_bytes=_whole(own.flash_all_operations_bytes),
                sizes=sizes or None,
                publisher=self.source,
                credit=self.credit,
            )
            for operation, own in zip(OPERATIONS[kind], self.figures, strict=True)
        }


def shipped() -> list[Published]:
    file = read_toml(SHIPPED, _ShippedKeys)
    facts = {scheme.name: Facts.of(scheme) for scheme in load_schemes()}
    return [
        Published(name, code, facts[name], file.source, file.credit, own.figures(), is_shipped=True)
        for name, implementations in file.sets.items()
        for code, own in implementations.items()
    ]


def peers(published: Iterable[Published], rows: Iterable[Row]) -> list[Published]:
    """Those of the kinds and levels that these rows have."""
    measured = list(rows)
    names = {row.scheme for row in measured}
    ours = [Facts.of(scheme) for scheme in load_schemes() if scheme.name in names]
    ours += [
        Facts(kind, "", "", row.level)
        for row in measured
        for kind, operations in OPERATION_NAMES.items()
        if row.level and row.operation == operations[-1]
    ]
    wanted = {(facts.kind, facts.level_group) for facts in ours}
    return [each for each in published if (each.facts.kind, each.facts.level_group) in wanted]


def _facts(name: str, kind: str, known: Mapping[str, Facts]) -> Facts:
    facts = known.get(bare(name))
    if facts and facts.kind == kind:
        return facts
    return Facts(kind, OTHER_FAMILY, "its security is not assessed here", known_level(name))


def _from_file(path: Path, known: Mapping[str, Facts]) -> list[Published]:
    source = one_line(path.name)
    return [
        Published(name, code, _facts(name, kind, known), source, f"from {source}", figures)
        for (name, code, kind), figures in reference_file.read(path).items()
    ]


def _from_rows(rows: Iterable[Summary], known: Mapping[str, Facts]) -> Iterator[Published]:
    """Those that a report in CSV carries beside its own."""
    for (name, code, platform), own in grouped(
        rows, lambda r: (r.scheme, r.implementation, r.platform)
    ).items():
        by_operation = {
            row.operation: Figures(*(getattr(row, f) for f in Figures._fields)) for row in own
        }
        kind = max(OPERATION_NAMES, key=lambda k: len(by_operation.keys() & OPERATION_NAMES[k]))
        figures = [by_operation.get(operation, Figures()) for operation in OPERATION_NAMES[kind]]
        source = platform.removeprefix(f"{PUBLISHED} (").removesuffix(")")
        yield Published(name, code, _facts(name, kind, known), source, str(own[0].credit), figures)


def load(files: Sequence[Path | None], rows: Sequence[Summary]) -> list[Published]:
    """None stands for the shipped figures. Those of a file or of the rows take their place, for
    the same implementation."""
    if not files and not rows:
        return []
    standards = shipped()
    # Figures under the name of a KpqC set may be of another version, with other sizes.
    known = {
        bare(name): replace(Facts.of(scheme), sizes={})
        for scheme in load_schemes()
        for name in (scheme.name, *scheme.aliases)
    } | {bare(each.scheme): each.facts for each in standards}
    given = [each for path in dict.fromkeys(files) if path for each in _from_file(path, known)]
    given += _from_rows(rows, known)
    taken = {(bare(each.scheme), each.implementation) for each in given}
    kept = [each for each in standards if (bare(each.scheme), each.implementation) not in taken]
    return [*(kept if None in files else []), *given]
