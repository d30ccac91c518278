"""Bytes of keys, ciphertexts, signatures and certificates. They need no measurement."""

from collections.abc import Iterator

from mupq.catalog.facts import Facts
from mupq.catalog.operations import KIND_TITLES
from mupq.display.cells import level_cell, scheme_cell, whole
from mupq.display.tables import Cell, Column, Table, labels
from mupq.display.wording import natural
from mupq.report.dataset import Dataset
from mupq.results.standing import grouped

# Public key and signature: an uncompressed point with r and s, or two numbers of the modulus' size.
CLASSICAL = {
    "P-256": (65, 64),
    "P-384": (97, 96),
    "P-521": (133, 132),
    "RSA-2048": (256, 256),
    "RSA-3072": (384, 384),
}
LEADING_COLUMNS = (*labels("scheme"), Column("level"), Column("rank"))


def _ranked(data: Dataset, kind: str) -> Iterator[tuple[list[Cell], Facts]]:
    """Within each level, by the bytes that are sent."""
    known = [(name, f) for name, f in data.sets.items() if f.kind == kind and f.sizes]
    known.sort(key=lambda each: (each[1].level_group, each[1].wire_bytes, natural(each[0])))
    for alike in grouped(known, lambda each: each[1].level_group).values():
        totals = [facts.wire_bytes for _, facts in alike]
        for name, facts in alike:
            rank = whole(1 + totals.index(facts.wire_bytes))
            yield [scheme_cell(name, facts), level_cell(facts), rank], facts


def sizes(data: Dataset) -> Iterator[Table]:
    for kind, title in KIND_TITLES.items():
        key, word = ("sig", "signature") if kind == "sign" else ("ct", "ciphertext")
        titles = ("public key", "secret key", word, f"public key + {word}")
        lines = [
            [*cells, *map(whole, [*map(facts.sizes.get, ("pk", "sk", key)), facts.wire_bytes])]
            for cells, facts in _ranked(data, kind)
        ]
        yield Table(title, [*LEADING_COLUMNS, *map(Column, titles)], lines)


def x509(data: Dataset) -> Iterator[Table]:
    additions = [0, *map(sum, CLASSICAL.values())]
    lines = [
        [*cells, *(whole(facts.wire_bytes + more) for more in additions)]
        for cells, facts in _ranked(data, "sign")
    ]
    titles = ("alone", *(f"+ {name}" for name in CLASSICAL))
    added = ", ".join(f"{name} {key} + {signature}" for name, (key, signature) in CLASSICAL.items())
    remark = f"Classical key and signature, without ASN.1: {added}."
    yield Table("Public key + signature", [*LEADING_COLUMNS, *map(Column, titles)], lines, [remark])
