"""The advice as JSON; docs/fit.md has the keys."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict

from mupq.catalog.boards import KEYS_IN_RAM
from mupq.fit import figures
from mupq.fit.advice import TOGETHER, Advice
from mupq.fit.verdict import FITS, Verdict
from mupq.results.roles import ROLES
from mupq.results.rows import DOES_NOT_FIT, FAILED

FORMAT = 1


def _finite(bounds: Sequence[float]) -> list[float | None]:
    return [round(bound, 6) if bound < math.inf else None for bound in bounds]


def _record(verdict: Verdict) -> dict[str, object]:
    """Headroom and shortfall are never negative; one of the two is 0."""
    record: dict[str, object] = {
        "verdict": verdict.outcome,
        "fits": {FITS: True, DOES_NOT_FIT: False}.get(verdict.outcome),
        "reasons": verdict.reasons,
        "remarks": figures.remarks(verdict) if verdict.outcome != FAILED else [],
    }
    known: dict[str, object] = {
        f"{part}_bytes": size for part, size in verdict.peak._asdict().items()
    }
    known["buffer_bytes"] = known.pop("buffers_bytes")
    known |= {"total_ram_bytes": verdict.ram_bytes, "flash_bytes": verdict.flash_bytes}
    for memory, left in (("ram", verdict.layout.headroom), ("flash", verdict.flash_headroom)):
        known[f"{memory}_headroom_bytes"] = max(0, left)
        known[f"{memory}_shortfall_bytes"] = max(0, -left)
    attempt_limit, time_at_limit = figures.attempt_limit(verdict)
    known |= {
        "stack_is_proven": verdict.stack_is_proven,
        "placement": verdict.layout.places,
        "ram_used": verdict.layout.used,
        "keys": {row.operation: row.keys or KEYS_IN_RAM for row in verdict.rows},
        "milliseconds": figures.time_cell(verdict, verdict.time).value,
        "samples": verdict.samples,
        "milliseconds_interval": verdict.timing and _finite(verdict.timing.mean[1:]),
        "held_milliseconds": figures.held(verdict).value,
        "held_bounds": verdict.timing and _finite(verdict.timing.bounds),
        "milliseconds_per_kib": figures.each_kib(verdict).value,
        "attempt_limit": attempt_limit,
        "attempt_limit_milliseconds": time_at_limit and round(time_at_limit, 6),
        "slowest_milliseconds": figures.time_cell(verdict, verdict.slowest_time).value,
        "time_is_lower_bound": bool(verdict.why_lower_bound),
        "origin": ", ".join(sorted({row.origin for row in verdict.rows if row.origin})),
    }
    return record | (dict.fromkeys(known) if verdict.outcome == FAILED else known)


def json_text(advice: Advice) -> str:
    def named(verdict: Verdict) -> list[dict[str, object]]:
        return [
            {"scheme": n.scheme.name, "implementation": n.implementation, "keccak": n.keccak}
            for n in verdict.needs
        ]

    results = [
        {
            **named(verdict)[0],
            "kind": kind,
            "level": verdict.needs[0].scheme.level or None,
            "security_status": verdict.needs[0].scheme.security_status,
            "operations": ROLES[advice.role][kind],
            "rank": rank,
            "recommended": verdict is advice.best[kind],
            **_record(verdict),
        }
        for kind in advice.kinds
        for verdict, rank in advice.numbered(kind)
    ]
    pair = advice.best.get(TOGETHER)
    content = {
        "format": FORMAT,
        "budget": asdict(advice.budget),
        "role": advice.role,
        "results": results,
        TOGETHER: pair and {"parts": named(pair), **_record(pair)},
    }
    return json.dumps(content, indent=1) + "\n"
