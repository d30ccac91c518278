"""The verdicts, for people and for programs."""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import asdict

from mupq.catalog.boards import KEYS_IN_FLASH, KEYS_IN_RAM
from mupq.catalog.facts import Facts
from mupq.catalog.memory import PARTS
from mupq.catalog.operations import KIND_TITLES
from mupq.display import terminal, wording
from mupq.display.cells import (
    at_least,
    expected,
    labelled,
    scheme_cell,
    timed,
    whole,
    with_caveats,
)
from mupq.display.tables import EMPTY, Cell, Column, Table, labels
from mupq.display.wording import Notes
from mupq.fit.budget import Budget
from mupq.fit.interval import PERCENT
from mupq.fit.keccaks import export_option, one_for_each
from mupq.fit.pairs import Link, best_pair
from mupq.fit.timing import at_attempt_limit, further_bytes
from mupq.fit.verdict import FITS, UNKNOWN, Verdict, best, ranked
from mupq.results.roles import CLIENT, ROLES, SERVER, VERIFY
from mupq.results.rows import DOES_NOT_FIT, FAILED
from mupq.results.standing import grouped

FORMAT = 1
TOGETHER = "together"
WORDS = {FITS: "yes", UNKNOWN: "unknown", DOES_NOT_FIT: "no", FAILED: "FAILED"}
SUPERLATIVES = {"time": "fastest", "ram": "least RAM", "flash": "least flash"}
COLUMNS = [
    Column("rank"),
    *labels("scheme", "code"),
    Column("level", dispensable=2),
    *(Column(part, dispensable=3) for part in PARTS),
    *map(Column, ("RAM", "RAM left")),
    Column("flash", dispensable=1),
    *map(Column, ("flash left", "ms", "±", "runs")),
]
EXPLANATION = (
    "Bytes. RAM is the peak of stack, static data, heap and buffers over the role's operations, and"
    f" ms is the sum of their means, with the wider side of its {PERCENT} % interval. A negative"
    " 'left' is the shortfall."
)
PROVEN = (
    "The stack is a bound over every path of the machine code, unless a note says otherwise. It"
    " leaves out kpqc_randombytes and the frames of interrupts. For built-in code it is that of an"
    " export, which clears deeper than a benchmark."
)
KIB = 1024

Extras = dict[str, Callable[[Verdict], Cell]]  # columns that only some questions have, by title


def _time(verdict: Verdict, time: float | None) -> Cell:
    cell = timed(time, verdict.rows, wording.milliseconds_text(time or 0))
    if time is None or not (reason := verdict.why_lower_bound):
        return cell
    return at_least(cell, f"a lower bound: {reason}")


def _mean(verdict: Verdict) -> Cell:
    return expected(_time(verdict, verdict.time), verdict.rows)


def _uncertainty(verdict: Verdict) -> Cell:
    if not verdict.timing or not verdict.time:
        return EMPTY
    share = verdict.timing.mean.high / verdict.time - 1
    return Cell(f"{share:.0%}" if share < 10 else "wide")


def _held(verdict: Verdict) -> Cell:
    """What the deadline is held to, if there are runs enough to bound it."""
    timing = verdict.timing
    is_known = timing and timing.held.high < math.inf
    return expected(
        _time(verdict, timing.held.value if timing and is_known else None), verdict.rows
    )


def _each_kib(verdict: Verdict) -> Cell:
    part = further_bytes(verdict.needs[0], KIB, verdict.budget)
    if not part:
        return EMPTY
    time = part.mean().value * part.milliseconds_per_cycle
    return Cell(f"~{wording.milliseconds_text(time)}", round(time, 6))


def _attempt_limit(verdict: Verdict) -> tuple[int | None, float | None]:
    """Of its signer, and the milliseconds that so many attempts may take."""
    for need in verdict.needs:
        for row in need.rows:
            if row.operation == "sign" and (retry := need.scheme.retries.get(row.operation)):
                return retry.limit, at_attempt_limit(need.scheme, row, verdict.budget)
    return None, None


def _watchdog(verdict: Verdict) -> list[str]:
    limit, time = _attempt_limit(verdict)
    if not limit or not time:
        return []
    return [f"signing gives up after {limit:,} attempts, within {math.ceil(time / 1000):,} s"]


def _remarks(verdict: Verdict) -> list[str]:
    """What the figures alone do not tell."""
    budget, layout, remarks = verdict.budget, verdict.layout, export_option(verdict)
    first = next(iter(budget.ram))
    moved = [f"{part} in {run}" for part, run in layout.places.items() if run != first]
    if layout.headroom >= 0 and moved:
        remarks.append(f"with {' and '.join(moved)}")
    if layout.headroom < sum(budget.ram.values()) - budget.reserved_ram_bytes - verdict.ram_bytes:
        remarks.append(f"the largest run of RAM has {max(budget.ram.values()):,} bytes")
    is_slow = (verdict.slowest_time or 0) > (budget.max_milliseconds or math.inf)
    if verdict.outcome == FITS and is_slow:
        remarks.append(f"the slowest runs took {_time(verdict, verdict.slowest_time).text} ms")
    if not verdict.stack_is_proven and verdict.outcome != FAILED:
        why = next(filter(None, (row.why_no_stack_bound for row in verdict.rows)), None)
        remarks.append(f"its stack is only the peak of its runs{f', as {why}' if why else ''}")
    carried = any(row.keys == KEYS_IN_FLASH for row in verdict.rows)
    if verdict.flash_headroom < 0 and carried and verdict.needs[0].scheme.streams_public_key:
        remarks.append("--keys streamed takes the public key in pieces")
    return remarks


def _name(verdict: Verdict) -> str:
    names = (
        f"{need.scheme.name} {with_caveats(need.implementation, need.rows).text}"
        for need in verdict.needs
    )
    return " + ".join(names)


def _line(verdict: Verdict, rank: int | None, notes: Notes, extras: Extras) -> list[Cell]:
    (need,) = verdict.needs
    memory = [*verdict.peak, verdict.ram_bytes, verdict.layout.headroom]
    figures = [
        *map(whole, [*memory, verdict.flash_bytes, verdict.flash_headroom]),
        _mean(verdict),
    ]
    figures += [_uncertainty(verdict), whole(verdict.samples)]
    figures += [cell(verdict) for cell in extras.values()]
    # The columns already give each shortfall.
    said = [each.reason for each in verdict.deciding if not each.is_exact_shortfall]
    marks = "".join(
        f" {notes.refer(text)}" for text in [*said, *_remarks(verdict), *_watchdog(verdict)]
    )
    return [
        whole(rank),
        scheme_cell(need.scheme.name, Facts.of(need.scheme)),
        labelled(need.implementation, wording.caveats(need.rows)),
        whole(need.scheme.level or None),
        *([EMPTY] * len(figures) if verdict.outcome == FAILED else figures),
        Cell(WORDS[verdict.outcome] + marks),
    ]


def _finite(bounds: Sequence[float]) -> list[float | None]:
    return [round(bound, 6) if bound < math.inf else None for bound in bounds]


def _record(verdict: Verdict) -> dict[str, object]:
    """Headroom and shortfall are never negative; one of the two is 0."""
    record: dict[str, object] = {
        "verdict": verdict.outcome,
        "fits": {FITS: True, DOES_NOT_FIT: False}.get(verdict.outcome),
        "reasons": verdict.reasons,
        "remarks": _remarks(verdict) if verdict.outcome != FAILED else [],
    }
    figures: dict[str, object] = {
        f"{part}_bytes": size for part, size in verdict.peak._asdict().items()
    }
    figures["buffer_bytes"] = figures.pop("buffers_bytes")
    figures |= {"total_ram_bytes": verdict.ram_bytes, "flash_bytes": verdict.flash_bytes}
    for memory, left in (("ram", verdict.layout.headroom), ("flash", verdict.flash_headroom)):
        figures[f"{memory}_headroom_bytes"] = max(0, left)
        figures[f"{memory}_shortfall_bytes"] = max(0, -left)
    attempt_limit, time_at_limit = _attempt_limit(verdict)
    figures |= {
        "stack_is_proven": verdict.stack_is_proven,
        "placement": verdict.layout.places,
        "ram_used": verdict.layout.used,
        "keys": {row.operation: row.keys or KEYS_IN_RAM for row in verdict.rows},
        "milliseconds": _time(verdict, verdict.time).value,
        "samples": verdict.samples,
        "milliseconds_interval": verdict.timing and _finite(verdict.timing.mean[1:]),
        "held_milliseconds": _held(verdict).value,
        "held_bounds": verdict.timing and _finite(verdict.timing.bounds),
        "milliseconds_per_kib": _each_kib(verdict).value,
        "attempt_limit": attempt_limit,
        "attempt_limit_milliseconds": time_at_limit and round(time_at_limit, 6),
        "slowest_milliseconds": _time(verdict, verdict.slowest_time).value,
        "time_is_lower_bound": bool(verdict.why_lower_bound),
        "origin": ", ".join(sorted({row.origin for row in verdict.rows if row.origin})),
    }
    return record | (dict.fromkeys(figures) if verdict.outcome == FAILED else figures)


class Advice:
    def __init__(
        self, verdicts: Sequence[Verdict], budget: Budget, role: str, measure: str, link: Link
    ) -> None:
        self._budget, self._role, self._measure = budget, role, measure
        shown = ranked(one_for_each(verdicts, measure), measure)
        kinds = grouped(shown, lambda verdict: verdict.needs[0].scheme.kind)
        self._kinds = {kind: kinds[kind] for kind in KIND_TITLES if kind in kinds}
        self._best = {kind: best(own, measure) for kind, own in self._kinds.items()}
        if role in (CLIENT, SERVER) and self._best.get("kem") and self._best.get("sign"):
            self._best[TOGETHER] = best_pair(verdicts, measure, link)

    def _numbered(self, kind: str) -> list[tuple[Verdict, int | None]]:
        own = enumerate(self._kinds[kind], 1)
        return [(verdict, rank if verdict.may_be_recommended else None) for rank, verdict in own]

    def _heading(self) -> list[str]:
        budget = self._budget
        runs = " and ".join(f"{size:,} in {name}" for name, size in budget.ram.items())
        ram = f"{sum(budget.ram.values()):,} bytes of RAM"
        limits = [f"{ram} ({runs})" if len(budget.ram) > 1 else ram]
        limits.append(f"{budget.flash_bytes:,} of flash")
        for memory, size in (
            ("RAM", budget.reserved_ram_bytes),
            ("flash", budget.reserved_flash_bytes),
        ):
            if size:
                limits.append(f"{size:,} of the {memory} reserved")
        if budget.max_milliseconds:
            limits.append(f"a {budget.statistic} of at most {budget.max_milliseconds:,.10g} ms")
        return [f"{budget.title}: {', '.join(limits)}.", *self._message()]

    def _message(self) -> list[str]:
        if (size := self._budget.image_bytes) is not None:
            return [f"The image has {size:,} bytes, in flash or in pieces, and takes no RAM."]
        signatures = self._kinds.get("sign")
        if not signatures:
            return []
        size = signatures[0].rows[0].setup.message_bytes
        hint = "; for firmware, give --image SIZE" if self._role == VERIFY else ""
        return [f"The signed message has {size:,} bytes, in RAM{hint}."]

    def _extras(self) -> Extras:
        extras: Extras = {}
        if self._budget.max_milliseconds and self._budget.percentile is not None:
            extras[f"{self._budget.statistic} ms"] = _held
        if self._role == VERIFY and self._budget.image_bytes is None:
            extras["ms/KB"] = _each_kib
        return extras

    def _advice(self, kind: str) -> str:
        title, choice = KIND_TITLES.get(kind, "Both in one program"), self._best[kind]
        if not choice:
            if kind == TOGETHER:
                return f"{title}: no pair fits."
            nearest = self._kinds[kind][0]
            if nearest.outcome == FITS:
                return f"{title}: only sets that are for benchmarks fit, and none is recommended."
            verb = "is known to fit" if nearest.outcome == UNKNOWN else "fits"
            usable = [v for v in self._kinds[kind] if not v.needs[0].scheme.benchmark_only]
            misses = (f" The nearest is {_name(v)}: {'; '.join(v.reasons)}." for v in usable)
            return f"{title}: nothing {verb}.{next(misses, '')}"
        time = _mean(choice).text
        costs = [f"{time} ms"] if time else []
        if "ms/KB" in self._extras() and (further := _each_kib(choice).text):
            costs.append(f"{further} ms for each further KB")
        costs.append(f"{choice.ram_bytes:,} bytes of RAM")
        is_sum = kind == TOGETHER and choice.linked_flash_bytes is None
        costs.append(f"{'at most ' if is_sum else ''}{choice.flash_bytes:,} of flash")
        doubts = [
            n.scheme.status
            for n in choice.needs
            if n.scheme.is_outside or not n.scheme.in_default_run
        ]
        said = "; ".join(
            [", ".join(costs), *_remarks(choice), *_watchdog(choice), *dict.fromkeys(doubts)]
        )
        return f"{title}, {SUPERLATIVES[self._measure]} that fits: {_name(choice)} ({said})."

    def text(self, width: int | None) -> str:
        notes, extras = Notes(), self._extras()
        tables = [
            Table(
                f"{KIND_TITLES[kind]}: {' + '.join(ROLES[self._role][kind])}",
                [*COLUMNS, *map(Column, extras), *labels("fits")],
                [_line(verdict, rank, notes, extras) for verdict, rank in self._numbered(kind)],
            )
            for kind in self._kinds
        ]
        rows = [row for own in self._kinds.values() for verdict in own for row in verdict.rows]
        footer = [*notes.lines(), *wording.caveat_notes(rows), EXPLANATION, PROVEN]
        blocks = [terminal.paragraphs(self._heading(), width)]
        blocks += [terminal.tables(tables, width, footer)] if tables else []
        advice = [self._advice(kind) for kind in self._best] or ["Nothing fits."]
        return "\n".join([*blocks, terminal.paragraphs(advice, width)])

    def json_text(self) -> str:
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
                "operations": ROLES[self._role][kind],
                "rank": rank,
                "recommended": verdict is self._best[kind],
                **_record(verdict),
            }
            for kind in self._kinds
            for verdict, rank in self._numbered(kind)
        ]
        pair = self._best.get(TOGETHER)
        content = {
            "format": FORMAT,
            "budget": asdict(self._budget),
            "role": self._role,
            "results": results,
            TOGETHER: pair and {"parts": named(pair), **_record(pair)},
        }
        return json.dumps(content, indent=1) + "\n"
