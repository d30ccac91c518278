"""The advice as tables and sentences."""

from collections.abc import Callable

from mupq.catalog.facts import Facts
from mupq.catalog.memory import PARTS
from mupq.catalog.operations import KIND_TITLES
from mupq.display import terminal, wording
from mupq.display.cells import (
    labelled,
    scheme_cell,
    whole,
    with_caveats,
)
from mupq.display.tables import EMPTY, Cell, Column, Table, labels
from mupq.display.wording import Notes
from mupq.fit import figures
from mupq.fit.advice import TOGETHER, Advice
from mupq.fit.interval import PERCENT
from mupq.fit.verdict import FITS, UNKNOWN, Verdict
from mupq.results.roles import ROLES, VERIFY
from mupq.results.rows import DOES_NOT_FIT, FAILED

WORDS = {FITS: "yes", UNKNOWN: "unknown", DOES_NOT_FIT: "no", FAILED: "FAILED"}
SUPERLATIVES = {"time": "fastest", "ram": "least RAM", "flash": "least flash"}
COLUMNS = [
    Column("rank"),
    *labels("scheme", "code"),
    Column("level", dispensable=2),
    *(Column(part, dispensable=3) for part in PARTS),
    *map(Column, ("RAM", "RAM left")),
    Column("flash", dispensable=1),
    Column("flash left"),
]
BYTES = (
    "Bytes. RAM is the peak of stack, static data, heap and buffers over the role's operations. A"
    " negative 'left' is the shortfall."
)
TIMES = f"ms is the sum of their means, with the wider side of its {PERCENT} % interval."
NO_TIMES = "QEMU tells no time."
PROVEN = (
    "The stack is a bound over every path of the machine code, unless a note says otherwise. It"
    " leaves out kpqc_randombytes and the frames of interrupts. For built-in code it is that of an"
    " export, which clears deeper than a benchmark."
)

Extras = dict[str, Callable[[Verdict], Cell]]  # columns that only some questions have, by title


def _name(verdict: Verdict) -> str:
    names = (
        f"{need.scheme.name} {with_caveats(need.implementation, need.rows).text}"
        for need in verdict.needs
    )
    return " + ".join(names)


def _line(verdict: Verdict, rank: int | None, notes: Notes, extras: Extras) -> list[Cell]:
    (need,) = verdict.needs
    memory = [*verdict.peak, verdict.ram_bytes, verdict.layout.headroom]
    cells = [*map(whole, [*memory, verdict.flash_bytes, verdict.flash_headroom])]
    cells += [cell(verdict) for cell in extras.values()]
    # The columns already give each shortfall.
    said = [each.reason for each in verdict.deciding if not each.is_exact_shortfall]
    marks = "".join(
        f" {notes.refer(text)}"
        for text in [*said, *figures.remarks(verdict), *figures.watchdog(verdict)]
    )
    return [
        whole(rank),
        scheme_cell(need.scheme.name, Facts.of(need.scheme)),
        labelled(need.implementation, wording.caveats(need.rows)),
        whole(need.scheme.level or None),
        *([EMPTY] * len(cells) if verdict.outcome == FAILED else cells),
        Cell(WORDS[verdict.outcome] + marks),
    ]


def _heading(advice: Advice) -> list[str]:
    budget = advice.budget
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
    return [f"{budget.title}: {', '.join(limits)}.", *_message(advice)]


def _message(advice: Advice) -> list[str]:
    if (size := advice.budget.image_bytes) is not None:
        return [f"The image has {size:,} bytes, in flash or in pieces, and takes no RAM."]
    signatures = advice.kinds.get("sign")
    if not signatures:
        return []
    size = signatures[0].rows[0].setup.message_bytes
    hint = "; for firmware, give --image SIZE" if advice.role == VERIFY else ""
    return [f"The signed message has {size:,} bytes, in RAM{hint}."]


def _extras(advice: Advice) -> Extras:
    if not advice.budget.has_times:
        return {}
    extras: Extras = {
        "ms": figures.mean,
        "±": figures.uncertainty,
        "runs": lambda verdict: whole(verdict.samples),
    }
    if advice.budget.max_milliseconds and advice.budget.percentile is not None:
        extras[f"{advice.budget.statistic} ms"] = figures.held
    if advice.role == VERIFY and advice.budget.image_bytes is None:
        extras["ms/KB"] = figures.each_kib
    return extras


def _recommendation(advice: Advice, kind: str) -> str:
    title, choice = KIND_TITLES.get(kind, "Both in one program"), advice.best[kind]
    if not choice:
        if kind == TOGETHER:
            return f"{title}: no pair fits."
        nearest = advice.kinds[kind][0]
        if nearest.outcome == FITS:
            return f"{title}: only sets that are for benchmarks fit, and none is recommended."
        verb = "is known to fit" if nearest.outcome == UNKNOWN else "fits"
        usable = [v for v in advice.kinds[kind] if not v.needs[0].scheme.benchmark_only]
        misses = (f" The nearest is {_name(v)}: {'; '.join(v.reasons)}." for v in usable)
        return f"{title}: nothing {verb}.{next(misses, '')}"
    time = figures.mean(choice).text
    costs = [f"{time} ms"] if time else []
    if "ms/KB" in _extras(advice) and (further := figures.each_kib(choice).text):
        costs.append(f"{further} ms for each further KB")
    costs.append(f"{choice.ram_bytes:,} bytes of RAM")
    is_sum = kind == TOGETHER and choice.linked_flash_bytes is None
    costs.append(f"{'at most ' if is_sum else ''}{choice.flash_bytes:,} of flash")
    doubts = [
        n.scheme.status for n in choice.needs if n.scheme.is_outside or not n.scheme.in_default_run
    ]
    said = "; ".join(
        [
            ", ".join(costs),
            *figures.remarks(choice),
            *figures.watchdog(choice),
            *dict.fromkeys(doubts),
        ]
    )
    return f"{title}, {SUPERLATIVES[advice.measure]} that fits: {_name(choice)} ({said})."


def text(advice: Advice, width: int | None) -> str:
    notes, extras = Notes(), _extras(advice)
    tables = [
        Table(
            f"{KIND_TITLES[kind]}: {' + '.join(ROLES[advice.role][kind])}",
            [*COLUMNS, *map(Column, extras), *labels("fits")],
            [_line(verdict, rank, notes, extras) for verdict, rank in advice.numbered(kind)],
        )
        for kind in advice.kinds
    ]
    rows = [row for own in advice.kinds.values() for verdict in own for row in verdict.rows]
    explanation = f"{BYTES} {TIMES if advice.budget.has_times else NO_TIMES}"
    footer = [*notes.lines(), *wording.caveat_notes(rows), explanation, PROVEN]
    blocks = [terminal.paragraphs(_heading(advice), width)]
    blocks += [terminal.tables(tables, width, footer)] if tables else []
    answers = [_recommendation(advice, kind) for kind in advice.best] or ["Nothing fits."]
    return "\n".join([*blocks, terminal.paragraphs(answers, width)])
