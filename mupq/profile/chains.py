"""A profile is a cost for each chain of calls."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mupq.build.source_lines import SourceLine

INLINED = " (inlined)"  # it follows the name of such a function


class Chain(NamedTuple):
    functions: tuple[str, ...]  # outermost first
    calls: int
    cost: int  # in the innermost function itself
    stack_bytes: int = 0  # at its deepest, where that was a new record


class InstructionCost(NamedTuple):
    function: str  # whose symbol it lies in
    offset: int
    text: str
    frames: Sequence[SourceLine]  # its own line, and then those at which that is inlined
    executions: int
    own_cycles: int
    stalls: dict[str, int]  # by the rule of the timing model

    @property
    def cycles(self) -> int:
        return self.own_cycles + sum(self.stalls.values())


class FunctionCost(NamedTuple):
    name: str
    own: int
    inclusive: int
    calls: int


@dataclass(frozen=True)
class Profile:
    """Of one operation, summed over its iterations."""

    operation: str
    unit: str
    iterations: int
    chains: list[Chain]
    instructions: list[InstructionCost]  # on the simulator, by address

    @property
    def total(self) -> int:
        return sum(chain.cost for chain in self.chains)

    def by_function(self) -> list[FunctionCost]:
        own: Counter[str] = Counter()
        inclusive: Counter[str] = Counter()
        calls: Counter[str] = Counter()
        for chain in self.chains:
            own[chain.functions[-1]] += chain.cost
            calls[chain.functions[-1]] += chain.calls
            inclusive.update(dict.fromkeys(chain.functions, chain.cost))
        ordered = sorted(inclusive, key=lambda name: (-own[name], -inclusive[name]))
        return [FunctionCost(name, own[name], inclusive[name], calls[name]) for name in ordered]

    def deepest(self) -> Chain | None:
        """Not the API's edge, whose clearing goes a little deeper than any work."""
        called = [
            chain._replace(functions=tuple(f for f in chain.functions if not f.endswith(INLINED)))
            for chain in self.chains
            if chain.calls
        ]
        edges = {c.functions[:-1] for c in called if c.functions[-1].startswith("family_")}
        working = (chain for chain in called if chain.functions not in edges)
        chain = max(working, key=lambda chain: chain.stack_bytes, default=None)
        return chain if chain and chain.stack_bytes else None


def plain_name(function: str, prefix: str) -> str:
    """Without the set's prefix, or the suffix of a copy that the compiler made."""
    return re.sub(r"\.(constprop|isra|part|cold|lto_priv)\b\S*", "", function.removeprefix(prefix))


def of_operation(chains: Iterable[Chain], operation: str, prefix: str) -> list[Chain]:
    """Those under the operation's adapter, without randombytes, which is not the scheme's."""
    adapter, kept = f"adapter_{operation}", []
    for chain in chains:
        if adapter in chain.functions and "kpqc_randombytes" not in chain.functions:
            below: Sequence[str] = chain.functions[chain.functions.index(adapter) + 1 :]
            if below:
                kept.append(chain._replace(functions=tuple(plain_name(f, prefix) for f in below)))
    return kept
