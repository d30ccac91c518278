"""How far to trust the figures: what was checked, and where they come from."""

from collections.abc import Iterable, Iterator

from mupq.display.tables import BAD, FAINT, GOOD, Cell, Column, Table, labels
from mupq.display.wording import Notes, natural
from mupq.report.dataset import Dataset
from mupq.results.checks import CHECK_NAMES, PASSED, CheckRow
from mupq.results.rows import FAILED, Row
from mupq.results.standing import grouped

COMMIT_DIGITS = 12
NEVER_ASKED = Cell("-", tone=FAINT)
OUTDATED = "The check ran before the code last changed."
OTHER_SOURCES = "The check ran on other sources than the measurement."


def _outcome(row: CheckRow, data: Dataset, measured_digests: set[str], notes: Notes) -> Cell:
    text = row.status.upper() if row.status == FAILED else row.status
    if row.status != PASSED and row.detail:
        text += f" {notes.refer(row.detail)}"
    if data.is_outdated(row):
        text += f" {notes.refer(OUTDATED)}"
    elif measured_digests and row.source_digest not in measured_digests:
        text += f" {notes.refer(OTHER_SOURCES)}"
    return Cell(text, tone={PASSED: GOOD, FAILED: BAD}.get(row.status, FAINT), hint=row.detail)


def _subject(row: CheckRow) -> tuple[str, str, str | None]:
    return row.scheme, row.implementation, row.setup.tree if row.setup else None


def checks(data: Dataset) -> Iterator[Table]:
    digests: dict[tuple[str, ...], set[str]] = {}
    for measured in data.rows:
        name = measured.scheme, measured.implementation, measured.platform
        digests.setdefault(name, set()).add(measured.provenance.source_digest)
    kinds = list(dict.fromkeys([*CHECK_NAMES, *sorted(row.check for row in data.checks)]))
    ordered = sorted(data.checks, key=lambda r: (natural(r.scheme), r.implementation))
    for platform, rows in sorted(grouped(ordered, lambda row: row.platform).items()):
        notes = Notes()
        lines = []
        subjects = grouped(rows, _subject)
        for (scheme, code, tree), own in subjects.items():
            known = digests.get((scheme, code, platform), set())
            cells = {row.check: _outcome(row, data, known, notes) for row in own}
            if tree and sum(each[:2] == (scheme, code) for each in subjects) > 1:
                code += f" (from {tree})"
            lines.append([Cell(scheme), Cell(code), *(cells.get(k, NEVER_ASKED) for k in kinds)])
        yield Table(platform, labels("scheme", "implementation", *kinds), lines, notes.lines())


def _distinct(texts: Iterable[str]) -> str:
    return ", ".join(sorted(set(filter(None, texts))))


def _short(commit: str | None) -> str:
    name, dash, state = (commit or "").partition("-")
    return name[:COMMIT_DIGITS] + dash + state


def _tree(row: Row) -> str:
    return f"{row.setup.tree} {_short(row.provenance.tree_commit)}"


def provenance(data: Dataset) -> Iterator[Table]:
    notes = Notes()
    lines = []
    for machine in [*data.machines, *data.sources]:
        records = [row.provenance for e in machine.entries for row in e.rows.values()]
        days = sorted(record.measured_at[:10] for record in records)
        cells = [
            f"{machine.title} {notes.refer(machine.note)}",
            " to ".join(dict.fromkeys([days[0], days[-1]])),
            _distinct(record.tool_version for record in records),
        ]
        lines.append([*map(Cell, cells)])
    seeds = _distinct(row.provenance.seeds for row in data.rows)
    remarks = [*notes.lines(), *([f"Seeds: {seeds}."] if seeds else [])]
    yield Table("Set-ups", labels("platform", "measured", "kpqc-bench"), lines, remarks)

    runs = grouped(
        (row for row in data.rows if row.provenance.command),
        lambda row: (row.provenance.command, row.provenance.tool_commit),
    )
    notes = Notes()
    lines = [
        [
            Cell(notes.refer(str(command))),
            Cell(min(row.provenance.measured_at[:10] for row in rows)),
            Cell(_short(commit)),
            Cell(_distinct(_tree(row) for row in rows if row.provenance.tree_commit)),
        ]
        for (command, commit), rows in runs.items()
    ]
    titles = labels("command", "first run", "commit of kpqc-bench", "commits of outside code")
    yield Table("Commands", titles, lines, notes.lines())

    notes = Notes()
    lines = []
    sets = grouped(data.rows, lambda r: (r.scheme, r.setup.scheme_version))
    for (scheme, version), rows in sets.items():
        digests = _distinct(row.provenance.source_digest for row in rows)
        status = notes.abridged(rows[0].security_status)
        lines.append([*map(Cell, (scheme, version, status, digests))])
    columns = [*labels("scheme", "version", "security status"), Column("source digest", False, 1)]
    yield Table("Sources", columns, lines, notes.lines())
