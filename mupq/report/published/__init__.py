"""Figures that others measured: pqm4's for ML-KEM and ML-DSA, and those of users' files."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mupq.bench.workload import OPERATIONS, Workload
from mupq.build.images import DEFAULT_MESSAGE_BYTES
from mupq.catalog.manifest import manifest
from mupq.catalog.names import bare, one_line
from mupq.catalog.schemes import OPERATION_NAMES, Scheme, load_schemes
from mupq.report.facts import Facts
from mupq.report.published import reference_file
from mupq.report.published.reference_file import Figures
from mupq.report.view import PUBLISHED, PUBLISHED_MARK, Summary, summary
from mupq.results.rows import OK, Provenance, Row, Setup

SHIPPED = Path(__file__).with_name("pqm4.toml")


@dataclass(frozen=True)
class Published:
    """One implementation."""

    scheme: str
    implementation: str
    facts: Facts
    source: str
    credit: str
    figures: Figures
    is_shipped: bool = False

    def summaries(self, any_scheme: Scheme) -> list[Summary]:
        """Rows like our own. The buffers are counted as we count ours, where sizes are known."""
        facts = self.facts
        stand_in = replace(any_scheme, kind=facts.kind, sizes=facts.sizes)
        workload = Workload(stand_in, DEFAULT_MESSAGE_BYTES) if facts.sizes else None
        note = f"{PUBLISHED_MARK} published, not measured here: {self.credit}"
        rows = []
        for operation in OPERATIONS[facts.kind]:
            own = self.figures.get(operation.name, {})
            row = Row(
                scheme=self.scheme,
                implementation=self.implementation,
                platform=f"{PUBLISHED} ({self.source})",
                operation=operation.name,
                status=OK,
                security_status=facts.status,
                setup=Setup("", "", "", "", None, None, None, ""),
                provenance=Provenance("", "", "", "", None, ""),
                counter=PUBLISHED,
                stack_bytes=int(own["stack_bytes"]) if "stack_bytes" in own else None,
                static_bytes=int(own.get("static_bytes", 0)),
                heap_bytes=0,  # pqm4 allows none
                buffer_bytes=workload.buffer_bytes(operation) if workload else None,
                sizes=facts.sizes or None,
            )
            rows.append(summary(row) | own | {"origin": PUBLISHED, "counter_note": note})
        return rows


def shipped() -> list[Published]:
    found = []
    with manifest(SHIPPED) as content:
        for name, own in content["sets"].items():
            implementations = own.pop("implementations")
            for implementation, given in implementations.items():
                figures = {
                    operation: {
                        key: value[position] if isinstance(value, list) else value
                        for key, value in given.items()
                    }
                    for position, operation in enumerate(OPERATION_NAMES[own["kind"]])
                }
                source, credit = content["source"], content["credit"]
                found.append(
                    Published(name, implementation, Facts(**own), source, credit, figures, True)
                )
    return found


def peers(rows: Iterable[Row]) -> list[Published]:
    """The shipped figures of the kinds and levels that these rows have."""
    names = {row.scheme for row in rows}
    ours = [Facts.of(scheme) for scheme in load_schemes() if scheme.name in names]
    wanted = {(facts.kind, facts.level_group) for facts in ours}
    return [each for each in shipped() if (each.facts.kind, each.facts.level_group) in wanted]


def _from_file(path: Path, known: Mapping[str, Facts]) -> list[Published]:
    source = one_line(path.name)
    found = []
    for (name, implementation, kind), figures in reference_file.read(path).items():
        facts = known.get(bare(name))
        if not facts or facts.kind != kind:
            facts = Facts(kind, "other", "its security is not assessed here")
        found.append(Published(name, implementation, facts, source, f"from {source}", figures))
    return found


def load(files: Sequence[Path], *, with_shipped: bool) -> list[Published]:
    """A file's figures take the place of the shipped ones for the same implementation."""
    standards = shipped()
    # Figures under one of our names may be of another version, with other sizes.
    known = {
        bare(name): replace(Facts.of(scheme), sizes={})
        for scheme in load_schemes()
        for name in (scheme.name, *scheme.aliases)
    } | {bare(each.scheme): each.facts for each in standards}
    given = [each for path in dict.fromkeys(files) for each in _from_file(path, known)]
    taken = {(bare(each.scheme), each.implementation) for each in given}
    kept = [each for each in standards if (bare(each.scheme), each.implementation) not in taken]
    return [*(kept if with_shipped else []), *given]
