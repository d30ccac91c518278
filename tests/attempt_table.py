"""Counts the attempts of the operations that retry, and writes each family's attempts.toml.
`make attempts` runs it, with `SETS` as its arguments: the names of sets or families."""

import sys
import textwrap
from collections import Counter

from mupq.bench.on_board import MOST_ITERATIONS
from mupq.build.stack_bound import GENERATOR
from mupq.catalog import attempts
from mupq.catalog.operations import DEFAULT_MESSAGE_BYTES
from mupq.files import write_atomically
from mupq.platforms import find_platform
from tests.support import (
    HOST,
    IMPLEMENTATIONS,
    OPTIMISED,
    PROGRAMS,
    named_schemes,
    run_program,
)

BANNER = "# Attempts, counted on the host. Written by `make attempts`; see docs/measuring.md.\n"
SEEDS = 10_000  # they give the mean of any number of attempts to 2 %


def counters(scheme):
    return {name: retry.counted_at for name, retry in scheme.retries.items() if retry.counted_at}


def count(scheme, seeds, implementation):
    """By operation, the attempts of each iteration."""
    own = {op: scheme.symbol_prefix + f for op, f in counters(scheme).items() if f != GENERATOR}
    macros = {f"{operation.upper()}_COUNTER": symbol for operation, symbol in own.items()}
    macros |= {"SEEDS": seeds, "MESSAGE_BYTES": DEFAULT_MESSAGE_BYTES}
    lines = run_program(
        PROGRAMS / "attempts.c",
        scheme=scheme.name,
        implementation=implementation,
        flags=OPTIMISED,
        own_flags=[f"-D{name}={value}" for name, value in macros.items()],
        link_flags=[f"-Wl,--wrap={symbol}" for symbol in (GENERATOR, *own.values())],
    )
    return {op: [int(value) for name, value in lines if name == op] for op in counters(scheme)}


def _listed(numbers):
    lines = textwrap.wrap(" ".join(f"{number}," for number in numbers), 96)
    return "[\n" + "".join(f"    {line}\n" for line in lines) + "]"


def refresh(scheme):
    lacks_avx2 = find_platform(HOST).lacks(IMPLEMENTATIONS["avx2"].back_end)
    path = scheme.folder / attempts.FILE_NAME
    attempts.read_table.cache_clear()
    table = attempts.read_table(path) | {scheme.name: {}}
    for operation, taken in count(scheme, SEEDS, "clean" if lacks_avx2 else "avx2").items():
        tally = Counter(taken)
        seeds = [tally[number] for number in range(1, max(taken) + 1)]
        table[scheme.name][operation] = attempts.Attempts(
            first=taken[:MOST_ITERATIONS], seeds=seeds
        )
    sections = [
        f"\n[{name}.{operation}]\nfirst = {_listed(each.first)}\nseeds = {_listed(each.seeds)}\n"
        for name, operations in table.items()
        for operation, each in operations.items()
    ]
    write_atomically(path, BANNER + "".join(sections))


if __name__ == "__main__":
    for each in named_schemes(sys.argv[1:]):
        if counters(each):
            refresh(each)
