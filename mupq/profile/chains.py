"""A profile is a cost for each chain of calls."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Chain(NamedTuple):
    functions: tuple[str, ...]  # outermost first
    calls: int
    cost: int  # in the innermost function itself
    stack_bytes: int = 0  # at its deepest, where that was a new record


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
        return [FunctionCost(n, cost, inclusive[n], calls[n]) for n, cost in own.most_common()]

    def deepest(self) -> Chain | None:
        """Not the API's edge, whose clearing goes a little deeper than any work."""
        edges = {c.functions[:-1] for c in self.chains if c.functions[-1].startswith("family_")}
        working = (chain for chain in self.chains if chain.functions not in edges)
        chain = max(working, key=lambda chain: chain.stack_bytes, default=None)
        return chain if chain and chain.stack_bytes else None


def _plain(function: str, prefix: str) -> str:
    """Without the set's prefix, or the suffix of a copy that the compiler made."""
    return re.sub(r"\.(constprop|isra|part|cold|lto_priv)\b.*", "", function.removeprefix(prefix))


def of_operation(chains: Iterable[Chain], operation: str, prefix: str) -> list[Chain]:
    """Those under the operation's adapter, without randombytes, which is not the scheme's."""
    adapter, kept = f"adapter_{operation}", []
    for chain in chains:
        if adapter in chain.functions and "kpqc_randombytes" not in chain.functions:
            below: Sequence[str] = chain.functions[chain.functions.index(adapter) + 1 :]
            if below:
                kept.append(chain._replace(functions=tuple(_plain(f, prefix) for f in below)))
    return kept
