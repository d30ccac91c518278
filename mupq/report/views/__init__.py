"""The analyses: each turns a dataset into tables."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from mupq.display.tables import Section, Table
from mupq.report.dataset import Dataset
from mupq.report.views import (
    instructions,
    measurements,
    memory,
    paper,
    ratios,
    sizes,
    speed,
    summary,
    tls,
    trust,
)

SUMMARY = "summary"
OF_SIZES = ("sizes", "x509")  # they need no results


class View(NamedTuple):
    title: str
    introduction: str
    tables: Callable[[Dataset], Iterable[Table]]
    needs: str  # what to tell a reader who gets no table
    for_a_paper: bool = False


_CYCLES = "results with cycles"
VIEWS = {
    SUMMARY: View(
        "Summary",
        "The lowest level of each family: its fastest and its smallest code on the board, and its"
        " fastest on the desktop.",
        summary.tables,
        "a run of `bench`",
    ),
    "cycles": View(
        "Cycles",
        "Means in thousands, each with half the width of its 95 % interval.",
        paper.cycles,
        "a run of `bench`",
        for_a_paper=True,
    ),
    "rankings": View(
        "Rankings",
        "Each set's fastest implementation, by mean cycles, within its security level.",
        speed.rankings,
        _CYCLES,
    ),
    "memory": View(
        "RAM and ROM",
        "Bytes. An operation's RAM is its stack, static data and heap. The peak adds the caller's"
        " buffers, and ROM holds all three operations.",
        memory.tables,
        "results with stack or size",
    ),
    "sizes": View(
        "Sizes",
        "Keys, ciphertexts and signatures, in bytes. Each level is ranked by the last column.",
        sizes.sizes,
        "a set of known sizes",
    ),
    "shares": View(
        "Shares",
        "Each operation's share of the three together, and how much of each is hashing.",
        speed.shares,
        _CYCLES,
    ),
    "speedup": View(
        "Gain over clean",
        "How many times as fast as portable C the tuned code is, on the same machine.",
        speed.speedup,
        "clean beside avx2 or m4speed",
    ),
    "ratios": View(
        "Ratios",
        "How many times as long one implementation takes as another, with half the width of the"
        " ratio's 95 % interval.",
        ratios.ratios,
        "two implementations with cycles on one machine",
    ),
    "platforms": View(
        "Board beside desktop",
        "The fastest implementation on each, and how many times as long the board takes.",
        speed.platforms,
        "one set on both a board and the host",
    ),
    "instructions": View(
        "Instructions",
        "Mean counts under QEMU. They show what a core does badly, and tell no time.",
        instructions.tables,
        "a run of `bench` on a board under QEMU",
    ),
    "tls": View(
        "TLS",
        "The client generates a KEM key, decapsulates and verifies; the server encapsulates and"
        " signs. On the wire are both public keys, the ciphertext and one signature. The rest of a"
        " certificate chain and the network's time are not counted.",
        tls.tables,
        "a KEM or a signature with cycles",
    ),
    "x509": View(
        "X.509",
        "Bytes of a certificate's public key and signature, alone and in a hybrid with a classical"
        " pair.",
        sizes.x509,
        "a signature of known sizes",
    ),
    "checks": View(
        "Checks",
        "A failure stands until the code changes. A partial check got only a sliver of budget.",
        trust.checks,
        "a run of `kpqc-bench test` with the same results folder",
    ),
    "measurements": View(
        "Measurements", "Every operation in full.", measurements.tables, "a run of `bench`"
    ),
    "provenance": View(
        "Provenance",
        "Where, when and from what the figures were made.",
        trust.provenance,
        "results",
    ),
}


def sections(data: Dataset, names: Iterable[str]) -> list[Section]:
    found = []
    for name in names:
        view = VIEWS[name]
        tables = [table.without_empty_columns() for table in view.tables(data) if table.rows]
        text = (
            view.introduction if tables else f"There is nothing to show: this needs {view.needs}."
        )
        found.append(Section(name, view.title, text, tables, view.for_a_paper))
    return found
