"""A profile as tables, and as a file for the speedscope viewer."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from mupq.build.source_lines import SourceLine
from mupq.catalog.names import one_line
from mupq.display.tables import EMPTY, Cell, Column, Table, labels
from mupq.display.wording import MODELLED_MARK
from mupq.files import read_text
from mupq.profile.chains import InstructionCost, Profile
from mupq.results.rows import MODELLED
from mupq.results.standing import grouped

SMALLEST_SHARE = 0.002  # that gets a line of its own
LONGEST_SOURCE_TEXT = 56
MAX_SOURCE_BYTES = 64 << 20


def _share(part: int, whole: int) -> Cell:
    percent = 100 * part / max(whole, 1)
    return Cell(f"{percent:.1f}%", round(percent, 4))


def _count(value: float) -> Cell:
    return Cell(f"{value:,.1f}".removesuffix(".0"), round(value, 4))


def _location(line: SourceLine | None) -> str:
    return f"{line.file.name}:{line.line}" if line and line.line.strip("?0") else ""


def _source_text(line: SourceLine, files: dict[object, list[str]]) -> str:
    if line.file not in files:
        is_there = line.file.is_file()
        files[line.file] = read_text(line.file, MAX_SOURCE_BYTES).split("\n") if is_there else []
    number = int(line.line) if line.line.isdecimal() else 0
    text = one_line(" ".join("".join(files[line.file][number - 1 : number]).split()))
    return text if len(text) <= LONGEST_SOURCE_TEXT else f"{text[: LONGEST_SOURCE_TEXT - 3]}..."


def _is_named(instruction: InstructionCost, globs: Sequence[str]) -> bool:
    names = [instruction.function, *(frame.function for frame in instruction.frames)]
    return any(fnmatchcase(name, glob) for name in names for glob in globs)


@dataclass(frozen=True)
class Tables:
    """Their figures are means over the iterations."""

    title: str
    profile: Profile
    model_note: str | None  # on the simulator

    def _cost(self, total: float, divisor: int | None = None, decimals: int = 0) -> Cell:
        value = total / (divisor or self.profile.iterations)
        text = f"{value:,.{decimals}f}"
        if not self.model_note:
            return Cell(text, round(value, 4))
        marked = MODELLED_MARK + text
        return Cell(marked, round(value, 4), (self.model_note,), MODELLED, marks=(MODELLED,))

    def _stack_remarks(self) -> Iterator[str]:
        if deepest := self.profile.deepest():
            yield f"deepest stack, {deepest.stack_bytes:,} bytes: {' > '.join(deepest.functions)}"
            cleared = max(chain.stack_bytes for chain in self.profile.chains)
            if cleared > deepest.stack_bytes:
                yield f"with the clearing of secrets, {cleared:,} bytes"

    def functions(self) -> Table:
        profile, total, runs = self.profile, self.profile.total, self.profile.iterations
        costs = profile.by_function()
        shown = [cost for cost in costs if cost.inclusive >= SMALLEST_SHARE * total]
        lines = [
            [
                Cell(cost.name),
                *(_share(part, total) for part in (cost.own, cost.inclusive)),
                _count(cost.calls / runs) if cost.calls else EMPTY,
                self._cost(cost.own),
                self._cost(cost.inclusive, cost.calls) if cost.calls else EMPTY,
            ]
            for cost in shown
        ]
        if others := len(costs) - len(shown):
            rest = total - sum(cost.own for cost in shown)
            figures = _share(rest, total), EMPTY, EMPTY, self._cost(rest), EMPTY
            lines.append([Cell(f"{others} others"), *figures])
        own = f"own {profile.unit.split()[-1]}"
        columns = [*labels("function"), *map(Column, ("self", "inclusive", "calls"))]
        columns += [Column(own, dispensable=1), Column("each call")]
        title = f"{self.title}, {profile.operation}: {total / runs:,.0f} {profile.unit}"
        return Table(f"{title} (mean of {runs})", columns, lines, list(self._stack_remarks()))

    def _stalls(self, instructions: Sequence[InstructionCost], divisor: int) -> Cell:
        rules: Counter[str] = Counter()
        for instruction in instructions:
            rules.update(instruction.stalls)
        each = ((cycles / divisor, rule) for rule, cycles in rules.most_common())
        return Cell(", ".join(f"+{mean:{',.0f' if mean >= 10 else '.2g'}} {r}" for mean, r in each))

    def _by_line(self, title: str, instructions: Sequence[InstructionCost]) -> Table:
        files: dict[object, list[str]] = {}
        total = sum(instruction.cycles for instruction in instructions)
        known = [each for each in instructions if each.frames and _location(each.frames[0])]
        groups = grouped(known, lambda each: each.frames[0]._replace(function=""))
        lines = [
            [
                Cell(_location(line)),
                self._cost(cycles := sum(each.cycles for each in own)),
                _share(cycles, total),
                self._cost(cycles - sum(each.own_cycles for each in own)),
                Cell(_source_text(line, files)),
            ]
            for line, own in groups.items()
        ]
        lines.sort(key=lambda cells: -(cells[1].value or 0))
        columns = [*labels("line"), *map(Column, ("cycles", "share", "stalls")), *labels("source")]
        return Table(f"{title}, by source line", columns, lines)

    def _by_instruction(self, title: str, instructions: Sequence[InstructionCost]) -> Table:
        runs = self.profile.iterations
        lines = [
            [
                Cell(f"+{each.offset:#x}"),
                Cell(_location(next(iter(each.frames), None))),
                Cell(each.text),
                _count(each.executions / runs),
                self._cost(each.cycles),
                self._cost(each.cycles, each.executions, 1),
                self._stalls([each], each.executions or 1),
            ]
            for each in instructions
        ]
        columns = [*labels("offset"), Column("line", False, 1), *labels("instruction")]
        columns += [Column("runs", dispensable=2), Column("cycles"), Column("each")]
        total = self._cost(sum(each.cycles for each in instructions)).text
        remark = f"{total} cycles; stalls: {self._stalls(instructions, runs).text or 'none'}"
        return Table(f"{title}, by instruction", [*columns, *labels("stall")], lines, [remark])

    def annotations(self, globs: Sequence[str]) -> Iterator[Table]:
        named = (each for each in self.profile.instructions if _is_named(each, globs))
        for function, own in grouped(named, lambda each: each.function).items():
            title = f"{self.title}, {self.profile.operation}: {function}"
            tables = self._by_line(title, own), self._by_instruction(title, own)
            yield from (table for table in tables if table.rows)


def speedscope(profiles: Sequence[tuple[str, Profile]]) -> str:
    frames: dict[str, int] = {}
    views = [
        {
            "type": "sampled",
            "name": f"{title}, {profile.operation} ({profile.unit}, {profile.iterations} runs)",
            "unit": "none",
            "startValue": 0,
            "endValue": profile.total,
            "samples": [
                [frames.setdefault(function, len(frames)) for function in chain.functions]
                for chain in profile.chains
                if chain.cost
            ],
            "weights": [chain.cost for chain in profile.chains if chain.cost],
        }
        for title, profile in profiles
    ]
    content = {
        "$schema": "https://www.speedscope.app/file-format-schema.json",
        "shared": {"frames": [{"name": name} for name in frames]},
        "profiles": views,
    }
    return json.dumps(content) + "\n"
