"""The outcomes of a run of checks, for a terminal."""

from collections.abc import Sequence
from itertools import groupby
from textwrap import indent

from mupq.display.terminal import layout, printable
from mupq.results.checks import PARTIAL, PASSED, CheckRow
from mupq.results.rows import FAILED


def _matrix(rows: Sequence[CheckRow]) -> str:
    checks = list(dict.fromkeys(row.check for row in rows))
    statuses: dict[tuple[str, str, str], dict[str, str]] = {}
    for row in rows:
        subject = (row.scheme, row.implementation, row.platform)
        statuses.setdefault(subject, {})[row.check] = row.status
    titles = ["scheme", "implementation", "platform", *checks]
    lines = [[*name, *(cells.get(c, "") for c in checks)] for name, cells in statuses.items()]
    return layout(titles, lines, left_aligned=len(titles))


def _details(rows: Sequence[CheckRow]) -> str:
    lines = ""
    for subject, group in groupby(rows, lambda r: f"{r.scheme} {r.implementation} on {r.platform}"):
        lines += f"{subject}\n"
        for row in group:
            status = "" if row.status == PASSED else f"{row.status}: "
            lines += indent(f"{row.check:<14} {status}{row.detail}", "  ") + "\n"
    return lines


def text(rows: Sequence[CheckRow]) -> str:
    """The matrix and the failures come last, where a long run leaves them in sight."""
    failures = [row for row in rows if row.status == FAILED]
    passed, partial = (sum(row.status == status for row in rows) for status in (PASSED, PARTIAL))
    counts = {"partial": partial, "skipped": len(rows) - passed - partial - len(failures)}
    totals = f"{passed} passed, {len(failures)} failed"
    totals += "".join(f", {count} {word}" for word, count in counts.items() if count)
    parts = [_details([r for r in rows if r.status != FAILED]), _matrix(rows), _details(failures)]
    return printable("\n".join([*filter(None, parts), f"{totals}\n"]))
